//! Boards of holes in rows: Moruba.

use kgomo_api::{Event, LapKind, Point, Side};
use leptos::prelude::*;

use super::{Board, animate::Motion, geometry::Geometry};

/// A fuller hole looks no fuller. Its count says the rest.
const MOST_DRAWN: u8 = 22;

pub fn layers(board: Board, geometry: Memo<Geometry>) -> AnyView {
    let holes = board
        .points()
        .into_iter()
        .enumerate()
        .map(|(index, point)| hole(board, geometry, index, point));
    let hand = Memo::new(move |_| board.hand.get());
    let corner = board.points()[0];
    view! {
        <svg class="ground" viewBox=move || geometry.get().view_box()>
            {Side::BOTH.map(|side| move || rows(board, geometry.get(), side))}
        </svg>
        {holes.collect_view()}
        <span
            class=move || format!("spot hand {}", hand.get().map_or("away", |hand| hand.kind.into()))
            style:inset=move || geometry.get().inset(corner)
            style:transform=move || hand.get().map(|hand| geometry.get().shift(corner, hand.over)).unwrap_or_default()
            style:transition-duration=move || format!("{}ms", hand.get().map_or(0, |hand| hand.step_ms))
        >
            <svg viewBox="-50 -50 100 100">
                <circle cy="-34" r="27" />
                <text y="-23">{move || hand.get().map(|hand| hand.seeds)}</text>
            </svg>
        </span>
    }
    .into_any()
}

/// The band of ground that one side's holes lie in, with arrows the way that it is sown.
fn rows(board: Board, geometry: Geometry, side: Side) -> AnyView {
    let own: Vec<Point> = board.cells.with_untracked(|cells| {
        cells
            .iter()
            .filter(|cell| cell.owner == Some(side))
            .map(|cell| cell.point)
            .collect()
    });
    let [Some(&first), Some(&last)] = [own.first(), own.last()] else {
        return ().into_any();
    };
    let ((x1, y1), (x2, y2)) = (geometry.at(first), geometry.at(last));
    let (left, top, width, height) = (
        x1.min(x2) - 54.0,
        y1.min(y2) - 54.0,
        (x1 - x2).abs() + 108.0,
        (y1 - y2).abs() + 108.0,
    );
    let (middle, centre, right, bottom) = (
        top + height / 2.0,
        left + width / 2.0,
        left + width,
        top + height,
    );
    let arrows = format!(
        "M{centre} {bottom}m-5-8 9 8-9 8M{right} {middle}m-8 5 8-9 8 9M{centre} {top}m5-8-9 8 9 8M{left} {middle}m-8-5 8 9 8-9"
    );
    view! {
        <g class=format!("rows {}", <&str>::from(side))>
            <rect x=left y=top width=width height=height rx="50" />
            <path d=arrows />
        </g>
    }
    .into_any()
}

/// Short strokes in a sunflower spiral, turned a little differently in each hole.
fn seeds(count: u8, turn: usize) -> String {
    const GOLDEN_ANGLE: f64 = 2.399_963;
    let spread = (32.0 / f64::from(count.clamp(1, MOST_DRAWN)).sqrt()).min(14.0);
    let seed = |nth: u8| {
        let (angle, radius) = (
            f64::from(nth) * GOLDEN_ANGLE + turn as f64,
            spread * (f64::from(nth) + 0.4).sqrt(),
        );
        let (lean_y, lean_x) = (angle * 1.7).sin_cos();
        format!(
            "M{:.0} {:.0}l{:.0} {:.0}",
            radius * angle.cos() - lean_x * 2.5,
            radius * angle.sin() - lean_y * 2.5,
            lean_x * 5.0,
            lean_y * 5.0
        )
    };
    (0..count.min(MOST_DRAWN)).map(seed).collect()
}

fn meaning(board: Board, point: Point) -> String {
    let mut classes = vec!["spot hole"];
    classes.extend(
        board
            .motion
            .get()
            .filter(|motion| motion.touches(point))
            .map(Motion::class),
    );
    let owner = board
        .view
        .with_untracked(|view| view.cells.iter().find(|cell| cell.point == point)?.owner);
    classes.extend((owner != Some(board.near.get())).then_some("far"));
    classes.extend(board.is_target(point).then_some("liftable"));
    if !board.animating.get() {
        board.view.with(|view| {
            classes.extend(
                view.last
                    .iter()
                    .flat_map(|last| &last.events)
                    .filter_map(|event| match event {
                        Event::Lap {
                            kind: LapKind::First,
                            from,
                            ..
                        } if *from == point => Some("last"),
                        Event::Captured { holes, .. } if holes.contains(&point) => Some("taken"),
                        _ => None,
                    }),
            );
        });
    }
    classes.join(" ")
}

fn hole(board: Board, geometry: Memo<Geometry>, index: usize, point: Point) -> impl IntoView {
    let cell = board.cell(index);
    let count = move || cell.get().map_or(0, |cell| cell.count);
    let seeds = Memo::new(move |_| seeds(count(), index));
    view! {
        <span class=move || meaning(board, point) style:inset=move || geometry.get().inset(point)>
            <svg viewBox="-50 -50 100 100">
                <text class="name" y="-28">{point.to_string()}</text>
                <path class="seed-edge" d=seeds />
                <path class="seed" d=seeds />
                <g class="count" class:none=move || count() == 0>
                    <circle cx="30" cy="30" r="18" />
                    <text x="30" y="39">{count}</text>
                </g>
            </svg>
        </span>
    }
}
