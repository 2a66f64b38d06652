//! What a solution is about, and how hard it is to see.

use std::collections::BTreeSet;

use kgomo_rules::{Ending, Event, Game, LapKind, Point};

use super::{
    Difficulty, Goal, Theme,
    solver::{Prize, haul, takes},
};

/// Past this, a puzzle is only a long count of seeds.
const MOST_EFFORT: usize = 5;

/// `line` is each of the solver's moves, with the position that it is made in.
pub fn theme<G: Game>(goal: Goal, line: &[(G, G::Move)]) -> Theme {
    let ((start, first), (end, last)) = (line[0], line[line.len() - 1]);
    let events = start.events(first);
    let Some((prize, _)) = goal.chase() else {
        let threats = threats(&start.turn_skipped(), Prize::Gain);
        return match goal {
            Goal::Capture(_) if relays(&events) > 0 => Theme::Relay,
            Goal::Capture(_) => Theme::Column,
            _ if haul(&start, first) > 0 => Theme::Strike,
            _ if threats
                .iter()
                .any(|threat| empties_a_target(&events, threat)) =>
            {
                Theme::Escape
            }
            _ if threats
                .iter()
                .any(|threat| landing(threat).is_some_and(|at| landing(&events) == Some(at))) =>
            {
                Theme::Block
            }
            _ => Theme::Plan,
        };
    };
    let threats = threats(&start.after(first).turn_skipped(), prize);
    let threatened: BTreeSet<Point> = threats
        .iter()
        .filter_map(|threat| landing(threat))
        .collect();
    let has = |wanted: fn(&Event) -> bool| events.iter().any(wanted);
    if end
        .after(last)
        .outcome()
        .is_some_and(|outcome| outcome.ending == Ending::Blocked)
    {
        Theme::Trap
    } else if line.len() > 1 && threatened.len() > 1 {
        Theme::Fork
    } else if has(|event| matches!(event, Event::Flew { .. })) {
        Theme::Flight
    } else if has(|event| matches!(event, Event::Jumped { .. })) {
        Theme::Jump
    } else if has(|event| matches!(event, Event::Line { .. })) {
        Theme::Line
    } else if haul(&start, first) == 0 {
        if threats.is_empty() {
            Theme::Plan
        } else {
            Theme::Threat
        }
    } else if relays(&events) > 0 {
        Theme::Relay
    } else {
        Theme::Column
    }
}

/// By the moves, relays and jumps that the solver must see ahead. `None` is too hard to enjoy.
pub fn difficulty<G: Game>(goal: Goal, line: &[(G, G::Move)]) -> Option<Difficulty> {
    let own: usize = line
        .iter()
        .map(|(game, legal)| 1 + twists(&game.events(*legal)))
        .sum();
    let theirs = match goal {
        Goal::Stop(moves) => {
            let threats = threats(&line[0].0.turn_skipped(), Prize::Gain);
            usize::from(moves) - 1
                + threats
                    .iter()
                    .map(|threat| twists(threat))
                    .max()
                    .unwrap_or(0)
        }
        _ => 0,
    };
    match own + theirs {
        1 => Some(Difficulty::Easy),
        2 => Some(Difficulty::Medium),
        3..=MOST_EFFORT => Some(Difficulty::Hard),
        _ => None,
    }
}

/// The events of each move that takes the prize at once.
fn threats<G: Game>(game: &G, prize: Prize) -> Vec<Vec<Event>> {
    let taking = game
        .legal_moves()
        .into_iter()
        .filter(|&legal| takes(game, legal, prize));
    taking.map(|legal| game.events(legal)).collect()
}

fn landing(events: &[Event]) -> Option<Point> {
    events.iter().find_map(|event| match *event {
        Event::Placed { at: to }
        | Event::Slid { to, .. }
        | Event::Flew { to, .. }
        | Event::Jumped { to, .. } => Some(to),
        _ => None,
    })
}

fn relays(events: &[Event]) -> usize {
    events
        .iter()
        .filter(|event| {
            matches!(
                event,
                Event::Lap {
                    kind: LapKind::Relay,
                    ..
                }
            )
        })
        .count()
}

fn twists(events: &[Event]) -> usize {
    relays(events) + usize::from(matches!(events, [Event::Jumped { .. }, ..]))
}

fn empties_a_target(events: &[Event], threat: &[Event]) -> bool {
    let lifts = |hole: &Point| {
        events
            .iter()
            .any(|event| matches!(event, Event::Lap { from, .. } if from == hole))
    };
    threat.iter().any(|event| match event {
        Event::Captured { holes, .. } => holes.iter().any(lifts),
        Event::TakenOff { holes, extra, .. } => !extra && holes.iter().any(lifts),
        _ => false,
    })
}
