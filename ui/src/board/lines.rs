//! Boards of points and lines: Morabaraba, Shax and Tsoro Yematatu. Their skins are in `board.css`.

use kgomo_api::{Event, Layout, Point, Prompt};
use leptos::prelude::*;

use super::{Board, animate::Motion, geometry::Geometry};

pub fn layers(board: Board, geometry: Memo<Geometry>) -> AnyView {
    let fixed = geometry.get_untracked();
    let grooves: String = board
        .view
        .with_untracked(|view| view.lines.iter().map(|line| fixed.path(line)).collect());
    let links: String = board
        .view
        .with_untracked(|view| view.links.iter().map(|link| fixed.path(link)).collect());
    let grooves = grooves + &links;
    let hollows = fixed.dots(board.points());
    let spots = board
        .points()
        .into_iter()
        .enumerate()
        .map(|(index, point)| spot(board, fixed, index, point));
    view! {
        <svg class="ground" viewBox=fixed.view_box()>
            <g class="lip"><path class="groove" d=grooves.clone() /><path class="hollow" d=hollows.clone() /></g>
            <g class="cut"><path class="groove" d=grooves /><path class="hollow" d=hollows /></g>
            {coordinates(fixed, &board.points())}
        </svg>
        <svg viewBox=fixed.view_box()>
            <path class="open" d=move || open_points(board, fixed) />
            <path class="trail" d=move || last_path(board, fixed, trail) />
            <path class="mill" d=move || mills(board, fixed) />
        </svg>
        {spots.collect_view()}
    }
    .into_any()
}

/// A grid has its letters and numbers along two edges. A triangle's points are each named.
fn coordinates(geometry: Geometry, points: &[Point]) -> impl IntoView + use<> {
    let label = |x: f64, y: f64, name: &str| view! { <text x=x y=y>{name.to_string()}</text> };
    let labels: Vec<_> = match geometry.layout {
        Layout::Grid { size } => (0..size)
            .map(|nth| Point {
                file: nth,
                rank: nth,
            })
            .flat_map(|point| {
                let ((x, y), name) = (geometry.at(point), point.to_string());
                [
                    label(x, geometry.height - 12.0, &name[..1]),
                    label(15.0, y + 7.0, &name[1..]),
                ]
            })
            .collect(),
        _ => points
            .iter()
            .map(|&point| {
                let (x, y) = geometry.at(point);
                // Clear of the pieces and the lines.
                let (across, down) = match (point.file, point.rank) {
                    (_, 0) => (0.0, 58.0),
                    (0, _) => (-62.0, 5.0),
                    (1, 1) => (20.0, 62.0),
                    _ => (62.0, 5.0),
                };
                label(x + across, y + down, &point.to_string())
            })
            .collect(),
    };
    view! { <g class="coordinates">{labels}</g> }
}

/// Where a piece may be placed. They stay lit while one is, as putting them out is a frame's work.
fn open_points(board: Board, geometry: Geometry) -> String {
    let view = board.view.read();
    let placing = board.inviting.get() && view.prompt == Some(Prompt::Place);
    geometry.dots(view.targets.iter().copied().filter(|_| placing))
}

fn trail(event: &Event) -> Option<Vec<Point>> {
    match *event {
        Event::Slid { from, to } | Event::Flew { from, to } | Event::Jumped { from, to } => {
            Some(vec![from, to])
        }
        _ => None,
    }
}

/// A path for each event of the last move that `pick` gives points for.
fn last_path(board: Board, geometry: Geometry, pick: fn(&Event) -> Option<Vec<Point>>) -> String {
    if board.animating.get() {
        return String::new();
    }
    board.view.with(|view| {
        view.last
            .iter()
            .flat_map(|last| &last.events)
            .filter_map(pick)
            .map(|points| geometry.path(&points))
            .collect()
    })
}

fn mills(board: Board, geometry: Geometry) -> String {
    match board.motion.get() {
        Some(Motion::Line(points)) => geometry.path(&points),
        _ => last_path(board, geometry, |event| match event {
            Event::Line { points } => Some(points.to_vec()),
            _ => None,
        }),
    }
}

/// The classes that say what a point means just now.
fn meaning(board: Board, point: Point, moving: bool) -> String {
    let mut classes = vec![if moving { "spot moving" } else { "spot" }];
    if !board.animating.get() {
        board.view.with(|view| {
            classes.extend(
                view.last
                    .iter()
                    .flat_map(|last| &last.events)
                    .filter_map(|event| match *event {
                        Event::Placed { at }
                        | Event::Slid { to: at, .. }
                        | Event::Flew { to: at, .. }
                        | Event::Jumped { to: at, .. }
                            if at == point =>
                        {
                            Some("last")
                        }
                        Event::Shot { at } | Event::Removed { at } if at == point => Some("taken"),
                        _ => None,
                    }),
            );
            classes.extend((view.selected == Some(point)).then_some("selected"));
            classes.extend(view.safe.contains(&point).then_some("safe"));
            classes.extend(board.is_target(point).then_some(match view.prompt {
                Some(Prompt::Shoot | Prompt::Remove) => "prey",
                Some(Prompt::MoveTo | Prompt::FlyTo) => "landing",
                Some(Prompt::Place) => "",
                _ => "movable",
            }));
        });
    }
    classes.join(" ").trim_end().into()
}

fn spot(board: Board, geometry: Geometry, index: usize, point: Point) -> impl IntoView {
    let cell = board.cell(index);
    let motion = Memo::new(move |_| board.motion.get().filter(|motion| motion.touches(point)));
    let piece = move || {
        let side: &str = cell
            .get()
            .and_then(|cell| cell.owner)
            .map_or("none", Into::into);
        format!("piece {side} {}", motion.get().map_or("", Motion::class))
    };
    let back = move |share| match motion.get() {
        Some(Motion::Travel { from, .. }) => geometry.part_shift(point, from, share),
        _ => "none".into(),
    };
    view! {
        <span class=move || meaning(board, point, motion.get().is_some()) style:inset=geometry.inset(point)>
            <span class=piece data-piece=point.to_string() style=("--from", move || back(1.0)) style=("--midway", move || back(0.5))></span>
        </span>
    }
}
