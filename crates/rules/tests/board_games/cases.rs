//! Agreement with the recorded answers of a separate implementation.

use std::collections::HashMap;

use kgomo_rules::{Outcome, Playthrough};

type Record = HashMap<&'static str, &'static str>;

fn records(file: &'static str) -> Vec<Record> {
    let lines: Vec<&str> = file.lines().filter(|line| !line.starts_with('#')).collect();
    let blocks = lines
        .split(|line| line.is_empty())
        .filter(|block| !block.is_empty());
    blocks
        .map(|block| {
            block
                .iter()
                .map(|line| line.split_once(": ").unwrap())
                .collect()
        })
        .collect()
}

fn words<'a>(record: &'a Record, key: &str) -> Vec<&'a str> {
    record
        .get(key)
        .map_or(Vec::new(), |value| value.split(' ').collect())
}

fn start(record: &Record) -> Playthrough {
    let rules = record["rules"].parse().unwrap();
    match record.get("from") {
        Some(position) => Playthrough::from_position(rules, position).unwrap(),
        None => Playthrough::new(rules),
    }
}

#[test]
fn every_worked_case_has_its_position_moves_and_result() {
    let cases = records(include_str!("../data/cases.txt"));
    assert_eq!(cases.len(), 69);
    for case in cases {
        let name = format!("{} ({})", case["name"], case["rules"]);
        let mut game = start(&case);
        for text in words(&case, "moves") {
            assert_eq!(game.play(text), Ok(()), "{name}: {text}");
        }
        assert_eq!(game.position(), case["position"], "{name}");
        assert_eq!(game.legal(), words(&case, "legal"), "{name}");
        assert_eq!(
            game.outcome().map(Outcome::result),
            case.get("result").copied(),
            "{name}"
        );
    }
}

#[test]
fn every_perft_count_matches() {
    let counts = records(include_str!("../data/perft.txt"));
    assert_eq!(counts.len(), 17);
    for record in counts {
        let game = start(&record);
        for (depth, leaves) in (1..).zip(words(&record, "perft")) {
            assert_eq!(
                game.perft(depth).to_string(),
                leaves,
                "{record:?} at depth {depth}"
            );
        }
    }
}
