//! The screen where a board game is played, and the ways into it.

mod clock_field;
mod clocks;
mod end;
mod house_rules;
mod menu;
mod move_list;
mod remote;
mod replay;
pub mod rule_picker;
mod score;
mod seats;
mod session;
mod setup;
mod text;

pub use clock_field::render as clock_field;
pub use clocks::face as clock_face;
pub use house_rules::screen as house_rules_screen;
pub use move_list::Steps;
pub use remote::is_here;
pub use replay::screen as replay_screen;
pub use seats::name as seat_name;
pub use setup::{last_clock, screen as setup_screen};
pub use text::{Destination, buttons as text_buttons, note as text_note, open_screen};

use kgomo_api::{
    GameId, RulesId, Side,
    play::{Action, Advice, GameView, GetGame, NewGame, Origin, Setup, State},
};
use leptos::prelude::*;

use crate::{
    backend, board, classroom, coach, focus, host,
    keys::{self, Key},
    kraal, learn, room, route, settings,
    widgets::{self, Icon},
    words,
};
use session::Session;

/// Starts a game, and passes its address to `route::go` or `route::replace`.
pub fn begin(setup: Setup, go: fn(&str)) {
    backend::send(NewGame { setup }, move |game| go(&address(&game)));
}

pub fn address(game: &GameView) -> String {
    format!("game/{}", game.id)
}

/// A new game for two, as `?play=` asks.
pub fn at_once(rules: &str) -> AnyView {
    backend::load(
        NewGame {
            setup: Setup::friends(RulesId(rules.into())),
        },
        |game| {
            route::rename(&address(&game));
            table(game)
        },
    )
}

pub fn screen(game: GameId) -> AnyView {
    backend::load(GetGame { game }, table)
}

/// The name of the rules that a game is played under.
pub fn rules_name(game: &GameView) -> String {
    let house = game.house_name.clone();
    house.unwrap_or_else(|| words::rules_name(&game.rules))
}

fn bar(game: &GameView, buttons: AnyView) -> AnyView {
    let title = words::game_name(&game.rules.game);
    widgets::subtitled_bar(title, Some(rules_name(game)), buttons)
}

/// The side that sits nearest the screen's foot: the person's against the computer, and
/// a phone's own in a room.
fn near_side(game: &GameView) -> Side {
    if let Some(own) = remote::only_side_here(game) {
        own
    } else if game.setup.seats[Side::First].is_computer() {
        Side::Second
    } else {
        Side::First
    }
}

/// Whether two people play it on this one screen.
fn is_between_friends(game: &GameView) -> bool {
    !game.setup.seats.0.iter().any(|seat| seat.is_computer())
        && remote::only_side_here(game).is_none()
}

