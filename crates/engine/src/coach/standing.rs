use kgomo_rules::{AnyHistory, Playthrough, Side};

use crate::Score;

/// Level, as a percentage.
pub(super) const EVEN: u8 = 50;
pub(super) const CERTAIN: u8 = 100;

/// The estimate at which the odds are e to 1, in hundredths of a piece or a seed.
/// `benches/chances.rs` checks each against games that the levels play.
fn scale(game: &Playthrough) -> i32 {
    match game.history() {
        AnyHistory::Moruba(_) => 1000,
        AnyHistory::TakeOff(_) => 700,
        _ => 64,
    }
}

/// Whether `score` is so near `best` that it costs about two points of chance at most.
pub(super) fn is_as_good(game: &Playthrough, score: Score, best: Score) -> bool {
    match (score, best) {
        (Score::Estimate(score), Score::Estimate(best)) => best - score <= scale(game) / 12,
        _ => score == best,
    }
}

/// Who stands better, in the same terms whoever is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The first player's expected share of the point, in percent. Only a sure result is 0 or 100.
    pub chance: u8,
    /// With a forced win, the most moves that the winner needs.
    pub wins_in: Option<u8>,
}

impl Standing {
    /// What a score for the side to move means.
    pub fn of(game: &Playthrough, score: Score) -> Standing {
        let (movers, wins_in) = match score {
            Score::Win(plies) => (CERTAIN, Some(winners_moves(plies))),
            Score::Loss(plies) => (0, Some(plies.div_ceil(2))),
            Score::Estimate(estimate) => {
                let odds_against = (-estimate as f32 / scale(game) as f32).exp();
                let percent = (f32::from(CERTAIN) / (1.0 + odds_against)).round() as u8;
                (percent.clamp(1, CERTAIN - 1), None)
            }
        };
        Standing {
            chance: share(game.turn(), movers),
            wins_in,
        }
    }
}

/// Turns the first player's share into this side's, or the other way round.
pub(super) fn share(side: Side, chance: u8) -> u8 {
    match side {
        Side::First => chance,
        Side::Second => CERTAIN.saturating_sub(chance),
    }
}

/// The most moves that the side to move makes in so many plies. In Shax it may move twice running.
pub(super) fn winners_moves(plies: u8) -> u8 {
    plies / 2 + 1
}
