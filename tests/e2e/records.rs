//! Players, results and backups.

use kgomo_e2e::{App, json, key, scenarios};

const AWKWARD: &str = "<b>=1+1";

/// Plays a game of Morabaraba that Red resigns, and names both players as new ones.
fn play_and_name(app: &App, winner: &str, loser: &str) {
    app.go("?play=morabaraba");
    app.play("d2");
    resign(app, "Red");
    for (colour, name) in [("Yellow", winner), ("Red", loser)] {
        app.wait_text(&format!("Who played {colour}?"));
        app.click(".name-other");
        app.fill("dialog[open] input", name);
        app.keys(key::ENTER);
        app.wait_gone("dialog[open]");
    }
    app.wait_for(".naming a");
    app.wait_text(&format!("{winner} wins! {loser} resigned."));
}

fn resign(app: &App, who: &str) {
    app.click("name=Menu");
    app.click(&format!("name={who} resigns"));
    app.click("dialog[open] .row.end .primary");
}

fn leaderboard(app: &App) -> Vec<String> {
    app.go("#/records");
    app.texts(".leaderboard tbody tr")
}

scenarios! {
    fn a_named_result_is_on_the_leaderboard_after_a_restart_and_a_name_stays_text(app: &mut App) {
        play_and_name(app, AWKWARD, "Ṱhanyani");
        app.assert_accessible();
        app.kill_and_relaunch();
        assert_eq!(leaderboard(app), ["1 <b>=1+1 1662 1 0 0", "2 Ṱhanyani 1338 0 0 1"]);
        assert_eq!(app.count(".leaderboard b"), 0);
        app.assert_accessible();

        let (name, bytes) = app.save_file("name=Save for a spreadsheet");
        assert!(name.starts_with("kgomo-morabaraba-") && name.ends_with(".csv"), "{name}");
        let csv = String::from_utf8(bytes).unwrap();
        assert!(csv.starts_with('\u{feff}') && csv.ends_with("2,\"Ṱhanyani\",\"\",1338,0,0,1\r\n"), "{csv}");

        app.click(".records-tabs [href$=games]");
        app.assert_accessible();
        app.click("name=<b>=1+1 beat Ṱhanyani");
        app.wait_for("[data-position]");
    }

    fn a_known_player_is_one_tap_and_a_rematch_asks_nobody_again(app: &mut App) {
        app.call("add_player", json!({ "name": "Thandi", "class": null }));
        app.go("?play=morabaraba");
        app.play("d2");
        resign(app, "Red");
        app.click(".naming .player-chip");
        app.wait_text("Who played Red?");
        app.click("name=Skip");
        app.click("name=Rematch");
        app.wait_gone("[data-result]");
        app.play("d2");
        resign(app, "Thandi");
        app.wait_text("Who played Yellow?");
        assert_eq!(leaderboard(app), ["1 Thandi – 1 0 1"]);
    }

    fn a_teacher_gives_the_pin_to_correct_a_result_and_the_ratings_follow(app: &mut App) {
        play_and_name(app, "Thandi", "Sipho");
        app.go("#/records/backup");
        app.assert_accessible();
        app.click("name=Set a PIN");
        app.fill("name=New PIN", "2468");
        app.fill("name=Type it again", "2468");
        app.keys(key::ENTER);
        app.wait_text("Change the PIN");

        app.click(".records-tabs [href$=games]");
        app.click("name=Correct this result");
        app.assert_accessible();
        app.click("name=Sipho won");
        app.click("name=Save");
        app.fill(".pin-asked input", "1111");
        app.keys(key::ENTER);
        app.wait_text("That is not the PIN.");
        app.assert_accessible();
        app.fill(".pin-asked input", "2468");
        app.keys(key::ENTER);
        app.wait_gone("dialog[open]");
        assert_eq!(leaderboard(app), ["1 Sipho 1662 1 0 0", "2 Thandi 1338 0 0 1"]);
    }

    fn a_deleted_player_comes_back_with_a_restore_but_not_with_a_merge(app: &mut App) {
        play_and_name(app, "=1+1", "Sipho");
        app.go("#/records/backup");
        let results = String::from_utf8(app.save_file("name=Save all results").1).unwrap();
        assert!(results.contains(r#""Morabaraba","Mzansi","'=1+1","","Sipho","","First player won""#), "{results}");
        let backup = app.save_backup();

        app.click("name=Players");
        app.assert_accessible();
        app.click("name=Sipho");
        app.click(".fold summary");
        app.wait_for(".rating-graph");
        app.assert_accessible();
        app.click("name=Delete");
        app.click("dialog[open] .row.end .primary");
        app.wait_text("Sipho has been deleted.");

        app.open_backup(&backup[..backup.len() / 2]);
        app.wait_text("That backup has been cut short");
        app.open_backup(&backup);
        app.click("dialog[open] .primary");
        app.wait_text("The backup has been merged.");
        assert_eq!(leaderboard(app), ["1 =1+1 1662 1 0 0"]);

        let utf_16 = "\u{feff}".encode_utf16().chain(str::from_utf8(&backup).unwrap().encode_utf16());
        app.open_backup(&utf_16.flat_map(u16::to_le_bytes).collect::<Vec<_>>());
        app.wait_text("Backup of");
        app.click("name=Restore");
        assert_eq!(app.texts("[data-effect=players-added] li"), ["Sipho"]);
        app.click("dialog[open] .row.end .primary");
        app.wait_text("The backup has been restored.");
        assert_eq!(leaderboard(app), ["1 =1+1 1662 1 0 0", "2 Sipho 1338 0 0 1"]);
    }

    fn each_player_of_a_shared_device_resumes_their_own_game(app: &mut App) {
        let switch_to = |name: &str| {
            app.go("#/");
            app.click(".who-is-playing button");
            app.fill("dialog[open] input", name);
            app.keys(key::ENTER);
            app.until(&format!("probe.text(probe.one('.who-is-playing')) === '{name}'"));
            app.settle();
        };
        switch_to("Thandi");
        app.go("?play=morabaraba");
        app.play("d2");
        let position = app.position();
        switch_to("Sipho");
        assert_eq!(app.count("[data-action='resume']"), 0);
        switch_to("Thandi");
        app.click("[data-action='resume']");
        app.wait_attr("data-position", &position);
    }
}
