//! The coach's advice, in words and as marks on the board.

use kgomo_api::{
    GameKey, Point, Side,
    coach::{Advice, Deed, Motive},
};

use crate::{board::Mark, i18n::keyed, words};

fn listed(points: impl IntoIterator<Item = Point>) -> String {
    points
        .into_iter()
        .map(|point| point.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

/// The first step of a hint.
pub fn nudge(advice: &Advice) -> (String, Vec<Mark>) {
    let motive = <&str>::from(advice.motive);
    let text = t!(
        "coach-look",
        motive = motive,
        points = listed(advice.look.clone())
    );
    (text, advice.look.iter().copied().map(Mark::Ring).collect())
}

/// The move as a thing to do.
pub fn instruction(deed: &Deed) -> String {
    let (from, to, taken) = (
        listed(deed.from),
        listed(deed.to),
        listed(deed.taken.clone()),
    );
    let key = match (deed.from, deed.to, deed.taken.is_empty()) {
        (None, Some(_), true) => "coach-place",
        (None, Some(_), false) => "coach-place-and-shoot",
        (Some(_), Some(_), true) => "coach-shift",
        (Some(_), Some(_), false) => "coach-shift-and-shoot",
        (Some(_), None, _) if !deed.extra.is_empty() => {
            let extra = listed(deed.extra.clone());
            return t!("coach-sow-and-take", from = from, taken = extra);
        }
        (Some(_), None, _) => "coach-sow",
        (None, None, false) => "coach-remove",
        (None, None, true) => "coach-pass",
    };
    t!(key, from = from, to = to, taken = taken)
}

pub fn reason(advice: &Advice, game: &GameKey) -> String {
    let motive = t!(
        keyed("coach-motive", advice.motive),
        game = &game.0,
        count = advice.count,
        points = listed(advice.points.clone())
    );
    match advice
        .wins_in
        .filter(|&moves| moves > 1)
        .map(|moves| t!("coach-wins-in", moves = moves))
    {
        Some(win) if advice.motive == Motive::Quiet => win,
        Some(win) => motive + " " + &win,
        None => motive,
    }
}

/// The move and its reason, drawn.
pub fn marks(
    Advice {
        deed,
        lines,
        points,
        ..
    }: &Advice,
) -> Vec<Mark> {
    let mut marks: Vec<_> = lines.iter().copied().map(Mark::Line).collect();
    // Only the move itself has a ring, so that nothing else is taken for the point to tap.
    let shown_by_lines = !lines.is_empty();
    marks.extend(
        points
            .iter()
            .filter(|_| !shown_by_lines)
            .chain(&deed.taken)
            .copied()
            .map(Mark::Danger),
    );
    marks.extend(
        deed.from
            .zip(deed.to)
            .map(|(from, to)| Mark::Arrow(from, to)),
    );
    marks.extend(deed.to.or(deed.from).map(Mark::Ring));
    marks
}

/// What `side` threatens, if anything.
pub fn warning(threats: &[Deed], game: &GameKey, side: Side) -> Option<(String, Vec<Mark>)> {
    let (first, side) = (threats.first()?, words::side_name(game, side));
    if first.seeds > 0 {
        let (from, points) = (listed(first.from), listed(first.taken.clone()));
        let text = t!(
            "coach-threat-capture",
            side = side,
            seeds = first.seeds,
            from = from,
            points = points
        );
        return Some((
            text,
            first.taken.iter().copied().map(Mark::Danger).collect(),
        ));
    }
    if first.lines.is_empty() {
        let text = t!(
            "coach-threat-shut-in",
            side = side,
            points = listed(first.to)
        );
        return Some((text, first.to.into_iter().map(Mark::Danger).collect()));
    }
    let points = threats.iter().filter_map(|threat| threat.to);
    let lines = threats
        .iter()
        .flat_map(|threat| threat.lines.iter().copied().map(Mark::Line));
    let text = t!(
        "coach-threat-line",
        side = side,
        game = &game.0,
        points = listed(points.clone())
    );
    Some((text, lines.chain(points.map(Mark::Danger)).collect()))
}
