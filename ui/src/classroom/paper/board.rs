//! A board to play on with stones or bottle tops, in plain lines, with its rules.

use kgomo_api::{
    BoardView, Layout, Point,
    classroom::{GetEmptyBoard, Plan},
};
use leptos::prelude::*;

use super::{paper, print_preview};
use crate::{
    backend,
    classroom::{group, line, words},
    learn, words as common,
};

/// The distance between neighbouring files or ranks, in the drawing's units.
pub const STEP: i32 = 100;

pub fn screen(plan: Plan) -> AnyView {
    let title = t!("classroom-board-of", game = common::game_name(&plan.game));
    let name = common::game_name(&plan.game);
    let pieces = t!("classroom-pieces", game = &plan.game.0);
    let sheet = match plan.rules.clone() {
        Some(rules) => backend::load(GetEmptyBoard { rules }, move |(rules, board)| {
            let class = match (board.layout.has_holes(), board.has_heaps) {
                (true, true) => "paper-board paper-tall paper-close",
                (true, false) => "paper-board paper-tall",
                (false, _) => "paper-board",
            };
            let seeds: u8 = board.cells.iter().map(|cell| cell.count).sum();
            let pieces = match board.has_heaps {
                true => t!("classroom-seeds-as-shown", seeds = seeds),
                false => pieces,
            };
            let name = match rules.course == rules.game {
                true => name,
                false => t!(
                    "rules-title",
                    game = name,
                    rules = common::rules_name(&rules)
                ),
            };
            sheet(
                class,
                (name, pieces),
                &plan,
                drawing(&board),
                learn::rules_sheet(&rules),
            )
        }),
        None => {
            let rules = t!("classroom-diketo-rules")
                .lines()
                .map(|rule| line("", rule.into()))
                .collect();
            sheet(
                "paper-board",
                (name, pieces),
                &plan,
                svg([-100, -100, 200, 200], String::new(), circle((0, 0), 90)),
                group("", rules),
            )
        }
    };
    let file = words::file_name(&title).into();
    print_preview(
        title,
        file,
        line("classroom-note", t!("classroom-board-line")),
        sheet,
    )
}

fn sheet(
    class: &'static str,
    (name, pieces): (String, String),
    plan: &Plan,
    drawing: AnyView,
    rules: AnyView,
) -> AnyView {
    let rules_of_play = words::rules_of_play(plan)
        .into_iter()
        .skip(usize::from(!plan.two_games));
    let lines = [pieces].into_iter().chain(rules_of_play);
    paper(
        class,
        name,
        vec![
            drawing,
            group(
                "paper-rules-of-play",
                lines.map(|text| line("", text)).collect(),
            ),
            group("paper-rules", vec![rules]),
        ],
    )
}

/// From the first point to the last, across and up.
pub fn size(board: &BoardView) -> (i32, i32) {
    let most = |of: fn(Point) -> u8| board.cells.iter().map(|cell| of(cell.point)).max();
    let span = |of| i32::from(most(of).unwrap_or(0)) * STEP;
    (span(|point| point.file), span(|point| point.rank))
}

pub fn place(board: &BoardView, point: Point) -> (i32, i32) {
    let (width, height) = size(board);
    let (x, y) = (
        i32::from(point.file) * STEP,
        height - i32::from(point.rank) * STEP,
    );
    if board.layout == Layout::Triangle {
        (width / 2 + (x - width / 2) * y / height, y)
    } else {
        (x, y)
    }
}

/// The path of the lines between the points.
pub fn grooves(board: &BoardView) -> String {
    let ends = board.lines.iter().map(|&[from, _, to]| [from, to]);
    let lines = ends.chain(board.links.iter().copied()).map(|ends| {
        let [(x, y), (far_x, far_y)] = ends.map(|point| place(board, point));
        format!("M{x} {y}L{far_x} {far_y}")
    });
    lines.collect()
}

fn drawing(board: &BoardView) -> AnyView {
    let (width, height) = size(board);
    if board.layout.has_holes() {
        // Holes need room for seeds, so the rows run down the page, with a line between the players.
        let holes = board.cells.iter().map(|cell| {
            let (x, y) = (
                i32::from(cell.point.rank) * STEP,
                i32::from(cell.point.file) * STEP,
            );
            // These boards begin in several ways, so a dot stands for each seed.
            let dots = i32::from(cell.count) * i32::from(board.has_heaps);
            let dot = |nth| circle((x + 20 * nth - 10 * (dots - 1), y), 2);
            circle((x, y), 45) + &(0..dots).map(dot).collect::<String>()
        });
        let between = format!("M{} -48v{}", height / 2, width + 96);
        return svg(
            [-50, -50, height + STEP, width + STEP],
            between,
            holes.collect(),
        );
    }
    let radius = width / 24 + 4;
    let frame = [
        -radius - 4,
        -radius - 4,
        width + 2 * radius + 8,
        height + 2 * radius + 8,
    ];
    let points = board
        .cells
        .iter()
        .map(|cell| circle(place(board, cell.point), radius));
    svg(frame, grooves(board), points.collect())
}

fn circle((x, y): (i32, i32), radius: i32) -> String {
    format!("M{x} {}a{radius} {radius} 0 1 0 .01 0z", y - radius)
}

fn svg([x, y, width, height]: [i32; 4], lines: String, points: String) -> AnyView {
    view! {
        <svg class="paper-drawing" viewBox=format!("{x} {y} {width} {height}") role="img" aria-label=t!("classroom-board-sheet")>
            <path d=lines />
            <path d=points />
        </svg>
    }
    .into_any()
}
