//! What must hold for every game, under every rule set and any house rules.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use kgomo_rules::{
    Arrangement, Event, Game, GameText, LapKind, Playthrough, Point, Refusal, Side, Step,
    with_history,
};
use rand::{Rng, seq::IndexedRandom};

use crate::support::{at_every_moment, describe, full};

fn board_points(game: &Playthrough) -> Vec<Point> {
    game.scene(&[])
        .cells
        .iter()
        .map(|cell| cell.point)
        .collect()
}

#[test]
fn games_end_and_have_moves_until_they_do() {
    at_every_moment(40, |game, _| {
        assert_eq!(
            game.outcome().is_some(),
            game.legal().is_empty(),
            "{}",
            describe(game)
        );
        assert_eq!(game.outcome().is_some(), game.scene(&[]).prompt.is_none());
        assert_eq!(
            game.perft(1),
            game.legal().len() as u64,
            "{}",
            describe(game)
        );
    });
}

/// Every placement and path with each first shot, and each listed move with one shot more or less.
fn conceivable_moves(game: &Playthrough) -> BTreeSet<String> {
    let points = board_points(game);
    let places = points.iter().map(Point::to_string);
    let shifts = points
        .iter()
        .flat_map(|from| points.iter().map(move |to| format!("{from}-{to}")));
    let listed = game.legal();
    let one_less = listed
        .iter()
        .filter_map(|text| Some(text.rsplit_once('x')?.0.to_owned()));
    let stems = places
        .chain(shifts)
        .chain(one_less)
        .chain(listed.clone())
        .chain([String::new()]);
    let with_shots = |stem: String| {
        // Shots are listed in alphabetical order, so only a later one makes a new move.
        let last_shot = stem
            .rsplit_once('x')
            .map(|(_, name)| name.parse::<Point>().unwrap());
        let later = points.iter().filter(|&&point| Some(point) > last_shot);
        later
            .map(|point| format!("{stem}x{point}"))
            .chain([stem.clone()])
            .collect::<Vec<_>>()
    };
    stems
        .flat_map(with_shots)
        .chain(["pass".to_owned()])
        .collect()
}

#[test]
fn every_listed_move_plays_and_no_other_does() {
    at_every_moment(2, |game, rng| {
        let after_pass = game.last_events() == [Event::Passed];
        if after_pass || game.outcome().is_some() || rng.random_ratio(1, 40) {
            let mut trial = game.clone();
            let plays = |text: &String| trial.play(text).is_ok() && trial.undo();
            let played: Vec<String> = conceivable_moves(game).into_iter().filter(plays).collect();
            assert_eq!(played, game.legal(), "{}", describe(game));
        }
    });
}

#[test]
fn undo_restores_all_that_can_be_seen() {
    at_every_moment(4, |game, rng| {
        let mut trial = game.clone();
        let mut made = 0;
        while let Some(text) = trial.legal().choose(rng).filter(|_| made < 3) {
            trial.play(text).unwrap();
            made += 1;
        }
        assert!((0..made).all(|_| trial.undo()));
        let seen = |game: &Playthrough| {
            (
                game.position(),
                game.legal(),
                game.scene(&[]),
                game.last_events(),
            )
        };
        assert_eq!(seen(&trial), seen(game), "{}", describe(game));
        assert_eq!(trial.undo(), game.ply() > 0);
    });
}

#[test]
fn rules_positions_and_games_read_back_as_written() {
    at_every_moment(6, |game, rng| {
        assert_eq!(game.rules().to_string().parse(), Ok(game.rules()));
        let set_up = Playthrough::from_position(game.rules(), &game.position()).unwrap();
        assert_eq!(set_up.position(), game.position());
        if game.outcome().is_some() || rng.random_ratio(1, 30) {
            for game in [game.clone(), set_up] {
                let written = GameText {
                    tags: Vec::new(),
                    game,
                };
                let read = GameText::read(written.to_string().as_bytes()).unwrap();
                let whole = |game: Playthrough| (game.rules(), game.start(), game.moves());
                assert_eq!(whole(read.game), whole(written.game));
            }
        }
    });
}

