//! The principal-variation search below the root.
//!
//! Moves are ordered, reduced and pruned by how the position after each one looks. A pruned move
//! keeps that estimate as its value, so a win or a loss is only ever reported when it is forced.

use arrayvec::ArrayVec;
use kgomo_rules::{Game, History, mill::Mill};

use super::{
    Plan,
    path::Path,
    table::{Bound, Entry, Table},
    team::Claims,
};
use crate::{
    judge::as_game,
    knowledge::endgames::{Endgames, Listed},
    score::{INFINITE, Value, WON, decided, plies_to_end},
};

pub(super) const MAX_DEPTH: i32 = 60;
const MAX_PLY: usize = MAX_DEPTH as usize + 4;
/// Room for the moves of every node on the path.
const STACK: usize = 512;
const NODES_BETWEEN_POLLS: u64 = 1024;
/// Positions share a table entry while a draw by counting is at least this many plies away.
const HORIZON: u8 = 24;
/// Extra holes in Moruba can give a node more moves than this, which are too many to put in order.
const MOST_ORDERED: usize = 1024;
/// The next of those is the best of only this many.
const SAMPLE: usize = 16;
/// How much better a move looks for having refuted a neighbouring position.
const KILLER_BONUS: Value = 20;
/// Threads share out the moves of nodes that are at least this deep.
const SHARED_DEPTH: i32 = 4;
/// An estimate of a drawn endgame is divided by this. What is left prefers the harder draw to hold.
const DRAWN: Value = 16;

/// A move and the position after it.
#[derive(Clone, Copy)]
pub(super) struct Child<G: Game> {
    played: G::Move,
    game: G,
    /// For the side that moved: the result if the game is over, and otherwise an estimate.
    pub value: Value,
    over: bool,
    moves_again: bool,
}

/// The best of a node's moves so far.
struct Best {
    value: Value,
    /// Its place in the game's list of moves, if it beat the window's lower edge.
    place: Option<u16>,
}

pub(super) struct Tree<'a, G: Game> {
    pub plan: Plan<'a>,
    pub table: Table,
    /// `None` on one thread.
    pub claims: Option<&'a Claims>,
    path: Path,
    pub nodes: u64,
    next_poll: u64,
    pub halted: bool,
    /// The moves of the nodes on the path, and those moves' children with their places.
    moves: Vec<G::Move>,
    children: Vec<(Child<G>, u16)>,
    /// At each ply, the last move that was too good for the opponent to allow.
    killers: [Option<G::Move>; MAX_PLY],
    best_lines: Vec<ArrayVec<G::Move, MAX_PLY>>,
}

impl<'a, G: Game> Tree<'a, G> {
    pub fn new(
        history: &History<G>,
        table: Table,
        claims: Option<&'a Claims>,
        plan: Plan<'a>,
    ) -> Self {
        Tree {
            plan,
            table,
            claims,
            path: Path::new(history, MAX_PLY),
            nodes: 0,
            next_poll: 0,
            halted: false,
            moves: Vec::with_capacity(STACK),
            children: Vec::with_capacity(STACK),
            killers: [None; MAX_PLY],
            best_lines: (0..=MAX_PLY).map(|_| ArrayVec::new()).collect(),
        }
    }

    pub fn best_line(&self, ply: usize) -> &[G::Move] {
        &self.best_lines[ply]
    }

    /// Whether the search has to end.
    #[inline]
    pub fn poll(&mut self) -> bool {
        if self.nodes >= self.next_poll && !self.halted {
            self.halted = self.nodes >= self.plan.nodes || (self.plan.stop)();
            self.next_poll = self.plan.nodes.min(self.nodes + NODES_BETWEEN_POLLS);
        }
        self.halted
    }

    /// Plays a move from the node at `ply`, and judges the result.
    #[inline]
    pub fn child(&mut self, parent: &G, played: G::Move, ply: usize) -> Child<G> {
        self.nodes += 1;
        let game = parent.after(played);
        let moves_again = game.turn() == parent.turn();
        let won = WON - 1 - ply as Value;
        let result = match game.outcome().map(|outcome| outcome.winner) {
            Some(Some(winner)) => Some(if winner == parent.turn() { won } else { -won }),
            Some(None) => Some(0),
            None => self.path.draws(&game).then_some(0),
        };
        let listed = (as_game::<Mill>(&game)
            .filter(|game| Endgames::reaches(game) && result.is_none()))
        .and_then(|game| self.plan.endgames?.look_up(game));
        let result = match listed {
            Some(Listed::Lost(plies)) => Some(won - Value::from(plies)),
            _ => result,
        };
        let value = result.unwrap_or_else(|| {
            let estimate = self.plan.judge.estimate(&game);
            let estimate = if listed.is_some() {
                estimate / DRAWN
            } else {
                estimate
            };
            if moves_again { estimate } else { -estimate }
        });
        Child {
            played,
            game,
            value,
            over: result.is_some(),
            moves_again,
        }
    }

