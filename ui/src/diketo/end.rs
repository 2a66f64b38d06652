//! The panel at the end of a run.

use kgomo_api::diketo::{ChoosePace, End, GetNextStep, LEVELS, Mode, Pace, RunView};
use kgomo_api::kraal::Kraal;
use leptos::prelude::*;

use super::{game::Game, levels, scoreboard};
use crate::{
    backend, focus, host, kraal, records, timing,
    widgets::{self, Icon},
};

/// The panel waits, so that the last taps of a run do not land on it. Milliseconds.
const WAIT_WHEN_OUT: u32 = 500;
const WAIT_WHEN_CLEAR: u32 = 1100;

pub fn title(view: &RunView) -> String {
    match (view.mode, view.end) {
        (Mode::Lesson(_), _) => t!("diketo-end-lesson"),
        (Mode::Practice(level), _) => t!("diketo-end-practice", level = level),
        (Mode::Two, _) => t!("diketo-end-won", name = scoreboard::name(view, view.turn)),
        (Mode::Solo, Some(End::Clear)) => t!("diketo-end-clear"),
        (Mode::Solo, _) => t!("diketo-end-out"),
    }
}

pub fn panel(game: Game) -> AnyView {
    let view = game.view.get_untracked();
    let (shown, own) = (RwSignal::new(false), RwSignal::new(None::<Kraal>));
    let is_out = view.end == Some(End::Out);
    backend::spawn(async move {
        timing::sleep(if is_out {
            WAIT_WHEN_OUT
        } else {
            WAIT_WHEN_CLEAR
        })
        .await;
        shown.set(true);
        leptos::task::tick().await;
        focus::give(".dk-end .primary");
    });
    let (score, pace) = (view.player.score, view.pace);
    let is_solo = view.mode == Mode::Solo;
    if is_solo {
        // A resumed run may have another pace than the last chosen, and "again" means this one.
        backend::send(ChoosePace { pace: None }, move |chosen| {
            if chosen.pace != pace {
                backend::send(ChoosePace { pace: Some(pace) }, drop);
            }
        });
    }
    let can_earn = matches!(view.mode, Mode::Solo | Mode::Practice(_));
    let arrival = (view.mode != Mode::Two).then(kraal::arrival);
    if can_earn {
        backend::spawn(async move { own.set(kraal::fetch().await.ok()) });
    }
    let cleared = is_solo && view.end == Some(End::Clear);
    let best = move || {
        let best = own.read().as_ref()?.scores[pace as usize];
        (is_solo && best > 0).then(|| match score >= best {
            true => t!("diketo-new-best"),
            false => t!("diketo-best", score = best),
        })
    };
    let stars = move || Some(levels::small(&own.read().as_ref()?.levels));
    let figures = view.step.is_none().then(|| {
        let line = match view.end {
            Some(End::Out) => t!("diketo-reached", level = view.player.level),
            _ => t!("diketo-perfects", count = view.player.perfects),
        };
        view! {
            <div class="row dk-figures">
                <p class="dk-total" role="img" aria-label=t!("diketo-score", score = score)>{widgets::icon(Icon::STAR)} {score}</p>
                <p>{line} <br /> <b>{best}</b></p>
            </div>
        }
    });

    view! {
        {(!is_out).then(widgets::petals)}
        <section class="dk-end card stack" aria-label=title(&view) hidden=move || !shown.get()>
            {figures}
            {stars}
            {arrival}
            {view.step.is_some().then(|| skipped_steps(game))}
            {cleared.then(|| records::name_clear(view.id))}
            <div class="row fill">{buttons(game, &view)}</div>
        </section>
    }
    .into_any()
}

/// The lesson is finished only when every step is done.
fn skipped_steps(game: Game) -> AnyView {
    backend::load(GetNextStep {}, move |step| {
        let button = step.map(|step| {
            let go_back = move || game.start(Mode::Lesson(step));
            widgets::button(
                "",
                Some(Icon::BULB),
                t!("diketo-skipped", number = step),
                go_back,
            )
        });
        button.into_any()
    })
}

fn buttons(game: Game, view: &RunView) -> Vec<AnyView> {
    if let Some(tournament) = view.tournament {
        return vec![widgets::link(
            "primary",
            Some(Icon::CLASS),
            t!("diketo-to-tournament"),
            &match host::is_guest() {
                true => String::new(),
                false => format!("classroom/tournament/{tournament}"),
            },
        )];
    }
    let start = |class, icon, label, mode| {
        widgets::button(class, Some(icon), label, move || game.start(mode))
    };
    let again = |class| start(class, Icon::REDO, t!("diketo-again"), view.mode);
    let slower = match (view.end, view.pace) {
        (Some(End::Out), Pace::Standard) => Some(Pace::Gentle),
        (Some(End::Out), Pace::Fast) => Some(Pace::Standard),
        _ => None,
    };
    let mut buttons = vec![widgets::link(
        "",
        Some(Icon::SETTINGS),
        t!("diketo-options"),
        "diketo",
    )];
    buttons.extend(slower.map(|_| {
        let slow_down =
            move || backend::send(ChoosePace { pace: slower }, move |_| game.start(Mode::Solo));
        widgets::button("", Some(Icon::CLOCK), t!("diketo-slower"), slow_down)
    }));
    // The last lies where the Throw button was, under the same thumb.
    const MAIN: &str = "primary big";
    match view.mode {
        Mode::Lesson(_) => buttons.push(start(MAIN, Icon::PLAY, t!("diketo-solo"), Mode::Solo)),
        Mode::Practice(level @ ..LEVELS) => {
            let next = Mode::Practice(level + 1);
            buttons.extend([
                again(""),
                start(MAIN, Icon::NEXT, t!("diketo-next-level"), next),
            ]);
        }
        _ => buttons.push(again(MAIN)),
    }
    buttons
}
