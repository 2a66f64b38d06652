//! Each of the coach's reasons is checked on seeded random positions, by playing moves out through
//! the rules' text interface and reading the boards. None of the coach's own helpers is used.

mod review;

use std::collections::{HashMap, HashSet};

use kgomo_engine::{
    Engine, Line, Score,
    coach::{self, Advice, Motive},
};
use kgomo_rules::{Event, Game, Note, Playthrough, Point, Rules, Side, with_history};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

const NEVER: &dyn Fn() -> bool = &|| false;

fn full() -> bool {
    std::env::var_os("KGOMO_FULL").is_some_and(|value| value == "1")
}

/// Every unfinished position of seeded random games under each rule set.
fn positions(games: u64, mut visit: impl FnMut(&Playthrough, &mut Pcg32)) {
    let games = if full() { 20 * games } else { games };
    for (rules, stream) in Rules::all().zip(0..) {
        for seed in 0..games {
            let (mut game, mut rng) = (
                Playthrough::new(rules),
                Pcg32::seed_from_u64(stream << 32 | seed),
            );
            while let Some(text) = game.legal().choose(&mut rng) {
                visit(&game, &mut rng);
                game.play(text).unwrap();
            }
        }
    }
}

fn advice_on_any_move(game: &Playthrough, rng: &mut Pcg32) -> Advice {
    let line = Line {
        moves: vec![game.legal().choose(rng).unwrap().clone()],
        score: Score::Estimate(0),
    };
    coach::advise(game, &line).unwrap()
}

fn set_up(rules: &str, position: &str) -> Playthrough {
    Playthrough::from_position(rules.parse().unwrap(), position).unwrap()
}

fn after(game: &Playthrough, text: &str) -> Playthrough {
    let mut next = game.clone();
    next.play(text).unwrap();
    next
}

fn children(game: &Playthrough) -> Vec<Playthrough> {
    game.legal().iter().map(|text| after(game, text)).collect()
}

/// What each move of the side that is not to move would do.
fn if_skipped(game: &Playthrough) -> Vec<Vec<Event>> {
    with_history!(game.history(), history => {
        let skipped = history.current().turn_skipped();
        skipped.legal_moves().into_iter().map(|legal| skipped.events(legal)).collect()
    })
}

fn owner(game: &Playthrough, point: Point) -> Option<Side> {
    game.scene(&[])
        .cells
        .into_iter()
        .find(|cell| cell.point == point)
        .unwrap()
        .owner
}

fn held(game: &Playthrough, line: &[Point; 3], side: Side) -> usize {
    line.iter()
        .filter(|&&point| owner(game, point) == Some(side))
        .count()
}

fn lost_by(side: Side, before: &Playthrough, after: &Playthrough) -> u8 {
    let on_board = |game: &Playthrough| game.scene(&[]).tallies[side].on_board;
    on_board(before).saturating_sub(on_board(after))
}

fn has_first_mill(game: &Playthrough, side: Side) -> bool {
    game.scene(&[]).notes.contains(&Note::FirstMill(side))
}

fn won_by(game: &Playthrough, side: Side) -> bool {
    game.outcome()
        .is_some_and(|outcome| outcome.winner == Some(side))
}

fn can_strike(game: &Playthrough, side: Side) -> bool {
    let strikes = |next: &Playthrough| {
        won_by(next, side)
            || lost_by(!side, game, next) > 0
            || (has_first_mill(next, side) && !has_first_mill(game, side))
    };
    game.turn() == side && children(game).iter().any(strikes)
}

fn paths(game: &Playthrough) -> usize {
    game.legal()
        .iter()
        .map(|text| text.split('x').next().unwrap().to_owned())
        .collect::<HashSet<_>>()
        .len()
}

/// The holes that a move empties, and their seeds.
fn haul(events: &[Event]) -> (Vec<Point>, u8) {
    let mut haul = (Vec::new(), 0);
    for event in events {
        let (holes, seeds) = match event {
            Event::Captured { holes, seeds } => (&holes[..], seeds),
            Event::TakenOff { holes, seeds, .. } => (&holes[..], seeds),
            _ => continue,
        };
        haul.0.extend(holes);
        haul.1 += seeds;
    }
    haul
}

fn threatens_capture(game: &Playthrough, holes: &[Point], seeds: u8) -> bool {
    if_skipped(game)
        .iter()
        .any(|events| haul(events) == (holes.to_vec(), seeds))
}

