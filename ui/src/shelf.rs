//! Unfinished games: who plays each, under which rules, and how far it has come.

use futures::future::join_all;
use kgomo_api::{
    Error, GameId, GameKey, Side,
    diketo::{Mode, PeekRun, RunView},
    play::{GameView, Origin, PeekGame, Seat},
    shelf::{Discard, GetShelf, Shelved},
};
use leptos::prelude::*;

use crate::{
    backend, diketo, home, host,
    i18n::keyed,
    play, route,
    widgets::{self, Icon},
    words,
};

/// A game on the shelf, in words.
pub struct Row {
    id: GameId,
    game: GameKey,
    path: String,
    who: Option<String>,
    facts: Vec<String>,
    /// A guest leaves a game against a classmate by resigning it.
    can_discard: bool,
}

impl Row {
    /// A game that cannot be read is listed all the same. Opening it says what is wrong.
    pub async fn of(
        Shelved {
            id,
            game,
            table,
            started,
            ..
        }: Shelved,
    ) -> Row {
        let is_named = |seat: &Seat| matches!(seat, Seat::Person(Some(_)));
        let is_shared = table
            .as_ref()
            .is_some_and(|it| it.seats.0.iter().all(is_named));
        let (screen, about) = match table {
            Some(_) => (
                "game",
                backend::call(PeekGame { game: id }).await.map(about_game),
            ),
            None => (
                "diketo/run",
                backend::call(PeekRun { run: id }).await.map(about_run),
            ),
        };
        let (who, facts) = about.ok().unzip();
        Row {
            id,
            game,
            path: format!("{screen}/{id}"),
            who,
            can_discard: !(is_shared && host::is_guest()),
            facts: facts
                .into_iter()
                .flatten()
                .chain([words::date(started)])
                .collect(),
        }
    }

    pub fn link(&self, action: Option<&'static str>) -> AnyView {
        view! {
            <a class="card shelved" data-action=action href=route::href(&self.path)>
                {home::emblem(&self.game)}
                <span>
                    <b>{t!("home-resume", game = words::game_name(&self.game))}</b>
                    <small>{self.who.clone()}</small>
                    <small>{self.facts.join(" · ")}</small>
                </span>
                {widgets::icon(Icon::PLAY)}
            </a>
        }
        .into_any()
    }
}

fn against([first, second]: [String; 2]) -> String {
    t!("shelf-players", first = first, second = second)
}

fn about_game(game: GameView) -> (String, Vec<String>) {
    let is_named = game.names.0.iter().any(Option::is_some);
    let who = match game.setup.seats.0 {
        _ if is_named => against(Side::BOTH.map(|side| play::seat_name(&game, side))),
        [Seat::Computer(level), _] | [_, Seat::Computer(level)] => {
            t!("shelf-computer", level = words::level_name(level))
        }
        _ => t!("shelf-friend"),
    };
    let mut facts = vec![
        play::rules_name(&game),
        t!("shelf-moves", count = game.moves.len()),
    ];
    if let Origin::Pairing(..) = game.origin {
        facts.push(t!("records-in-tournament"));
    }
    (who, facts)
}

fn about_run(run: RunView) -> (String, Vec<String>) {
    let who = match run.mode {
        Mode::Two if run.tournament.is_some() => {
            against(Side::BOTH.map(|side| diketo::player_name(&run, side)))
        }
        Mode::Two => t!("shelf-friend"),
        _ => t!("home-solo"),
    };
    let level = run.player.level.max(run.rival.unwrap_or_default().level);
    let mut facts = vec![
        t!(keyed("diketo-pace", run.pace)),
        t!("diketo-level", level = level),
    ];
    if run.mode == Mode::Solo {
        facts.push(t!("diketo-score", score = run.player.score));
    }
    (who, facts)
}

pub fn screen() -> AnyView {
    let rows = async {
        let games = backend::call(GetShelf {}).await?;
        Ok::<_, Error>(join_all(games.into_iter().map(Row::of)).await)
    };
    widgets::page(t!("shelf-title"), backend::wait_for(rows, list))
}

fn list(rows: Vec<Row>) -> AnyView {
    if rows.is_empty() {
        return widgets::empty(Icon::PLAY, t!("shelf-empty"));
    }
    let rows = rows.into_iter().map(|row| {
        let (link, can_discard) = (row.link(None), row.can_discard);
        let ask = move || {
            let discard = Discard { game: row.id };
            let about = [words::game_name(&row.game)]
                .into_iter()
                .chain(row.who.clone())
                .chain(row.facts.clone());
            let question = format!(
                "{}. {}",
                about.collect::<Vec<_>>().join(" · "),
                t!("shelf-discard-question")
            );
            widgets::confirm(question, t!("shelf-discard"), || {
                backend::send(discard, |_| route::replace("shelf"))
            });
        };
        view! { <li>{link}{can_discard.then(|| widgets::icon_button(Icon::DELETE, t!("shelf-discard"), ask))}</li> }
    });
    view! { <ul class="shelf stack">{rows.collect_view()}</ul> }.into_any()
}
