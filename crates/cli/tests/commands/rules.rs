//! `replay` and `perft`.

use std::{io::Read, process::Stdio};

use kgomo_rules::{GameText, Playthrough, Rules};
use serde_json::{Value, json};

use super::{assert_refused, cli, printed};

fn replayed(args: &[&str]) -> Vec<Value> {
    let lines = printed(&[&["replay"], args].concat());
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn replay_prints_the_start_and_each_move() {
    assert_eq!(
        replayed(&["--rules", "tsoro", "--from", "x/.x./o.o x", "b1"]),
        [
            json!({"position": "x/.x./o.o x", "legal": ["a2", "b1", "c2"], "result": null}),
            json!({"position": "x/.x./oxo o", "legal": [], "result": "x"}),
        ]
    );
}

#[test]
fn perft_takes_every_rule_set_and_counts_on_from_the_moves() {
    for rules in Rules::all() {
        let leaves = Playthrough::new(rules).perft(3);
        assert_eq!(
            printed(&["perft", "--rules", rules.id(), "--depth", "3"]),
            format!("{leaves}\n")
        );
    }
    assert_eq!(printed(&["perft", "--depth", "2", "a7", "d1"]), "462\n");
    assert_eq!(printed(&["perft", "--depth", "0"]), "1\n");
}

#[test]
fn perft_remembers_positions_that_the_moves_repeated() {
    let from = "x.x/x.x/.../.o..../o.o/.../o.o x 0 0";
    let leaves = |moves| {
        printed(&["perft", "--depth", "2", "--from", from, moves])
            .trim()
            .parse::<u64>()
            .unwrap()
    };
    let replies = replayed(&["--from", from])[0]["legal"]
        .as_array()
        .unwrap()
        .len() as u64;
    let once = leaves("a7-a4 c3-c4 a4-a7");
    assert_eq!(
        leaves("a7-a4 c3-c4 a4-a7 c4-c3 a7-a4 c3-c4 a4-a7"),
        once - replies
    );
}

#[test]
fn a_saved_game_is_replayed_and_a_huge_file_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    std::fs::write(path, "[Kgomo \"1\"]\n[Rules \"tsoro\"]\n1. b3 2. a1\n").unwrap();
    assert_eq!(
        replayed(&["--file", path, "b2"]),
        replayed(&["--rules", "tsoro", "b3", "a1", "b2"])
    );
    std::fs::write(path, vec![b' '; GameText::MAX_BYTES + 1]).unwrap();
    assert_refused(&["replay", "--file", path], "over 1 MB");
}

#[test]
fn bad_input_gets_one_line_with_its_cause_and_status_2() {
    assert_refused(&[], "subcommand");
    assert_refused(&["dance"], "dance");
    assert_refused(&["perft"], "--depth");
    assert_refused(&["perft", "--depth", "-1"], "-1");
    assert_refused(&["replay", "--rules", "chess"], "shax-traditional");
    assert_refused(&["replay", "--rules", "shax,flying=high"], "on, off");
    assert_refused(&["replay", "--from", "x\ny"], "impossible");
    assert_refused(
        &["replay", "--rules", "tsoro", "--from", "x/xx./x.. o"],
        "more pieces",
    );
    assert_refused(
        &["replay", "a7", "a7"],
        "move 2, \"a7\", is illegal: that point is taken",
    );
    assert_refused(&["replay", "a7", ""], "move 2");
    assert_refused(&["replay", "--file", "no such\nfile"], "cannot read");
}

#[test]
fn a_reader_that_leaves_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut child = cli(&["replay"])
        .stdout(writer)
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut message = String::new();
    child
        .stderr
        .take()
        .unwrap()
        .read_to_string(&mut message)
        .unwrap();
    assert_eq!(
        (child.wait().unwrap().code(), message.as_str()),
        (Some(0), "")
    );
}
