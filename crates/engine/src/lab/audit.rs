//! Counts the endgames, makes the engine's tables of them, and holds a level's play against them.

use std::cell::OnceCell;

use kgomo_rules::{
    Bitboard, BySide, Game, Playthrough, Rules, Side, Spot,
    mill::{Flying, Mill},
};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{
    endgames::{Census, HERDS, PerfectPlay, Solution},
    mill,
};
use crate::{Engine, Level};

/// Random positions that are looked through for each one that is wanted.
const TRIES: usize = 10_000;

/// Of some positions, in how many the level kept what the tables say was there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kept {
    pub kept: u32,
    pub of: u32,
}

/// What a move comes to for its player, by the tables.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fate {
    Loses,
    Draws,
    Wins,
}

pub struct Audit {
    rules: Rules,
    start: Mill,
    herds: &'static [(u8, u8)],
    solution: OnceCell<Solution>,
}

impl Audit {
    /// `None` unless the rules are a mill game's, with flying.
    pub fn new(rules: Rules) -> Option<Audit> {
        Audit::with(rules, &HERDS)
    }

    fn with(rules: Rules, herds: &'static [(u8, u8)]) -> Option<Audit> {
        let start = mill(&Playthrough::new(rules))?;
        (start.options().flying == Flying::On).then(|| Audit {
            rules,
            start,
            herds,
            solution: OnceCell::new(),
        })
    }

    fn solution(&self) -> &Solution {
        (self.solution).get_or_init(|| Solution::new(self.start, self.herds))
    }

    /// One for each pair of herds, on this board with free re-making and no short draw.
    pub fn censuses(&self) -> impl Iterator<Item = Census> {
        let free = (self.rules.with("remake", "free")).and_then(|it| it.with("short-draw", "none"));
        let start = free.ok().and_then(|rules| mill(&Playthrough::new(rules)));
        let solution = Solution::new(start.unwrap_or(self.start), self.herds);
        self.herds.iter().map(move |&herds| solution.census(herds))
    }

    /// The engine's table for these very rules. `None` if a loss takes too long for one.
    pub fn file(&self) -> Option<Vec<u8>> {
        self.solution().file()
    }

    /// Random games with these herds, the mover's first, and their verdicts. A finished one is `None`.
    fn positions(
        &self,
        (mover, other): (u8, u8),
        seed: u64,
    ) -> impl Iterator<Item = Option<(Playthrough, PerfectPlay)>> {
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut spots: Vec<Spot> = self.start.board().all().iter().collect();
        std::iter::repeat_with(move || {
            let (cows, _) = spots.partial_shuffle(&mut rng, (mover + other).into());
            let (first, second) = cows.split_at(mover.into());
            let herd = |spots: &[Spot]| spots.iter().copied().collect::<Bitboard>();
            let game = self
                .start
                .arranged(
                    BySide::new(herd(first), herd(second)),
                    BySide::default(),
                    Side::First,
                )
                .ok()?;
            let verdict = self
                .solution()
                .verdict(&game)
                .filter(|_| game.outcome().is_none())?;
            Some((
                Playthrough::from_position(self.rules, &game.to_string()).ok()?,
                verdict,
            ))
        })
    }

    /// Tries the level on won positions that need more than two moves, and on drawn ones in
    /// which some move loses. Gives the wins kept and the draws kept.
    pub fn check(&self, herds: (u8, u8), level: Level, wanted: u32, seed: u64) -> [Kept; 2] {
        let (mut engine, mut rng) = (Engine::new(), Pcg32::seed_from_u64(seed));
        let [mut wins, mut draws] = [Kept::default(); 2];
        for (game, verdict) in self
            .positions(herds, seed)
            .take(TRIES.max(100 * wanted as usize))
            .flatten()
        {
            let (tally, due) = match verdict {
                PerfectPlay::Win(4..) => (&mut wins, Fate::Wins),
                PerfectPlay::Draw => (&mut draws, Fate::Draws),
                _ => continue,
            };
            let keeps = |legal: &String| self.fate(&game, legal) >= Some(due);
            if tally.of < wanted && !game.legal().iter().all(keeps) {
                let choice = engine.choose(&game, level, rng.random(), &|| false);
                tally.of += 1;
                tally.kept += u32::from(choice.is_some_and(|choice| keeps(&choice.notation)));
            }
        }
        [wins, draws]
    }

