//! The teacher changes a pairing by hand.

use super::*;

fn sitter(class: &Class, table: usize) -> PlayerId {
    class.now()[table].players.0[0].unwrap()
}

fn swap(class: &mut Class, tables: [usize; 2]) -> Result<(), Error> {
    let (round, children) = (class.view.round, tables.map(|at| sitter(class, at)));
    class.attempt(Change::Swap { round, children })
}

fn opponent(class: &Class, child: PlayerId) -> Option<PlayerId> {
    let mut tables = class.now().into_iter();
    tables
        .find_map(|it| Some(it.players[!it.side_of(child)?]))
        .unwrap()
}

#[test]
fn two_children_change_opponents_in_any_format_and_round_and_undo_puts_them_back() {
    for (format, rounds_before) in [
        (Format::Swiss, 0),
        (Format::Swiss, 1),
        (Format::RoundRobin, 0),
        (Format::Knockout, 0),
        (Format::Knockout, 1),
        (Format::Knockout, 2),
    ] {
        let mut class = Class::of(16, "shax", format);
        for round in 1..=rounds_before {
            class.finish_round();
            class.change(Change::RoundAfter(round));
        }
        let (before, [a, b]) = (class.view.clone(), [0, 1].map(|at| sitter(&class, at)));
        let opponents = [b, a].map(|it| opponent(&class, it));
        swap(&mut class, [0, 1]).unwrap();
        assert_eq!([a, b].map(|it| opponent(&class, it)), opponents);
        assert_eq!(class.view.standings, before.standings);
        assert_eq!(
            class.now()[2..],
            before.rounds[usize::from(rounds_before)][2..]
        );
        class.change(Change::Undo);
        assert_eq!(class.view.rounds, before.rounds);

        swap(&mut class, [0, 1]).unwrap();
        class.rig.restart();
        class.reload();
        assert_eq!([a, b].map(|it| opponent(&class, it)), opponents);
        if format != Format::RoundRobin {
            class.finish();
            assert_eq!(class.view.progress, Progress::Finished);
        }
    }
}

#[test]
fn the_bye_goes_to_another_child() {
    for format in [Format::Swiss, Format::RoundRobin, Format::Knockout] {
        let mut class = Class::of(7, "shax", format);
        let at = |outcome| {
            class
                .now()
                .iter()
                .position(|it| it.outcome == outcome)
                .unwrap()
        };
        let tables = [at(Outcome::Bye), at(Outcome::Open)];
        let [rested, other] = tables.map(|at| sitter(&class, at));
        let theirs = opponent(&class, other);
        swap(&mut class, tables).unwrap();
        assert_eq!(
            [rested, other].map(|it| opponent(&class, it)),
            [theirs, None]
        );
        class.finish();
        if format == Format::RoundRobin {
            let mut standings = class.view.standings.iter();
            assert!(standings.all(|it| it.wins + it.losses == 6));
        }
    }
}

#[test]
fn a_swap_says_why_it_is_refused() {
    let refused = |why| Err(Error::Classroom(why));
    let mut class = Class::of(8, "shax", Format::Swiss);
    class.enter(0, FIRST);
    class.rig.play(&class.play_here(1), "d2");
    class.play_here(2);
    for table in [0, 1] {
        assert_eq!(
            swap(&mut class, [2, table]),
            refused(classroom::Error::TableBegun)
        );
    }
    assert_eq!(
        swap(&mut class, [2, 2]),
        refused(classroom::Error::CannotSwap)
    );
    let children = [2, 3].map(|at| sitter(&class, at));
    for (round, children) in [(0, children), (2, children), (1, [children[0], 7.into()])] {
        let swapped = class.attempt(Change::Swap { round, children });
        assert_eq!(swapped, refused(classroom::Error::CannotSwap));
    }
    // A game with no move is no game yet.
    assert_eq!(class.rig.call(GetShelf {}).unwrap().len(), 2);
    swap(&mut class, [2, 3]).unwrap();
    assert_eq!(class.rig.call(GetShelf {}).unwrap().len(), 1);
    let locked = lock(&mut class.rig);
    assert_eq!(swap(&mut class, [2, 3]), Err(locked));

    let mut class = Class::of(4, "shax", Format::RoundRobin);
    for round in 1..=2 {
        class.finish_round();
        class.change(Change::RoundAfter(round));
    }
    assert_eq!(swap(&mut class, [0, 1]), refused(classroom::Error::HaveMet));
}

#[test]
fn a_swap_outlasts_results_from_other_tables_and_yields_to_one_from_its_own() {
    for (format, round) in [
        (Format::Swiss, 1),
        (Format::Knockout, 1),
        (Format::Knockout, 2),
    ] {
        for (played, stands) in [(2, true), (0, false)] {
            let mut laptop = Class::of(16, "shax", format);
            if round == 2 {
                laptop.finish_round();
                laptop.change(Change::RoundAfter(1));
            }
            let mut phone = laptop.on_another_device();
            swap(&mut laptop, [0, 1]).unwrap();
            phone.enter(played, FIRST);
            let ids = |class: &Class| Vec::from_iter(class.now().iter().map(|it| it.id));
            let expected = ids(if stands { &laptop } else { &phone });
            let backups = [laptop.backup(), phone.backup()];
            laptop.merge(&backups[1]);
            phone.merge(&backups[0]);
            for device in [&laptop, &phone] {
                assert_eq!(ids(device), expected, "{format:?}, round {round}");
                assert_eq!(device.now()[played].games, [FIRST]);
                assert_eq!(device.view.disagreements, []);
            }
        }
    }
}
