//! Finds puzzles in seeded games of self-play.

use std::{collections::BTreeSet, error::Error, fmt};

use kgomo_rules::{Game, History, Playthrough, Prompt, Rules, Side, with_history};
use rand::{
    Rng, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg64Mcg;

use super::{
    Difficulty::{self, Easy, Hard, Medium},
    Goal, Puzzle,
    solver::{Prize, Solver, haul, takes},
    text::{LONGEST_THREAT, write_book},
    theme::{difficulty, theme},
};
use Kind::{Capture, Shoot, Stop, Win};

const MOST_GAMES: u32 = 50_000;
/// The app judges each try with the same search, and must answer at once on a slow phone.
const MOST_LOOKED_AT: u32 = 150_000;
/// One move in this many is made at random, so that games differ and have mistakes in them.
const WHIM: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Win,
    Shoot,
    Stop,
    Capture,
}

impl Kind {
    fn of(goal: Goal) -> Kind {
        match goal {
            Goal::Win(_) => Win,
            Goal::Shoot(_) => Shoot,
            Goal::Stop(_) => Stop,
            Goal::Capture(_) => Capture,
        }
    }
}

/// What a course's book holds.
struct Recipe {
    course: &'static str,
    /// Whether a position with pieces in hand says all that matters. In Shax the first mill does too.
    while_placing: bool,
    /// A puzzle with fewer moves to choose from is a guess.
    fewest_choices: usize,
    /// How many of each kind of puzzle: easy, medium and hard.
    wanted: &'static [(Kind, [u16; 3])],
}

#[rustfmt::skip]
const RECIPES: &[Recipe] = &[
    Recipe { course: "morabaraba", while_placing: true, fewest_choices: 4, wanted: &[(Win, [10, 20, 25]), (Shoot, [20, 45, 40]), (Stop, [35, 25, 0])] },
    Recipe { course: "shax", while_placing: false, fewest_choices: 4, wanted: &[(Win, [0, 6, 6]), (Shoot, [6, 12, 12]), (Stop, [12, 6, 0])] },
    Recipe { course: "tsoro", while_placing: true, fewest_choices: 2, wanted: &[(Win, [8, 7, 1]), (Stop, [8, 6, 0])] },
    Recipe { course: "moruba", while_placing: true, fewest_choices: 3, wanted: &[(Win, [10, 12, 12]), (Stop, [10, 10, 6]), (Capture, [20, 18, 12])] },
    Recipe { course: "morabaraba-sesotho", while_placing: true, fewest_choices: 4, wanted: &[(Win, [2, 4, 4]), (Shoot, [6, 10, 10]), (Stop, [8, 4, 0])] },
    Recipe { course: "moruba-traditional", while_placing: true, fewest_choices: 4, wanted: &[(Win, [4, 6, 6]), (Stop, [5, 5, 4]), (Capture, [7, 6, 5])] },
];

#[derive(Debug)]
enum MineError {
    NoRecipe,
    TooFew { missing: u16 },
}

impl fmt::Display for MineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            MineError::NoRecipe => f.write_str("this game has no recipe for puzzles"),
            MineError::TooFew { missing } => write!(
                f,
                "{missing} puzzles were still missing after {MOST_GAMES} games"
            ),
        }
    }
}

impl Error for MineError {}

/// The text of a book of puzzles, the easiest first. The same rules and seed repeat it.
pub fn mine_book(rules: Rules, seed: u64) -> Result<String, impl Error + Send + Sync> {
    let recipe = RECIPES
        .iter()
        .find(|recipe| recipe.course == rules.course())
        .ok_or(MineError::NoRecipe)?;
    let mut miner = Miner {
        rules,
        recipe,
        wanted: recipe.wanted.to_vec(),
        seen: BTreeSet::new(),
        dice: Pcg64Mcg::seed_from_u64(seed),
    };
    let mut book = miner.fill()?;
    book.shuffle(&mut miner.dice);
    book.sort_by_key(|puzzle| puzzle.difficulty);
    for (puzzle, number) in book.iter_mut().zip(1..) {
        // Progress is stored by number, so a puzzle is replaced where it stands, by one of its kind.
        while puzzle.backfires() {
            let mut counts = [0; 3];
            counts[puzzle.difficulty as usize] = 1;
            miner.wanted = vec![(Kind::of(puzzle.goal), counts)];
            *puzzle = miner.fill()?.remove(0);
        }
        puzzle.number = number;
    }
    Ok::<_, MineError>(write_book(rules, &book))
}

struct Miner {
    rules: Rules,
    recipe: &'static Recipe,
    wanted: Vec<(Kind, [u16; 3])>,
    /// Each puzzle's position, as the least key of all its mirror images.
    seen: BTreeSet<u64>,
    dice: Pcg64Mcg,
}

impl Miner {
    /// Plays games until every wanted puzzle has been found.
    fn fill(&mut self) -> Result<Vec<Puzzle>, MineError> {
        let (new_game, mut found) = (Playthrough::new(self.rules), Vec::new());
        for _ in 0..MOST_GAMES {
            found.extend(with_history!(new_game.history(), history => self.dig(history.clone())));
            if self.missing() == 0 {
                return Ok(found);
            }
        }
        Err(MineError::TooFew {
            missing: self.missing(),
        })
    }

    fn missing(&self) -> u16 {
        self.wanted.iter().flat_map(|(_, counts)| counts).sum()
    }

