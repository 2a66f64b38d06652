//! Who is best at each game.

use kgomo_api::{
    GameKey,
    diketo::{GetLastPlayed, Pace},
    records::{GetLeaderboard, Leaderboard, Player, Standing},
    settings::GetCatalogue,
};
use leptos::prelude::*;

use super::{
    backup, badge, clears, disputed_mark, emblem, filters::Filters, more, sheets, tabbed, watch,
};
use crate::{
    backend, games, route,
    widgets::{self, Icon},
    words,
};

/// With no game or no pace, it opens on the one played last.
pub fn screen(game: Option<GameKey>, pace: Option<Pace>) -> AnyView {
    let replies = async {
        let last = backend::call(GetLastPlayed {}).await?;
        Ok((backend::call(GetCatalogue {}).await?, last))
    };
    let content = backend::wait_for(replies, move |(catalogue, (last_game, last_pace))| {
        let (game, pace) = (game.or(last_game), pace.unwrap_or(last_pace));
        let games: Vec<GameKey> = catalogue
            .setups
            .into_iter()
            .map(|(game, _)| game)
            .chain([games::diketo()])
            .collect();
        let is_known = |game: &GameKey| games.contains(game) || games::of_course(&game.0).is_some();
        let asked = RwSignal::new(game.filter(is_known));
        let others = RwSignal::new(Vec::new());
        let (shown, filters) = (RwSignal::new(asked.get_untracked()), Filters::new());
        let choose = move |game: Option<GameKey>| {
            route::rename(&game.iter().fold("records/board".into(), |path, game| {
                format!("{path}/{game}")
            }));
            shown.set(game.clone());
            asked.set(game);
        };
        // A rule set's own leaderboard is offered once it has been played.
        let tabs = move || {
            let games = games.iter().cloned().chain(others.get());
            let options = games.map(|game| (Some(game.clone()), words::game_name(&game)));
            widgets::choices(t!("records-game"), options.collect(), shown.into(), choose)
        };
        let table = move || match asked.get() {
            Some(game) if game == games::diketo() => clears::leaderboard(pace, filters),
            game => board_game(game, shown, others, filters),
        };
        view! {
            <div class="records-choose">{tabs}{filters.render()}</div>
            {table}
        }
        .into_any()
    });
    tabbed("records", t!("records-leaderboard"), content)
}

fn board_game(
    game: Option<GameKey>,
    shown: RwSignal<Option<GameKey>>,
    others: RwSignal<Vec<GameKey>>,
    filters: Filters,
) -> AnyView {
    let limit = super::row_limit();
    let ask = move || GetLeaderboard {
        game: game.clone(),
        filter: filters.get(),
        limit: limit.get(),
    };
    watch(
        ask,
        move |Leaderboard {
                  game,
                  rows,
                  other_ratings,
                  total,
                  classes,
              }| {
            shown.set(Some(game.clone()));
            filters.classes.set(classes);
            if *others.read_untracked() != other_ratings {
                others.set(other_ratings);
            }
            if rows.is_empty() {
                let played = games::of_course(&game.0).unwrap_or(game.clone());
                return nobody_yet(&game, filters, &format!("new/{played}"));
            }
            let headings = [
                t!("records-rating"),
                t!("records-wins"),
                t!("records-draws"),
                t!("records-losses"),
            ];
            let letters = [
                t!("records-rating"),
                t!("records-wins-letter"),
                t!("records-draws-letter"),
                t!("records-losses-letter"),
            ];
            let rows = rows.iter().map(|row| {
                (
                    row.place,
                    player_link(&row.player, row.disputed),
                    cells(row, "–").into(),
                )
            });
            let table = table(
                &game,
                headings.into_iter().zip(letters).collect(),
                rows.collect(),
            );
            let name = backup::dated(&game.0);
            let save = move || sheets::standings(game.clone(), untrack(|| filters.get()));
            view! {
                {table}
                {more(limit, total)}
                <p class="small muted">{t!("records-rating-about")}</p>
                <div class="row">{sheets::buttons(t!("records-save-standings"), name, save)}</div>
            }
            .into_any()
        },
    )
}

/// The rating, or `unrated`, then wins, draws and losses.
pub fn cells(Standing { rating, score, .. }: &Standing, unrated: &str) -> [String; 4] {
    [
        rating.map_or(unrated.into(), |rating| rating.0.to_string()),
        score.wins.to_string(),
        score.draws.to_string(),
        score.losses.to_string(),
    ]
}

pub fn player_link(player: &Player, disputed: bool) -> AnyView {
    view! { <a class="player-link" href=route::href(&format!("records/player/{}", player.id))>{badge(player)}{disputed_mark(disputed)}</a> }.into_any()
}

pub fn nobody_yet(game: &GameKey, filters: Filters, play: &str) -> AnyView {
    let name = words::game_name(game);
    let text = match filters.is_narrowed() {
        true => t!("records-nobody-matches"),
        false if *game == games::diketo() => t!("records-no-clears"),
        false => t!("records-no-standings", game = &name),
    };
    emblem::waiting(
        text,
        widgets::link(
            "primary",
            Some(Icon::PLAY),
            t!("records-play", game = &name),
            play,
        ),
    )
}

/// Each heading is whole and then short. Each row is a place, a player and the other cells.
pub fn table(
    game: &GameKey,
    headings: Vec<(String, String)>,
    rows: Vec<(u32, AnyView, Vec<String>)>,
) -> AnyView {
    let headings = headings.into_iter().map(|(whole, short)| {
        view! { <th scope="col"><span class="whole">{whole}</span><span class="short" aria-hidden="true">{short}</span></th> }
    });
    let rows = rows.into_iter().map(|(place, player, cells)| {
        let cells = cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view();
        view! { <tr><td><span class="place" data-place=place.to_string()>{place}</span></td><th scope="row">{player}</th>{cells}</tr> }
    });
    view! {
        <div class="card leaderboard">
            <table aria-label=words::game_name(game) data-game=game.0.clone()>
                <thead><tr><th scope="col"><span class="unseen">{t!("records-place")}</span></th><th scope="col">{t!("records-player")}</th>{headings.collect_view()}</tr></thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        </div>
    }
    .into_any()
}
