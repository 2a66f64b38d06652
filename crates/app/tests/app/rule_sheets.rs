//! What the backend says of each game's board and rules, so that the UI need not know them.

use std::collections::BTreeSet;

use kgomo_api::{
    Layout, RulesId,
    coach::{ShowStudy, Study},
    learn::{BeginExercise, Exercise, GetRuleSheet, Topic},
    settings::GetCatalogue,
};

use crate::{learn::asset, support::Rig};

fn sheet(rig: &Rig, rules: &str) -> Vec<Topic> {
    let rules = RulesId(rules.into());
    rig.call(GetRuleSheet { rules }).unwrap()
}

#[test]
fn a_view_carries_a_layout_that_just_holds_its_points() {
    let rig = Rig::new();
    for set in rig.call(GetCatalogue {}).unwrap().sets {
        let board = rig.friends(&set.id.0).board;
        let points = board.cells.iter().map(|cell| cell.point);
        let files = points.clone().map(|point| point.file + 1).max().unwrap();
        let ranks = points.map(|point| point.rank + 1).max().unwrap();
        let expected = match board.layout {
            Layout::Grid { size } => (size, size),
            Layout::Triangle => (3, 3),
            Layout::Rows { files } => (files, 4),
        };
        assert_eq!((files, ranks), expected, "{}", set.id);
        assert_eq!(board.layout.has_holes(), board.lines.is_empty());
    }
    assert_eq!(rig.friends("tsoro").board.layout, Layout::Triangle);
}

#[test]
fn every_value_of_every_option_is_explained_and_every_sentence_is_used() {
    let rig = Rig::new();
    let mut needed = BTreeSet::new();
    for set in rig.call(GetCatalogue {}).unwrap().sets {
        for option in &set.options {
            for value in &option.values {
                let rules = format!("{},{}={value}", set.id, option.name);
                let mut changed = Vec::new();
                for topic in sheet(&rig, &rules) {
                    needed.insert(format!("learn-topic-{}", topic.name));
                    for sentence in topic.sentences {
                        needed.insert(format!("learn-rule-{}", sentence.name));
                        changed.extend(sentence.changed.then_some(sentence.name));
                    }
                }
                let is_house = *value != option.value && option.name != "columns";
                let change = is_house.then(|| format!("{}-{value}", option.name));
                assert_eq!(changed, Vec::from_iter(change), "{rules}");
            }
        }
    }
    let english = asset("locales/en/learn.ftl");
    let written: BTreeSet<_> = english
        .lines()
        .filter_map(|line| Some(line.split_once(" =")?.0.to_string()))
        .filter(|key| key.starts_with("learn-topic-") || key.starts_with("learn-rule-"))
        .collect();
    assert_eq!(needed, written);
}

#[test]
fn each_example_is_a_step_of_the_lesson_and_a_rule_that_is_off_has_none() {
    let rig = Rig::new();
    let examples = |rules: &str| -> Vec<String> {
        let topics = sheet(&rig, rules).into_iter();
        topics.filter_map(|topic| topic.example).collect()
    };
    for set in rig.call(GetCatalogue {}).unwrap().sets {
        for step in examples(&set.id.0) {
            let (game, step) = (set.course.clone(), Some(step));
            let exercise = Exercise::Lesson { game, step };
            rig.call(BeginExercise { exercise }).unwrap();
        }
    }
    assert_eq!(examples("shax"), ["jare", "slide", "oodan", "fly"]);
    assert_eq!(examples("shax,flying=off"), ["jare", "slide", "oodan"]);
    assert_eq!(
        examples("moruba-tsoro"),
        ["back-rows", "relay", "capture", "single"]
    );
}

#[test]
fn the_rules_that_kgomo_adds_are_marked() {
    let topics = sheet(&Rig::new(), "tsoro").into_iter();
    let sentences = topics.flat_map(|topic| topic.sentences);
    let added: Vec<_> = sentences.filter(|it| it.added).map(|it| it.name).collect();
    assert_eq!(added, ["repetition", "tsoro-quiet"]);
}

#[test]
fn the_sesotho_rules_that_no_source_has_are_marked_until_they_are_changed() {
    let borrowed = |rules| -> Vec<_> {
        let sentences = sheet(&Rig::new(), rules)
            .into_iter()
            .flat_map(|it| it.sentences);
        sentences
            .filter(|it| it.borrowed)
            .map(|it| it.name)
            .collect()
    };
    assert_eq!(
        borrowed("morabaraba-sesotho"),
        ["remake-no-shot", "short-draw-both-three"]
    );
    assert_eq!(
        borrowed("morabaraba-sesotho,remake=free"),
        ["short-draw-both-three"]
    );
}

#[test]
fn a_view_says_when_its_countdown_is_near() {
    let near = |rules: &str, from: Option<&str>| {
        let (rules, from) = (RulesId(rules.into()), from.map(String::from));
        let study = Study {
            rules,
            from,
            moves: Vec::new(),
        };
        let show = ShowStudy {
            study,
            draft: Vec::new(),
            tap: None,
        };
        let board = Rig::new().call(show).unwrap().board;
        (board.countdown.unwrap().left, board.draw_is_near)
    };
    assert_eq!(near("moruba", None), (50, false));
    let sliding = "x.x/x.x/.../.o..../o.o/.../o.o x 0 0";
    assert_eq!(near("morabaraba-classic", Some(sliding)), (10, true));
}
