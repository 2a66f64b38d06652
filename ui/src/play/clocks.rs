//! The clocks between views. Only the backend can say that one has run out.

use kgomo_api::{
    BySide, Side,
    play::{Action, GameView},
};
use leptos::prelude::*;

use super::session::Session;
use crate::{backend, host, timing};

/// The seconds left on each clock, in a game that has them.
pub type Clocks = Signal<Option<BySide<u32>>>;

/// The clocks as they stood at one moment.
#[derive(Clone, Copy)]
pub struct Reading {
    /// In milliseconds.
    left: BySide<u32>,
    running: Option<Side>,
    at: f64,
}

impl Reading {
    /// The clocks of a view, with neither running.
    pub fn held(game: &GameView) -> Option<Reading> {
        Some(Reading {
            left: game.clocks?,
            running: None,
            at: timing::now(),
        })
    }

    /// The clocks of a view, with the mover's running from now.
    pub fn running(game: &GameView) -> Option<Reading> {
        let is_under_way = !game.moves.is_empty() && game.state.end().is_none();
        Some(Reading {
            running: is_under_way.then_some(game.board.turn),
            ..Reading::held(game)?
        })
    }
}

pub fn count_down(session: Session) -> Clocks {
    let seconds = RwSignal::new(None);
    Effect::new(move |_| {
        let Reading { left, running, at } = session.clocks.get()?;
        let running = running.filter(|_| host::visible());
        backend::spawn(async move {
            loop {
                let mut now = left;
                if let Some(side) = running {
                    now[side] = left[side].saturating_sub((timing::now() - at) as u32);
                }
                seconds.set(Some(BySide(now.0.map(|ms| ms.div_ceil(1000)))));
                match running.map(|side| now[side]) {
                    None => return,
                    Some(0) => return session.act(Action::CheckClock),
                    Some(ms) => timing::sleep(ms % 1000 + 5).await,
                }
            }
        });
        Some(())
    });
    seconds.into()
}

pub fn face(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
