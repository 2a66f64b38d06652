//! Every command in the API: from a stranger, from a guest, and from another guest who sends the
//! same. A new command fails here until it is listed.

use std::{collections::BTreeSet, fs, path::Path};

use serde_json::{Value, json};

use crate::support::{Laptop, act, against, tap};

#[derive(Clone, Copy, PartialEq)]
enum Who {
    /// It needs no token.
    Strangers,
    Guests,
    /// The guest whose game or name the request gives.
    Its,
    Device,
}
use Who::*;

/// The names in each `commands!` of the API's source.
fn declared(path: &Path) -> BTreeSet<String> {
    if let Ok(folder) = fs::read_dir(path) {
        return folder
            .flat_map(|file| declared(&file.unwrap().path()))
            .collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let lists = source.split("\ncommands! {").skip(1);
    let lines = lists.flat_map(|list| list.lines().take_while(|line| *line != "}"));
    lines
        .filter_map(|line| Some(line.split('"').nth(1)?.into()))
        .collect()
}

#[test]
fn each_command_is_refused_to_all_but_those_it_is_for() {
    let laptop = Laptop::new(4);
    let (tournament, tables) = laptop.round(4);
    let (guest, other, stranger) = (
        &tables[0].phones[0],
        &tables[1].phones[0],
        laptop.stranger(),
    );
    let (player, classmate, outsider) = (
        &guest.player,
        &tables[0].phones[1].player,
        &laptop.players[4],
    );
    let ended = guest.ok("act", act(&guest.play_computer(), json!({ "resign": "x" })));
    let view = guest.ok("act", act(&guest.play_computer(), json!("advance")));
    let spare = guest.play_computer();
    let run = guest.ok("diketo_start", json!({ "mode": "solo" }));
    guest.ok(
        "diketo_throw",
        json!({ "run": run["id"], "revision": 0, "inputs": [] }),
    );

    let (game, result, run) = (
        json!({ "game": view["id"] }),
        json!({ "game": ended["id"] }),
        json!({ "run": run["id"], "revision": 9, "inputs": [] }),
    );
    let seen = json!({ "game": view["id"], "revision": view["revision"], "draft": [], "ply": 0, "held": false });
    let study = json!({ "rules": "morabaraba", "moves": [] });
    let studying =
        json!({ "study": study, "draft": [], "effort": "glance", "chances": [], "level": 1 });
    let noting = json!({
        "source": { "game": ended["id"] }, "subject": { "game": ended["id"] }, "graded": 0, "study": "1", "mistake": "1",
        "place": { "turns": [], "ply": 0 }, "change": "go", "plain": true, "player": player, "utc_offset_minutes": 0,
        "rules": "shax", "moves": "", "bytes": [], "words": "", "limit": 9, "details": kgomo_api::notebook::Details::default(),
    });
    let exercise = json!({ "exercise": { "lesson": { "game": "morabaraba" } }, "moves": [], "draft": [], "point": "d2" });
    let learning = json!({ "game": "morabaraba", "rules": "morabaraba", "number": 1, "utc_offset_minutes": 0, "players": 4, "lesson_minutes": 30 });
    let cup = json!({ "tournament": tournament, "game": ended["id"], "verdict": "drawn", "name": "Late", "headings": [], "change": "start_timer" });
    let records = json!({ "limit": 9, "filter": {}, "pace": "fast", "rows": [], "children": [], "name": "New", "rules": "morabaraba", "pin": "2468", "bytes": [], "text": "", "action": "restore", "keep": [], "join": [] });
    let correction =
        json!({ "game": ended["id"], "side": "x", "player": player, "verdict": { "won": "x" } });
    let plan = laptop.ok("get_tournament", cup.clone())["plan"].take();
    let commands = [
        (
            Strangers,
            "get_installer list_names",
            json!({ "code": laptop.code }),
        ),
        (
            Strangers,
            "join_room",
            json!({ "code": laptop.code, "player": player }),
        ),
        (
            Guests,
            "get_settings get_catalogue get_shelf get_progress has_pin stop_coach",
            json!({}),
        ),
        (
            Guests,
            "diketo_next_step diketo_pace watch_lobby get_classmates",
            json!({}),
        ),
        (
            Guests,
            "describe_rules get_empty_board get_rule_sheet suggest_plan offer_lesson",
            learning.clone(),
        ),
        (
            Guests,
            "get_next_step get_path get_puzzle_book get_puzzle get_daily_puzzle",
            learning,
        ),
        (Guests, "begin_exercise tap_exercise", exercise),
        (Guests, "show_study analyse review play_from", studying),
        (
            Guests,
            "arrange",
            json!({ "rules": "morabaraba", "cells": [], "turn": "x", "in_hand": 3 }),
        ),
        (Guests, "diketo_start", json!({ "mode": { "practice": 1 } })),
        (Guests, "decline_offer", json!({ "from": classmate })),
        (
            Its,
            "get_player get_profile get_kraal",
            json!({ "player": player }),
        ),
        (
            Its,
            "set_settings",
            json!({ "settings": { "player": player } }),
        ),
        (
            Its,
            "get_game peek_game leave_game export_game get_study",
            game,
        ),
        (Its, "hold_clock get_ply get_hint get_threats", seen),
        (
            Its,
            "watch_game",
            json!({ "game": view["id"], "revision": 99 }),
        ),
        (Its, "act", tap(&view, "d2")),
        (Its, "diketo_get diketo_peek diketo_throw watch_run", run),
        (Its, "get_result rematch play_on", result),
        (Its, "discard_game", json!({ "game": spare["id"] })),
        (Its, "new_game", against(player, json!({ "computer": 8 }))),
        (
            Its,
            "new_match",
            json!({ "setup": view["setup"], "games": 2 }),
        ),
        (
            Guests,
            "open_study",
            json!({ "source": { "line": study }, "place": noting["place"] }),
        ),
        (
            Guests,
            "change_study export_study set_plain_counters get_mistakes",
            noting.clone(),
        ),
        (
            Its,
            "open_study open_review grade_moves next_mistake try_mistake",
            noting.clone(),
        ),
        (
            Device,
            "record_game keep_games find_studies delete_study",
            noting,
        ),
        (
            Its,
            "challenge",
            json!({ "rules": "shax", "players": [player, classmate] }),
        ),
        (Its, "play_pairing", tables[0].play.clone()),
        (
            Device,
            "new_whole_engine_game deepen",
            json!({ "setup": view["setup"], "study": study, "seconds": 1 }),
        ),
        (
            Device,
            "get_players add_player get_results get_leaderboard get_clears make_sheet",
            records.clone(),
        ),
        (
            Device,
            "count_newcomers enrol get_class_progress import_game set_pin unlock",
            records.clone(),
        ),
        (
            Device,
            "save_house_rules choose_house_name delete_house_rules",
            records.clone(),
        ),
        (
            Device,
            "make_backup open_backup open_chosen_backup close_chosen_backup",
            records,
        ),
        (
            Device,
            "get_last_played get_disagreements list_tournaments watch_room close_room",
            json!({}),
        ),
        (
            Device,
            "get_tournament change_tournament add_latecomer delete_tournament",
            cup.clone(),
        ),
        (
            Device,
            "is_without_table correct_without_table export_standings",
            cup.clone(),
        ),
        (Device, "watch_tournament watch_boards", cup),
        (
            Device,
            "start_tournament",
            json!({ "name": "Own", "plan": plan, "players": [player, classmate] }),
        ),
        (
            Device,
            "check_list enrol_list set_team suggest_team_plan start_team_tournament",
            json!({ "pupils": [], "moves": [], "players": [player], "game": "shax", "lesson_minutes": 30, "name": "Own", "plan": plan }),
        ),
        (
            Device,
            "enter_result list_seasons get_season save_season delete_season",
            json!({ "tournament": tournament, "pairing": tournament, "game": 0, "verdict": "drawn", "season": tournament, "name": "Own", "tournaments": [] }),
        ),
        (
            Device,
            "tick_learnt get_puzzle_sheet",
            json!({ "player": player, "game": "shax", "on_paper": true, "difficulty": "easy", "sheet": 1 }),
        ),
        (Device, "name_player correct_result", correction),
        (
            Device,
            "edit_player",
            json!({ "player": guest.lobby()["player"] }),
        ),
        (
            Device,
            "keep_unnamed delete_player",
            json!({ "player": player }),
        ),
        (
            Device,
            "merge_players",
            json!({ "from": outsider, "into": player }),
        ),
        (
            Device,
            "settle",
            json!({ "choice": { "table": { "tournament": tournament, "pairing": tables[0].play["pairing"], "game": 0, "verdict": "drawn" } } }),
        ),
        (
            Device,
            "open_room",
            json!({ "players": [outsider], "address": "127.0.0.1" }),
        ),
        (
            Device,
            "change_room",
            json!({ "change": { "pause": true } }),
        ),
        (Guests, "leave_room", json!({})),
    ];

    let (mut listed, mut faults) = (BTreeSet::new(), Vec::new());
    for (who, names, arguments) in commands {
        for name in names.split(' ') {
            listed.insert(name.to_owned());
            for (sender, phone, refusal) in [
                (
                    "a stranger",
                    &stranger,
                    (who != Strangers).then(|| json!({ "room": "not-joined" })),
                ),
                (
                    "another guest",
                    other,
                    matches!(who, Its | Device).then(|| json!("not_allowed")),
                ),
                (
                    "its guest",
                    guest,
                    (who == Device).then(|| json!("not_allowed")),
                ),
            ] {
                let writes = || laptop.disk.files.lock().unwrap().clone();
                let (before, answer) = (writes(), phone.call(name, arguments.clone()));
                let (error, text) = (&answer["error"], answer.to_string());
                let is_right = match refusal {
                    Some(refusal) => *error == refusal && writes() == before,
                    None => !is_turned_away(error),
                };
                if !is_right
                    || text.contains("Outsider")
                    || text.contains(outsider.as_str().unwrap())
                {
                    faults.push(format!("{name} from {sender}: {text:.200}"));
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
    let api = concat!(env!("CARGO_MANIFEST_DIR"), "/../api/src");
    assert_eq!(
        Vec::from_iter(declared(api.as_ref()).symmetric_difference(&listed)),
        [""; 0]
    );
}

/// Whether a command never reached its work.
fn is_turned_away(error: &Value) -> bool {
    let text = error.to_string();
    ["not_allowed", "not-joined", "unknown_command", "malformed"]
        .iter()
        .any(|why| text.contains(why))
}
