//! The screen that a run is played on.

use kgomo_api::GameKey;
use kgomo_api::diketo::{Mode, RunView, Verdict, Way};
use leptos::prelude::*;

use super::game::{Game, News, Phase};
use super::{arc::Pose, end, input::Controls, rules, scene::ART, scoreboard};
use crate::{
    i18n::keyed,
    learn, settings,
    widgets::{self, Icon},
};

const THROW: Icon = Icon("M12 2.5a3.5 3.5 0 1 0 .01 0M12 13v2.5M2 17l5 4h9l6-5M8 12l-1 2m9-2 1 2");
const SCOOP: Icon = Icon(
    "M2 13c1 9 19 9 20 0M8.5 11.5a2.5 2.5 0 1 0 .01 0M15 11.5a2.5 2.5 0 1 0 .01 0M9 8c1-5 8-6 12-2m0-4v4h-4",
);

pub fn screen(view: RunView) -> AnyView {
    let game = Game::new(view);
    let controls = Controls::listen(game);
    game.scene.0.on_load(move |_| {
        game.scene.furnish();
        game.scene.pose(Pose::REST);
        game.show(game.view.get_untracked());
    });

    let help = RwSignal::new(false);
    let open_help = move || {
        game.pause();
        help.set(true);
    };
    let tools = view! { {scoreboard::scoreboard(game)} {widgets::icon_button(Icon::HELP, t!("how-to-play"), open_help)} };
    let is_up = Memo::new(move |_| game.phase.get().is_up());
    let is_fresh = Memo::new(move |_| {
        game.view
            .with(|view| view.revision.0 == 0 && view.mode == Mode::Solo)
    });
    let is_over = Memo::new(move |_| game.phase.get() == Phase::Over);
    view! {
        <div
            class="dk"
            node_ref=game.scene.0
            on:pointerdown=move |event| controls.down(&event)
            on:pointermove=move |event| controls.drag(&event)
            on:click=move |event| controls.click(&event)
            on:contextmenu=move |event| if !is_over.get_untracked() { event.prevent_default() }
        >
            {widgets::bar(t!("game-name-diketo"), tools.into_any())}
            <div class="dk-stage" role="img" aria-label=t!("diketo-scene") inner_html=ART></div>
            <div class="dk-status" role="status">
                {move || game.news.get().map(news)}
                <p class="dk-task">{move || game.view.with(task)}</p>
            </div>
            <div class="dk-offer">{move || is_fresh.get().then(|| learn::lesson_offer(&GameKey("diketo".into())))}</div>
            <button type="button" class="dk-scoop" data-action="scoop" aria-keyshortcuts="J">
                {widgets::icon(SCOOP)}
                <span>{t!("diketo-scoop")}</span>
                <kbd aria-hidden="true">"J"</kbd>
            </button>
            <button type="button" class="dk-throw" data-action="throw" aria-keyshortcuts="Space" data-first-focus>
                {widgets::icon(THROW)}
                <span>{move || if is_up.get() { t!("diketo-catch") } else { t!("diketo-throw") }}</span>
                <kbd aria-hidden="true">{t!("diketo-key-space")}</kbd>
            </button>
            {move || is_over.get().then(|| end::panel(game))}
        </div>
        {widgets::dialog(help, t!("how-to-play"), how_to_play)}
    }
    .into_any()
}

/// Whose turn it is and what to do, or how the run ended.
fn task(view: &RunView) -> String {
    let task = match (view.end, &view.step, view.way) {
        (Some(_), ..) => return end::title(view),
        (_, Some(step), _) => return t!(step.say),
        (.., Way::Out) => t!("diketo-task-out", count = view.stones),
        (.., Way::Back) => t!("diketo-task-back", count = view.stones),
    };
    match view.mode {
        Mode::Two => t!("diketo-turn", name = scoreboard::name(view, view.turn)) + " " + &task,
        _ => task,
    }
}

fn news(news: News) -> AnyView {
    let (kind, headline, line, points) = match news {
        News::Paused => ("note", t!("diketo-paused"), None, 0),
        News::ThrowFirst => ("note", t!("diketo-throw-first"), None, 0),
        News::Judged {
            verdict,
            step_stays: true,
            ..
        } => ("note", t!(keyed("diketo-advice", verdict)), None, 0),
        News::Judged {
            verdict,
            points,
            streak,
            new_level,
            ..
        } => {
            let kind = match verdict {
                Verdict::Perfect => "perfect",
                Verdict::Caught => "caught",
                _ => "miss",
            };
            let level = new_level.map(|level| t!("diketo-new-level", level = level));
            let line = level.or((streak > 1).then(|| t!("diketo-streak", count = streak)));
            (kind, t!(keyed("diketo-verdict", verdict)), line, points)
        }
    };
    // The styles start their animation again when this changes, so the same news twice is seen twice.
    thread_local!(static TOLD: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    let told = if TOLD.replace(!TOLD.get()) {
        "odd"
    } else {
        "even"
    };
    view! {
        <p class="dk-news" data-kind=kind data-told=told>
            <b>{headline}</b> " " <span>{line}</span> " "
            <i aria-hidden="true">{(points > 0).then(|| format!("+{points}"))}</i>
        </p>
    }
    .into_any()
}

fn how_to_play() -> AnyView {
    view! {
        {widgets::link("primary", Some(Icon::BULB), t!("diketo-lesson"), "diketo/lesson")}
        {widgets::link("", Some(Icon::SETTINGS), t!("diketo-options"), "diketo")}
        {settings::sound_switch()}
        {rules::rules_sheet()}
    }
    .into_any()
}
