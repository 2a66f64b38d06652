//! Nothing is lost: the store's promises, on the real disk and in real IndexedDB.

use std::{
    fs,
    os::unix::fs::{MetadataExt, PermissionsExt, symlink},
    thread,
    time::Duration,
};

use kgomo_e2e::{App, Value, Window, full, json, scenarios, words};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{RESUME, assert_resumes_at, begin_game};

/// Plays and resigns game after game as fast as the backend answers, noting each answer in `acknowledged`.
const PLAY_FOR_EVER: &str = "
    const ask = async (name, args) => {
        const { ok, error, notices } = await probe.host.send(name, args);
        if (error || notices.length) throw JSON.stringify({ error, notices });
        acknowledged[ok.id] = { moves: ok.moves, over: !!ok.state.over };
        return ok;
    };
    const act = (game, action) => ask('act', { game: game.id, revision: game.revision, action });
    window.acknowledged = {};
    (async () => {
        for (;;) {
            let game = await ask('new_game', { setup: { rules: 'morabaraba', seats: [{ person: null }, { person: null }] } });
            for (const point of ['d2', 'a1', 'd3']) game = await act(game, { tap: { draft: [], point } });
            await act(game, { resign: 'o' });
        }
    })()";

fn kills_lose_nothing_acknowledged(app: &mut App, kills: usize) {
    let mut dice = Pcg64Mcg::seed_from_u64(7);
    let mut acknowledged = serde_json::Map::new();
    let assert_kept = |app: &App, id: &str, told: &Value| {
        let answer = app.answer("get_game", json!({ "game": id }));
        assert_eq!(answer["notices"], json!([]), "a kill damaged a file");
        let (kept, moves) = (
            answer["ok"]["moves"].as_array(),
            told["moves"].as_array().unwrap(),
        );
        assert!(
            kept.is_some_and(|kept| kept.starts_with(moves)),
            "{id} was {told}, and is {answer}"
        );
        assert!(
            told["over"] == false || answer["ok"]["state"]["over"].is_object(),
            "{id} lost its result"
        );
    };
    for _ in 0..kills {
        app.js(PLAY_FOR_EVER);
        app.until("probe.errors.length || Object.values(acknowledged).some((game) => game.over)");
        thread::sleep(Duration::from_millis(dice.random_range(0..150)));
        let [told, errors] =
            serde_json::from_value::<[Value; 2]>(app.js("return [acknowledged, probe.errors]"))
                .unwrap();
        app.kill();
        assert_eq!(errors, json!([]));
        app.relaunch();
        assert_eq!(app.count(".notice"), 0);
        for (id, game) in told.as_object().unwrap() {
            assert_kept(app, id, game);
            acknowledged.insert(id.clone(), game.clone());
        }
    }
    acknowledged
        .iter()
        .for_each(|(id, game)| assert_kept(app, id, game));
}

/// Three ways that a disk spoils a file.
fn spoil(bytes: &[u8], way: usize) -> Vec<u8> {
    match way {
        0 => bytes[..bytes.len() / 2].to_vec(),
        1 => Vec::new(),
        // Still JSON of the right shape.
        _ => String::from_utf8_lossy(bytes)
            .replacen("\"sequence\":", "\"sequence\":9", 1)
            .into_bytes(),
    }
}

/// The newer file of the one game in progress.
fn newest_game_file(app: &App) -> (String, Vec<u8>) {
    let sequence =
        |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap()["sequence"].as_u64();
    app.stored()
        .into_iter()
        .filter(|(name, _)| name.starts_with("game-"))
        .max_by_key(|(_, bytes)| sequence(bytes))
        .unwrap()
}

