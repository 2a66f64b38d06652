//! Who has learnt what: a class's lessons and puzzles on one screen, for its teacher.

use kgomo_api::{
    GameKey, PlayerId,
    learn::{GetClassProgress, Progress, TickLearnt},
    records::{GetPlayers, Player},
};
use leptos::prelude::*;

use super::{
    group, line,
    words::{file_name, sheet},
};
use crate::{
    backend, learn, records, toast, visit,
    widgets::{self, Icon},
    words,
};

/// What one child has done in one game.
#[derive(Clone, Copy)]
struct Cell {
    has_lesson: bool,
    on_paper: RwSignal<bool>,
    solved: usize,
}

type Rows = Vec<(Player, Vec<Cell>)>;

pub fn screen() -> AnyView {
    let content = backend::load(GetPlayers {}, |roll| {
        let class = visit::remembered("class", None);
        let table = move || {
            let class = class.get();
            let asked = GetClassProgress {
                class: class.clone(),
            };
            untrack(|| backend::load(asked, |children| table(class, children)))
        };
        view! { {records::class_filter(roll.classes, class)}{table} }.into_any()
    });
    widgets::page(t!("learn-class"), content)
}

fn table(class: Option<String>, children: Vec<(Player, Progress)>) -> AnyView {
    if children.is_empty() {
        return vec![
            widgets::empty(Icon::PEOPLE, t!("learn-class-empty")),
            widgets::link(
                "",
                Some(Icon::PEOPLE),
                t!("classroom-add-list"),
                "classroom/list",
            ),
        ]
        .into_any();
    }
    let games = learn::listed(&Vec::from_iter(
        children.iter().map(|(_, progress)| progress),
    ));
    let row = |(player, progress): (Player, Progress)| {
        let cells = games.iter().map(|game| Cell::of(game, &progress));
        (player, cells.collect())
    };
    let rows: Rows = children.into_iter().map(row).collect();
    let heading = |game: &GameKey| view! { <th scope="col" title=words::game_name(game)>{learn::emblem(game)}<span>{words::game_name(game)}</span></th> };
    let body = rows.iter().map(|(player, cells)| {
        let cells = cells
            .iter()
            .zip(&games)
            .map(|(cell, game)| cell.render(player, game));
        view! { <tr><th scope="row">{records::badge(player)}</th>{cells.collect_view()}</tr> }
    });
    let totals = |label: String, count: fn(&Cell) -> usize| {
        let total = |at: usize| {
            let cells = Vec::from_iter(rows.iter().map(|(_, cells)| cells[at]));
            view! { <td>{move || cells.iter().map(count).sum::<usize>().to_string()}</td> }
        };
        view! { <tr><th scope="row">{label}</th>{(0..games.len()).map(total).collect_view()}</tr> }
    };
    let table = view! {
        <table class="learn-class" style=("--games", games.len().to_string())>
            <thead><tr><th scope="col">{t!("learn-class-player")}</th>{games.iter().map(heading).collect_view()}</tr></thead>
            <tbody class="learn-totals">
                {totals(t!("learnt-total", count = rows.len()), Cell::learnt)}
                {totals(t!("learnt-puzzles"), |cell| cell.solved)}
            </tbody>
            <tbody class="learn-children">{body.collect_view()}</tbody>
        </table>
    };
    let name = file_name(&[class.unwrap_or_default(), t!("learn-class")].join(" "));
    let export = move || sheet(untrack(|| exported(&games, &rows)));
    vec![
        line(
            "muted small",
            [t!("learn-class-key"), t!("learnt-tick-line")].join(" "),
        ),
        table.into_any(),
        group(
            "row fill",
            vec![records::sheet_buttons(
                t!("records-save-standings"),
                name,
                export,
            )],
        ),
    ]
    .into_any()
}

impl Cell {
    fn of(game: &GameKey, progress: &Progress) -> Cell {
        Cell {
            has_lesson: progress.has_lesson(game),
            on_paper: RwSignal::new(progress.0.iter().any(|it| it.game == *game && it.on_paper)),
            solved: progress.puzzles(game).len(),
        }
    }

    /// One if the child has learnt the game, either way.
    fn learnt(&self) -> usize {
        (self.has_lesson || self.on_paper.get()).into()
    }

    fn render(self, player: &Player, game: &GameKey) -> AnyView {
        let solved = (self.solved > 0).then(|| self.solved.to_string());
        if self.has_lesson {
            return view! { <td><span role="img" aria-label=t!("learn-lesson-done")>{widgets::icon(Icon::CHECK)}</span>{solved}</td> }.into_any();
        }
        let label = t!(
            "learnt-tick",
            name = &player.name,
            game = words::game_name(game)
        );
        let (player, game) = (player.id, game.clone());
        let tick = move |event| self.tick(player, game.clone(), event_target_checked(&event));
        view! { <td><label><input type="checkbox" aria-label=label prop:checked=self.on_paper on:change=tick />{solved}</label></td> }.into_any()
    }

    fn tick(self, player: PlayerId, game: GameKey, on_paper: bool) {
        backend::spawn(async move {
            let done = records::call_guarded(TickLearnt {
                player,
                game,
                on_paper,
            })
            .await;
            self.on_paper.set(on_paper == done.is_ok());
            done.unwrap_or_else(|error| toast::error(&error));
        });
    }
}

/// Two columns for each game and two for them all, with the class's totals at the foot.
fn exported(games: &[GameKey], rows: &Rows) -> Vec<Vec<String>> {
    let mut headings = vec![t!("classroom-child"), t!("classroom-list-class")];
    for game in games.iter().map(words::game_name) {
        headings.extend([
            t!("learnt-how", game = &game),
            t!("learn-puzzles-of", game = &game),
        ]);
    }
    headings.extend([t!("learnt-games"), t!("learnt-puzzles")]);
    let totals = |cells: &mut dyn Iterator<Item = &Cell>| {
        let sums = cells.fold([0, 0], |[learnt, solved], it| {
            [learnt + it.learnt(), solved + it.solved]
        });
        sums.map(|sum| sum.to_string())
    };
    let mut sheet = vec![headings];
    for (player, cells) in rows {
        let mut row = vec![
            player.name.clone(),
            player.class.clone().unwrap_or_default(),
        ];
        for cell in cells {
            row.push(match (cell.has_lesson, cell.on_paper.get()) {
                (true, _) => t!("learn-lesson-done"),
                (_, true) => t!("learnt-on-paper"),
                _ => String::new(),
            });
            row.push(cell.solved.to_string());
        }
        row.extend(totals(&mut cells.iter()));
        sheet.push(row);
    }
    let mut foot = vec![t!("learnt-all"), String::new()];
    foot.extend((0..games.len()).flat_map(|at| totals(&mut rows.iter().map(|it| &it.1[at]))));
    foot.extend(totals(&mut rows.iter().flat_map(|it| &it.1)));
    sheet.push(foot);
    sheet
}
