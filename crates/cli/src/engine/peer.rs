//! Sanmill's engine as an opponent, through its dialect of UCI.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow, bail, ensure};
use kgomo_rules::Playthrough;
use serde_json::Value;

use super::player::Spent;

const RULES: &str = "morabaraba-sport";
/// Those rules, at full strength.
const OPTIONS: [(&str, &str); 12] = [
    ("PiecesCount", "12"),
    ("HasDiagonalLines", "true"),
    ("BoardFullAction", "0"),
    ("EndgameNMoveRule", "20"),
    ("RestrictRepeatedMillsFormation", "true"),
    ("StrictFailurePolicy", "true"),
    ("SkillLevel", "30"),
    ("DeveloperMode", "false"),
    ("DrawOnHumanExperience", "false"),
    ("Shuffling", "false"),
    ("IDSEnabled", "true"),
    ("MoveTimeMs", "0"),
];
/// How long to wait for an answer, beyond a generous multiple of the move's own time.
const PATIENCE: Duration = Duration::from_secs(30);
/// A gap between the two sides' CPU times is closed over about this many moves.
const CATCH_UP: f64 = 40.0;

pub struct Peer {
    process: Child,
    lines: Receiver<String>,
}

impl Peer {
    pub fn start(path: &Path, start: &Playthrough) -> anyhow::Result<Peer> {
        ensure!(
            start.rules().to_string() == RULES,
            "Sanmill plays only --rules {RULES}"
        );
        ensure!(
            start.start() == Playthrough::new(start.rules()).start(),
            "Sanmill plays only from the usual start"
        );
        let mut process = Command::new(path)
            .args(["mill", "uci"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot run {}", path.display()))?;
        let output = BufReader::new(process.stdout.take().context("Sanmill has no output")?);
        let (sender, lines) = mpsc::sync_channel(64);
        thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let mut peer = Peer { process, lines };
        for (name, value) in OPTIONS {
            peer.send(&format!("setoption name {name} value {value}"))?;
        }
        Ok(peer)
    }

    /// Setting up is not counted in its CPU time.
    pub fn new_game(&mut self) -> anyhow::Result<()> {
        self.send("ucinewgame\nisready")?;
        self.wait(PATIENCE, |line| (line == "readyok").then_some(()))
    }

    /// Its own clock overshoots, so it is given the nodes that keep its CPU time level with its
    /// rival's, at between half and twice `time`.
    pub fn answer(
        &mut self,
        game: &Playthrough,
        time: Duration,
        rival: Duration,
        spent: &mut Spent,
    ) -> anyhow::Result<Option<String>> {
        let (seconds, used) = (time.as_secs_f64(), spent.cpu.as_secs_f64());
        let speed = (spent.nodes as f64 + 50_000.0) / (used + 0.01);
        let owed = (rival.as_secs_f64() - used) / CATCH_UP;
        let nodes = (speed * (seconds + owed).clamp(seconds / 2.0, seconds * 2.0)) as u64;

        let before = self.cpu_time()?;
        let moves = game.moves().join(" ").replace('x', " x");
        self.send(&format!(
            "position startpos moves {moves}\ngo logical nodes {}",
            nodes.max(1_000)
        ))?;
        let reply = self.wait(PATIENCE + 100 * time, |line| {
            let (_, json) = line.strip_prefix("info string sanmill_")?.split_once(' ')?;
            serde_json::from_str::<Value>(json).ok()
        })?;
        spent.cpu += self.cpu_time()?.saturating_sub(before);
        spent.nodes += reply["total_nodes"].as_u64().unwrap_or_default();
        if reply["status"] == "error" && reply["command"] != "position" {
            bail!("Sanmill failed: {}", reply["message"]);
        }
        if reply["status"] == "error" {
            // The search that followed the refused position is refused too.
            self.wait(PATIENCE, |line| {
                line.contains("sanmill_error").then_some(())
            })?;
        }
        Ok(reply["logical_move_id"].as_str().map(String::from))
    }

    fn send(&mut self, commands: &str) -> anyhow::Result<()> {
        let sent = self
            .process
            .stdin
            .as_mut()
            .and_then(|input| writeln!(input, "{commands}").ok());
        sent.context("the other engine has stopped: is it Sanmill's tgf?")
    }

    fn wait<T>(&self, patience: Duration, wanted: impl Fn(&str) -> Option<T>) -> anyhow::Result<T> {
        let deadline = Instant::now() + patience;
        let next = || {
            self.lines
                .recv_timeout(deadline.checked_duration_since(Instant::now())?)
                .ok()
        };
        let found = std::iter::from_fn(next).find_map(|line| wanted(&line));
        found.ok_or_else(|| anyhow!("the other engine did not answer: is it Sanmill's tgf?"))
    }

    /// User and system time, which Linux reports in hundredths of a second.
    fn cpu_time(&self) -> anyhow::Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id()))
            .context("another engine's CPU time can be measured only on Linux")?;
        let fields = stat
            .rsplit(')')
            .next()
            .unwrap_or_default()
            .split_whitespace();
        let ticks: Result<u64, _> = fields.skip(11).take(2).map(str::parse::<u64>).sum();
        Ok(Duration::from_millis(10 * ticks?))
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
