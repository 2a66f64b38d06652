//! A game's menu and its rules sheet.

use kgomo_api::{
    Side,
    play::{Action, GameView},
};
use leptos::prelude::*;

use super::{is_between_friends, move_list, near_side, remote, seats, session::Session, text};
use crate::{
    keys, learn, settings,
    widgets::{self, Icon},
    words,
};

#[derive(Clone, Copy)]
pub struct Menu {
    session: Session,
    pub open: RwSignal<bool>,
    pub rules: RwSignal<bool>,
}

impl Menu {
    pub fn new(session: Session) -> Menu {
        Menu {
            session,
            open: Default::default(),
            rules: Default::default(),
        }
    }

    pub fn render(self) -> AnyView {
        let game = self.session.game;
        let title = game.with_untracked(|game| {
            t!(
                "rules-title",
                game = words::game_name(&game.rules.game),
                rules = super::rules_name(game)
            )
        });
        view! {
        {widgets::dialog(self.open, t!("menu"), move || self.items(game.get()))}
        {widgets::dialog(self.rules, title, move || learn::rules_sheet(&game.get().rules))}
        }
        .into_any()
    }

    fn items(self, game: GameView) -> AnyView {
        let friends = is_between_friends(&game);
        let ask = move |picture, label: String, question: String, action: Action| {
            widgets::button("", Some(picture), label.clone(), move || {
                let action = action.clone();
                self.open.set(false);
                widgets::confirm(question.clone(), label.clone(), move || {
                    self.session.act(action)
                });
            })
        };
        let mut buttons = Vec::new();
        if game.state.end().is_none() {
            if friends {
                buttons.extend(Side::BOTH.map(|side| {
                    ask(
                        Icon::FLAG,
                        t!("resign-as", name = seats::name(&game, side)),
                        t!("resign-question"),
                        Action::Resign(side),
                    )
                }));
                buttons.push(ask(
                    Icon::DRAW,
                    t!("draw-agree"),
                    t!("draw-agree-question"),
                    Action::Draw,
                ));
            } else {
                buttons.push(ask(
                    Icon::FLAG,
                    t!("resign"),
                    t!("resign-question"),
                    Action::Resign(near_side(&game)),
                ));
                buttons.push(ask(
                    Icon::DRAW,
                    t!("draw-offer"),
                    match remote::only_side_here(&game) {
                        Some(own) => t!("room-draw-question", name = seats::name(&game, !own)),
                        None => t!("draw-offer-question"),
                    },
                    Action::Draw,
                ));
            }
        }
        buttons.push(widgets::link(
            "",
            Some(Icon::PLUS),
            t!("new-game"),
            &format!("new/{}", game.rules.game),
        ));
        buttons.extend(text::game_buttons(self.session.game.into()));
        buttons.push(widgets::button(
            "for-keyboards",
            Some(Icon::KEYS),
            t!("keys-title"),
            move || {
                self.open.set(false);
                keys::list();
            },
        ));
        view! {
            <div class="menu">{buttons}</div>
            {settings::sound_switch()}
            {settings::threat_switch()}
            {friends.then(settings::face_to_face_switch)}
            {self.session.board.sows().then(settings::sowing_speed)}
            {(!game.moves.is_empty()).then(|| move_list::played(self.session.game.into()))}
        }
        .into_any()
    }
}
