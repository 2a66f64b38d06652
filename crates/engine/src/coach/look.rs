//! The first step of a hint: where to look.

use kgomo_rules::{Playthrough, Point};

use super::{Deed, Motive, Reason};

/// How many holes are pointed out when one of them is to be lifted.
const HOLES_SHOWN: usize = 3;

pub(super) fn points(game: &Playthrough, deed: &Deed, reason: &Reason) -> Vec<Point> {
    let scene = game.scene(&[]);
    let mut points = match (deed.from, deed.to.or(deed.taken.first().copied())) {
        (Some(from), _) if deed.to.is_some() => vec![from],
        (Some(_), _) if reason.motive == Motive::SavesColumn => {
            reason.points.iter().copied().take(HOLES_SHOWN).collect()
        }
        (Some(_), Some(_)) => deed.column().to_vec(),
        (Some(hole), None) => {
            // Fixed groups, so that the hole is not always the middle one.
            let group = scene
                .targets
                .chunks(HOLES_SHOWN)
                .find(|group| group.contains(&hole));
            group.unwrap_or_default().to_vec()
        }
        (None, Some(point)) => {
            let line = reason
                .lines
                .iter()
                .chain(&scene.lines)
                .find(|line| line.contains(&point));
            line.map_or(vec![point], |line| line.to_vec())
        }
        (None, None) => Vec::new(),
    };
    points.sort_unstable();
    points
}
