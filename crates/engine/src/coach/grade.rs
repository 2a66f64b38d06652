//! How good each move of a game was, and why a bad one was bad.

pub use kgomo_vocabulary::Grade;

use std::ops::Range;

use kgomo_rules::{Playthrough, Side};

use super::{
    Advice, Deed, advise, advise_against, deed,
    review::{GLANCE_NODES, STUDY_NODES, rewound, weigh},
    standing::{CERTAIN, share},
};
use crate::{Engine, Line};

/// The fewest percentage points that a move of each grade gives away.
const GRADES: [(u8, Grade); 4] = [
    (20, Grade::Blunder),
    (10, Grade::Mistake),
    (SLIGHT, Grade::Inaccuracy),
    (2, Grade::Good),
];
/// A move that gives away less than this is about as good as the best.
const SLIGHT: u8 = 5;
/// A move's accuracy halves with each so many points that it gives away.
const HALVING: f32 = 12.0;
/// How much of a line is believed, in moves of either side.
const HORIZON: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Graded {
    pub side: Side,
    pub grade: Grade,
    /// The first player's chance before the move, and after it.
    pub chances: [u8; 2],
    /// The percentage points that it gave away, against the best move.
    pub loss: u8,
    /// From 0 to 100. A move that was the only one has none.
    pub accuracy: Option<u8>,
    /// For an inaccuracy or worse.
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson {
    pub played: Deed,
    /// Its reason is not true of the move that was played.
    pub better: Advice,
    /// The next move of the best line, unless the move that was played ended the game.
    pub reply: Option<Advice>,
    /// The moves that show the harm, from `reply` on.
    pub punishment: Vec<String>,
    /// The pieces or seeds that the other side takes in `punishment`, less those that it loses.
    /// It is 0 if the better move would have cost as many.
    pub cost: u8,
}

/// A move that has been played, and how the game then stands.
struct Tried {
    notation: String,
    after: Playthrough,
    /// The first player's.
    chance: u8,
    best_line: Option<Line>,
}

impl Tried {
    fn new(before: &Playthrough, notation: &str, nodes: u64, stop: &dyn Fn() -> bool) -> Tried {
        let mut after = before.clone();
        after.play(notation).expect("the move is legal");
        let (chance, best_line) = weigh(&mut Engine::new(), &after, nodes, stop);
        Tried {
            notation: notation.into(),
            after,
            chance,
            best_line,
        }
    }

    fn sequel(&self) -> &[String] {
        let moves = self.best_line.as_ref().map_or(&[][..], |line| &line.moves);
        &moves[..moves.len().min(HORIZON)]
    }
}

/// A move beside the engine's own. Both are searched alike, so that neither gains by depth.
struct Comparison {
    played: Tried,
    /// `None` if the engine would have played the same.
    best: Option<(Line, Tried)>,
    loss: u8,
}

impl Comparison {
    fn new(
        before: &Playthrough,
        notation: &str,
        best_line: Option<Line>,
        nodes: u64,
        stop: &dyn Fn() -> bool,
    ) -> Comparison {
        let played = Tried::new(before, notation, nodes, stop);
        let best = best_line.filter(|line| line.moves[0] != notation);
        let best = best.map(|line| {
            let tried = Tried::new(before, &line.moves[0], nodes, stop);
            (line, tried)
        });
        let movers = |tried: &Tried| share(before.turn(), tried.chance);
        let loss = best.as_ref().map(|(_, best)| movers(best));
        let loss = loss.unwrap_or(0).saturating_sub(movers(&played));
        Comparison { played, best, loss }
    }

    fn studied(before: &Playthrough, notation: &str, stop: &dyn Fn() -> bool) -> Comparison {
        let (_, best_line) = weigh(&mut Engine::new(), before, STUDY_NODES, stop);
        Comparison::new(before, notation, best_line, STUDY_NODES, stop)
    }

    fn lesson(&self, before: &Playthrough) -> Option<Lesson> {
        let (line, best) = self.best.as_ref().filter(|_| self.loss >= SLIGHT)?;
        let (side, tried) = (before.turn(), &self.played);
        let played = deed::named(before, &tried.notation)?;
        let reply = (tried.best_line.as_ref()).and_then(|line| advise(&tried.after, line));
        let in_all = |tried: &Tried| {
            let first = running_cost(before, side, std::slice::from_ref(&tried.notation))[0];
            first + settled(&running_cost(&tried.after, side, tried.sequel()))
        };
        let running = running_cost(&tried.after, side, tried.sequel());
        let cost = Some(settled(&running)).filter(|&it| it > 0 && in_all(tried) > in_all(best));
        let length = match running.iter().position(|&so_far| Some(so_far) == cost) {
            _ if share(side, tried.chance) == 0 => HORIZON,
            Some(last) => last + 1,
            None => 1,
        };
        let punishment = Vec::from_iter(tried.sequel().iter().take(length).cloned());
        let cost = cost.filter(|cost| running.get(punishment.len().max(1) - 1) == Some(cost));
        Some(Lesson {
            better: advise_against(before, line, Some(&played))?,
            played,
            // In Shax one side may move twice running, and that is no reply.
            reply: reply.filter(|_| tried.after.turn() != side),
            punishment,
            cost: cost.map_or(0, |cost| cost as u8),
        })
    }
}

/// After each of the moves, the pieces or seeds that `side` has lost, less those that it has taken.
fn running_cost(game: &Playthrough, side: Side, moves: &[String]) -> Vec<i32> {
    let (mut game, mut cost) = (game.clone(), 0);
    let play = |notation: &String| {
        let deed = deed::named(&game, notation)?;
        let taken = match deed.seeds {
            0 => deed.taken.len() as i32,
            seeds => seeds.into(),
        };
        cost += if game.turn() == side { -taken } else { taken };
        game.play(notation).ok().and(Some(cost))
    };
    moves.iter().map_while(play).collect()
}

/// A line may stop in the middle of an exchange, so its last take counts only if it is its only move.
fn settled(running: &[i32]) -> i32 {
    running.iter().rev().take(2).copied().min().unwrap_or(0)
}

/// Grades the moves that follow each of these numbers of moves, as far as the first with a lesson.
///
/// Once `stop` is true it gives those that it has finished, and always at least one.
pub fn grade(game: &Playthrough, plies: Range<usize>, stop: &dyn Fn() -> bool) -> Vec<Graded> {
    let mut before = rewound(game, plies.start);
    let (mut chance, mut best_line) = weigh(&mut Engine::new(), &before, GLANCE_NODES, stop);
    let mut all = Vec::new();
    for notation in game.moves().iter().take(plies.end).skip(plies.start) {
        let mut seen = Comparison::new(&before, notation, best_line, GLANCE_NODES, stop);
        if seen.loss >= SLIGHT {
            seen = Comparison::studied(&before, notation, stop);
        }
        if !all.is_empty() && stop() {
            break;
        }
        let has_choice = deed::has_a_choice(&before);
        let worst = GRADES.iter().find(|(least, _)| seen.loss >= *least);
        let accuracy = f32::from(CERTAIN) * (-f32::from(seen.loss) / HALVING).exp2();
        all.push(Graded {
            side: before.turn(),
            grade: match worst {
                _ if !has_choice => Grade::Forced,
                Some(&(_, grade)) => grade,
                None => Grade::Best,
            },
            chances: [chance, seen.played.chance],
            loss: seen.loss,
            accuracy: has_choice.then_some(accuracy.round() as u8),
            lesson: seen.lesson(&before),
        });
        if seen.loss >= SLIGHT {
            break;
        }
        (before, chance, best_line) =
            (seen.played.after, seen.played.chance, seen.played.best_line);
    }
    all
}

/// What is wrong with the game's last move, as [`grade`] judges it on a second look.
/// `None` if it is about as good as the best.
pub fn fault(game: &Playthrough, stop: &dyn Fn() -> bool) -> Option<Lesson> {
    let notation = game.moves().pop()?;
    let before = rewound(game, game.ply() - 1);
    Comparison::studied(&before, &notation, stop).lesson(&before)
}