#[test]
fn arranging_the_pieces_by_hand_writes_the_same_position() {
    at_every_moment(2, |game, _| {
        let (scene, turn) = (game.scene(&[]), game.turn());
        let arranged = Arrangement::new(
            game.rules(),
            &scene.cells,
            turn,
            scene.tallies[turn].in_hand,
        );
        assert_eq!(arranged.position, game.position());
    });
}

#[test]
fn cows_and_seeds_are_conserved() {
    let (mut at_start, mut shot) = (0, 0);
    at_every_moment(6, |game, _| {
        let scene = game.scene(&[]);
        let mut all = 0;
        for side in Side::BOTH {
            let tally = scene.tallies[side];
            let own = scene.cells.iter().filter(|cell| cell.owner == Some(side));
            assert_eq!(own.map(|cell| cell.count).sum::<u8>(), tally.on_board);
            all += usize::from(tally.in_hand + tally.on_board);
        }
        let gone = |event| match event {
            Event::Shot { .. } | Event::Removed { .. } => 1,
            Event::TakenOff { seeds, .. } => usize::from(seeds),
            _ => 0,
        };
        if game.ply() == 0 {
            (at_start, shot) = (all, 0);
        }
        shot += game.last_events().into_iter().map(gone).sum::<usize>();
        assert_eq!(
            usize::from(scene.tallies[Side::First].lost + scene.tallies[Side::Second].lost),
            shot
        );
        assert_eq!(all + shot, at_start, "{}", describe(game));
    });
}

fn check_symmetries<G: Game>(game: &G) {
    for symmetry in 0..game.symmetries() {
        let mirrored = game.mirrored(symmetry);
        let moves = mirrored.legal_moves();
        assert_eq!(mirrored.outcome(), game.outcome(), "{game}");
        assert_eq!(moves.len(), game.legal_moves().len(), "{game}");
        for original in game.legal_moves() {
            let image = game.mirror_move(original, symmetry);
            assert!(moves.contains(&image), "{game}: {original:?}");
            assert_eq!(
                mirrored.after(image),
                game.after(original).mirrored(symmetry)
            );
        }
    }
}

#[test]
fn symmetric_positions_have_symmetric_moves() {
    at_every_moment(
        2,
        |game, _| with_history!(game.history(), past => check_symmetries(past.current())),
    );
}

#[test]
fn states_share_a_table_key_only_if_they_are_the_same() {
    let mut seen = HashMap::new();
    at_every_moment(10, |game, _| {
        let (key, state) = with_history!(game.history(), past => {
            (past.current().table_key(u8::MAX), format!("{:?}", past.current()))
        });
        let first = seen
            .entry((game.rules().to_string(), key))
            .or_insert_with(|| state.clone());
        assert_eq!(*first, state);
    });
}

/// Follows every target from `draft`, and returns the whole moves reached.
fn tap_on(game: &Playthrough, draft: &[Point], points: &[Point]) -> BTreeSet<String> {
    let mut moves = BTreeSet::new();
    let targets = game.scene(draft).targets;
    for &point in points {
        let reached = match game.tap(draft, point) {
            Ok(Step::Whole(text)) => BTreeSet::from([text]),
            Ok(Step::Part(longer)) if longer.len() > draft.len() => tap_on(game, &longer, points),
            _ => {
                assert!(
                    !targets.contains(&point),
                    "{point} after {draft:?}: {}",
                    describe(game)
                );
                continue;
            }
        };
        assert!(
            targets.contains(&point) && !reached.is_empty(),
            "{point}: {}",
            describe(game)
        );
        moves.extend(reached);
    }
    moves
}

