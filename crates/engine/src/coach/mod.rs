//! Says what is good about a move, what the other side threatens, and where a game turned.
//!
//! The search chooses a move. Its reason is then worked out from the rules alone, so that what
//! the coach says is true even where the search is wrong.
//!
//! ```
//! use kgomo_engine::coach::{Motive, hint};
//! use kgomo_rules::Playthrough;
//!
//! let game = Playthrough::from_position("tsoro".parse()?, "x/.x./o.. o")?;
//! let advice = hint(&game, &[], &|| false).unwrap();
//! assert_eq!(advice.deed.notation, "b1");
//! assert_eq!(advice.reason.motive, Motive::Blocks);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deed;
mod grade;
mod look;
mod reason;
mod review;
mod standing;

pub use deed::Deed;
pub use grade::{Grade, Graded, Lesson, fault, grade};
pub use reason::{Motive, Reason};
pub use review::{Moment, judge, turning_points};
pub use standing::Standing;

use kgomo_rules::{Playthrough, Point};

use crate::{Engine, Line, Score};

const HINT_NODES: u64 = 600_000;
const HINT_CHOICES: usize = 3;

/// A move, and why to play it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    pub deed: Deed,
    pub reason: Reason,
    /// Where to look for the move, without giving it away.
    pub look: Vec<Point>,
    /// The search found that it wins in at most this many of the player's own moves.
    pub wins_in: Option<u8>,
}

/// A move that the taps of `draft` still allow. `None` if the game is over.
///
/// It is the best move or, of those that are as good as makes no difference, the plainest to explain.
pub fn hint(game: &Playthrough, draft: &[Point], stop: &dyn Fn() -> bool) -> Option<Advice> {
    hint_within(game, draft, HINT_NODES, stop)
}

/// As [`hint`], from a search of no more than `nodes`.
pub fn hint_within(
    game: &Playthrough,
    draft: &[Point],
    nodes: u64,
    stop: &dyn Fn() -> bool,
) -> Option<Advice> {
    // A lifted piece can be put down again, but one that has landed must go on to shoot, and a
    // sowing that has captured must go on to its extra holes.
    let is_bound = !game.draft_events(draft).is_empty();
    let taps: Vec<String> = draft.iter().map(Point::to_string).collect();
    let has_taps = |notation: &str| taps.iter().all(|tap| notation.contains(tap));
    let among = is_bound.then_some(&has_taps as &dyn Fn(&str) -> bool);
    let lines = Engine::new()
        .study_among(game, among, nodes.min(HINT_NODES), HINT_CHOICES, stop)
        .lines;
    let best = lines.first()?.score;
    let as_good = lines
        .iter()
        .filter(|line| standing::is_as_good(game, line.score, best));
    as_good
        .filter_map(|line| advise(game, line))
        .min_by_key(|advice| reason::obscurity(advice.reason.motive))
}

/// The most telling thing that is true of a line's first move, good or not. `None` if it is illegal.
pub fn advise(game: &Playthrough, line: &Line) -> Option<Advice> {
    advise_against(game, line, None)
}

/// As [`advise`], with a reason that is not true of `rival` too.
fn advise_against(game: &Playthrough, line: &Line, rival: Option<&Deed>) -> Option<Advice> {
    let deed = deed::named(game, line.moves.first()?)?;
    let reason = reason::find(game, &deed, rival)?;
    Some(Advice {
        look: look::points(game, &deed, &reason),
        deed,
        reason,
        wins_in: match line.score {
            Score::Win(plies) => Some(standing::winners_moves(plies)),
            _ => None,
        },
    })
}

/// What the other side would do if it could move now: each line that it would complete to some
/// effect, or its largest capture. A move with neither would win by shutting the player in, and comes first.
pub fn threats(game: &Playthrough) -> Vec<Deed> {
    let (mut threats, quiet): (Vec<_>, Vec<_>) =
        deed::waiting(game).into_iter().partition(Deed::strikes);
    threats.sort_by_key(|deed| (std::cmp::Reverse(deed.seeds), deed.to));
    threats.dedup_by_key(|deed| deed.to);
    threats.splice(..0, quiet.into_iter().find(|deed| deed.shuts_in));
    threats
}
