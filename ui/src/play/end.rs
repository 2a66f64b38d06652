//! The end of a game: who won and why, and what next.

use kgomo_api::{
    Side,
    play::{Advice, End, Ending, GameView, Origin, PlayOn, Rematch, Seat, Setup},
};
use leptos::prelude::*;

use super::{begin, is_between_friends, remote, score, seats, session::Session};
use crate::{
    host,
    i18n::keyed,
    kraal::{self, trail},
    records, room, route, settings,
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
    let next_animal = next_animal(&game);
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
        _ if next_animal.is_some() => rematch_button("rematch", session.game.into()),
        _ => rematch_button("primary rematch", session.game.into()),
    };
    let play_on = game.can_play_on.then(|| {
        widgets::button("", Some(Icon::PLAY), t!("end-play-on"), move || {
            room::begin_for(players(), PlayOn { game: id }, route::replace)
        })
    });
    let cheered = end.winner.filter(|&side| is_person_here(&game, side));
    let may_earn =
        cheered.is_some() && (!is_between_friends(&game) || settings::peek().player.is_some());
    view! {
        {cheered.map(|_| widgets::petals())}
        <section class=format!("card ending {}", game.rules.game) aria-labelledby="verdict">
            <header>
                {portrait(&game, end)}
                <div>
                    <h2 id="verdict">{move || verdict(&session.game.read(), end)}</h2>
                    <p>{move || reason(&session.game.read(), end)}</p>
                </div>
            </header>
            <div class="stack">
                {move || score::line(&session.game.read()).map(|line| view! { <p class="score-line">{line}</p> })}
                {records::settle_banner((game.disputed && !host::is_guest()).into())}
                {may_earn.then(kraal::arrival)}
                <div class="row fill">
                    {next_animal}
                    {next}
                    {play_on}
                    {widgets::link("", Some(Icon::CHART), t!("end-review"), &format!("coach/review/{id}"))}
                </div>
                {advice(&game).filter(|_| !score::goes_on(&game))}
                {records::name_players(&game, Callback::new(move |()| session.refresh()))}
            </div>
        </section>
    }
    .into_any()
}

pub fn rematch_button(class: &str, game: Signal<GameView>) -> AnyView {
    let label = game.with_untracked(score::rematch_label);
    widgets::button(class, Some(Icon::SWAP), label, move || {
        let (players, game) = game.with_untracked(|game| (remote::players(game), game.id));
        room::begin_for(players, Rematch { game }, route::replace)
    })
}

/// After a win, the next animal of the trail.
fn next_animal(game: &GameView) -> Option<AnyView> {
    let level = game.next_animal.filter(|_| !score::goes_on(game))?;
    let (label, setup) = (
        t!("kraal-play", animal = words::level_name(level)),
        game.setup.against(level),
    );
    let content = vec![trail::face(level), label.into_any()].into_any();
    let play = Box::new(move || begin(setup.clone(), route::replace));
    Some(widgets::button_around(
        "button primary next-animal",
        None,
        content,
        play,
    ))
}

/// The animal, as it takes the result, or else the piece of each side that did not lose.
fn portrait(game: &GameView, end: End) -> AnyView {
    let mut pieces = Vec::new();
    for side in Side::BOTH {
        if let Seat::Computer(level) = game.setup.seats[side] {
            let mood = match end.winner {
                Some(winner) if winner == side => "face pleased",
                Some(_) => "face sorry",
                None => "face",
            };
            return widgets::sprite(mood, level.0.into());
        }
        if end.winner != Some(!side) {
            pieces.push(
                view! { <span class=format!("piece {}", <&str>::from(side))></span> }.into_any(),
            );
        }
    }
    pieces.into_any()
}

fn advice(game: &GameView) -> Option<AnyView> {
    let (label, setup) = match game.advice.clone()? {
        Advice::LevelDown(level) => (
            t!("advice-level-down", level = words::level_name(level)),
            game.setup.against(level),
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
        _ => return None,
    };
    Some(widgets::button("", Some(Icon::STAR), label, move || {
        begin(setup.clone(), route::replace)
    }))
}