fn is_true(before: &Playthrough, Advice { deed, reason, .. }: &Advice) -> bool {
    let (now, side) = (after(before, &deed.notation), before.turn());
    let every_line = |test: &dyn Fn(&[Point; 3]) -> bool| {
        !reason.lines.is_empty() && reason.lines.iter().all(test)
    };
    let through_landing = |line: &[Point; 3]| line.contains(&deed.to.unwrap());
    let made = |line: &[Point; 3]| through_landing(line) && held(&now, line, side) == 3;
    let would_make = |game, line: &[Point; 3]| {
        if_skipped(game)
            .concat()
            .contains(&Event::Line { points: *line })
    };
    match reason.motive {
        Motive::ShutsIn => {
            now.legal() == ["pass"]
                || (won_by(&now, side) && now.scene(&[]).tallies[!side].on_board > 2)
        }
        Motive::Wins => won_by(&now, side),
        Motive::Draws => now
            .outcome()
            .is_some_and(|outcome| outcome.winner.is_none()),
        Motive::Mill => every_line(&made) && lost_by(!side, before, &now) == 1,
        Motive::FirstMill => {
            every_line(&made) && has_first_mill(&now, side) && !has_first_mill(before, side)
        }
        Motive::Captures => reason.count > 0 && lost_by(!side, before, &now) == reason.count,
        Motive::TwoThreats => {
            reason.points.len() >= 2
                && every_line(&|line| would_make(&now, line))
                && children(&now).iter().all(|reply| can_strike(reply, side))
        }
        Motive::Blocks => every_line(&|line| {
            through_landing(line) && held(&now, line, !side) == 2 && would_make(before, line)
        }),
        Motive::SavesColumn => {
            let spares = |reply: &Playthrough| {
                let lost = lost_by(side, &now, reply);
                lost < reason.count && haul(&reply.last_events()).0.first() != reason.points.first()
            };
            threatens_capture(before, &reason.points, reason.count)
                && children(&now).iter().all(spares)
        }
        Motive::OpensMill => every_line(&|line| {
            let stays_open = |reply: &Playthrough| {
                held(reply, line, !side) == 0 && lost_by(side, &now, reply) == 0
            };
            held(before, line, side) == 3
                && held(&now, line, side) == 2
                && children(&now).iter().all(stays_open)
        }),
        Motive::HemsIn => {
            paths(&now) == usize::from(reason.count) && if_skipped(before).len() > paths(&now)
        }
        Motive::Threatens if reason.count > 0 => {
            threatens_capture(&now, &reason.points, reason.count)
        }
        Motive::Threatens => {
            every_line(&|line| held(&now, line, side) == 2 && would_make(&now, line))
        }
        Motive::OpenLines => {
            reason.lines.len() == usize::from(reason.count)
                && every_line(&|line| through_landing(line) && held(&now, line, !side) == 0)
        }
        Motive::MakesRoom => {
            let movements: HashSet<String> = if_skipped(&now)
                .iter()
                .map(|events| format!("{:?}", events[0]))
                .collect();
            movements.len() == usize::from(reason.count) && movements.len() > paths(before)
        }
        Motive::Only => before.legal().len() == 1,
        Motive::Quiet => reason.lines.is_empty() && reason.points.is_empty(),
    }
}

#[test]
fn every_kind_of_reason_is_given_and_is_true_of_its_position() {
    let mut given: HashMap<Motive, u32> = HashMap::new();
    positions(25, |game, rng| {
        let advice = advice_on_any_move(game, rng);
        assert!(
            is_true(game, &advice),
            "{advice:?} after --rules {} {}",
            game.rules(),
            game.moves().join(" ")
        );
        *given.entry(advice.reason.motive).or_default() += 1;
    });
    assert_eq!(given.len(), Motive::Quiet as usize + 1, "{given:?}");
}

#[test]
fn where_to_look_bears_on_the_move() {
    positions(3, |game, rng| {
        let Advice {
            deed, reason, look, ..
        } = advice_on_any_move(game, rng);
        let concerned: Vec<Point> = [deed.from, deed.to]
            .into_iter()
            .flatten()
            .chain(deed.taken)
            .chain(reason.points)
            .collect();
        assert!(look.len() <= 3);
        assert_eq!(
            look.iter().any(|point| concerned.contains(point)),
            deed.notation != "pass",
            "{}",
            game.position()
        );
    });
}

fn forces_a_win(game: &Playthrough, side: Side, moves: u8) -> bool {
    if game.outcome().is_some() || moves == 0 {
        return won_by(game, side);
    }
    let mut next = game.legal().into_iter().map(|text| after(game, &text));
    if game.turn() == side {
        next.any(|next| forces_a_win(&next, side, moves - 1))
    } else {
        next.all(|next| forces_a_win(&next, side, moves))
    }
}

