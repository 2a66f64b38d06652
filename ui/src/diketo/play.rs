//! The screen that a run is played on.

use kgomo_api::diketo::{Mode, RunView, Way};
use leptos::prelude::*;

use super::{arc::Pose, end, input::Controls, remote, rules, scene::ART, scoreboard};
use super::{game::Game, news::News, phase::Phase};
use crate::{
    classroom, focus, games, host, kraal, learn, settings,
    widgets::{self, Icon},
};

const THROW: Icon = Icon("M12 14.5a3.5 3.5 0 1 0 .01 0M12 11V2M7.5 6.5 12 2l4.5 4.5");
const CATCH: Icon = Icon("M12 8.5a3.5 3.5 0 1 0 .01 0M12 2v3M3 13c1 11 17 11 18 0");
const SCOOP: Icon =
    Icon("M2 19c0-7 10-7 10 0 0 3-10 3-10 0zM7 10c1-8 12-8 12 4m-3.5-3 3.5 4 3.5-4");

pub fn screen(view: RunView) -> AnyView {
    let game = Game::new(view);
    kraal::expect_arrival();
    let controls = Controls::listen(game);
    game.scene.0.on_load(move |_| {
        game.scene.furnish();
        game.scene.pose(Pose::REST);
        game.show(game.view.get_untracked());
    });

    if host::is_guest() || host::can_open_room() {
        remote::follow(game);
    }

    let tournament = game.view.with_untracked(|view| view.tournament);
    let round_timer = tournament.map(|id| classroom::round_timer(id, Callback::new(drop)));
    let tools = view! { {round_timer} {scoreboard::scoreboard(game)} {widgets::icon_button(Icon::HELP, t!("how-to-play"), move || controls.open_help())} };
    let is_up = Memo::new(move |_| game.phase.get().is_up());
    let is_fresh = Memo::new(move |_| {
        game.news.read().is_none()
            && game
                .view
                .with(|view| view.revision.0 == 0 && view.mode == Mode::Solo)
    });
    let is_over = Memo::new(move |_| game.phase.get() == Phase::Over);
    view! {
        <div
            class="dk repeats"
            class:dk-waiting=move || game.handing_over.get()
            node_ref=game.scene.0
            on:pointerdown=move |event| controls.down(&event)
            on:pointermove=move |event| controls.drag(&event)
            on:click=move |event| controls.click(&event)
            on:contextmenu=move |event| if !is_over.get_untracked() { event.prevent_default() }
        >
            {widgets::bar(t!("game-name-diketo"), tools.into_any())}
            <div class="dk-stage" role="img" aria-label=t!("diketo-scene") inner_html=ART></div>
            <div class="dk-status" role="status">
                {move || game.news.get().map(News::view)}
                <p class="dk-task">{move || game.view.with(task)}</p>
            </div>
            <div class="dk-offer">{move || is_fresh.get().then(|| learn::lesson_offer(&games::diketo()))}</div>
            <button type="button" class="dk-scoop repeats" data-action="scoop" aria-keyshortcuts="J">
                {widgets::icon(SCOOP)}
                <span>{t!("diketo-scoop")}</span>
                <kbd aria-hidden="true">"J"</kbd>
            </button>
            <button type="button" class="dk-throw repeats" data-action="throw" aria-keyshortcuts="Space" data-first-focus>
                {move || widgets::icon(if is_up.get() { CATCH } else { THROW })}
                <span>{move || if is_up.get() { t!("diketo-catch") } else { t!("diketo-throw") }}</span>
                <kbd aria-hidden="true">{t!("diketo-key-space")}</kbd>
            </button>
            {move || game.handing_over.get().then(|| handover(game))}
            {move || is_over.get().then(|| end::panel(game))}
        </div>
        {widgets::dialog(controls.help, t!("how-to-play"), how_to_play)}
    }
    .into_any()
}

/// It stands away from Throw and Scoop, where the last player's thumbs are.
fn handover(game: Game) -> AnyView {
    let view = game.view.read();
    let name = scoreboard::name(&view, view.turn);
    if remote::is_thrown_elsewhere(&view) {
        return view! { <section class="dk-handover card" role="status"><h2>{t!("room-throwing", name = name)}</h2></section> }.into_any();
    }
    let is_shared = view
        .players
        .is_none_or(|both| crate::room::acts_for(Some(both[!view.turn])));
    let title = match is_shared {
        true => t!("diketo-handover", name = name),
        false => t!("status-your-turn"),
    };
    let ready = move || {
        game.handing_over.set(false);
        focus::give(".dk-throw");
    };
    view! {
        <section class="dk-handover card stack" aria-labelledby="dk-next">
            <h2 id="dk-next">{title}</h2>
            {widgets::button("primary big", Some(Icon::CHECK), t!("diketo-ready"), ready)}
        </section>
    }
    .into_any()
}

/// Whose turn it is and what to do, or how the run ended.
fn task(view: &RunView) -> String {
    let task = match (view.end, &view.step, view.way) {
        (Some(_), ..) => return end::title(view),
        _ if remote::is_thrown_elsewhere(view) => return String::new(),
        (_, Some(step), _) => return t!(step.say),
        (.., Way::Out) => t!("diketo-task-out", count = view.stones),
        (.., Way::Back) => t!("diketo-task-back", count = view.stones),
    };
    match view.mode {
        Mode::Two => t!("diketo-turn", name = scoreboard::name(view, view.turn)) + " " + &task,
        _ => task,
    }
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
