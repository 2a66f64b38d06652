//! Holds a level's endgame play against the tables.

use kgomo_rules::{
    AnyHistory, Bitboard, BySide, Game, Playthrough, Rules, Side, Spot,
    mill::{Flying, Mill},
};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{Endgames, Verdict};
use crate::{Engine, Level};

/// Random positions that are looked through for each one that is wanted.
const TRIES: usize = 10_000;

/// The mill game that is being played, if it is one.
pub(super) fn mill(game: &Playthrough) -> Option<Mill> {
    match game.history() {
        AnyHistory::Mill(history) => Some(*history.current()),
        _ => None,
    }
}

/// Of some positions, in how many the level kept what the tables say was there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kept {
    pub kept: u32,
    pub of: u32,
}

pub struct Audit {
    rules: Rules,
    start: Mill,
    pub tables: Endgames,
}

impl Audit {
    /// Builds the tables. `None` unless the rules are a mill game's, with flying.
    pub fn new(rules: Rules, seven_cows: bool) -> Option<Audit> {
        let start =
            mill(&Playthrough::new(rules)).filter(|start| start.options().flying == Flying::On)?;
        let build = if seven_cows {
            Endgames::of_seven_cows
        } else {
            Endgames::of_six_cows
        };
        Some(Audit {
            rules,
            start,
            tables: build(start.board()),
        })
    }

    /// Random unfinished games with these herds, the mover's first, and their verdicts.
    pub fn positions(
        &self,
        (mover, other): (u8, u8),
        seed: u64,
    ) -> impl Iterator<Item = Option<(Playthrough, Verdict)>> {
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
                .tables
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
            let (tally, keeps): (_, fn(i8) -> bool) = match verdict {
                Verdict::Win(4..) => (&mut wins, |result| result > 0),
                Verdict::Draw => (&mut draws, |result| result >= 0),
                _ => continue,
            };
            if tally.of < wanted
                && game
                    .legal()
                    .iter()
                    .any(|legal| !keeps(self.result_of(&game, legal)))
            {
                let choice = engine.choose(&game, level, rng.random(), &|| false);
                tally.of += 1;
                tally.kept += u32::from(
                    choice.is_some_and(|choice| keeps(self.result_of(&game, &choice.notation))),
                );
            }
        }
        [wins, draws]
    }

    /// 1, 0 or -1 as the move wins, draws or loses.
    fn result_of(&self, game: &Playthrough, legal: &str) -> i8 {
        let Some(before) = mill(game) else { return 0 };
        let Ok(after) = before.read_move(legal).map(|legal| before.after(legal)) else {
            return -1;
        };
        match (after.outcome(), self.tables.verdict(&after)) {
            (Some(outcome), _) => outcome.winner.is_some().into(),
            (None, Some(Verdict::Loss(_))) => 1,
            (None, Some(Verdict::Win(_))) => -1,
            _ => 0,
        }
    }
}
