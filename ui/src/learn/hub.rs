//! The way in to everything that teaches, and each game's own page.

use kgomo_api::{
    GameKey, RulesId, RulesView,
    learn::{GetProgress, Progress},
    settings::{Catalogue, DescribeRules, GetCatalogue},
};
use leptos::prelude::*;

use super::{PUZZLE, emblem, glossary, lesson, listed, paragraph, rules, words::WORDS};
use crate::{
    backend, diketo,
    games::DIKETO,
    i18n::keyed,
    play::rule_picker,
    records, route, settings,
    widgets::{self, Icon},
    words,
};

/// The games that have tips, with the end of each tip's Fluent key.
const TIPS: [(&str, &[&str]); 1] = [("tsoro", &["fork", "block", "jump", "apex"])];

pub fn all() -> AnyView {
    let player = Memo::new(|_| settings::get().player);
    let cards = move || {
        player.track();
        untrack(|| {
            backend::load(GetProgress {}, |progress| {
                listed(&[&progress])
                    .iter()
                    .map(|game| card(game, &progress))
                    .collect_view()
                    .into_any()
            })
        })
    };
    let content = view! {
        {records::who_is_playing()}
        {widgets::link("big learn-today", Some(Icon::STAR), t!("learn-today"), "learn/today")}
        <div class="learn-games">{cards}</div>
        {widgets::link("", Some(Icon::SEARCH), t!("learn-glossary"), "learn/words")}
    };
    widgets::page(t!("home-learn"), content.into_any())
}

fn card(game: &GameKey, progress: &Progress) -> AnyView {
    view! {
        <section class="card learn-game" aria-label=words::game_name(game) data-game=game.0.clone()>
            {emblem(game)}
            <h2>{words::game_name(game)}</h2>
            {widgets::link("quiet icon-only", Some(Icon::HELP), t!("how-to-play"), &format!("learn/{game}"))}
            {ways_in(game, progress)}
        </section>
    }
    .into_any()
}

/// The game's lesson and its puzzles.
fn ways_in(game: &GameKey, progress: &Progress) -> AnyView {
    let lesson = match progress.has_lesson(game) {
        true => widgets::link(
            "learn-done",
            Some(Icon::CHECK),
            t!("learn-lesson-done"),
            &lesson::address(game),
        ),
        false => widgets::link(
            "primary",
            Some(Icon::PLAY),
            t!("learn-lesson"),
            &lesson::address(game),
        ),
    };
    let label = match progress.puzzles(game).len() {
        0 => t!("learn-path"),
        count => t!("learn-puzzles-count", count = count),
    };
    let puzzles = (game.0 != DIKETO)
        .then(|| widgets::link("", Some(PUZZLE), label, &format!("learn/{game}/puzzles")));
    view! { <div class="learn-ways">{lesson}{puzzles}</div> }.into_any()
}

/// A game's page, open at these rules.
pub fn game(game: GameKey, rules: &str) -> AnyView {
    let (key, chosen) = (game.clone(), RwSignal::new(RulesId(rules.into())));
    let course = RwSignal::new(game.clone());
    let rules = match &*game.0 {
        DIKETO => diketo::rules_sheet(),
        _ => backend::load(GetCatalogue {}, move |catalogue| {
            rule_sets(&key, &catalogue, chosen, course)
        }),
    };
    let ways = backend::load(GetProgress {}, move |progress| {
        (move || ways_in(&course.get(), &progress)).into_any()
    });
    let tips = TIPS
        .iter()
        .find(|(key, _)| *key == game.0)
        .map(|(_, tips)| {
            let tip = |&tip: &&str| paragraph("", t!(keyed("learn-tip", tip)));
            tips.iter().map(tip).collect_view()
        });
    let own_words = WORDS
        .iter()
        .filter(|word| word.games.contains(&&*game.0))
        .map(|word| glossary::entry(word, false));
    let all_words = widgets::link("", Some(Icon::SEARCH), t!("learn-glossary"), "learn/words");
    let content = view! {
        <div class="learn-intro">{emblem(&game)}<p>{t!(keyed("game-line", &*game.0))}</p></div>
        {ways}
        {widgets::card(t!("how-to-play"), rules)}
        {tips.map(|tips| widgets::card(t!("learn-tips"), tips.into_any()))}
        {widgets::card(t!("learn-words"), own_words.chain([all_words]).collect_view().into_any())}
        {widgets::card(t!("learn-background"), paragraph("", t!(keyed("learn-background", &*game.0))))}
    };
    widgets::page(words::game_name(&game), content.into_any())
}

/// The rules of whichever of the game's rule sets and saved house rules is chosen. `course` follows them.
fn rule_sets(
    game: &GameKey,
    catalogue: &Catalogue,
    chosen: RwSignal<RulesId>,
    course: RwSignal<GameKey>,
) -> AnyView {
    let choices = rule_picker::choices(game, catalogue).into_iter();
    let names = choices.map(|((id, _), name, _)| (id, name)).collect();
    let sizes = catalogue.sizes.clone();
    let listed = Signal::derive(move || rule_picker::without_size((chosen.get(), None), &sizes).0);
    let page = format!("learn/{game}/rules");
    let picker = widgets::choices(t!("setup-rules"), names, listed, move |id| {
        route::rename(&format!("{page}/{id}"));
        chosen.set(id)
    });
    let show = move |rules: RulesView| {
        let (game, id) = (&rules.game, &rules.id);
        course.set(rules.course.clone());
        let compare = widgets::link(
            "",
            Some(Icon::SEARCH),
            t!("learn-compare"),
            &format!("learn/{game}/compare"),
        );
        let print = widgets::link(
            "",
            Some(Icon::PRINT),
            t!("learn-print"),
            &format!("classroom/board/{game}/{id}"),
        );
        view! { {rules::sheet(&rules)}<div class="row fill">{compare}{print}</div> }.into_any()
    };
    let sheet = move || {
        let (rules, change) = (chosen.get(), None);
        untrack(|| backend::load(DescribeRules { rules, change }, show))
    };
    view! { {picker}{sheet} }.into_any()
}
