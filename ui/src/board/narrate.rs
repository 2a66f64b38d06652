//! The board in words: what to do, what happened, and where everything stands.

use kgomo_api::{BoardView, Cell, Event, LapKind, Note, Played, Point, Prompt, Side};

use crate::{i18n::keyed, words::side_name};

/// What the side to move is asked to do.
pub fn prompt(view: &BoardView) -> Option<String> {
    Some(t!(keyed("prompt", view.prompt?), game = &view.game.0))
}

/// Explains whatever about the last move or the position could look like cheating.
pub fn note(view: &BoardView) -> Option<String> {
    let game = &view.game.0;
    let of_last_move =
        view.last
            .iter()
            .flat_map(|last| &last.events)
            .find_map(|event| match event {
                Event::NoShot(why) => Some(t!(keyed("no-shot", *why))),
                Event::LapLimit => Some(t!("note-lap-limit")),
                _ => None,
            });
    let safe = (!view.safe.is_empty()).then(|| t!("note-safe", game = game));
    let label_parts = view
        .notes
        .iter()
        .filter(|_| view.prompt.is_some())
        .map(|note| match *note {
            Note::BoardFilling => t!(
                "note-board-filling",
                side = side_name(&view.game, Side::First)
            ),
            Note::FirstMill(side) => t!("note-first-mill", side = side_name(&view.game, side)),
            Note::Flying(side) => t!(
                "note-flying",
                side = side_name(&view.game, side),
                game = game
            ),
            Note::Repeated => t!("note-repeated"),
            Note::Opening => t!("note-opening"),
        });
    of_last_move.or(safe).or({ label_parts }.next_back())
}

/// What a point's label is made from. Labels are slow to word, so one is reworded only when this changes.
#[derive(Clone, Copy, PartialEq)]
pub struct PointLabel(Cell, Option<Role>);

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Selected,
    Safe,
    LapEnd(Point),
    Prey,
    Landing,
    Movable,
}

impl PointLabel {
    pub fn of(view: &BoardView, point: Point, inviting: bool) -> Option<PointLabel> {
        let cell = *view.cells.iter().find(|cell| cell.point == point)?;
        let role = match (view.prompt, cell.lap_end) {
            _ if view.selected == Some(point) => Some(Role::Selected),
            _ if view.safe.contains(&point) => Some(Role::Safe),
            _ if !(inviting && view.targets.contains(&point)) => None,
            (_, Some(end)) => Some(Role::LapEnd(end)),
            (Some(prompt), _) if prompt.takes() => Some(Role::Prey),
            (Some(Prompt::Place | Prompt::MoveTo | Prompt::FlyTo), _) => Some(Role::Landing),
            _ => Some(Role::Movable),
        };
        Some(PointLabel(cell, role))
    }

    pub fn name(self, view: &BoardView) -> String {
        let PointLabel(cell, role) = self;
        let (name, game) = (cell.point.to_string(), &view.game.0);
        let what = match cell.owner.map(|side| side_name(&view.game, side)) {
            Some(side) if view.layout.has_holes() => {
                t!("point-hole", point = name, side = side, seeds = cell.count)
            }
            Some(side) => t!("point-piece", point = name, side = side, game = game),
            None => t!("point-empty", point = name),
        };
        let role = match role {
            None => return what,
            Some(Role::Selected) => t!("point-selected"),
            Some(Role::Safe) => t!("point-safe"),
            Some(Role::LapEnd(end)) => t!("point-lap-end", point = end.to_string()),
            Some(Role::Prey) => t!("point-prey"),
            Some(Role::Landing) => t!("point-landing"),
            Some(Role::Movable) => t!("point-movable"),
        };
        format!("{what} {role}")
    }
}

/// The whole position.
pub fn describe_position(view: &BoardView) -> String {
    let sides = Side::BOTH.map(|side| {
        let (name, tally) = (side_name(&view.game, side), view.tallies[side]);
        let own = view
            .cells
            .iter()
            .filter(|cell| cell.owner == Some(side) && cell.count > 0);
        if view.layout.has_holes() {
            let holes: Vec<_> = own
                .map(|cell| format!("{}: {}", cell.point, cell.count))
                .collect();
            let rows = t!(
                "position-holes",
                side = name,
                seeds = tally.on_board,
                holes = holes.join(", ")
            );
            match view.has_heaps {
                true => rows + " " + &t!("position-heap", seeds = view.tallies[!side].lost),
                false => rows,
            }
        } else {
            let points: Vec<_> = own.map(|cell| cell.point.to_string()).collect();
            t!(
                "position-pieces",
                side = name,
                count = points.len(),
                points = points.join(", "),
                hand = tally.in_hand
            )
        }
    });
    sides.join(" ")
}

pub fn news(view: &BoardView) -> String {
    view.news
        .iter()
        .flat_map(|played| move_made(view, played))
        .collect::<Vec<_>>()
        .join(" ")
}

fn move_made(view: &BoardView, played: &Played) -> Vec<String> {
    let side = &side_name(&view.game, played.side);
    let travel = |key: &str, from: &Point, to: &Point| {
        t!(
            key,
            side = side,
            from = from.to_string(),
            to = to.to_string()
        )
    };
    let is_relay = |event: &&Event| {
        matches!(
            event,
            Event::Lap {
                kind: LapKind::Relay,
                ..
            }
        )
    };
    let sentence = |event: &Event| {
        Some(match event {
            Event::Placed { at } => t!("news-placed", side = side, point = at.to_string()),
            Event::Slid { from, to } => travel("news-slid", from, to),
            Event::Flew { from, to } => travel("news-flew", from, to),
            Event::Jumped { from, to } => travel("news-jumped", from, to),
            Event::Line { points } => t!(
                "news-line",
                game = &view.game.0,
                points = points.map(|point| point.to_string()).join(", ")
            ),
            Event::NoShot(why) => t!(keyed("no-shot", *why)),
            Event::Shot { at } => t!("news-shot", side = side, point = at.to_string()),
            Event::Removed { at } => t!("news-removed", side = side, point = at.to_string()),
            Event::Passed => t!("news-passed", side = side),
            Event::Lap {
                kind: LapKind::First,
                from,
                ..
            } => {
                t!(
                    "news-sowed",
                    side = side,
                    point = from.to_string(),
                    laps = 1 + played.events.iter().filter(is_relay).count()
                )
            }
            Event::Lap { .. } => return None,
            Event::Captured {
                holes: [front, back],
                seeds,
            } => {
                t!(
                    "news-captured",
                    side = side,
                    seeds = *seeds,
                    front = front.to_string(),
                    back = back.to_string()
                )
            }
            Event::TakenOff { holes, seeds, .. } => {
                let points: Vec<_> = holes.iter().map(Point::to_string).collect();
                t!(
                    "news-taken-off",
                    side = side,
                    seeds = *seeds,
                    points = points.join(", ")
                )
            }
            Event::LapLimit => t!("note-lap-limit"),
        })
    };
    played.events.iter().filter_map(sentence).collect()
}