    /// Plays a game, and takes at most one puzzle from it, so that no two are near neighbours.
    fn dig<G: Game>(&mut self, mut game: History<G>) -> Option<Puzzle> {
        while let Some(chosen) = game
            .outcome()
            .is_none()
            .then(|| self.choose(game.current()))
            .flatten()
        {
            game.play_unchecked(chosen);
        }
        let mut positions = game.states().to_vec();
        // Once the pieces are placed, the second player's puzzles would be the first's in other colours.
        positions.retain(|position| position.turn() == Side::First || is_placing(position));
        positions.shuffle(&mut self.dice);
        // A puzzle's position has no past.
        positions
            .iter()
            .find_map(|position| self.examine(position.set_up(&position.to_string()).ok()?))
    }

    /// Takes what it can, and otherwise gives nothing away.
    fn choose<G: Game>(&mut self, game: &G) -> Option<G::Move> {
        let mut moves = game.legal_moves();
        if self.dice.random_ratio(1, WHIM) {
            return moves.choose(&mut self.dice).copied();
        }
        moves.shuffle(&mut self.dice);
        let gains = |game: &G, legal| takes(game, legal, Prize::Gain);
        let is_safe = |&&legal: &&G::Move| {
            let next = game.after(legal);
            !next
                .legal_moves()
                .into_iter()
                .any(|reply| gains(&next, reply))
        };
        let gain = moves.iter().find(|&&legal| gains(game, legal));
        gain.or_else(|| moves.iter().find(is_safe))
            .or(moves.first())
            .copied()
    }

    fn examine<G: Game>(&mut self, game: G) -> Option<Puzzle> {
        let key = (0..game.symmetries())
            .map(|symmetry| game.mirrored(symmetry).repetition_key())
            .min()?;
        if game.legal_moves().len() < self.recipe.fewest_choices
            || self.seen.contains(&key)
            || (!self.recipe.while_placing && is_placing(&game))
        {
            return None;
        }
        self.wanted.iter_mut().find_map(|(kind, counts)| {
            let hardest = [Hard, Medium, Easy]
                .into_iter()
                .find(|&level| counts[level as usize] > 0)?;
            let goal = goal(&game, *kind, hardest)?;
            let line = only_line(game, goal)?;
            let difficulty = difficulty(goal, &line)?;
            let start = Playthrough::from_position(self.rules, &game.to_string()).ok()?;
            counts[difficulty as usize] = counts[difficulty as usize].checked_sub(1)?;
            self.seen.insert(key);
            let solution = game.write_move(line[0].1);
            Some(Puzzle {
                number: 0,
                difficulty,
                goal,
                theme: theme(goal, &line),
                solution,
                start,
            })
        })
    }
}

fn is_placing<G: Game>(game: &G) -> bool {
    game.scene(&[]).prompt == Some(Prompt::Place)
}

/// The goal of this kind that the position sets, if it sets one that may be no harder than `hardest`.
fn goal<G: Game>(game: &G, kind: Kind, hardest: Difficulty) -> Option<Goal> {
    let most = hardest as u8 + 1;
    let mut solver = Solver::new();
    match kind {
        Win => solver.distance(game, Prize::Win, most).map(Goal::Win),
        Shoot => solver.distance(game, Prize::Gain, most).map(Goal::Shoot),
        Stop => solver
            .distance(&game.turn_skipped(), Prize::Gain, most.min(LONGEST_THREAT))
            .map(Goal::Stop),
        Capture => {
            let hauls = game
                .legal_moves()
                .into_iter()
                .map(|legal| haul(game, legal));
            let hauls: Vec<u8> = hauls.filter(|&seeds| seeds > 0).collect();
            hauls
                .iter()
                .max()
                .filter(|_| hauls.len() > 1)
                .map(|&seeds| Goal::Capture(seeds))
        }
    }
}

/// The solver's moves against the best defence, if each is the only one up to symmetry.
/// The last of several need not be: any cow may be shot, and either of two threats carried out.
fn only_line<G: Game>(mut game: G, goal: Goal) -> Option<Vec<(G, G::Move)>> {
    let mut solver = Solver::new();
    let mut line = Vec::new();
    loop {
        let (goal, legal) = (goal.after_plies(2 * line.len()), game.legal_moves());
        let solutions: Vec<_> = legal
            .iter()
            .copied()
            .filter(|&legal| solver.solves(&game, legal, goal))
            .collect();
        let first = *solutions.first()?;
        let (after, finishes) = (game.after(first), solver.finishes(&game, first, goal));
        let is_twin = |other: &G::Move| {
            (0..game.symmetries())
                .any(|way| game.mirrored(way) == game && game.mirror_move(first, way) == *other)
        };
        let is_free = finishes && !line.is_empty();
        let is_choice = solutions.len() < legal.len() && solutions.iter().all(is_twin);
        let ends_otherwise = !matches!(goal, Goal::Win(_)) && after.outcome().is_some();
        if !(is_free || is_choice) || ends_otherwise || solver.looked_at > MOST_LOOKED_AT {
            return None;
        }
        line.push((game, first));
        if finishes {
            return Some(line);
        }
        let reply = solver.defence(&after, goal)?;
        // A shot that costs a cow first is nothing to teach.
        if matches!(goal, Goal::Shoot(_))
            && after
                .legal_moves()
                .into_iter()
                .any(|reply| haul(&after, reply) > 0)
        {
            return None;
        }
        game = after.after(reply);
    }
}
