//! Saying who played, after a game, and who is playing, on a shared device.

use std::rc::Rc;

use kgomo_api::{
    GameId, PlayerId, Side,
    play::{GameView, Origin},
    records::{
        Contest, Contestant, GetPlayer, GetPlayers, GetResult, NamePlayer, Player, ResultView,
        Roll, Verdict,
    },
    settings::Settings,
};
use leptos::{prelude::*, task::spawn_local};

use super::{emblem::chip, guarded, picker, picker::likeliest_first};
use crate::{
    announce, backend, focus, host,
    i18n::keyed,
    kraal, room, route, settings,
    widgets::{self, Icon},
    words,
};

/// How many players the end of a game has room to offer.
const OFFERED: usize = 3;

pub fn name_players(game: &GameView, on_change: Callback<()>) -> AnyView {
    (game.origin == Origin::Casual && !game.moves.is_empty())
        .then(|| name_sides(game.id, on_change))
        .into_any()
}

pub fn name_clear(game: GameId) -> AnyView {
    name_sides(game, Callback::new(drop))
}

/// Asks who played each unnamed side in turn, the winner first. It may simply be ignored.
fn name_sides(game: GameId, on_change: Callback<()>) -> AnyView {
    if host::is_guest() {
        return ().into_any();
    }
    backend::load(GetResult { game }, move |result| {
        backend::load(GetPlayers {}, move |roll| {
            let result = RwSignal::new(result);
            let was_nobodys = settings::peek().player.is_none();
            let on_change = Callback::new(move |()| {
                let result = result.read_untracked();
                let named = || result.sides.0.iter().filter_map(Contestant::player);
                // A wrong name that took over the device gives it up again when it is corrected.
                let is_wrong = |id| was_nobodys && named().all(|player| player.id != id);
                let is_wrong = settings::peek().player.is_some_and(is_wrong);
                let (player, alone) = (named().next().cloned(), people(&result).count() == 1);
                spawn_local(async move {
                    if is_wrong {
                        play_as(None).await;
                    }
                    if let Some(player) = player {
                        take_over(player, alone).await;
                    }
                });
                on_change.run(());
            });
            let (seats, dialog) = Seats::new(result, on_change);
            let (players, skipped) = (likeliest_first(roll), RwSignal::new(Vec::new()));
            let panel = move || {
                let result = seats.result.get();
                let unnamed = people(&result).find(|side| {
                    result.sides[*side] == Contestant::Nobody && !skipped.read().contains(side)
                });
                focus::settle();
                match unnamed {
                    Some(side) => ask(seats, side, &result, &players, skipped),
                    None => named(seats, &result),
                }
            };
            view! { <div class="naming">{panel}</div>{dialog} }.into_any()
        })
    })
}

/// The sides that a person played, the winner's first.
pub fn people(result: &ResultView) -> impl Iterator<Item = Side> {
    let first = if result.verdict == Verdict::Won(Side::Second) {
        Side::Second
    } else {
        Side::First
    };
    let sides = if matches!(result.contest, Contest::Board(_)) {
        2
    } else {
        1
    };
    [first, !first]
        .into_iter()
        .take(sides)
        .filter(|&side| !matches!(result.sides[side], Contestant::Computer(_)))
}

pub fn question(result: &ResultView, side: Side) -> String {
    match &result.contest {
        Contest::Board(board) if people(result).count() == 2 => t!(
            "records-who-played-side",
            side = words::side_name(&board.game, side)
        ),
        _ => t!("records-who-played"),
    }
}

/// A result whose sides can be named.
#[derive(Clone, Copy)]
pub struct Seats {
    result: RwSignal<ResultView>,
    side: RwSignal<Side>,
    picking: RwSignal<bool>,
    on_change: Callback<()>,
}

impl Seats {
    /// Also gives the dialog in which a player is picked.
    pub fn new(result: RwSignal<ResultView>, on_change: Callback<()>) -> (Seats, AnyView) {
        let seats = Seats {
            result,
            side: RwSignal::new(Side::First),
            picking: RwSignal::new(false),
            on_change,
        };
        let pick = move || {
            let (result, side) = (result.get(), seats.side.get());
            let except = result.sides[!side]
                .player()
                .map(|player| player.id)
                .into_iter()
                .collect();
            let unname = result.sides[side].player().map(|_| {
                widgets::button("quiet", None, t!("records-unname"), move || {
                    seats.name(side, None)
                })
            });
            vec![
                picker(except, move |player| seats.name(side, Some(player.id))),
                unname.into_any(),
            ]
            .into_any()
        };
        let title = Memo::new(move |_| question(&result.read_untracked(), seats.side.get()));
        (
            seats,
            (move || widgets::dialog(seats.picking, title.get(), pick)).into_any(),
        )
    }

