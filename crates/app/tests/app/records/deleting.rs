//! What is left on the disk of a deleted player.

use kgomo_api::{
    TournamentId,
    classroom::{
        Change, ChangeTournament, Format, GetTournament, PlayPairing, StartTournament, SuggestPlan,
    },
    diketo::{GetRun, Mode},
    shelf::GetShelf,
};

use super::*;
use crate::diketo::{miss, perfects, start};

const ROLL: [&str; 2] = ["records-players.a.json", "records-players.b.json"];
const NO_FILE: [&str; 0] = [];

fn alone(rig: &Rig, player: PlayerId) -> GameView {
    let seats = [Seat::Person(Some(player)), Seat::Person(None)];
    rig.play(&begin(rig, "shax", seats), "d2")
}

fn delete(rig: &Rig, player: PlayerId) {
    rig.call(DeletePlayer { player }).unwrap();
}

/// Two devices that both know Anna.
fn devices() -> (Rig, Rig, PlayerId) {
    let (laptop, phone) = (Rig::seeded(1), Rig::seeded(2));
    let anna = add(&laptop, "Anna");
    merge(&phone, &laptop);
    (laptop, phone, anna)
}

/// A tournament of Anna and Ben, and its one pairing.
fn duel(rig: &Rig, game: &str) -> (TournamentId, kgomo_api::PairingId, [PlayerId; 2]) {
    let players = ["Anna", "Ben"].map(|name| add(rig, name));
    let asked = SuggestPlan {
        game: GameKey(game.into()),
        players: 2,
        lesson_minutes: 40,
        format: Some(Format::RoundRobin),
    };
    let start = StartTournament {
        name: "5B".into(),
        plan: rig.call(asked).unwrap(),
        players: players.into(),
    };
    let tournament = rig.call(start).unwrap();
    let view = rig.call(GetTournament { tournament }).unwrap();
    (tournament, view.rounds[0][0].id, players)
}

#[test]
fn a_merge_leaves_only_the_tombstone_of_a_player_deleted_on_either_device() {
    let (laptop, phone, anna) = devices();
    delete(&laptop, anna);
    phone.switch_to(Some(anna));
    resign(&phone, &alone(&phone, anna));
    alone(&phone, anna);
    miss(&phone, &start(&phone, Mode::Solo));
    let cleared = perfects(&phone, start(&phone, Mode::Solo), 25);

    merge(&laptop, &phone);
    merge(&phone, &laptop);
    for rig in [laptop, phone] {
        assert_eq!(rig.disk.holding(anna), ROLL);
        assert_eq!(rig.disk.holding("\"d2\""), NO_FILE);
        assert_eq!(rig.call(GetRun { run: cleared.id }), Err(Error::NoSuchGame));
        assert_eq!(rig.call(GetShelf {}), Ok(vec![]));
    }
}

#[test]
fn a_game_goes_once_each_of_its_players_has_been_deleted_on_some_device() {
    let (laptop, phone, anna) = devices();
    let ben = add(&laptop, "Ben");
    beat(&laptop, anna, ben);
    merge(&phone, &laptop);
    delete(&laptop, anna);
    delete(&phone, ben);
    merge(&laptop, &phone);
    assert_eq!(laptop.disk.holding(anna), ROLL);
}

#[test]
fn a_game_that_one_merge_erases_and_the_next_brings_back_ends_alike_on_both_devices() {
    let (laptop, phone, anna) = devices();
    let office = Rig::seeded(3);
    merge(&office, &laptop);
    delete(&office, anna);
    let game = resign(&laptop, &alone(&laptop, anna));
    merge(&phone, &laptop);
    let (side, player) = (Side::Second, Some(add(&phone, "Ben")));
    phone.call(NamePlayer { game, side, player }).unwrap();

    merge(&laptop, &office);
    assert_eq!(history(&laptop), []);
    merge(&laptop, &phone);
    merge(&phone, &laptop);
    let [result] = &history(&laptop)[..] else {
        panic!("Ben's game is lost");
    };
    assert_eq!(result.sides[Side::First], Contestant::Nobody);
    assert_eq!(result.verdict, Verdict::Won(Side::First));
    assert_eq!(result.unrated, Some(Unrated::Unnamed));
    assert_eq!(history(&phone), history(&laptop));
}

#[test]
fn players_who_are_only_lost_to_damage_keep_their_results_through_a_merge() {
    let (mut laptop, phone, anna) = devices();
    resign(&laptop, &alone(&laptop, anna));
    for file in ROLL {
        laptop.disk.files.borrow_mut().insert(file.into(), vec![]);
    }
    laptop.restart();
    merge(&laptop, &Rig::seeded(3));
    merge(&laptop, &phone);
    assert_eq!(history(&laptop).len(), 1);
}

#[test]
fn a_diketo_pairing_of_deleted_players_is_forgotten_whether_or_not_it_ended() {
    for throws in [1, 25] {
        let rig = Rig::new();
        let (tournament, pairing, players) = duel(&rig, "diketo");
        let run = rig
            .call(PlayPairing {
                tournament,
                pairing,
            })
            .unwrap();
        perfects(&rig, rig.call(GetRun { run }).unwrap(), throws);
        players.into_iter().for_each(|player| delete(&rig, player));
        let mut files = rig.disk.holding(players[0]);
        files.retain(|file| !file.starts_with("classroom-tournament-"));
        assert_eq!(files, ROLL);
    }
}

#[test]
fn opening_an_old_tournament_does_not_file_its_deleted_players_game_again() {
    let rig = Rig::new();
    let (tournament, pairing, players) = duel(&rig, "shax");
    let change = Change::Result {
        pairing,
        game: 0,
        verdict: Verdict::Drawn,
    };
    rig.call(ChangeTournament { tournament, change }).unwrap();
    beat(&rig, add(&rig, "Cebo"), add(&rig, "Dineo"));
    copy_latest(&rig, 400, |_, _| ());
    players.into_iter().for_each(|player| delete(&rig, player));

    rig.disk.writes.take();
    rig.call(GetTournament { tournament }).unwrap();
    assert_eq!(rig.disk.writes.take(), NO_FILE);
}

#[test]
fn a_tournament_game_outlives_whoever_was_playing_on_the_device() {
    let rig = Rig::new();
    let (tournament, pairing, _) = duel(&rig, "shax");
    let cebo = add(&rig, "Cebo");
    rig.switch_to(Some(cebo));
    let play = || {
        rig.call(PlayPairing {
            tournament,
            pairing,
        })
        .unwrap()
    };
    let game = rig.play(&crate::play::get(&rig, play()), "d2").id;
    delete(&rig, cebo);
    assert_eq!(play(), game);
}
