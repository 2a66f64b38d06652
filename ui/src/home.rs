//! The first screen, from which any game's first move is two taps away, and the shelf.

use kgomo_api::{
    GameKey,
    play::{Seat, Setup},
    settings::{Catalogue, GetCatalogue},
    shelf::{Discard, GetShelf, Shelved},
};
use leptos::prelude::*;

use crate::{
    backend, games,
    i18n::keyed,
    play, records, route, settings,
    widgets::{self, Icon},
    words,
};

/// It is drawn once, whole, so that nothing moves under a finger that is on its way.
pub fn screen() -> AnyView {
    document().set_title(&t!("app-name"));
    let replies =
        async { futures::try_join!(backend::call(GetCatalogue {}), backend::call(GetShelf {})) };
    backend::wait_for(replies, |(catalogue, shelf)| home(catalogue, shelf))
}

fn home(catalogue: Catalogue, shelf: Vec<Shelved>) -> AnyView {
    let choosing_language = RwSignal::new(false);
    view! {
        <header class="hero">
            <div class="hero-buttons">
                {widgets::button("quiet", Some(Icon::GLOBE), t!("language-name"), move || choosing_language.set(true))}
                {records::who_is_playing()}
                {widgets::link("quiet icon-only", Some(Icon::SETTINGS), t!("settings"), "settings")}
            </div>
            <h1 tabindex="-1">{t!("app-name")}</h1>
            <p>{t!("tagline")}</p>
        </header>
        <div class="page wide home">
            <div class="resume">{resume(shelf)}</div>
            {games(catalogue)}
            <nav class="doors" aria-label=t!("home-more")>
                {widgets::link("door", Some(Icon::BOOK), t!("home-learn"), "learn")}
                {widgets::link("door", Some(Icon::TROPHY), t!("home-leaderboard"), "records")}
                {widgets::link("door", Some(Icon::CLASS), t!("home-classroom"), "classroom")}
                {widgets::link("door", Some(Icon::LIST), t!("home-history"), "records/games")}
                {widgets::link("door", Some(Icon::SEARCH), t!("home-analysis"), "coach/analysis")}
                {widgets::link("door", Some(Icon::OPEN), t!("open-title"), "open")}
            </nav>
        </div>
        {widgets::dialog(choosing_language, t!("setting-language"), settings::language_picker)}
    }
    .into_any()
}

fn games(catalogue: Catalogue) -> AnyView {
    let board_games = catalogue.setups.into_iter().map(|(game, setup)| {
        let friends = Setup {
            clock: setup.clock,
            ..Setup::friends(setup.rules.clone())
        };
        let buttons = vec![
            widgets::button(
                "primary",
                Some(Icon::COMPUTER),
                t!("home-computer"),
                move || play::begin(setup.clone(), route::go),
            ),
            widgets::button("", Some(Icon::PEOPLE), t!("home-friend"), move || {
                play::begin(friends.clone(), route::go)
            }),
        ];
        game_card(&game, buttons, &format!("new/{game}"))
    });
    let diketo = vec![
        widgets::link(
            "primary",
            Some(Icon::PERSON),
            t!("home-solo"),
            "diketo/solo",
        ),
        widgets::link("", Some(Icon::PEOPLE), t!("home-friend"), "diketo/two"),
    ];
    board_games
        .chain([game_card(&games::diketo(), diketo, "diketo")])
        .collect_view()
        .into_any()
}

fn game_card(game: &GameKey, buttons: Vec<AnyView>, options: &str) -> AnyView {
    let name = words::game_name(game);
    view! {
        <section class="card game-card" aria-label=name.clone() data-game=game.0.clone()>
            {emblem(game)}
            <div>
                <h2>{name.clone()}</h2>
                <p class="muted small">{t!(keyed("game-line", &*game.0))}</p>
            </div>
            <div class="game-buttons">{buttons}</div>
            <div class="game-links">
                {widgets::link("quiet", Some(Icon::HELP), t!("how-to-play"), &format!("learn/{game}"))}
                {widgets::link("quiet", Some(Icon::SETTINGS), t!("home-options"), options)}
            </div>
        </section>
    }
    .into_any()
}

/// A game's small picture.
pub fn emblem(game: &GameKey) -> AnyView {
    view! { <img class="game-emblem" src=format!("art/{game}.svg") alt="" /> }.into_any()
}

fn resume(shelf: Vec<Shelved>) -> AnyView {
    let others = shelf.len().saturating_sub(1);
    view! {
        {shelf.first().map(|latest| shelved(latest, Some("resume")))}
        {(others > 0).then(|| widgets::link("quiet", None, t!("home-shelf", count = others), "shelf"))}
    }
    .into_any()
}

fn shelved(game: &Shelved, action: Option<&'static str>) -> AnyView {
    let path = if game.table.is_some() {
        "game"
    } else {
        "diketo/run"
    };
    let opponent = game.table.as_ref().map(|table| match table.seats.0 {
        [Seat::Computer(level), _] | [_, Seat::Computer(level)] => {
            t!("shelf-computer", level = words::level_name(level))
        }
        _ => t!("shelf-friend"),
    });
    let about: Vec<String> = opponent
        .into_iter()
        .chain([words::date(game.started)])
        .collect();
    view! {
        <a class="card shelved" data-action=action href=route::href(&format!("{path}/{}", game.id))>
            {emblem(&game.game)}
            <span>
                <b>{t!("home-resume", game = words::game_name(&game.game))}</b>
                <small>{about.join(" · ")}</small>
            </span>
            {widgets::icon(Icon::PLAY)}
        </a>
    }
    .into_any()
}

pub fn shelf() -> AnyView {
    let list = |games: Vec<Shelved>| {
        if games.is_empty() {
            return widgets::empty(Icon::PLAY, t!("shelf-empty"));
        }
        let rows = games.iter().map(|game| {
            let discard = Discard { game: game.id };
            let ask = move || {
                let discard = discard.clone();
                widgets::confirm(t!("shelf-discard-question"), t!("shelf-discard"), || backend::send(discard, |_| route::replace("shelf")));
            };
            view! { <li>{shelved(game, None)}{widgets::icon_button(Icon::DELETE, t!("shelf-discard"), ask)}</li> }
        });
        view! { <ul class="shelf stack">{rows.collect_view()}</ul> }.into_any()
    };
    widgets::page(t!("shelf-title"), backend::load(GetShelf {}, list))
}
