use std::fmt;

use super::{Level, POINTS, Progress, Verdict};
use crate::{BySide, Side};

/// The miss that ends a solo run.
const LAST_MISS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The third miss ends the run.
    Solo,
    /// A miss passes the turn, and the first to clear wins.
    Two,
    /// One level, with any number of misses.
    Practice(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Clear,
    Out,
    Won(Side),
}

/// A game of Diketo, between throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    mode: Mode,
    players: BySide<Player>,
    turn: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    progress: Progress,
    misses: u32,
    score: u32,
    perfects: u8,
    streak: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the run is over")]
pub struct RunOver;

impl Run {
    pub fn new(mode: Mode) -> Run {
        let level = match mode {
            Mode::Practice(level) => level,
            Mode::Solo | Mode::Two => Level::FIRST,
        };
        let player = Player {
            progress: Progress::start(level),
            misses: 0,
            score: 0,
            perfects: 0,
            streak: 0,
        };
        Run {
            mode,
            players: BySide::new(player, player),
            turn: Side::First,
        }
    }

    /// Who holds the gho. Someone playing alone is the first player.
    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn player(&self, side: Side) -> Player {
        self.players[side]
    }

    /// `None` where misses do not end the run.
    pub fn misses_left(&self) -> Option<u32> {
        (self.mode == Mode::Solo).then(|| LAST_MISS - self.players[self.turn].misses)
    }

    pub fn end(&self) -> Option<End> {
        if !self.players[self.turn].progress.level_is_done() {
            (self.misses_left() == Some(0)).then_some(End::Out)
        } else if self.mode == Mode::Two {
            Some(End::Won(self.turn))
        } else {
            Some(End::Clear)
        }
    }

    /// Moves the run on by one throw, and gives the points that it earned.
    pub fn play(&mut self, verdict: Verdict) -> Result<u32, RunOver> {
        if self.end().is_some() {
            return Err(RunOver);
        }
        Ok(match verdict {
            Verdict::Missed(_) => {
                self.miss();
                0
            }
            Verdict::Caught | Verdict::Perfect => self.catch(verdict),
        })
    }

    fn miss(&mut self) {
        let player = &mut self.players[self.turn];
        player.misses = player.misses.saturating_add(1);
        player.streak = 0;
        if self.mode == Mode::Two {
            self.turn = !self.turn;
        }
    }

    fn catch(&mut self, verdict: Verdict) -> u32 {
        let misses_left = self.misses_left().unwrap_or(0);
        let player = &mut self.players[self.turn];
        if verdict == Verdict::Perfect {
            player.perfects += 1;
            player.streak += 1;
        } else {
            player.streak = 0;
        }
        let mut points = POINTS.for_catch(player.streak);
        player.progress = player.progress.after_good_throw();
        if player.progress.level_is_done() {
            points += POINTS.level;
            match (self.mode, player.progress.level().next()) {
                (Mode::Solo | Mode::Two, Some(next)) => player.progress = Progress::start(next),
                _ => points += POINTS.miss_left * misses_left,
            }
        }
        player.score += points;
        points
    }
}

/// The position of whoever holds the gho: `LEVEL STONES_DONE MISSES`.
impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Player {
            progress, misses, ..
        } = self.players[self.turn];
        write!(
            f,
            "{} {} {misses}",
            progress.level().number(),
            progress.done()
        )
    }
}

impl Player {
    pub fn progress(self) -> Progress {
        self.progress
    }

    pub fn misses(self) -> u32 {
        self.misses
    }

    pub fn score(self) -> u32 {
        self.score
    }

    pub fn perfects(self) -> u8 {
        self.perfects
    }

    /// The perfect catches in a row, up to now.
    pub fn streak(self) -> u8 {
        self.streak
    }
}