fn table(game: GameView) -> AnyView {
    let (key, near, friends) = (
        game.rules.course.clone(),
        near_side(&game),
        is_between_friends(&game),
    );
    let offer = game.moves.is_empty().then(|| learn::lesson_offer(&key));
    if !friends || settings::peek().player.is_some() {
        kraal::expect_arrival();
    }
    let session = Session::start(game);
    let Session { game, board, .. } = session;
    let menu = menu::Menu::new(session);
    let countdown = Memo::new(move |_| {
        board.view.with(|view| {
            view.countdown
                .filter(|_| view.prompt.is_some() && view.draw_is_near)
        })
    });
    let round_timer = Memo::new(move |_| match game.read().origin {
        Origin::Pairing(tournament, _) if board.end.get().is_none() => Some(tournament),
        _ => None,
    });
    if let Some(tournament) = round_timer.get_untracked().filter(|_| host::is_guest()) {
        let is_unfinished = move || board.end.get().is_none() && !board.animating.get();
        room::guest::leave_if_decided(tournament, Signal::derive(is_unfinished));
    }
    // A game with no move has no result to show: calling time has thrown it away.
    let time_called = Callback::new(move |()| match round_timer.get_untracked() {
        Some(tournament) if game.with_untracked(|game| game.moves.is_empty()) => {
            route::replace(&format!("classroom/tournament/{tournament}"))
        }
        _ => session.refresh(),
    });
    let round_timer = move || Some(classroom::round_timer(round_timer.get()?, time_called));
    let buttons = vec![
        round_timer.into_any(),
        seats::countdown(countdown).into_any(),
        widgets::icon_button(Icon::HELP, t!("how-to-play"), move || menu.rules.set(true)),
        widgets::icon_button(Icon::MENU, t!("menu"), move || menu.open.set(true)),
    ];
    let can = move |test: fn(&GameView) -> bool| Signal::derive(move || game.with(test));
    let sows = board.sows();
    let (undo, redo) = (
        move || session.act(Action::Undo),
        move || session.act(Action::Redo),
    );
    let can_redo = can(|game| game.can_redo);
    // Redo is about to vanish from under the keyboard's focus.
    let has_no_redo = move || {
        if !can_redo.get() && focus::exists(".redo:focus") {
            focus::give(".toolbar .button");
        }
        !can_redo.get()
    };
    keys::bind(Key::Letter("U"), t!("undo"), Box::new(undo));
    keys::bind(Key::Letter("R"), t!("redo"), Box::new(redo));
    let clocks = clocks::count_down(session);
    let unplayed =
        move || game.with(|game| game.moves.is_empty() && !board::has_landed(&game.board));
    view! {
        <div class="play" class:rows=sows class:counting=move || countdown.get().is_some() class:over=move || board.end.get().is_some() class:facing=move || friends && settings::get().face_to_face>
            {bar(&game.get_untracked(), buttons.into_any())}
            {seats::strip(game.into(), board, !near, "far", clocks)}
            {board.render()}
            {seats::strip(game.into(), board, near, "near", clocks)}
            {status(session)}
            <div class="offer" class:gone=move || !unplayed()>{offer}</div>
            <div class="toolbar" class:no-redo=has_no_redo>
                {widgets::button_if(can(|game| game.can_undo || board::has_landed(&game.board)), "steady", Some(Icon::UNDO), t!("undo"), undo)}
                {widgets::button_if(can_redo, "steady redo", Some(Icon::REDO), t!("redo"), redo)}
                {coach::hint_button(game.into(), board, session.say)}
                {sows.then(|| widgets::button_if(board.animating.into(), "", Some(Icon::SKIP), t!("skip"), move || board.skip()))}
            </div>
            <div class="aside">{move_list::played(game.into())}</div>
            {end::panel(session)}
            {menu.render()}
        </div>
    }
    .into_any()
}

/// Whose turn it is and what to do, or how the game ended.
fn headline(game: &GameView) -> String {
    let name = seats::name(game, game.board.turn);
    match game.state {
        State::Over(end) => end::verdict(game, end),
        State::Computer => t!("status-thinking", name = name),
        State::Passing => t!("status-passing", name = name),
        State::Person if is_between_friends(game) || !is_here(game, game.board.turn) => {
            t!("status-turn", name = name)
        }
        State::Person => t!("status-your-turn"),
    }
}

fn status(
    Session {
        game, board, say, ..
    }: Session,
) -> AnyView {
    let instruction = move || {
        game.with(|game| match game.state {
            State::Person => board::prompt(&game.board).filter(|_| is_here(game, game.board.turn)),
            State::Over(end) => Some(end::reason(game, end)),
            State::Computer | State::Passing => None,
        })
    };
    let is_asking = host::is_guest().then(room::guest::is_asking);
    let declined = move || {
        game.with(|game| match (&game.advice, remote::only_side_here(game)) {
            (Some(Advice::DrawDeclined), _) => Some(t!("draw-declined")),
            (_, Some(own)) if is_asking?.get() => {
                Some(t!("room-asked", name = seats::name(game, !own)))
            }
            _ => None,
        })
    };
    let remark = Memo::new(move |_| {
        say.get()
            .or_else(declined)
            .or_else(|| game.with(|game| board::note(&game.board)))
    });
    let captioned = move || board.caption.with(Option::is_some);
    view! {
        <div class="status" class:remarking=move || remark.with(Option::is_some)>
            <p role="status" class:unseen=captioned>
                <b>{move || game.with(headline)}</b>" "<span>{instruction}</span>
            </p>
            <p class="caption" aria-hidden="true">{board.caption}</p>
            <div class="remark" aria-live="polite">{move || remark.get().map(|text| view! { <p>{learn::linked(&text)}</p> })}</div>
        </div>
    }
    .into_any()
}
