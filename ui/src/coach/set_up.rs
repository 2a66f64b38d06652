//! Choosing the rules, and setting up any position to analyse.

use kgomo_api::{
    BoardView, Cell, Point, RulesId, RulesView, Side,
    coach::{Arrange, ShowStudy, Study},
    settings::{Catalogue, GetCatalogue},
};
use leptos::prelude::*;

use super::{address, desk};
use crate::{
    backend,
    board::Board,
    route,
    widgets::{self, Icon},
    words,
};

/// What a tap on the board does.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    /// Puts down this side's piece, or takes it away again.
    Piece(Side),
    AddSeed,
    TakeSeed,
}

#[derive(Clone, Copy)]
struct Draft {
    board: Board,
    rules: RwSignal<RulesId>,
    cells: RwSignal<Vec<Cell>>,
    turn: RwSignal<Side>,
    /// The hand that is wanted, and the hand that the pieces on the board leave room for.
    wanted_hand: RwSignal<u8>,
    hand: RwSignal<Option<u8>>,
    /// Written from the board after each change, and open to typing too.
    position: RwSignal<String>,
}

pub fn screen(study: Study) -> AnyView {
    backend::load(GetCatalogue {}, |catalogue| {
        desk::open(study, 0, move |desk| {
            form(desk.board, desk.so_far().rules, &catalogue)
        })
    })
}

fn form(board: Board, rules: RulesId, catalogue: &Catalogue) -> AnyView {
    let start = board.view.get_untracked();
    let draft = Draft {
        board,
        rules: RwSignal::new(rules),
        cells: RwSignal::new(start.cells.clone()),
        turn: RwSignal::new(start.turn),
        wanted_hand: RwSignal::new(start.tallies[start.turn].in_hand),
        hand: RwSignal::new(None),
        position: RwSignal::new(start.position.clone()),
    };
    board.inviting.set(false);
    board.end.set(None);
    let problem = RwSignal::new(None);
    Effect::new(move || {
        problem.set(None);
        draft.show();
    });

    let sides = Side::BOTH.map(|side| (side, words::side_name(&start.game, side)));
    let sows = board.sows();
    let tools = match sows {
        true => vec![
            (Tool::AddSeed, t!("coach-add-seed")),
            (Tool::TakeSeed, t!("coach-take-seed")),
        ],
        false => sides
            .iter()
            .map(|(side, name)| (Tool::Piece(*side), name.clone()))
            .collect(),
    };
    let tool = RwSignal::new(tools[0].0);
    board.on_tap(move |point| draft.apply(tool.get_untracked(), point));
    let clear = move || {
        draft.cells.update(|cells| {
            cells
                .iter_mut()
                .for_each(|cell| (cell.owner, cell.count) = (cell.owner.filter(|_| sows), 0))
        })
    };
    let done = move || {
        backend::spawn(async move {
            problem.set(
                draft
                    .analyse()
                    .await
                    .err()
                    .map(|error| words::error(&error)),
            )
        })
    };
    let set_hand = move |event| {
        draft
            .wanted_hand
            .set(event_target_value(&event).parse().unwrap_or(0))
    };
    let panel = view! {
        <p class="problem" role="alert">{problem}</p>
        {rules_picker(draft, catalogue)}
        {widgets::choices(t!("coach-tool", game = &start.game.0), tools, tool.into(), move |chosen| tool.set(chosen))}
        {widgets::choices(t!("coach-turn"), sides.into(), draft.turn.into(), move |chosen| draft.turn.set(chosen))}
        <label class="field" class:gone=move || draft.hand.get().is_none()>
            <span>{t!("coach-in-hand")}</span>
            <input type="number" min="0" inputmode="numeric" prop:value=move || draft.hand.get().unwrap_or(0).to_string() on:change=set_hand />
        </label>
        {widgets::text_field(t!("coach-position"), draft.position)}
    };
    let buttons = vec![
        widgets::button("", Some(Icon::DELETE), t!("coach-clear"), clear),
        widgets::button("primary", Some(Icon::SEARCH), t!("coach-analyse"), done),
    ];
    desk::layout(
        board,
        widgets::bar(t!("coach-set-up"), ().into_any()),
        panel.into_any(),
        buttons,
    )
}

/// Other rules of this game keep the position. Another game begins from its own start.
fn rules_picker(draft: Draft, catalogue: &Catalogue) -> AnyView {
    let named = |rules: &RulesView, name: String| {
        (
            rules.clone(),
            t!(
                "coach-rules-choice",
                game = words::game_name(&rules.game),
                rules = name
            ),
        )
    };
    let sets = catalogue
        .sets
        .iter()
        .map(|set| named(set, words::rules_name(set)));
    let known: Vec<_> = sets
        .chain(
            catalogue
                .house
                .iter()
                .map(|house| named(&house.rules, house.name.clone())),
        )
        .collect();
    let now = draft.rules.get_untracked();
    let mut options: Vec<_> = known
        .iter()
        .map(|(rules, name)| (rules.id.clone(), name.clone()))
        .collect();
    if !options.iter().any(|(id, _)| *id == now) {
        options.push((now.clone(), t!("house-rules")));
    }
    let options = options
        .into_iter()
        .map(|(id, name)| view! { <option selected=id == now value=id.0.clone()>{name}</option> });
    let choose = move |event| {
        let chosen = RulesId(event_target_value(&event));
        let game = draft.board.view.get_untracked().game;
        if known
            .iter()
            .any(|(rules, _)| rules.id == chosen && rules.game != game)
        {
            route::replace(&address::write(
                address::SET_UP,
                &Study {
                    rules: chosen,
                    from: None,
                    moves: Vec::new(),
                },
                0,
            ));
        } else {
            draft.rules.set(chosen);
        }
    };
    view! { <label class="field"><span>{t!("coach-rules")}</span><select on:change=choose>{options.collect_view()}</select></label> }.into_any()
}

impl Draft {
    fn apply(self, tool: Tool, point: Point) {
        let mut cells = self.cells.write();
        let Some(cell) = cells.iter_mut().find(|cell| cell.point == point) else {
            return;
        };
        (cell.owner, cell.count) = match tool {
            Tool::Piece(side) if cell.owner == Some(side) => (None, 0),
            Tool::Piece(side) => (Some(side), 1),
            Tool::AddSeed => (cell.owner, cell.count.saturating_add(1)),
            Tool::TakeSeed => (cell.owner, cell.count.saturating_sub(1)),
        };
    }

    fn show(self) {
        let (cells, turn) = (self.cells.get(), self.turn.get());
        let arrange = Arrange {
            rules: self.rules.get_untracked(),
            cells: cells.clone(),
            turn,
            in_hand: self.wanted_hand.get(),
        };
        backend::send(arrange, move |arranged| {
            self.hand.set(arranged.in_hand);
            self.position.set(arranged.position.clone());
            let view = BoardView {
                position: arranged.position,
                cells,
                turn,
                targets: Vec::new(),
                ..self.board.view.get_untracked()
            };
            backend::spawn(self.board.show(view));
        });
    }

    /// Opens the analysis board on this position, if the rules find it possible.
    async fn analyse(self) -> Result<(), kgomo_api::Error> {
        let study = Study {
            rules: self.rules.get_untracked(),
            from: Some(self.position.get_untracked()),
            moves: Vec::new(),
        };
        let shown = backend::call(ShowStudy {
            study: study.clone(),
            draft: Vec::new(),
            tap: None,
        })
        .await?;
        route::replace(&address::write(
            address::ANALYSIS,
            &Study {
                from: Some(shown.board.position),
                ..study
            },
            0,
        ));
        Ok(())
    }
}
