//! The end of a game: who won and why, and what next.

use kgomo_api::{
    Side,
    play::{Advice, End, Ending, GameView, Origin, PlayOn, Rematch, Seat, Setup},
};
use leptos::prelude::*;

use super::{begin, is_between_friends, remote, seats, session::Session};
use crate::{
    host,
    i18n::keyed,
    records, room, route,
    widgets::{self, Icon},
    words,
};

fn is_person_here(game: &GameView, side: Side) -> bool {
    !game.setup.seats[side].is_computer() && remote::is_here(game, side)
}

pub fn verdict(game: &GameView, end: End) -> String {
    match end.winner {
        None if end.ending == Ending::Struck => t!("records-struck"),
        None => t!("end-draw"),
        Some(side) if !is_between_friends(game) && is_person_here(game, side) => {
            t!("end-you-win")
        }
        Some(side) => t!("end-wins", name = seats::name(game, side)),
    }
}

pub fn reason(game: &GameView, end: End) -> String {
    words::ending(
        &game.rules.game,
        end,
        &seats::name(game, !end.winner.unwrap_or(Side::First)),
    )
}

pub fn panel(session: Session) -> impl IntoView {
    let end = Memo::new(move |_| session.game.with(|game| game.state.end()));
    move || {
        let end = end.get()?;
        Some(untrack(|| card(session, end)))
    }
}

fn card(session: Session, end: End) -> AnyView {
    let game = session.game.get();
    let id = game.id;
    let players = move || session.game.with_untracked(remote::players);
    let next = match game.origin {
        Origin::Pairing(..) if host::is_guest() => {
            widgets::button("primary", Some(Icon::HOME), t!("end-tournament"), || {
                route::replace("")
            })
        }
        Origin::Pairing(tournament, _) => widgets::link(
            "primary",
            Some(Icon::CLASS),
            t!("end-tournament"),
            &format!("classroom/tournament/{tournament}"),
        ),
        _ => widgets::button(
            "primary rematch",
            Some(Icon::SWAP),
            t!("end-rematch"),
            move || room::begin_for(players(), Rematch { game: id }, route::replace),
        ),
    };
    let play_on = game.can_play_on.then(|| {
        widgets::button("", Some(Icon::PLAY), t!("end-play-on"), move || {
            room::begin_for(players(), PlayOn { game: id }, route::replace)
        })
    });
    let cheered = end.winner.filter(|&side| is_person_here(&game, side));
    let winners = Side::BOTH
        .into_iter()
        .filter(|&side| end.winner != Some(!side));
    view! {
        {cheered.map(|_| widgets::petals())}
        <section class=format!("card ending {}", game.rules.game) aria-labelledby="verdict">
            <header>
                {winners.map(|side| view! { <span class=format!("piece {}", <&str>::from(side))></span> }).collect_view()}
                <div>
                    <h2 id="verdict">{move || verdict(&session.game.read(), end)}</h2>
                    <p>{move || reason(&session.game.read(), end)}</p>
                </div>
            </header>
            <div class="stack">
                {records::settle_banner((game.disputed && !host::is_guest()).into())}
                <div class="row fill">
                    {next}
                    {play_on}
                    {widgets::link("", Some(Icon::CHART), t!("end-review"), &format!("coach/review/{id}"))}
                </div>
                {advice(&game)}
                {records::name_players(&game, Callback::new(move |()| session.refresh()))}
            </div>
        </section>
    }
    .into_any()
}

fn advice(game: &GameView) -> Option<AnyView> {
    let against = |level| {
        let mut setup = game.setup.clone();
        setup.seats.0 = setup.seats.0.map(|seat| {
            if seat.is_computer() {
                Seat::Computer(level)
            } else {
                seat
            }
        });
        setup
    };
    let (label, setup) = match game.advice.clone()? {
        Advice::LevelUp(level) => (
            t!("advice-level-up", level = words::level_name(level)),
            against(level),
        ),
        Advice::LevelDown(level) => (
            t!("advice-level-down", level = words::level_name(level)),
            against(level),
        ),
        Advice::OtherRules(rules) if !host::is_guest() || remote::players(game).len() < 2 => (
            t!(
                "advice-other-rules",
                rules = t!(keyed("rules-name", &*rules.0))
            ),
            Setup {
                rules,
                ..game.setup.clone()
            },
        ),
        Advice::OtherRules(_) | Advice::DrawDeclined | Advice::Offered => return None,
    };
    Some(widgets::button("", Some(Icon::STAR), label, move || {
        begin(setup.clone(), route::replace)
    }))
}
