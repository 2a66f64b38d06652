//! A child's own table in the tournament.

use kgomo_api::{
    TournamentId,
    classroom::{PlayPairing, TimerView},
    room::{Part, Round, Table},
};
use leptos::{prelude::*, task::spawn_local};

use super::lobby;
use crate::{
    backend, classroom, home, records, route, timing, toast,
    widgets::{self, Icon},
};

/// Time for the move that decided a table to reach the screen.
const LAST_MOVE_MS: u32 = 3000;
const STOPPED: TimerView = TimerView {
    left_ms: 0,
    running: false,
};

/// The round, apart from its timer.
fn round() -> Memo<Option<Round>> {
    lobby::part(|lobby| {
        let round = lobby.round.clone()?;
        Some(Round {
            timer: STOPPED,
            ..round
        })
    })
}

pub fn timer() -> AnyView {
    let (plan, told) = (
        lobby::part(|lobby| Some(lobby.round.as_ref()?.plan.clone())),
        lobby::part(|lobby| Some(lobby.round.as_ref()?.timer)),
    );
    let now = Signal::derive(move || match told.get().unwrap_or(STOPPED) {
        timer if timer.running => TimerView {
            left_ms: timer.left_ms.saturating_sub(lobby::age()),
            ..timer
        },
        timer => timer,
    });
    (move || {
        plan.get()
            .map(|plan| untrack(|| classroom::timer_face(now, &plan)))
    })
    .into_any()
}

/// On the home screen.
pub fn card() -> AnyView {
    let round = round();
    let card = move || {
        let round = round.get()?;
        Some(view! {
            <section class="card stack room-round" aria-label=round.name.clone()>
                <header>
                    {home::emblem(&round.plan.game)}
                    <h2><bdi>{round.name.clone()}</bdi>" "<small>{t!("room-round", number = round.number)}</small></h2>
                    {matches!(round.part, Part::ToPlay(_)).then(|| untrack(timer))}
                </header>
                {part(&round)}
            </section>
        })
    };
    view! { <div class="room-news" aria-live="polite">{card}</div> }.into_any()
}

fn part(round: &Round) -> AnyView {
    let line = match &round.part {
        Part::ToPlay(table) => return self::table(round, table),
        Part::Won => t!("room-won"),
        Part::Drew => t!("room-drew"),
        Part::Lost => t!("room-lost"),
        Part::Bye => t!("room-bye"),
        Part::NoTable => t!("room-no-table"),
        Part::Placed(place) => t!("room-placed", place = *place),
    };
    view! { <p>{line}</p> }.into_any()
}

fn table(round: &Round, table: &Table) -> AnyView {
    let (tournament, pairing) = (round.tournament, table.pairing);
    let screen = match round.plan.rules {
        Some(_) => "game",
        None => "diketo/run",
    };
    // The card may be drawn afresh before the answer comes.
    let play = move || {
        spawn_local(async move {
            match backend::call(PlayPairing {
                tournament,
                pairing,
            })
            .await
            {
                Ok(game) => route::go(&format!("{screen}/{game}")),
                Err(error) => toast::error(&error),
            }
        })
    };
    let title = match table.game {
        0 => t!("classroom-table-number", table = table.number),
        played => t!(
            "classroom-table-game",
            table = table.number,
            game = played + 1
        ),
    };
    let Some(opponent) = &table.opponent else {
        return view! { <div class="room-table"><b>{title}</b><p>{t!("room-opponent-outside")}</p></div> }.into_any();
    };
    let name = &opponent.name;
    let first = match table.moves_first {
        true => t!("room-you-start"),
        false => t!("room-they-start", name = name),
    };
    let absent = (!table.has_opponent_joined).then(|| {
        view! {
            <p class="small">{t!("room-opponent-absent", name = name)}</p>
            {widgets::link("", Some(Icon::PLUS), t!("room-add-child"), "join")}
        }
    });
    view! {
        <div class="room-table">
            <b>{title}</b>
            {records::badge(opponent)}
            <p>{first}</p>
        </div>
        {widgets::button("primary big room-play", Some(Icon::PLAY), t!("room-play"), play)}
        {absent}
    }
    .into_any()
}

/// Leaves a game that is still unfinished once the teacher has decided its table, or ended it all.
pub fn leave_if_decided(tournament: TournamentId, is_unfinished: Signal<bool>) {
    let state = lobby::part(move |lobby| {
        let round = lobby
            .round
            .as_ref()
            .filter(|it| it.tournament == tournament)?;
        Some((round.number, matches!(round.part, Part::ToPlay(_))))
    });
    Effect::new(move |before: Option<Option<(u16, bool)>>| {
        let now = state.get();
        if now.is_some_and(|(round, is_open)| !is_open && before == Some(Some((round, true)))) {
            backend::spawn(async move {
                timing::sleep(LAST_MOVE_MS).await;
                if is_unfinished.get_untracked() {
                    toast::show(t!("room-error-table-closed"));
                    route::replace("");
                }
            });
        }
        now
    });
}

/// Brings a new table to a child who is on another screen.
pub fn sheet() -> AnyView {
    let (open, round) = (RwSignal::new(false), round());
    let pairing = lobby::part(|lobby| match lobby.round.as_ref().map(|it| &it.part) {
        Some(Part::ToPlay(table)) => Some(Some(table.pairing)),
        _ => Some(None),
    });
    // The first lobby after a reload is no news.
    Effect::watch(
        move || pairing.get(),
        move |now, before, _| {
            let is_new = matches!((now, before), (Some(Some(_)), Some(Some(_))));
            open.set(is_new && !untrack(route::path).is_empty());
        },
        false,
    );
    Effect::watch(route::path, move |_, _, _| open.set(false), false);
    widgets::dialog(open, t!("room-new-round"), move || {
        (move || round.get().as_ref().map(part)).into_any()
    })
}