    fn fate(&self, game: &Playthrough, legal: &str) -> Option<Fate> {
        let before = mill(game)?;
        let after = before.after(before.read_move(legal).ok()?);
        Some(match (after.outcome(), self.solution().verdict(&after)) {
            (Some(outcome), _) => outcome.winner.map_or(Fate::Draws, |_| Fate::Wins),
            (None, Some(PerfectPlay::Loss(_))) => Fate::Wins,
            (None, Some(PerfectPlay::Win(_))) => Fate::Loses,
            _ => Fate::Draws,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Score,
        knowledge::endgames::{Endgames, Listed},
    };

    fn full() -> bool {
        std::env::var_os("KGOMO_FULL").is_some_and(|value| value == "1")
    }

    #[test]
    fn the_tables_match_the_known_counts_for_the_board_without_diagonals() {
        let known = [
            ((3, 3), [2_232_160, 4_112, 455_648]),
            ((4, 3), [1_201_560, 10_863_360, 48_720]),
            ((3, 4), [1_629_336, 10_484_304, 0]),
        ];
        let shax = "shax".parse().unwrap();
        let (audit, known) = if full() {
            (Audit::new(shax), &known[..])
        } else {
            (Audit::with(shax, &HERDS[..1]), &known[..1])
        };
        let counts = |census: Census| (census.herds, [census.wins, census.draws, census.losses]);
        assert_eq!(Vec::from_iter(audit.unwrap().censuses().map(counts)), known);
    }

    #[test]
    fn the_search_agrees_with_the_tables_on_three_against_three() {
        // Under house rules the search has no table to look in.
        let audit = Audit::with(
            "morabaraba-sport,shots=each-mill".parse().unwrap(),
            &HERDS[..1],
        )
        .unwrap();
        let (tried, mut announced) = (if full() { 2_000 } else { 100 }, 0);
        for (game, verdict) in audit.positions((3, 3), 1).flatten().take(tried) {
            let score = Engine::new().analyse(&game, 30_000, 1, &|| false)[0].score;
            match (score, verdict) {
                (Score::Win(claimed), PerfectPlay::Win(plies))
                | (Score::Loss(claimed), PerfectPlay::Loss(plies))
                    if claimed >= plies =>
                {
                    announced += 1
                }
                (Score::Estimate(_), _) => {}
                disagreement => panic!("{}: {disagreement:?}", game.position()),
            }
        }
        assert!(announced >= tried * 6 / 10, "{announced}");
        let wins_kept = |level| audit.check((3, 3), Level::new(level).unwrap(), 20, 1)[0].kept;
        let (weak, strong) = (wins_kept(1), wins_kept(7));
        assert!(weak < strong && strong >= 19, "{weak} {strong}");
    }

    #[test]
    fn the_built_in_tables_are_the_solved_ones_and_level_eight_keeps_to_them() {
        let herds = if full() { &HERDS[..] } else { &HERDS[..1] };
        for rules in Rules::all().filter(|it| full() || it.id() == "morabaraba") {
            let Some((table, audit)) = Endgames::of(rules).zip(Audit::with(rules, herds)) else {
                continue;
            };
            for &herds in herds {
                for (game, _) in audit.positions(herds, 2).take(300).flatten() {
                    let game = mill(&game).unwrap();
                    let next = game.legal_moves().into_iter().map(|it| game.after(it));
                    for next in next.filter(|next| next.outcome().is_none()) {
                        let solved = audit.solution().verdict(&next).unwrap();
                        let is_listed = table.look_up(&next).map(|it| it != Listed::DrawnOrWon);
                        let is_lost = matches!(solved, PerfectPlay::Loss(_));
                        assert!(is_listed != Some(!is_lost), "{rules} {next}");
                    }
                }
                for Kept { kept, of } in audit.check(herds, Level::HIGHEST, 10, 3) {
                    assert_eq!(kept, of, "{rules} {herds:?}");
                }
            }
        }
    }
}