    /// The value of a node's move, of which `rank` have been tried before. `None` once halted.
    #[inline]
    pub fn try_move(
        &mut self,
        child: &Child<G>,
        rank: usize,
        depth: i32,
        alpha: Value,
        beta: Value,
        ply: usize,
    ) -> Option<Value> {
        if rank > 0 {
            let reduction = self.reduction(child, rank, depth, alpha);
            let mut value = self.descend(child, depth - 1 - reduction, alpha, alpha + 1, ply)?;
            if value > alpha && reduction > 0 {
                value = self.descend(child, depth - 1, alpha, alpha + 1, ply)?;
            }
            if value <= alpha || beta == alpha + 1 {
                return Some(value);
            }
        }
        self.descend(child, depth - 1, alpha, beta, ply)
    }

    /// The plies taken off a move for coming late in the order, and for looking poor.
    #[inline]
    fn reduction(&self, child: &Child<G>, rank: usize, depth: i32, alpha: Value) -> i32 {
        if decided(alpha) || depth < 3 {
            return 0;
        }
        // In sixteenths of a ply.
        let late = 6 * ((rank + 1).ilog2() * depth.ilog2()) as i32;
        let poor =
            (16 * (alpha - child.value) / self.plan.judge.margin(&child.game, 1)).clamp(0, 32);
        ((late + poor + 4) / 16).min(depth - 2)
    }

    /// Whether a move looks too poor to reach `alpha` in the `depth` plies after it.
    #[inline]
    fn hopeless(&self, child: &Child<G>, depth: i32, alpha: Value) -> bool {
        child.value + self.plan.judge.margin(&child.game, depth) <= alpha && !decided(alpha)
    }

    #[inline]
    fn descend(
        &mut self,
        child: &Child<G>,
        depth: i32,
        alpha: Value,
        beta: Value,
        ply: usize,
    ) -> Option<Value> {
        let ply = ply + 1;
        self.best_lines[ply].clear();
        if child.over
            || depth <= 0
            || ply >= MAX_PLY
            || beta == alpha + 1 && self.hopeless(child, depth, alpha)
        {
            return Some(child.value);
        }
        if self.poll() {
            return None;
        }
        self.path.push(&child.game);
        let value = if child.moves_again {
            self.node(&child.game, depth, alpha, beta, ply)
        } else {
            self.node(&child.game, depth, -beta, -alpha, ply)
                .map(|value| -value)
        };
        self.path.pop();
        value
    }

