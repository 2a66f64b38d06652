//! Another build of `kgomo-cli` as an opponent. It is run afresh for each move.

use std::{path::Path, process::Command, time::Duration};

use anyhow::{Context, ensure};
use kgomo_rules::Playthrough;
use serde_json::Value;

use super::player::Spent;

/// Its time is by its own clock, and so is CPU time only while it has a core to itself.
pub fn answer(
    path: &Path,
    game: &Playthrough,
    time: Duration,
    seed: u64,
    spent: &mut Spent,
) -> anyhow::Result<String> {
    let (ms, seed) = (time.as_millis().to_string(), seed.to_string());
    let output = Command::new(path)
        .args(["best", "--ms", &ms, "--seed", &seed])
        .args([
            "--rules",
            &game.rules().to_string(),
            "--from",
            &game.start(),
        ])
        .args(game.moves())
        .output()
        .with_context(|| format!("cannot run {}", path.display()))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "the other build failed: {}",
        complaint.lines().next().unwrap_or("it gave no reason")
    );
    let reply: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    spent.nodes += reply["nodes"].as_u64().unwrap_or_default();
    spent.cpu += Duration::from_millis(reply["ms"].as_u64().unwrap_or_default());
    let played = reply["move"].as_str().map(String::from);
    played.context("the other build gave no move: is it kgomo-cli?")
}
