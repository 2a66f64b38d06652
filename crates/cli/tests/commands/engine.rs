//! `best`, `match`, `tune` and `book`.

use serde_json::Value;

use super::{assert_refused, cli};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// `paths` follow the line, and may hold spaces.
fn printed(line: &str, paths: &[&str]) -> String {
    super::printed(&[&words(line), paths].concat())
}

fn best(line: &str) -> Value {
    serde_json::from_str(&printed(line, &[])).unwrap()
}

#[test]
fn best_prints_a_move_with_its_depth_nodes_and_time() {
    for strength in ["--level 1", "--level 8", "--ms 0", "--ms 5"] {
        let answer = best(&format!("best --rules tsoro {strength} b3 b2 a2 b1"));
        assert_eq!(answer["move"], "a1");
        assert!(
            ["depth", "nodes", "ms"]
                .iter()
                .all(|field| answer[field].is_u64()),
            "{answer}"
        );
    }
}

#[test]
fn a_seed_repeats_a_move_and_other_seeds_vary_it() {
    let first_move = |seed| best(&format!("best --level 4 --seed {seed}"))["move"].clone();
    assert_eq!(first_move(1), first_move(1));
    assert!((2..8).any(|seed| first_move(seed) != first_move(1)));
}

#[test]
fn a_match_plays_each_opening_with_both_colours() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("games.jsonl");
    let report = printed(
        "match --player level:5 --against random --games 6 --log",
        &[log.to_str().unwrap()],
    );
    for part in [
        "Score: 100.0% (6 won, 0 drawn, 0 lost), 95% interval",
        "Elo difference: ",
        "CPU time of level:5: ",
        "CPU time of random: ",
    ] {
        assert!(report.contains(part), "{report}");
    }
    let games: Vec<Value> = std::fs::read_to_string(log)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let opening = |number: usize| &games[number]["moves"].as_str().unwrap()[..11];
    assert!(opening(0) == opening(1) && opening(1) != opening(2));
    assert_eq!([&games[0]["result"], &games[1]["result"]], ["x", "o"]);
}

#[test]
fn a_sequential_test_of_another_build_stops_once_it_is_sure() {
    let build = format!("kgomo:{}", env!("CARGO_BIN_EXE_kgomo-cli"));
    let line = "match --rules shax --balanced --sequential 400 --ms 2 --against random --player";
    let report = printed(line, &[&build]);
    assert!(report.contains("Sequential test: stronger"), "{report}");
    assert!(!report.contains("200 games"), "{report}");
}

#[test]
fn each_reply_is_played_once_with_the_player_first() {
    let report = printed("match --player level:5 --against random --each-reply", &[]);
    let has = |count| report.contains(&format!("({count} won, 0 drawn, 0 lost)"));
    // A first cow on the middle square leaves more mirrors than one on another.
    assert!(has(9) || has(14), "{report}");
}

#[test]
fn two_threads_reach_the_depth_that_is_asked_for() {
    let answer = best("best --ms 60000 --threads 2 --depth 14");
    assert!(
        answer["depth"] == 14 && answer["nodes"].as_u64() > Some(10_000),
        "{answer}"
    );
}

#[test]
fn a_book_is_made_the_same_from_the_same_seed() {
    let folder = tempfile::tempdir().unwrap();
    let books = ["one", "two"].map(|name| {
        let path = folder.path().join(name);
        printed(
            "book --rules shax --lines 80 --nodes 200 --out",
            &[path.to_str().unwrap()],
        );
        std::fs::read(path).unwrap()
    });
    let moves = books[0].strip_prefix(b"kgomo-book 1\n").unwrap();
    assert!(!moves.is_empty() && books[0] == books[1]);
}

#[test]
fn training_writes_the_same_weights_from_the_same_seed() {
    let folder = tempfile::tempdir().unwrap();
    let weights = ["one", "two"].map(|name| {
        let path = folder.path().join(name);
        printed(
            "tune --rules shax --rounds 1 --nodes 0 --out",
            &[path.to_str().unwrap()],
        );
        std::fs::read(path).unwrap()
    });
    assert!(weights[0].starts_with(b"kgomo-net 2\n") && weights[0] == weights[1]);
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    for (line, cause) in [
        ("best", "--level"),
        ("best --level 9", "1 to 8"),
        ("best --level 1 --ms 5", "cannot be used with"),
        (
            "best --level 1 --rules tsoro b3 b2 a2 b1 a1",
            "the game is over",
        ),
        ("match --against grandmother", "a player is kgomo"),
        ("match --against random --games 3", "must be even"),
        (
            "match --against sanmill:no-such-file",
            "only --rules morabaraba-sport",
        ),
        (
            "match --rules morabaraba-sport --against sanmill:./no-such-file",
            "cannot run",
        ),
        (
            "tune --rules tsoro --rounds 1 --out unused",
            "have a network to train",
        ),
        ("book --rules moruba --lines 1 --out unused", "have a book"),
        ("best --ms 5 --threads 0", "--threads"),
        ("match --against kgomo:./no-such-file", "cannot run"),
        ("tables --rules shax-traditional", "with flying"),
    ] {
        assert_refused(&words(line), cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_game_in_which_the_other_engine_breaks_our_rules_is_left_out() {
    let folder = tempfile::tempdir().unwrap();
    // `sh mill uci` runs this script. It plays d2, whatever stands there.
    let script = r#"while read -r word rest; do case $word in
        isready) echo readyok ;;
        go) echo 'info string sanmill_logical_turn {"status":"ok","logical_move_id":"d2"}' ;;
    esac; done"#;
    std::fs::write(folder.path().join("mill"), script).unwrap();
    let line = "match --rules morabaraba-sport --against sanmill:sh --games 2 --ms 1";
    let output = cli(&words(line))
        .current_dir(folder.path())
        .output()
        .unwrap();
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("disagreed on the rules in every game"),
        "{output:?}"
    );
}
