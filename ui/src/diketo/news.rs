//! What has just happened, for the eye and the ear.

use std::cell::Cell;

use kgomo_api::diketo::{End, Judged, RunView, Verdict};
use leptos::prelude::*;

use super::scene::Scene;
use crate::{
    i18n::keyed,
    sound::{self, Sound},
};

#[derive(Clone)]
pub struct News {
    /// For the styles.
    kind: &'static str,
    headline: String,
    line: Option<String>,
    points: u32,
}

impl News {
    pub fn note(headline: String) -> News {
        News {
            kind: "note",
            headline,
            line: None,
            points: 0,
        }
    }

    /// Sounds a verdict, shows it on the scene, and gives its words.
    pub fn tell(scene: Scene, before: &RunView, judged: &Judged) -> News {
        let Judged {
            verdict,
            points,
            ref view,
        } = *judged;
        let streak = view.player.streak;
        let is_new_level =
            view.step.is_none() && !verdict.is_miss() && view.player.level > before.player.level;
        scene.mark("data-mood", Some(verdict.into()));
        sound::play(match (view.end, verdict) {
            (Some(End::Out), _) => Sound::Loss,
            (Some(_), _) => Sound::Win,
            _ if is_new_level => Sound::Mill,
            (_, Verdict::Perfect) => Sound::Good,
            (_, Verdict::Caught) => Sound::Seed(0),
            _ => Sound::Refused,
        });
        let (kind, line) = match verdict {
            Verdict::Perfect => {
                // A streak climbs the scale, and throws more sparks.
                sound::play(Sound::Seed(streak.min(7).into()));
                scene.burst(6 + u32::from(streak.min(6)));
                (
                    "perfect",
                    (streak > 1).then(|| t!("diketo-streak", count = streak)),
                )
            }
            Verdict::Caught => {
                scene.burst(0);
                ("caught", None)
            }
            _ => ("miss", None),
        };
        if view.step.is_some() && view.step == before.step && view.end.is_none() {
            return News::note(t!(keyed("diketo-advice", verdict)));
        }
        let line = if is_new_level {
            Some(t!("diketo-new-level", level = view.player.level))
        } else {
            line
        };
        News {
            kind,
            headline: t!(keyed("diketo-verdict", verdict)),
            line,
            points,
        }
    }

    pub fn view(self) -> AnyView {
        // The styles start their animation again when this changes, so the same news twice is seen twice.
        thread_local!(static TOLD: Cell<bool> = const { Cell::new(false) });
        let told = if TOLD.replace(!TOLD.get()) {
            "odd"
        } else {
            "even"
        };
        view! {
            <p class="dk-news" data-kind=self.kind data-told=told>
                <b>{self.headline}</b> " "
                <i aria-hidden="true">{(self.points > 0).then(|| format!("+{}", self.points))}</i> " "
                <span>{self.line}</span>
            </p>
        }
        .into_any()
    }
}