#[test]
fn a_win_in_so_many_moves_holds_against_every_defence() {
    let (mut engine, mut lengths) = (Engine::new(), HashSet::new());
    positions(4, |game, _| {
        let advice = coach::advise(game, &engine.analyse(game, 1_000, 1, NEVER)[0]).unwrap();
        // Flying makes too many lines of three moves to try them all.
        let longest = if game.legal().len() < 12 { 3 } else { 2 };
        if let Some(moves) = advice.wins_in.filter(|&moves| moves <= longest) {
            let played = after(game, &advice.deed.notation);
            assert!(
                forces_a_win(&played, game.turn(), moves - 1),
                "{} {}",
                game.rules(),
                game.moves().join(" ")
            );
            lengths.insert(moves);
        }
    });
    assert_eq!(lengths.len(), 3);
}

#[test]
fn a_threat_is_a_move_that_works_if_it_is_ignored_and_none_is_missed() {
    let mut warned = 0;
    positions(4, |game, rng| {
        let (threats, side) = (coach::threats(game), game.turn());
        let text = game.legal().choose(rng).unwrap().clone();
        let now = after(game, &text);
        // Sowing, a shot or a vacated point changes what the other side can do.
        let places = matches!(now.last_events()[..], [Event::Placed { .. }]);
        if places && now.outcome().is_none() && now.legal().len() > 1 && game.legal().len() > 1 {
            let stands = threats
                .iter()
                .any(|threat| !threat.lines.is_empty() && threat.to.unwrap().to_string() != text);
            assert_eq!(
                can_strike(&now, !side),
                stands,
                "{} {text}",
                game.position()
            );
            warned += usize::from(stands);
        }
        if let [largest] = &threats[..]
            && largest.seeds > 0
        {
            let seeds = if_skipped(game).into_iter().map(|events| haul(&events).1);
            assert_eq!(seeds.max(), Some(largest.seeds));
        }
    });
    assert!(warned > 100, "{warned}");
}

#[test]
fn a_mill_that_would_not_shoot_is_no_threat() {
    let stepped_out = |rules| {
        after(
            &set_up(rules, "xxx/.../.../.o..../o.o/x../o.o x 0 0"),
            "g7-g4",
        )
    };
    assert_eq!(coach::threats(&stepped_out("morabaraba-classic")).len(), 1);
    assert_eq!(coach::threats(&stepped_out("morabaraba")), []);
}

#[test]
fn being_shut_in_is_a_threat_where_it_would_lose() {
    // Two cows can step to d6, and no other can move.
    let position = "xxx/x.o/oo./oo...o/.../.../... x 0 0";
    let landings = |rules| -> Vec<_> {
        let threats = coach::threats(&set_up(rules, position));
        threats
            .iter()
            .map(|it| it.to.unwrap().to_string())
            .collect()
    };
    // The others make mills. In Shax, whoever is shut in only passes.
    assert_eq!(landings("morabaraba"), ["d6", "c4", "e5"]);
    assert_eq!(landings("shax"), ["c4"]);
}

#[test]
fn a_hint_keeps_to_a_cow_that_has_already_landed() {
    // The mill at g7 is open, and so is the one at a1.
    let game = set_up("morabaraba", "xx./..o/o../x...o./.../.../... x 7 7");
    for landing in ["g7", "a1"] {
        let advice = coach::hint(&game, &[landing.parse().unwrap()], NEVER).unwrap();
        assert!(advice.deed.notation.starts_with(landing), "{advice:?}");
    }
}

#[test]
fn a_hint_keeps_to_a_sowing_that_has_already_captured() {
    let game = Playthrough::new("moruba-traditional,columns=12,extra=3".parse().unwrap());
    let legal = game.legal();
    let mut taps = legal.last().unwrap().split('x');
    let draft = [(); 2].map(|()| taps.next().unwrap().parse::<Point>().unwrap());
    let Advice { deed, .. } = coach::hint(&game, &draft, NEVER).unwrap();
    assert_eq!((deed.from, deed.extra.len()), (Some(draft[0]), 3));
    assert!(deed.extra.contains(&draft[1]), "{deed:?}");
}

#[test]
fn a_hint_never_passes_over_a_win_for_a_plainer_move() {
    let mut hinted = 0;
    positions(2, |game, _| {
        let wins = |next: &Playthrough| won_by(next, game.turn());
        if children(game).iter().any(wins) {
            let advice = coach::hint(game, &[], &|| true).unwrap();
            assert!(
                wins(&after(game, &advice.deed.notation)),
                "{}",
                game.position()
            );
            hinted += 1;
        }
    });
    assert!(hinted > 5, "{hinted}");
}
