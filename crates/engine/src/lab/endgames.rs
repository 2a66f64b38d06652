//! Solves three cows against three and four against three, by playing every move through the rules.
//!
//! It counts plies to the next shot, which is what a draw by quiet moves counts too.

use std::collections::HashMap;

use kgomo_rules::{Bitboard, BySide, Game, Side, mill::Mill};

use crate::knowledge::endgames::{self, Mirrors};

/// The herds that can be solved, the mover's first.
pub(super) const HERDS: [(u8, u8); 3] = [(3, 3), (4, 3), (3, 4)];

/// What best play gives the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PerfectPlay {
    /// With the plies up to and including the next shot.
    Win(u8),
    Draw,
    Loss(u8),
}

/// How many positions are won, drawn and lost for the side to move, mirror images included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// How many cows each side has, the mover's first.
    pub herds: (u8, u8),
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

/// Where a position's moves lead.
#[derive(Default)]
struct Ways {
    wins_at_once: bool,
    draws_at_once: bool,
    quiet: Box<[u32]>,
    shots: Box<[u32]>,
}

pub(super) struct Solution {
    start: Mill,
    mirrors: Mirrors,
    /// One of each set of like positions, and each one's place by its key.
    positions: Vec<Mill>,
    places: HashMap<u64, u32>,
    /// With no draw by counting before the next shot.
    verdicts: Vec<PerfectPlay>,
}

/// Every set of this many points.
fn sets(size: u8, all: Bitboard) -> impl Iterator<Item = Bitboard> {
    let next = move |&set: &u32| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2)).filter(|&next| next <= all.0)
    };
    std::iter::successors(Some((1 << size) - 1), next).map(Bitboard)
}

/// Every position with these herds and no past.
fn arrangements(start: Mill, (mover, other): (u8, u8)) -> impl Iterator<Item = Mill> {
    let all = start.board().all();
    let pairs =
        sets(mover, all).flat_map(move |a| sets(other, all).map(move |b| BySide::new(a, b)));
    pairs.filter_map(move |cows| start.arranged(cows, BySide::default(), Side::First).ok())
}

impl Solution {
    /// `herds` is the first of [`HERDS`], or all of them.
    pub fn new(start: Mill, herds: &[(u8, u8)]) -> Solution {
        let mut solution = Solution {
            start,
            mirrors: Mirrors::new(&start),
            positions: Vec::new(),
            places: HashMap::new(),
            verdicts: Vec::new(),
        };
        let all = herds.iter().flat_map(|&herds| arrangements(start, herds));
        for game in all.filter(|game| game.outcome().is_none()) {
            solution.place(game);
        }
        // Moves lead to more positions, in which the re-making rule remembers something.
        let mut ways = Vec::new();
        while let Some(&game) = solution.positions.get(ways.len()) {
            ways.push(solution.ways(&game));
        }
        solution.verdicts = vec![PerfectPlay::Draw; ways.len()];
        solution.solve(6, &ways);
        solution.solve(7, &ways);
        solution
    }

    fn place(&mut self, game: Mill) -> u32 {
        *(self.places.entry(self.mirrors.key(&game))).or_insert_with(|| {
            self.positions.push(game);
            self.positions.len() as u32 - 1
        })
    }

    fn ways(&mut self, game: &Mill) -> Ways {
        let (mut ways, mut quiet, mut shots) = (Ways::default(), Vec::new(), Vec::new());
        game.for_each_move(|legal| {
            let next = game.after(legal);
            match next.outcome().map(|outcome| outcome.winner) {
                Some(Some(_)) => ways.wins_at_once = true,
                Some(None) => ways.draws_at_once = true,
                None if next.repeatable_plies() == 0 => shots.push(self.place(next)),
                None => quiet.push(self.place(next)),
            }
        });
        (ways.quiet, ways.shots) = (quiet.into(), shots.into());
        ways
    }

    /// Settles the positions with this many cows, the quickest wins and losses first.
    fn solve(&mut self, cows: u8, ways: &[Ways]) {
        let has_cows = |game: &Mill| game.herd(Side::First) + game.herd(Side::Second) == cows;
        let mut open = Vec::from_iter((0..ways.len()).filter(|&at| has_cows(&self.positions[at])));
        for plies in 1.. {
            let verdict = |&at: &usize| Some((at, self.settled(&ways[at], plies)?));
            let settled = Vec::from_iter(open.iter().filter_map(verdict));
            if settled.is_empty() {
                return;
            }
            for (at, verdict) in settled {
                self.verdicts[at] = verdict;
            }
            open.retain(|&at| self.verdicts[at] == PerfectPlay::Draw);
        }
    }

    /// The verdict on a position, if those that take fewer plies decide it.
    fn settled(&self, ways: &Ways, plies: u8) -> Option<PerfectPlay> {
        let after_shot = |&at: &u32| {
            let (verdict, game) = (self.verdicts[at as usize], &self.positions[at as usize]);
            in_time(
                verdict,
                game.plies_to_draw() + game.repeatable_plies() as u8,
            )
        };
        let quiet = ways.quiet.iter().map(|&at| self.verdicts[at as usize]);
        let mut all_lose = !ways.draws_at_once;
        for reply in ways.shots.iter().map(after_shot).chain(quiet) {
            match reply {
                PerfectPlay::Loss(_) => return Some(PerfectPlay::Win(plies)),
                PerfectPlay::Draw => all_lose = false,
                PerfectPlay::Win(_) => {}
            }
        }
        match ways.wins_at_once {
            true => Some(PerfectPlay::Win(plies)),
            false => all_lose.then_some(PerfectPlay::Loss(plies)),
        }
    }

    /// It is a draw if the count of quiet moves would run out first.
    pub fn verdict(&self, game: &Mill) -> Option<PerfectPlay> {
        let place = *self.places.get(&self.mirrors.key(game))?;
        Some(in_time(self.verdicts[place as usize], game.plies_to_draw()))
    }

    pub fn census(&self, herds: (u8, u8)) -> Census {
        let mut census = Census {
            herds,
            ..Census::default()
        };
        for game in arrangements(self.start, herds) {
            *match self.verdict(&game) {
                Some(PerfectPlay::Win(_)) => &mut census.wins,
                Some(PerfectPlay::Loss(_)) => &mut census.losses,
                _ => &mut census.draws,
            } += 1;
        }
        census
    }

    /// The engine's table. `None` if a loss takes too long for one.
    pub fn file(&self) -> Option<Vec<u8>> {
        let loss = |(&key, &place): (&u64, &u32)| {
            let game = &self.positions[place as usize];
            let limit = game.plies_to_draw() + game.repeatable_plies() as u8;
            match in_time(self.verdicts[place as usize], limit) {
                PerfectPlay::Loss(plies) => Some((key, plies)),
                _ => None,
            }
        };
        endgames::write(self.places.iter().filter_map(loss).collect())
    }
}

fn in_time(verdict: PerfectPlay, plies_to_draw: u8) -> PerfectPlay {
    match verdict {
        PerfectPlay::Win(plies) | PerfectPlay::Loss(plies) if plies > plies_to_draw => {
            PerfectPlay::Draw
        }
        verdict => verdict,
    }
}