    fn node(
        &mut self,
        game: &G,
        depth: i32,
        alpha: Value,
        beta: Value,
        ply: usize,
    ) -> Option<Value> {
        let scouting = beta == alpha + 1;
        let soonest_win = WON - 1 - ply as Value;
        if scouting && (alpha >= soonest_win || beta <= -soonest_win) {
            return Some(if alpha > 0 { alpha } else { beta });
        }
        // One ply is quicker to search than to fetch from memory.
        let key = (depth > 1).then(|| game.table_key(HORIZON));
        let known = key.and_then(|key| self.table.get(key));
        if scouting
            && let Some(value) = known.and_then(|entry| answer(entry, game, depth, alpha, ply))
        {
            return Some(value);
        }

        let (moves, children) = (self.moves.len(), self.children.len());
        game.for_each_move(|legal| self.moves.push(legal));
        let hint = known.and_then(|entry| entry.best).or_else(|| {
            let killer = self.killers[ply].filter(|_| depth == 1)?;
            Some(
                self.moves[moves..]
                    .iter()
                    .position(|&legal| legal == killer)? as u16,
            )
        });
        let best = self.best_move(game, moves, hint, depth, (alpha, beta), ply);
        self.moves.truncate(moves);
        self.children.truncate(children);

        let Best { value, place } = best?;
        let bound = match place {
            None => Bound::AtMost,
            Some(_) if value >= beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let entry = Entry {
            value: further(value, -(ply as Value)) as i16,
            best: place.or(hint),
            depth: depth as u8,
            bound,
        };
        if let Some(key) = key {
            self.table.put(key, entry);
        }
        Some(value)
    }

    /// Tries the hinted move, and only if that is not enough looks at the rest, best-looking first.
    #[inline]
    fn best_move(
        &mut self,
        game: &G,
        first: usize,
        hint: Option<u16>,
        depth: i32,
        (alpha, beta): (Value, Value),
        ply: usize,
    ) -> Option<Best> {
        let count = self.moves.len() - first;
        let depth = depth + i32::from(count == 1);
        let mut best = Best {
            value: -INFINITE,
            place: None,
        };
        let mut rank = 0;
        if let Some(place) = hint.filter(|&place| usize::from(place) < count) {
            let child = self.child(game, self.moves[first + usize::from(place)], ply);
            let value = self.descend(&child, depth - 1, alpha, beta, ply)?;
            if self.record(&mut best, (child, place), value, (alpha, beta), ply) {
                return Some(best);
            }
            rank = 1;
        }

        let waiting = self.children.len();
        self.best_lines[ply + 1].clear();
        for place in (0..count as u16).filter(|&place| Some(place) != hint) {
            let child = self.child(game, self.moves[first + usize::from(place)], ply);
            let hopeless = beta == alpha + 1 && self.hopeless(&child, depth - 1, alpha);
            if depth > 1 && !child.over && !hopeless {
                self.children.push((child, place));
            } else if self.record(&mut best, (child, place), child.value, (alpha, beta), ply) {
                return Some(best);
            }
        }

        let killer = self.killers[ply];
        let promise = |child: &Child<G>| {
            child.value
                + if Some(child.played) == killer {
                    KILLER_BONUS
                } else {
                    0
                }
        };
        let most = if count > MOST_ORDERED { SAMPLE } else { count };
        let compared = |end: usize| waiting.max(end.saturating_sub(most))..end;
        let claims = self.claims.filter(|_| depth >= SHARED_DEPTH);
        let mut put_off = Vec::new();
        while let Some(next) =
            compared(self.children.len()).max_by_key(|&at| promise(&self.children[at].0))
        {
            let next = self.children.swap_remove(next);
            let claim = (claims.filter(|_| rank > 0)).map(|it| (it, next.0.game.table_key(0)));
            if claim.is_some_and(|(claims, key)| !claims.claim(key)) {
                put_off.push((next, rank));
            } else {
                let value = self.try_move(&next.0, rank, depth, alpha.max(best.value), beta, ply);
                claim.inspect(|(claims, key)| claims.release(*key));
                if self.record(&mut best, next, value?, (alpha, beta), ply) {
                    return Some(best);
                }
            }
            rank += 1;
        }
        for (next, rank) in put_off {
            let value = self.try_move(&next.0, rank, depth, alpha.max(best.value), beta, ply)?;
            if self.record(&mut best, next, value, (alpha, beta), ply) {
                break;
            }
        }
        Some(best)
    }

    /// Takes note of a move's value, and says whether it ends the search of its node.
    #[inline]
    fn record(
        &mut self,
        best: &mut Best,
        (child, place): (Child<G>, u16),
        value: Value,
        (alpha, beta): (Value, Value),
        ply: usize,
    ) -> bool {
        if value > best.value {
            best.value = value;
            if value > alpha {
                best.place = Some(place);
                if value >= beta {
                    self.killers[ply] = Some(child.played);
                    return true;
                }
                let (here, below) = self.best_lines.split_at_mut(ply + 1);
                here[ply].clear();
                here[ply].push(child.played);
                here[ply].extend(below[0].iter().copied());
            }
        }
        false
    }
}

/// The same value, with any end of the game this many plies further off.
#[inline]
fn further(value: Value, plies: Value) -> Value {
    if decided(value) {
        value - plies * value.signum()
    } else {
        value
    }
}

/// A stored value, if it tells on which side of `alpha` the node lies.
#[inline]
fn answer<G: Game>(entry: Entry, game: &G, depth: i32, alpha: Value, ply: usize) -> Option<Value> {
    let stored = Value::from(entry.value);
    let value = further(stored, ply as Value);
    let above = value > alpha;
    let trusted = match plies_to_end(stored) {
        // It may have been found with more time in hand before a draw by counting.
        Some(plies)
            if plies > Value::from(game.plies_to_draw()) && game.plies_to_draw() >= HORIZON =>
        {
            false
        }
        Some(_) if !decided(value) => false,
        Some(_) if above == (stored > 0) => true,
        _ => i32::from(entry.depth) >= depth,
    };
    let wrong_way = if above { Bound::AtMost } else { Bound::AtLeast };
    (trusted && entry.bound != wrong_way).then_some(value)
}
