//! A match's score, and how sure it is.

use std::fmt;

/// 95% of a normal distribution lies within this many deviations of its mean.
const Z: f64 = 1.96;
/// The logarithm of 19 to 1: the odds at which a sequential test is 95% sure.
const SURE: f64 = 2.944;

/// The results of the player named first.
#[derive(Default)]
pub struct Tally {
    /// The half points from each game that counted, for each opening.
    openings: Vec<Vec<u8>>,
}

impl Tally {
    pub fn next_opening(&mut self) {
        self.openings.push(Vec::new());
    }

    pub fn add(&mut self, half_points: u8) {
        if let Some(games) = self.openings.last_mut() {
            games.push(half_points);
        }
    }

    fn count(&self, half_points: u8) -> usize {
        self.openings
            .iter()
            .flatten()
            .filter(|&&game| game == half_points)
            .count()
    }

    pub fn games(&self) -> usize {
        self.openings.iter().map(Vec::len).sum()
    }

    fn score(&self) -> f64 {
        (2 * self.count(2) + self.count(1)) as f64 / (2 * self.games().max(1)) as f64
    }

    /// The squared misses of the mean score, summed. Two games from one opening are not
    /// independent, so it is measured between openings. One won and one lost opening are added to
    /// it, or a short match of equal results would claim certainty.
    fn spread(&self) -> f64 {
        let score = self.score();
        let surplus = |opening: &Vec<u8>| {
            opening
                .iter()
                .map(|&game| f64::from(game) / 2.0 - score)
                .sum::<f64>()
        };
        self.openings
            .iter()
            .map(|opening| surplus(opening).powi(2))
            .sum::<f64>()
            + 2.0
    }

    /// Wald's sequential test of being this much stronger against being level. `None` while unsure.
    pub fn is_stronger_by(&self, elo: u16) -> Option<bool> {
        let stronger = 1.0 / (1.0 + 10_f64.powf(-f64::from(elo) / 400.0));
        let variance = self.spread() / (self.games() as f64).powi(2);
        let log_odds = (stronger - 0.5) * (self.score() - (stronger + 0.5) / 2.0) / variance;
        (log_odds.abs() >= SURE).then_some(log_odds > 0.0)
    }

    /// A Wilson interval.
    fn interval(&self) -> [f64; 2] {
        let (score, games, spread) = (self.score(), self.games() as f64, self.spread());
        let cautious = (score * games + 1.0) / (games + 2.0);
        let tosses = cautious * (1.0 - cautious) * games * games / spread;
        let pull = Z * Z / tosses;
        let reach = (pull * score * (1.0 - score) + pull * pull / 4.0).sqrt();
        [-reach, reach].map(|reach| (score + pull / 2.0 + reach) / (1.0 + pull))
    }

    /// Two lines: the score and the Elo difference, each with its interval.
    pub fn verdict(&self) -> String {
        let [low, high] = self.interval();
        format!(
            "Score: {self}, 95% interval {:.1}% to {:.1}%\nElo difference: {}, 95% interval {} to {}",
            100.0 * low,
            100.0 * high,
            elo(self.score()),
            elo(low),
            elo(high),
        )
    }
}

fn elo(score: f64) -> String {
    match score {
        ..1e-9 => "-inf".into(),
        0.999_999_999.. => "+inf".into(),
        _ => format!("{:+.0}", 400.0 * (score / (1.0 - score)).log10()),
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [lost, drawn, won] = [0, 1, 2].map(|half_points| self.count(half_points));
        write!(
            f,
            "{:.1}% ({won} won, {drawn} drawn, {lost} lost)",
            100.0 * self.score()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(openings: &[(usize, &[u8])]) -> Tally {
        let repeated = openings
            .iter()
            .flat_map(|&(times, games)| vec![games.to_vec(); times]);
        Tally {
            openings: repeated.collect(),
        }
    }

    #[test]
    fn independent_games_get_the_textbook_interval() {
        // Wilson's interval for 750 of 1,000 is 72.2% to 77.6%.
        let verdict = tally(&[(750, &[2]), (250, &[0])]).verdict();
        assert!(
            verdict.contains("75.0% (750 won, 0 drawn, 250 lost), 95% interval 72.2% to 77.6%"),
            "{verdict}"
        );
        assert!(verdict.contains("Elo difference: +191,"), "{verdict}");
    }

    #[test]
    fn openings_that_decide_both_their_games_narrow_the_interval() {
        let [split, _] = tally(&[(50, &[2, 0])]).interval();
        let [swept, _] = tally(&[(25, &[2, 2]), (25, &[0, 0])]).interval();
        assert!(swept < split && split < 0.49, "{swept} {split}");
    }

    #[test]
    fn a_sequential_test_waits_until_it_is_sure() {
        let decision = |won, lost| tally(&[(won, &[2]), (lost, &[0])]).is_stronger_by(70);
        let decisions = [(0, 0), (6, 4), (120, 80), (100, 100)].map(|(w, l)| decision(w, l));
        assert_eq!(decisions, [None, None, Some(true), Some(false)]);
    }

    #[test]
    fn a_clean_sweep_still_has_a_lower_end() {
        let sweep = tally(&[(5, &[2, 2])]);
        assert!((0.3..0.8).contains(&sweep.interval()[0]));
        assert!(sweep.verdict().ends_with("to +inf"));
    }
}
