//! `enter_result`, which must do just what `change_tournament` does, and touch less.

use rand::{Rng, SeedableRng};

use super::*;

fn enter(class: &Class, pairing: &Pairing, game: u8, verdict: Verdict) -> Result<RoundView, Error> {
    class.rig.call(EnterResult {
        tournament: class.view.id,
        pairing: pairing.id,
        game,
        verdict,
    })
}

#[test]
fn it_does_what_change_tournament_does_whatever_else_happens() {
    let mut alone = 0;
    for seed in 0..12 {
        let format = [Format::Swiss, Format::RoundRobin, Format::Knockout][seed % 3];
        let game = ["shax", "tsoro"][seed % 2];
        let [mut short, mut long] = [(); 2].map(|()| Class::of(7, game, format));
        let mut dice = rand_pcg::Pcg64Mcg::seed_from_u64(seed as u64);
        for _ in 0..60 {
            let child = long.view.standings[dice.random_range(0..7)].id;
            let number =
                long.view.round - u16::from(long.view.round > 1 && dice.random_ratio(1, 6));
            let round = &long.view.rounds[usize::from(number) - 1];
            let table = round.get(dice.random_range(0..4)).cloned();
            let change = match (dice.random_range(0..16), &table) {
                (0, _) => Change::Leave(child),
                (1 | 2, _) => Change::Arrive(child),
                (3, _) => Change::RoundAfter(long.view.round),
                (4, _) | (_, None) => Change::Undo,
                (_, Some(table)) => Change::Result {
                    pairing: table.id,
                    game: dice.random_range(0..=table.games.len().min(1) as u8),
                    verdict: [FIRST, SECOND, Verdict::Drawn, Verdict::Struck]
                        [dice.random_range(0..4)],
                },
            };
            let (before, expected) = (long.view.clone(), long.attempt(change));
            let Change::Result { game, verdict, .. } = change else {
                assert_eq!(short.attempt(change), expected);
                assert!(expected.is_err() || short.view == long.view);
                continue;
            };
            let reply = enter(&short, &table.unwrap(), game, verdict);
            assert_eq!(reply.clone().map(drop), expected);
            if let Ok(reply) = reply {
                let mut rounds = before.rounds;
                rounds[usize::from(reply.number) - 1] = reply.pairings;
                assert!(!reply.is_only_change || rounds == long.view.rounds);
                assert_eq!(
                    (reply.progress, reply.undo),
                    (long.view.progress, long.view.undo)
                );
                alone += usize::from(reply.is_only_change);
            }
            assert_eq!(short.filed(), long.filed());
        }
        short.reload();
        assert_eq!(short.view, long.view);
    }
    assert!(alone > 60, "{alone}");
}

#[test]
fn it_leaves_the_tournaments_own_files_alone_and_outlasts_a_restart_and_a_merge() {
    let mut class = Class::of(6, "shax", Format::RoundRobin);
    class.finish_round();
    class.change(Change::RoundAfter(1));
    let mut phone = class.on_another_device();
    class.rig.disk.writes.take();
    for table in &class.now()[..2] {
        assert!(enter(&class, table, 0, FIRST).unwrap().is_only_change);
    }
    let writes = class.rig.disk.writes.take();
    assert!(
        writes
            .iter()
            .all(|it| !it.starts_with("classroom-tournament"))
    );
    enter(&phone, &phone.now()[2], 0, SECOND).unwrap();

    class.rig.restart();
    class.merge(&phone.backup());
    phone.merge(&class.backup());
    for device in [&class, &phone] {
        let games = Vec::from_iter(device.now().into_iter().flat_map(|it| it.games));
        assert_eq!(
            (games, device.filed().len()),
            (vec![FIRST, FIRST, SECOND], 6)
        );
    }
    class.change(Change::RoundAfter(2));
    let files = class.rig.disk.files.borrow();
    assert!(files.keys().all(|it| !it.starts_with("classroom-round")));
}

#[test]
fn a_correction_needs_the_pin_and_a_game_in_progress_is_ended() {
    let mut class = Class::of(4, "shax", Format::Swiss);
    let locked = lock(&mut class.rig);
    class.rig.play(&class.play_here(1), "d2");
    class.reload();
    let tables = class.now();
    assert!(enter(&class, &tables[0], 0, FIRST).unwrap().is_only_change);
    assert_eq!(enter(&class, &tables[0], 0, SECOND), Err(locked));
    class.reload();
    assert!(!enter(&class, &tables[1], 0, FIRST).unwrap().is_only_change);
    assert_eq!(class.rig.call(GetShelf {}), Ok(Vec::new()));
}

#[test]
fn a_tournament_of_format_2_is_written_anew_so_that_an_older_kgomo_misses_no_result() {
    let rig = Rig::seeded(2);
    rig.disk.load("store-2");
    let mut listed = rig.call(ListTournaments {}).unwrap().into_iter();
    let tournament = listed.find(|it| it.format == Format::Swiss).unwrap().id;
    let class = Class::opened(rig, tournament);
    let table = &class.now()[0];
    let verdict = if table.games.first() == Some(&FIRST) {
        SECOND
    } else {
        FIRST
    };
    assert!(!enter(&class, table, 0, verdict).unwrap().is_only_change);
    let file = format!("classroom-tournament-{tournament}.a.json");
    assert!(class.rig.disk.holding(r#""format":3"#).contains(&file));
}
