//! What a run leaves behind, even if it is not a full clear: stars, points and a score.

use kgomo_api::diketo::{Mode, RunView, Verdict};
use kgomo_rules::diketo::{self as rules, Level, Run};

use super::mirror;
use crate::{progress::Bests, saved::SavedRun};

/// The figures of each level that a run has finished, and its score if it has ended.
/// Only a player who is alone earns any.
pub fn earned(run: &SavedRun, view: &RunView) -> Option<Bests> {
    let first = match run.mode {
        Mode::Solo => 1,
        Mode::Practice(level) => level,
        Mode::Two | Mode::Lesson(_) => return None,
    };
    let (mut bests, mut verdicts) = (Bests::default(), run.verdicts.iter().copied());
    for level in (first..).map_while(Level::new) {
        let Some((stars, points)) = play(level, &mut verdicts) else {
            break;
        };
        set(&mut bests.stars, level.number() - 1, stars);
        set(&mut bests.points, level.number() - 1, points);
    }
    if run.mode == Mode::Solo && view.end.is_some() && view.player.score > 0 {
        set(&mut bests.scores, run.pace as u8, view.player.score);
    }
    (bests != Bests::default()).then_some(bests)
}

/// A level's stars and points, if the verdicts finish it. It is scored by itself, as practice is.
fn play(level: Level, verdicts: &mut impl Iterator<Item = Verdict>) -> Option<(u32, u32)> {
    let (mut run, mut throws) = (Run::new(rules::Mode::Practice(level)), 0);
    while run.end().is_none() {
        run.play(mirror::rules_verdict(verdicts.next()?)).ok()?;
        throws += 1;
    }
    let player = run.player(run.turn());
    let stars = match player.misses() {
        0 if 2 * u32::from(player.perfects()) >= throws => 3,
        0 => 2,
        _ => 1,
    };
    Some((stars, player.score()))
}

fn set(figures: &mut Vec<u32>, place: u8, figure: u32) {
    figures.resize(place.into(), 0);
    figures.push(figure);
}
