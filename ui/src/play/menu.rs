//! A game's menu, its rules sheet and its keys.

use kgomo_api::{
    Side,
    play::{Action, GameView},
};
use leptos::{ev, prelude::*};

use super::{is_between_friends, move_list, near_side, seats, session::Session, text};
use crate::{
    announce, board, learn, settings,
    widgets::{self, Icon},
    words,
};

#[derive(Clone, Copy)]
pub struct Menu {
    session: Session,
    pub open: RwSignal<bool>,
    pub rules: RwSignal<bool>,
    keys: RwSignal<bool>,
}

impl Menu {
    pub fn new(session: Session) -> Menu {
        let menu = Menu {
            session,
            open: Default::default(),
            rules: Default::default(),
            keys: Default::default(),
        };
        let listener = window_event_listener(ev::keydown, move |event| {
            let typing = document()
                .query_selector("input:focus, textarea:focus, dialog[open]")
                .ok()
                .flatten()
                .is_some();
            if !(typing || event.ctrl_key() || event.meta_key() || event.alt_key()) {
                menu.key(&event.key());
            }
        });
        on_cleanup(move || listener.remove());
        menu
    }

    /// Letters work only while the board has the focus, so that speech input cannot set them off.
    fn key(self, key: &str) {
        let on_board = document()
            .query_selector("[data-point]:focus")
            .ok()
            .flatten()
            .is_some();
        match key.to_lowercase().as_str() {
            "?" => self.keys.set(true),
            "escape" => self.session.board.skip(),
            "u" if on_board => self.session.act(Action::Undo),
            "r" if on_board => self.session.act(Action::Redo),
            "p" if on_board => self.read_position(),
            "arrowup" | "arrowdown" | "arrowleft" | "arrowright" => {
                _ = crate::route::focus("[data-point][tabindex='0']")
            }
            _ => {}
        }
    }

    fn read_position(self) {
        announce::say(
            self.session
                .board
                .view
                .with_untracked(board::describe_position),
        );
    }

    pub fn render(self) -> AnyView {
        let game = self.session.game;
        let title = game.with_untracked(|game| {
            t!(
                "rules-title",
                game = words::game_name(&game.rules.game),
                rules = words::rules_name(&game.rules)
            )
        });
        view! {
            <button type="button" class="button unseen-until-focused" on:click=move |_| self.read_position()>{t!("read-position")}</button>
            {widgets::dialog(self.open, t!("menu"), move || self.items(game.get()))}
            {widgets::dialog(self.rules, title, move || learn::rules_sheet(&game.get().rules))}
            {widgets::dialog(self.keys, t!("keys-title"), keys)}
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
                    t!("draw-offer-question"),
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
        buttons.extend(text::buttons(&game));
        buttons.push(widgets::button(
            "",
            Some(Icon::KEYS),
            t!("keys-title"),
            move || {
                self.open.set(false);
                self.keys.set(true);
            },
        ));
        view! {
            <div class="menu">{buttons}</div>
            {settings::sound_switch()}
            {settings::threat_switch()}
            {friends.then(settings::face_to_face_switch)}
            {game.board.lines.is_empty().then(settings::sowing_speed)}
            {(!game.moves.is_empty()).then(|| move_list::played(self.session.game.into()))}
            <h3>{t!("setting-language")}</h3>
            {settings::language_picker()}
        }
        .into_any()
    }
}

fn keys() -> AnyView {
    let keys = [
        ("← ↑ → ↓".into(), t!("key-arrows")),
        (t!("key-enter-name"), t!("key-enter")),
        ("U".into(), t!("undo")),
        ("R".into(), t!("redo")),
        ("P".into(), t!("read-position")),
        (t!("key-escape-name"), t!("key-escape")),
        ("?".into(), t!("key-help")),
    ];
    let rows = keys.map(
        |(key, meaning): (String, String)| view! { <dt><kbd>{key}</kbd></dt><dd>{meaning}</dd> },
    );
    view! { <dl class="keys">{rows}</dl> }.into_any()
}