scenarios! {
    fn kills_at_random_moments_lose_nothing_acknowledged(app: &mut App) {
        let kills = match (full(), app.is_window()) {
            (true, true) => 200,
            (true, false) => 20,
            (false, true) => 5,
            (false, false) => 2,
        };
        kills_lose_nothing_acknowledged(app, kills);
    }

    fn a_spoilt_game_is_set_aside_and_resumes_one_move_back(app: &mut App) {
        app.go("?play=morabaraba");
        app.play("d2 a1");
        let last_good = app.position();
        for way in 0..3 {
            app.play("d3");
            let (name, bytes) = newest_game_file(app);
            let spoilt = spoil(&bytes, way);
            app.overwrite(&name, &spoilt);
            app.kill_and_relaunch();
            assert_resumes_at(app, &last_good);
            app.wait_text(&words("notice-recovered"));
            app.click(".notice button");
            assert!(app.damaged().contains(&spoilt));
            assert_eq!(app.damaged().len(), way + 1);
        }
    }

    fn a_spoilt_copy_of_every_other_file_loses_nothing(app: &mut App) {
        app.go("?play=tsoro");
        let finished = app.js("return location.hash.split('/').pop()");
        let revision = app.call("get_game", json!({ "game": finished }))["revision"].clone();
        app.call("act", json!({ "game": finished, "revision": revision, "action": { "resign": "x" } }));
        let position = begin_game(app);
        for (way, copy) in [".a.json", ".b.json", ".a.json"].into_iter().enumerate() {
            let files = app.stored().into_iter().filter(|(name, _)| name.ends_with(copy) && !name.starts_with("game-"));
            let sound: Vec<_> = files.collect();
            sound.iter().for_each(|(name, bytes)| app.overwrite(name, &spoil(bytes, way)));
            app.kill_and_relaunch();
            app.wait_text(&words("notice-recovered"));
            app.click(".notice button");
            assert_resumes_at(app, &position);
            assert_eq!(app.call("get_game", json!({ "game": finished }))["state"]["over"]["winner"], "o");
            sound.iter().for_each(|(name, bytes)| app.overwrite(name, bytes));
        }
    }

    fn a_file_from_a_newer_version_is_left_untouched(app: &mut App) {
        app.call("set_settings", json!({ "settings": { "sound": false } }));
        let newer = br#"{"format":999,"layout":"of another year"}"#;
        app.overwrite("settings.a.json", newer);
        app.kill_and_relaunch();
        app.wait_text(&words("notice-newer-version"));
        let before = app.stored();

        app.call("set_settings", json!({ "settings": { "haptics": false } }));
        app.kill_and_relaunch();
        assert_eq!(app.stored()["settings.a.json"], newer);
        assert_eq!(app.stored()["settings.b.json"], before["settings.b.json"]);
        assert!(app.damaged().is_empty());
    }

    fn a_bad_request_gets_a_typed_error_and_changes_nothing(app: &mut App) {
        begin_game(app);
        let (game, before) = (app.js("return location.hash.split('/').pop()"), app.stored());
        assert_eq!(app.answer("no_such_command", json!({}))["error"], "unknown_command");
        assert!(app.answer("act", json!({ "game": 7 }))["error"]["malformed"].is_object());
        assert_eq!(app.answer("act", json!({ "game": game, "revision": 0, "action": "undo" }))["error"], "stale");
        assert_eq!(app.stored(), before);
    }
}

/// While saving fails the player is told why and plays on, and once it works all of that is saved.
fn plays_on_and_catches_up(app: &mut App, cause: &str, spoil: impl Fn(&App), mend: impl Fn(&App)) {
    begin_game(app);
    let before = app.stored();
    spoil(app);
    app.play("a4");
    app.wait_text(&words(cause));
    app.click(".notice button");
    app.play("g7");
    mend(app);
    assert_eq!(app.stored(), before);

    app.play("g1");
    app.wait_text(&words("notice-saved-again"));
    let position = app.position();
    app.kill_and_relaunch();
    app.wait_for(RESUME);
    assert_resumes_at(app, &position);
}

#[test]
fn on_a_full_disk_the_game_goes_on() {
    // Every write to /dev/full fails as on a full disk.
    let draft = |app: &App| app.shell().data().join("store/draft.tmp");
    plays_on_and_catches_up(
        &mut App::window(),
        "storage-full",
        |app| symlink("/dev/full", draft(app)).unwrap(),
        |app| fs::remove_file(draft(app)).unwrap(),
    );
}

#[test]
fn in_a_read_only_folder_the_game_goes_on() {
    let mut window = Window::new();
    if window.desktop.home().metadata().unwrap().uid() == 0 {
        // Root writes anywhere, unless it gives that up.
        window.wrap(&[
            "setpriv",
            "--bounding-set=-dac_override",
            "--inh-caps=-dac_override",
        ]);
    }
    let set_mode = |app: &App, mode| {
        fs::set_permissions(
            app.shell().data().join("store"),
            fs::Permissions::from_mode(mode),
        )
        .unwrap()
    };
    plays_on_and_catches_up(
        &mut App::in_window(window),
        "storage-read-only",
        |app| set_mode(app, 0o555),
        |app| set_mode(app, 0o755),
    );
}
