//! The score of a match, or of a run of rematches.

use kgomo_api::{
    BySide, Side,
    play::{Origin, Score},
    records::Verdict,
};

use crate::saved::{SavedGame, Series};

/// With this game's own result, once it has one.
pub fn score(saved: &SavedGame) -> Option<Score> {
    saved.series.map(|series| after(series, saved))
}

fn after(series: Series, saved: &SavedGame) -> Score {
    let verdict = saved.end.map(Verdict::from);
    let earned = |side| match verdict {
        Some(Verdict::Won(winner)) if winner == side => 2,
        Some(Verdict::Drawn) => 1,
        _ => 0,
    };
    let halves = BySide::from_fn(|side| series.halves[side].saturating_add(earned(side)));
    let [first, second] = halves.0.map(u32::from);
    let is_decided =
        |games: u8| first.max(second) > games.into() || first + second >= 2 * u32::from(games);
    Score {
        games: series.games,
        number: series.halves.0[0] / 2 + series.halves.0[1].div_ceil(2) + 1,
        halves,
        is_decided: series.games.is_some_and(is_decided),
    }
}

/// The series as a rematch begins, with the sides swapped. After a decided match it is a new one.
pub fn next(saved: &SavedGame) -> Option<Series> {
    let first_of_a_run = (saved.origin == Origin::Casual).then(Series::default);
    let score = after(saved.series.or(first_of_a_run)?, saved);
    let halves = BySide::from_fn(|side: Side| score.halves[!side]);
    Some(Series {
        games: score.games,
        halves: if score.is_decided {
            BySide::default()
        } else {
            halves
        },
    })
}
