//! The two sides of a match.

use std::{fmt, path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Context, bail};
use cpu_time::ThreadTime;
use kgomo_engine::{Choice, Engine, Level};
use kgomo_rules::Playthrough;
use rand::{Rng, seq::IndexedRandom};
use rand_pcg::Pcg32;

use super::{other_build, peer::Peer};

/// A player as the command line names one.
#[derive(Clone, Debug)]
pub enum Entrant {
    Random,
    Level(Level),
    /// The search with no book, for this many nodes a move.
    Nodes(u64),
    /// The whole engine, for the match's time a move.
    Timed,
    OtherBuild(PathBuf),
    Sanmill(PathBuf),
}

impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Entrant> {
        Ok(match text.split_once(':') {
            None if text == "random" => Entrant::Random,
            None if text == "kgomo" => Entrant::Timed,
            Some(("level", level)) => Entrant::Level(super::read_level(level)?),
            Some(("nodes", nodes)) => {
                Entrant::Nodes(nodes.parse().ok().context("nodes are a whole number")?)
            }
            Some(("kgomo", path)) => Entrant::OtherBuild(path.into()),
            Some(("sanmill", path)) => Entrant::Sanmill(path.into()),
            _ => bail!("a player is kgomo, level:N, nodes:N, random, kgomo:PATH or sanmill:PATH"),
        })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entrant::Random => write!(f, "random"),
            Entrant::Level(level) => write!(f, "level:{}", level.get()),
            Entrant::Nodes(nodes) => write!(f, "nodes:{nodes}"),
            Entrant::Timed => write!(f, "kgomo"),
            Entrant::OtherBuild(path) => write!(f, "kgomo:{}", path.display()),
            Entrant::Sanmill(_) => write!(f, "sanmill"),
        }
    }
}

/// What a player has used so far.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub moves: u32,
    pub nodes: u64,
    pub cpu: Duration,
}

impl fmt::Display for Spent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.cpu.as_secs_f64();
        write!(
            f,
            "{seconds:.1} s, {:.1} ms a move, {:.2} million nodes a second",
            1e3 * seconds / f64::from(self.moves.max(1)),
            self.nodes as f64 / seconds.max(1e-6) / 1e6,
        )
    }
}

pub struct Player {
    pub entrant: Entrant,
    pub spent: Spent,
    /// For each move, if it plays on time.
    pub time: Duration,
    engine: Engine,
    peer: Option<Peer>,
}

impl Player {
    pub fn new(entrant: Entrant, time: Duration, start: &Playthrough) -> anyhow::Result<Player> {
        let peer = match &entrant {
            Entrant::Sanmill(path) => Some(Peer::start(path, start)?),
            _ => None,
        };
        Ok(Player {
            entrant,
            spent: Spent::default(),
            time,
            engine: Engine::new(),
            peer,
        })
    }

    pub fn new_game(&mut self) -> anyhow::Result<()> {
        self.peer.as_mut().map_or(Ok(()), Peer::new_game)
    }

    /// The player's move, or `None` if by the player's own rules there is none. `rival` is the CPU
    /// time that it would have used by now, if it kept pace with the other player.
    pub fn answer(
        &mut self,
        game: &Playthrough,
        rival: Duration,
        rng: &mut Pcg32,
    ) -> anyhow::Result<Option<String>> {
        self.spent.moves += 1;
        let time = self.time;
        if let Entrant::OtherBuild(path) = &self.entrant {
            return other_build::answer(path, game, time, rng.random(), &mut self.spent).map(Some);
        }
        if let Some(peer) = &mut self.peer {
            return peer.answer(game, time, rival, &mut self.spent);
        }
        let started = ThreadTime::now();
        let mut counted = |choice: Option<Choice>| {
            let choice = choice?;
            self.spent.nodes += choice.nodes;
            Some(choice.notation)
        };
        let (engine, never) = (&mut self.engine, || false);
        let answer = match self.entrant {
            Entrant::Level(level) => counted(engine.choose(game, level, rng.random(), &never)),
            Entrant::Nodes(nodes) => counted(engine.best(game, nodes, &never)),
            Entrant::Timed => {
                counted(engine.strongest(game, rng.random(), &|| started.elapsed() >= time))
            }
            _ => game.legal().choose(rng).cloned(),
        };
        self.spent.cpu += started.elapsed();
        Ok(answer)
    }
}