#[test]
fn the_targets_lead_to_every_legal_move_and_nowhere_else() {
    at_every_moment(3, |game, _| {
        let mut legal = game.legal();
        // Three extra holes can be tapped in six orders.
        if legal.len() > 2_000 && !full() {
            return;
        }
        legal.retain(|text| text != "pass");
        assert_eq!(
            Vec::from_iter(tap_on(game, &[], &board_points(game))),
            legal,
            "{}",
            describe(game)
        );
    });
}

#[test]
fn tapping_in_the_order_of_the_notation_plays_the_move() {
    at_every_moment(6, |game, rng| {
        let Some(text) = game
            .legal()
            .choose(rng)
            .filter(|&text| text != "pass")
            .cloned()
        else {
            return;
        };
        let names = text.split(['-', 'x']).filter(|name| !name.is_empty());
        let taps: Vec<Point> = names.map(|name| name.parse().unwrap()).collect();
        let mut played = game.clone();
        played.play(&text).unwrap();
        for made in 0..taps.len() {
            let last = made + 1 == taps.len();
            let step = if last {
                Step::Whole(text.clone())
            } else {
                Step::Part(taps[..=made].to_vec())
            };
            assert_eq!(game.tap(&taps[..made], taps[made]), Ok(step));
            assert!(
                played
                    .last_events()
                    .starts_with(&game.draft_events(&taps[..made]))
            );
        }
    });
}

#[test]
fn a_draft_that_no_taps_lead_to_is_refused() {
    at_every_moment(2, |game, rng| {
        let points = board_points(game);
        let draft: Vec<Point> = (0..rng.random_range(6..9))
            .map(|_| *points.choose(rng).unwrap())
            .collect();
        let refusal = if game.outcome().is_some() {
            Refusal::GameOver
        } else {
            Refusal::NotAMove
        };
        assert_eq!(game.tap(&draft, points[0]), Err(refusal));
        assert_eq!(game.scene(&draft), game.scene(&[]));
        assert_eq!(game.draft_events(&draft), []);
    });
}

fn counts(game: &Playthrough) -> BTreeMap<Point, u8> {
    game.scene(&[])
        .cells
        .iter()
        .map(|cell| (cell.point, cell.count))
        .collect()
}

fn act_out(event: Event, board: &mut BTreeMap<Point, u8>) {
    let mut set = |point, count| board.insert(point, count).unwrap();
    match event {
        Event::Placed { at } => assert_eq!(set(at, 1), 0),
        Event::Slid { from, to } | Event::Flew { from, to } | Event::Jumped { from, to } => {
            assert_eq!((set(from, 0), set(to, 1)), (1, 0));
        }
        Event::Shot { at } | Event::Removed { at } => assert_eq!(set(at, 0), 1),
        Event::Captured { holes, seeds } => assert_eq!(set(holes[0], 0) + set(holes[1], 0), seeds),
        Event::TakenOff { holes, seeds, .. } => {
            let emptied = Vec::from_iter(holes.into_iter().map(|hole| set(hole, 0)));
            assert!(!emptied.contains(&0) && emptied.iter().sum::<u8>() == seeds);
        }
        Event::Lap { kind, from, drops } => {
            if kind != LapKind::Captured {
                assert_eq!(usize::from(set(from, 0)), drops.len());
            }
            drops
                .into_iter()
                .for_each(|hole| *board.get_mut(&hole).unwrap() += 1);
        }
        Event::Line { points } => assert!(points.iter().all(|point| board[point] == 1)),
        Event::NoShot(_) | Event::Passed | Event::LapLimit => {}
    }
}

#[test]
fn acting_out_the_events_gives_the_next_board() {
    let mut board = BTreeMap::new();
    at_every_moment(6, |game, _| {
        if game.ply() == 0 {
            board = counts(game);
        }
        game.last_events()
            .into_iter()
            .for_each(|event| act_out(event, &mut board));
        assert_eq!(board, counts(game), "{}", describe(game));
    });
}