    fn name(self, side: Side, player: Option<PlayerId>) {
        guarded(
            NamePlayer {
                game: self.result.read_untracked().id,
                side,
                player,
            },
            move |result| {
                if let Some(player) = result.sides[side].player() {
                    announce::say(t!("records-saved-for", name = &player.name));
                }
                self.picking.set(false);
                self.result.set(result);
                self.on_change.run(());
            },
        );
    }

    fn pick(self, side: Side) {
        self.side.set(side);
        self.picking.set(true);
    }

    /// Who played a side, to be pressed if that is wrong or unknown.
    pub fn button(self, result: &ResultView, side: Side) -> AnyView {
        match result.sides[side].player() {
            Some(player) => chip(player, Box::new(move || self.pick(side))),
            None => widgets::button(
                "quiet",
                Some(Icon::PERSON),
                question(result, side),
                move || self.pick(side),
            ),
        }
    }
}

fn ask(
    seats: Seats,
    side: Side,
    result: &ResultView,
    players: &[Player],
    skipped: RwSignal<Vec<Side>>,
) -> AnyView {
    let free = players.iter().filter(|player| {
        result.sides[!side]
            .player()
            .is_none_or(|other| other.id != player.id)
    });
    let chips: Vec<_> = free
        .take(OFFERED)
        .map(|player @ &Player { id, .. }| {
            chip(player, Box::new(move || seats.name(side, Some(id))))
        })
        .collect();
    let other = if chips.is_empty() {
        t!("records-add-name")
    } else {
        t!("records-someone-else")
    };
    let question = question(result, side);
    view! {
        <div class="naming-question">
            <b>{question.clone()}</b>
            {widgets::button("quiet", None, t!("records-skip"), move || skipped.write().push(side))}
        </div>
        <div class="player-chips offered" role="group" aria-label=question>
            {chips}
            {widgets::button("name-other", Some(Icon::PLUS), other, move || seats.pick(side))}
        </div>
    }
    .into_any()
}

fn named(seats: Seats, result: &ResultView) -> AnyView {
    let leaderboard = match &result.contest {
        Contest::Board(board) => format!(
            "records/board/{}",
            result.leaderboard.as_ref().unwrap_or(&board.game)
        ),
        Contest::Diketo(clear) => format!("records/diketo/{}", <&str>::from(clear.pace)),
    };
    let buttons: Vec<_> = people(result)
        .map(|side| seats.button(result, side))
        .collect();
    let anyone = result.sides.0.iter().any(|side| side.player().is_some());
    let link = anyone.then(|| {
        widgets::link(
            "quiet",
            Some(Icon::TROPHY),
            t!("records-leaderboard"),
            &leaderboard,
        )
    });
    let note = result
        .unrated
        .filter(|_| anyone)
        .map(|why| view! { <p class="small muted">{t!(keyed("records-unrated", why))}</p> });
    view! { <div class="player-chips">{buttons}{link}</div>{note} }.into_any()
}

async fn play_as(player: Option<PlayerId>) {
    settings::store(Settings {
        player,
        ..settings::peek()
    })
    .await;
}

/// On a device that nobody is playing on, its first name becomes the player. So does the name of
/// someone who has just played alone.
async fn take_over(player: Player, played_alone: bool) {
    let is_only = |roll: Roll| roll.players.len() == 1;
    if settings::peek().player.is_none()
        && (played_alone || backend::call(GetPlayers {}).await.is_ok_and(is_only))
    {
        play_as(Some(player.id)).await;
        kraal::offer_to_newcomer(&player).await;
    }
}

/// The switch that gives each player of a shared device their own games in progress.
pub fn who_is_playing() -> AnyView {
    if host::is_guest() {
        return room::guest::switcher();
    }
    let (open, current) = (RwSignal::new(false), settings::peek().player);
    let switch = move |player: Option<Player>| {
        spawn_local(async move {
            play_as(player.as_ref().map(|player| player.id)).await;
            route::replace(&untrack(route::path));
            if let (Some(player), None) = (player, current) {
                kraal::offer_to_newcomer(&player).await;
            }
        });
    };
    let choose = move || {
        let nobody = current
            .map(|_| widgets::button("", None, t!("records-playing-nobody"), move || switch(None)));
        let picker = picker::offer(
            Vec::new(),
            picker::Newcomers::Welcome,
            Rc::new(move |player| switch(Some(player))),
        );
        view! { <p class="small muted">{t!("records-playing-about")}</p>{picker}{nobody} }
            .into_any()
    };
    let player = RwSignal::new(None);
    if let Some(id) = current {
        backend::spawn(
            async move { player.set(backend::call(GetPlayer { player: id }).await.ok()) },
        );
    }
    let button = move || match &*player.read() {
        Some(player) => chip(player, Box::new(move || open.set(true))),
        None => widgets::button(
            "quiet",
            Some(Icon::PERSON),
            t!("records-playing"),
            move || open.set(true),
        ),
    };
    view! {
        <div class="who-is-playing" role="group" aria-label=t!("records-playing")>{button}</div>
        {widgets::dialog(open, t!("records-playing"), choose)}
    }
    .into_any()
}
