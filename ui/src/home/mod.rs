//! The first screen, from which any game's first move is two taps away.

mod next;

use futures::future::OptionFuture;
use kgomo_api::{
    GameKey,
    kraal::Kraal,
    play::Setup,
    settings::{Catalogue, GetCatalogue},
    shelf::GetShelf,
};
use leptos::prelude::*;

use crate::{
    backend, diketo, games, host,
    i18n::keyed,
    kraal::trail,
    play, records, room, route, settings,
    shelf::Row,
    widgets::{self, Icon},
    words,
};

/// It is drawn once, whole, so that nothing moves under a finger that is on its way.
pub fn screen() -> AnyView {
    document().set_title(&t!("app-name"));
    let replies = async {
        let (catalogue, shelf) =
            futures::try_join!(backend::call(GetCatalogue {}), backend::call(GetShelf {}))?;
        if host::can_open_room() {
            room::teacher::read().await?;
        }
        let latest = OptionFuture::from(shelf.first().cloned().map(Row::of)).await;
        Ok((catalogue, latest, shelf.len().saturating_sub(1)))
    };
    backend::wait_for(replies, |(catalogue, latest, others)| {
        home(catalogue, resume(latest, others))
    })
}

fn home(catalogue: Catalogue, resume: AnyView) -> AnyView {
    let (choosing_language, kraal) = (RwSignal::new(false), RwSignal::new(None));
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
            {host::is_guest().then(room::guest::round_card)}
            {host::can_open_room().then(room::teacher::reopen_banner)}
            <div class="up-next"><div class="resume">{resume}</div>{next::tiles(kraal)}</div>
            {Vec::from_iter(games::as_on_home().map(|game| game_card(game, &catalogue, kraal)))}
            <nav class="doors" aria-label=t!("home-more")>
                {widgets::link("door", Some(Icon::BOOK), t!("home-learn"), "learn")}
                {widgets::link("door", Some(Icon::TROPHY), t!("home-leaderboard"), "records")}
                {widgets::link("door", Some(Icon::CLASS), t!("home-classroom"), "classroom")}
                <div class="side-doors">
                    {widgets::link("quiet", Some(Icon::LIST), t!("home-history"), "records/games")}
                    {widgets::link("quiet", Some(Icon::OPEN), t!("open-title"), "open")}
                    {widgets::link("quiet", Some(Icon::SEARCH), t!("home-analysis"), "coach/analysis")}
                    {widgets::link("quiet", Some(Icon::EDIT), t!("notebook"), "notebook")}
                </div>
            </nav>
        </div>
        {widgets::dialog(choosing_language, t!("setting-language"), settings::language_picker)}
    }
    .into_any()
}

fn board_buttons(game: &GameKey, mut setup: Setup, catalogue: &Catalogue) -> Vec<AnyView> {
    setup.clock = play::last_clock(&catalogue.computer_clocks, game);
    let friends = Setup {
        clock: play::last_clock(&catalogue.friends_clocks, game),
        ..Setup::friends(setup.rules.clone())
    };
    let challenge = format!("challenge/{game}");
    vec![
        widgets::button(
            "primary",
            Some(Icon::COMPUTER),
            t!("home-computer"),
            move || play::begin(setup.clone(), route::go),
        ),
        widgets::button(
            "",
            Some(Icon::PEOPLE),
            t!("home-friend"),
            move || match host::is_guest() {
                true => route::go(&challenge),
                false => play::begin(friends.clone(), route::go),
            },
        ),
    ]
}

fn diketo_buttons() -> Vec<AnyView> {
    vec![
        widgets::link(
            "primary",
            Some(Icon::PERSON),
            t!("home-solo"),
            "diketo/solo",
        ),
        widgets::link("", Some(Icon::PEOPLE), t!("home-friend"), "diketo/two"),
    ]
}

fn game_card(game: GameKey, catalogue: &Catalogue, kraal: RwSignal<Option<Kraal>>) -> AnyView {
    let (buttons, options) = match catalogue.setups.iter().find(|(key, _)| *key == game) {
        Some((_, setup)) => (
            board_buttons(&game, setup.clone(), catalogue),
            format!("new/{game}"),
        ),
        None => (diketo_buttons(), "diketo".into()),
    };
    let (name, key) = (words::game_name(&game), game.clone());
    let progress = move || {
        let kraal = kraal.read();
        let kraal = kraal.as_ref()?;
        let trail = kraal.trails.iter().find(|trail| trail.game == key);
        Some(trail.map_or_else(|| diketo::small_levels(&kraal.levels), trail::small))
    };
    view! {
        <section class="card game-card" aria-label=name.clone() data-game=game.0.clone()>
            {emblem(&game)}
            <div>
                <h2>{name.clone()}</h2>
                <p class="muted small">{t!(keyed("game-line", &*game.0))}</p>
            </div>
            {widgets::group("game-progress", vec![progress.into_any()])}
            {widgets::group("game-buttons", buttons)}
            <div class="game-links">
                {widgets::link("quiet", Some(Icon::HELP), t!("how-to-play"), &format!("learn/{game}"))}
                {widgets::link("quiet", Some(Icon::SETTINGS), t!("home-options"), &options)}
            </div>
        </section>
    }
    .into_any()
}

/// A game's small picture.
pub fn emblem(game: &GameKey) -> AnyView {
    view! { <img class="game-emblem" src=format!("art/{game}.svg") alt="" /> }.into_any()
}

fn resume(latest: Option<Row>, others: usize) -> AnyView {
    view! {
        {latest.map(|latest| latest.link(Some("resume")))}
        {(others > 0).then(|| widgets::link("quiet", None, t!("home-shelf", count = others), "shelf"))}
    }
    .into_any()
}
