//! Rings and arrows drawn over any board, for hints, lessons and previews.

use kgomo_api::{Point, Prompt};
use leptos::prelude::*;

use super::{Board, geometry::Geometry};

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// Look here.
    Ring(Point),
    /// Take care here. It is dashed as well as red.
    Danger(Point),
    Arrow(Point, Point),
    Line([Point; 3]),
    /// The way that seeds are sown, from one hole round to another.
    Lap(Point, Point),
    /// A hand that shows a move: it taps one point, or goes from one to another.
    Hand(Point, Point),
}

pub fn layer(board: Board, geometry: Memo<Geometry>) -> impl IntoView {
    let preview = move || {
        let from = board
            .previewed
            .get()
            .filter(|&point| board.is_target(point))?;
        let end = board
            .view
            .with(|view| view.cells.iter().find(|cell| cell.point == from)?.lap_end)?;
        Some([Mark::Ring(end), Mark::Lap(from, end)])
    };
    let marks = move || {
        let mut marks = board.marks.get();
        // Red is lost among so many red sights, so the holes that are still to be taken get the rings.
        if !marks.is_empty() && board.view.read().prompt == Some(Prompt::TakeExtra) {
            let ring = |mark| match mark {
                Mark::Danger(hole) if board.view.read().targets.contains(&hole) => {
                    Some(Mark::Ring(hole))
                }
                _ => None,
            };
            marks = marks.into_iter().filter_map(ring).collect();
        }
        let marks = marks.into_iter().chain(preview().into_iter().flatten());
        marks.map(|mark| draw(mark, geometry.get())).collect_view()
    };
    let hand = move || {
        let (marks, geometry) = (board.marks.read(), geometry.get());
        let Some(&Mark::Hand(from, to)) = marks.last() else {
            return None;
        };
        Some(view! { <span class="spot pointer" style:inset=geometry.inset(from) style=("--to", geometry.shift(from, to))></span> }.into_any())
    };
    view! { <svg class="marks" viewBox=move || geometry.get().view_box()>{marks}</svg>{hand} }
}

fn draw(mark: Mark, geometry: Geometry) -> impl IntoView {
    let ring = |point| geometry.path(&[point]) + "m0-46a46 46 0 1 0 .1 0";
    let (class, path) = match mark {
        Mark::Ring(point) => ("ring", ring(point)),
        Mark::Danger(point) => ("danger", ring(point)),
        Mark::Line(points) => ("line", geometry.path(&points)),
        Mark::Arrow(from, to) => ("arrow", arrow(geometry.at(from), geometry.at(to))),
        Mark::Lap(from, to) => ("lap", lap(geometry, from, to)),
        Mark::Hand(..) => ("", String::new()),
    };
    view! { <g class=class><path class="edge" d=path.clone() /><path d=path /></g> }
}

/// An arrowhead between each hole and the next, where it hides no seed.
fn lap(geometry: Geometry, from: Point, to: Point) -> String {
    let (mut path, mut hole) = (String::new(), from);
    for _ in 0..2 * geometry.files() {
        let next = geometry.next_hole(hole);
        let ((x1, y1), (x2, y2)) = (geometry.at(hole), geometry.at(next));
        let length = (x2 - x1).hypot(y2 - y1);
        let (across, down) = (13.0 * (x2 - x1) / length, 13.0 * (y2 - y1) / length);
        let (x, y) = ((x1 + x2 + across) / 2.0, (y1 + y2 + down) / 2.0);
        for side in [-1.0, 1.0] {
            path += &format!(
                "M{x:.0} {y:.0}l{:.0} {:.0}",
                side * down - across,
                -side * across - down
            );
        }
        if next == to {
            break;
        }
        hole = next;
    }
    path
}

fn arrow((x1, y1): (f64, f64), (x2, y2): (f64, f64)) -> String {
    if (x1, y1) == (x2, y2) {
        return String::new();
    }
    let angle = (y2 - y1).atan2(x2 - x1);
    let step = |(x, y): (f64, f64), turn: f64, length: f64| {
        (
            x + length * (angle + turn).cos(),
            y + length * (angle + turn).sin(),
        )
    };
    let (tail, tip) = (step((x1, y1), 0.0, 26.0), step((x2, y2), 0.0, -22.0));
    let [tail, left, tip, right] = [tail, step(tip, 0.6, -24.0), tip, step(tip, -0.6, -24.0)]
        .map(|(x, y)| format!("{x:.0} {y:.0}"));
    format!("M{tail} {tip}M{left} {tip} {right}")
}
