//! Moves as a player sees them. All that the coach knows of a game comes from its events.

use kgomo_rules::{Ending, Event, Game, NoShot, Note, Playthrough, Point, with_history};

/// What a move does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deed {
    pub notation: String,
    /// The piece that is moved, or the hole that is lifted.
    pub from: Option<Point>,
    /// Where a piece lands.
    pub to: Option<Point>,
    /// The enemy's pieces that are shot or removed, or the holes that are captured.
    pub taken: Vec<Point>,
    /// Those of the captured holes that the player chooses. They come last in `taken`.
    pub extra: Vec<Point>,
    /// The seeds that are captured.
    pub seeds: u8,
    /// The lines that it completes, unless they earn nothing.
    pub lines: Vec<[Point; 3]>,
    /// Whether it wins by leaving the other side no move.
    pub(super) shuts_in: bool,
}

impl Deed {
    fn of<G: Game>(game: &G, legal: G::Move) -> Deed {
        let outcome = game.after(legal).outcome();
        let mut deed = Deed {
            notation: game.write_move(legal),
            shuts_in: outcome
                .is_some_and(|it| it.ending == Ending::Blocked && it.winner == Some(game.turn())),
            ..Deed::default()
        };
        for event in game.events(legal) {
            match event {
                Event::Placed { at } => deed.to = Some(at),
                Event::Slid { from, to }
                | Event::Flew { from, to }
                | Event::Jumped { from, to } => {
                    (deed.from, deed.to) = (Some(from), Some(to));
                }
                Event::Lap { from, .. } => deed.from = deed.from.or(Some(from)),
                Event::Line { points } => deed.lines.push(points),
                // Shax's first mill shoots nothing, but it earns the first removal.
                Event::NoShot(NoShot::WhilePlacing) if !first_mill_is_made(game) => {}
                Event::NoShot(_) => deed.lines.clear(),
                Event::Shot { at } | Event::Removed { at } => deed.taken.push(at),
                Event::Captured { holes, seeds } => {
                    (deed.taken, deed.seeds) = (holes.to_vec(), seeds)
                }
                Event::TakenOff {
                    holes,
                    seeds,
                    extra,
                } => {
                    deed.taken.extend(&holes);
                    deed.seeds += seeds;
                    if extra {
                        deed.extra = holes;
                    }
                }
                Event::Passed | Event::LapLimit => {}
            }
        }
        deed
    }

    /// Whether it completes a line that counts, or captures.
    pub(super) fn strikes(&self) -> bool {
        !self.lines.is_empty() || self.seeds > 0
    }

    /// What it takes, but for any extra holes.
    pub(super) fn column(&self) -> &[Point] {
        &self.taken[..self.taken.len() - self.extra.len()]
    }
}

fn first_mill_is_made(game: &impl Game) -> bool {
    game.scene(&[])
        .notes
        .iter()
        .any(|note| matches!(note, Note::FirstMill(_)))
}

/// The moves of the side to move or, with `skipped`, of the other side if it could move now.
fn deeds(game: &Playthrough, skipped: bool) -> Vec<Deed> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    with_history!(game.history(), history => {
        let now = if skipped { history.current().turn_skipped() } else { *history.current() };
        now.legal_moves().into_iter().map(|legal| Deed::of(&now, legal)).collect()
    })
}

/// The legal move with just this notation.
pub(super) fn named(game: &Playthrough, notation: &str) -> Option<Deed> {
    with_history!(game.history(), history => {
        let now = history.current();
        let legal = game.outcome().is_none().then(|| now.read_move(notation))?.ok()?;
        Some(Deed::of(now, legal)).filter(|deed| deed.notation == notation)
    })
}

pub(super) fn legal(game: &Playthrough) -> Vec<Deed> {
    deeds(game, false)
}

pub(super) fn has_a_choice(game: &Playthrough) -> bool {
    game.perft(1) > 1
}

/// The waiting side's moves, if it could move now.
///
/// There are none while the side to move has no choice. Its one move may change everything: a pass
/// forbids the next shot, and Shax's last placement brings on the removals.
pub(super) fn waiting(game: &Playthrough) -> Vec<Deed> {
    if has_a_choice(game) {
        deeds(game, true)
    } else {
        Vec::new()
    }
}

/// The waiting side's strikes.
pub(super) fn threatened(game: &Playthrough) -> Vec<Deed> {
    waiting(game).into_iter().filter(Deed::strikes).collect()
}
