//! Boards of holes in rows: Moruba.

use kgomo_api::{Event, LapKind, Point, Prompt, Side};
use leptos::prelude::*;

use super::{Board, animate::Motion, geometry::Geometry, seeds};

pub fn layers(board: Board, geometry: Memo<Geometry>) -> AnyView {
    let holes = board
        .points()
        .into_iter()
        .enumerate()
        .map(|(index, point)| hole(board, geometry, index, point));
    let hand = Memo::new(move |_| board.hand.get());
    let has_heaps = board.view.read_untracked().has_heaps;
    let corner = board.points()[0];
    view! {
        <svg class="ground" viewBox=move || geometry.get().view_box()>
            {move || ground(geometry.get())}
        </svg>
        {has_heaps.then(|| Side::BOTH.map(|side| heap(board, geometry, side)))}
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

/// A patch of each side's own earth, and the letters and numbers that name the holes.
fn ground(geometry: Geometry) -> AnyView {
    let last = f64::from(geometry.files() - 1);
    let patch = |back: f64, front: f64| {
        // Its stroke rounds it off.
        let corners = [(0.0, back), (last, back), (last, front), (0.0, front)];
        let corners = corners.map(|(file, rank)| geometry.among_rows(file, rank));
        let corners: String = corners
            .iter()
            .map(|(x, y)| format!("{x:.0} {y:.0} "))
            .collect();
        format!("M{corners}z")
    };
    let letters = (0..geometry.files()).map(|file| (file.into(), 1.5, b'a' + file));
    // At the top of a board that stands on end, clear of the slab's rim.
    let is_lower = geometry.among_rows(0.0, 0.0).1 > geometry.among_rows(last, 0.0).1;
    let beyond = 0.54 + 0.007 * geometry.gutter;
    let end = if is_lower { last + beyond } else { -beyond };
    let numbers = (0..4).map(|rank| (end, rank.into(), b'1' + rank));
    let names = letters.chain(numbers).map(|(file, rank, name)| {
        let (x, y) = geometry.among_rows(file, rank);
        view! { <text x=x y=y + 8.0>{char::from(name).to_string()}</text> }
    });
    view! {
        <path class="patch first" d=patch(0.0, 1.0) />
        <path class="patch second" d=patch(3.0, 2.0) />
        <g class="coordinates">{names.collect_view()}</g>
    }
    .into_any()
}

fn heap(board: Board, geometry: Memo<Geometry>, side: Side) -> AnyView {
    let count = Memo::new(move |_| board.heaps.get()[side]);
    let drawing = move || {
        let (layers, (x, y)) = seeds::in_heap(count.get(), side, geometry.get());
        let number = (count.get() > 0).then(|| number(count.get()));
        let layer = |seeds: String| view! { <path class="seed-edge" d=seeds.clone() /><path class="seed" d=seeds /> };
        view! {
            {layers.into_iter().map(layer).collect_view()}
            <g transform=format!("translate({x:.0} {y:.0})")>{number}</g>
        }
    };
    view! {
        <svg class="heap" class:across=move || side != board.near.get() viewBox=move || geometry.get().view_box()>{drawing}</svg>
    }
    .into_any()
}

fn number(count: u8) -> AnyView {
    view! { <g class="count"><circle r="22" /><text y="10">{count}</text></g> }.into_any()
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
    if board.is_target(point) {
        let takes = board.view.read().prompt.is_some_and(Prompt::takes);
        classes.push(if takes { "prey" } else { "liftable" });
    }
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
                        Event::TakenOff { holes, .. } if holes.contains(&point) => Some("taken"),
                        _ => None,
                    }),
            );
        });
    }
    classes.join(" ")
}

fn hole(board: Board, geometry: Memo<Geometry>, index: usize, point: Point) -> impl IntoView {
    let cell = board.cell(index);
    let count = Memo::new(move |_| cell.get().map_or(0, |cell| cell.count));
    let seeds = Memo::new(move |_| seeds::in_hole(count.get(), index));
    let captor = cell
        .get_untracked()
        .and_then(|cell| cell.owner)
        .map_or(Side::First, |owner| !owner);
    let to_heap = move || {
        let geometry = geometry.get();
        geometry.shift_to(point, geometry.in_heap(captor, 0.0, 0.0), 1.0)
    };
    view! {
        <span class=move || meaning(board, point) style:inset=move || geometry.get().inset(point) style=("--heap", to_heap)>
            <svg viewBox="-50 -50 100 100">
                <path class="seed-edge" d=seeds />
                <path class="seed" d=seeds />
                {move || (count.get() > seeds::MOST_AT_A_GLANCE).then(|| number(count.get()))}
            </svg>
        </span>
    }
}
