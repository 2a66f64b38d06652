//! Choosing the rules, and setting up any position to analyse.

use kgomo_api::{
    BoardView, Cell, Error, Point, RulesId, Side,
    coach::{Arrange, ShowStudy, Study},
    settings::{Catalogue, GetCatalogue},
};
use leptos::prelude::*;

use super::{
    address,
    study_board::{self, StudyBoard},
};
use crate::{
    backend::{self, Queue},
    board::Board,
    play::rule_picker,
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

/// What the player does. Each is carried out in turn, so Analyse sees all that came before it.
#[derive(Clone, Copy)]
enum Edit {
    Tap(Tool, Point),
    Clear,
    Turn(Side),
    Hand(u8),
    /// The position's text has changed.
    Typed,
    Analyse,
}

#[derive(Clone, Copy)]
struct Draft {
    board: Board,
    rules: RwSignal<RulesId>,
    turn: RwSignal<Side>,
    /// The hand that is wanted, though the pieces on the board may not leave room for it.
    wanted_hand: StoredValue<u8>,
    /// The text of the field for the hand, in a game whose positions have one.
    hand: RwSignal<Option<String>>,
    /// Written from the board after each change, and open to typing too.
    position: RwSignal<String>,
    /// The text of the position that the board shows.
    drawn: StoredValue<String>,
    problem: RwSignal<Option<String>>,
    queue: Queue,
}

pub fn screen(study: Study) -> AnyView {
    backend::load(GetCatalogue {}, |catalogue| {
        study_board::open(study, 0, move |study_board| form(study_board, &catalogue))
    })
}

fn form(study_board: StudyBoard, catalogue: &Catalogue) -> AnyView {
    let (board, rules) = (study_board.board, study_board.so_far().rules);
    let start = board.view.get_untracked();
    let draft = Draft {
        board,
        rules: RwSignal::new(rules),
        turn: RwSignal::new(start.turn),
        wanted_hand: StoredValue::new(start.tallies[start.turn].in_hand),
        hand: RwSignal::new(None),
        position: RwSignal::new(start.position.clone()),
        drawn: StoredValue::new(start.position.clone()),
        problem: RwSignal::new(None),
        queue: Queue::new(),
    };
    board.inviting.set(false);
    board.end.set(None);
    draft.edit(Edit::Turn(start.turn));

    let sides = Side::BOTH.map(|side| (side, words::side_name(&start.game, side)));
    let tools = match board.sows() {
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
    board.repeats.set(board.sows());
    board.on_tap(move |point| draft.edit(Edit::Tap(tool.get_untracked(), point)));
    let set_turn = move |side| {
        draft.turn.set(side);
        draft.edit(Edit::Turn(side));
    };
    let set_hand = move |event| {
        let text = event_target_value(&event);
        draft.edit(Edit::Hand(hand_of(&text)));
        draft.hand.set(Some(text));
    };
    let panel = view! {
        <p class="problem" role="alert">{draft.problem}</p>
        {rules_picker(draft, catalogue)}
        {widgets::choices(t!("coach-tool", game = &start.game.0), tools, tool.into(), move |chosen| tool.set(chosen))}
        {widgets::choices(t!("coach-turn"), sides.into(), draft.turn.into(), set_turn)}
        <label class="field" class:gone=move || draft.hand.read().is_none()>
            <span>{t!("coach-in-hand")}</span>
            <input type="number" min="0" inputmode="numeric" prop:value=move || draft.hand.get().unwrap_or_default() on:input=set_hand />
        </label>
        <div on:input=move |_| draft.edit(Edit::Typed)>{widgets::text_field(t!("coach-position"), draft.position)}</div>
    };
    let button = |class, picture, label, edit| {
        widgets::button(class, Some(picture), label, move || draft.edit(edit))
    };
    let buttons = vec![
        button("", Icon::DELETE, t!("coach-clear"), Edit::Clear),
        button("primary", Icon::SEARCH, t!("coach-analyse"), Edit::Analyse),
    ];
    study_board.render(
        widgets::bar(t!("coach-set-up"), ().into_any()),
        panel.into_any(),
        buttons,
    )
}

/// The nearest hand to a typed number. An empty field is none.
fn hand_of(text: &str) -> u8 {
    text.parse::<f64>().unwrap_or_default() as u8
}

fn rules_picker(draft: Draft, catalogue: &Catalogue) -> AnyView {
    let sets = rule_picker::of_every_game(catalogue).into_iter();
    let mut options = Vec::from_iter(sets.map(|(rules, name)| (rules.id, name)));
    let now = draft.rules.get_untracked();
    if !options.iter().any(|(id, _)| *id == now) {
        options.push((now.clone(), t!("house-rules")));
    }
    let options = options
        .into_iter()
        .map(|(id, name)| view! { <option selected=id == now value=id.0.clone()>{name}</option> });
    let choose = move |event| {
        let chosen = RulesId(event_target_value(&event));
        draft.queue.push(draft.change_rules(chosen));
    };
    view! { <label class="field"><span>{t!("coach-rules")}</span><select on:change=choose>{options.collect_view()}</select></label> }.into_any()
}

async fn board_of(study: Study) -> Result<BoardView, Error> {
    let show = ShowStudy {
        study,
        draft: Vec::new(),
        tap: None,
    };
    Ok(backend::call(show).await?.board)
}

impl Draft {
    fn edit(self, edit: Edit) {
        self.queue.push(async move {
            // Text that is still being typed is not yet wrong.
            let error = self.carry_out(edit).await.err();
            let error = error.filter(|_| !matches!(edit, Edit::Typed));
            self.problem.set(error.map(|error| words::error(&error)));
        });
    }

    /// Rules on the same board keep a position that has been set up. Otherwise they begin from their own start.
    async fn change_rules(self, rules: RulesId) {
        let study = |rules| Study {
            rules,
            from: None,
            moves: Vec::new(),
        };
        let old = board_of(study(self.rules.get_untracked())).await;
        let (new, now) = (
            board_of(study(rules.clone())).await,
            self.board.view.get_untracked(),
        );
        let kind = |view: &BoardView| (view.game.clone(), view.cells.len(), view.has_heaps);
        let is_untouched = old.is_ok_and(|old| old.position == now.position);
        match new {
            Ok(new)
                if kind(&new) == kind(&now) && (!is_untouched || new.position == now.position) =>
            {
                self.rules.set(rules)
            }
            _ => route::replace(&address::write(address::SET_UP, &study(rules), 0)),
        }
    }

    async fn carry_out(self, edit: Edit) -> Result<(), Error> {
        // Only a change to the pieces writes over typed text that cannot be read.
        let is_typed = *self.position.read_untracked() != self.drawn.get_value();
        if is_typed && !matches!(edit, Edit::Tap(..) | Edit::Clear) {
            self.draw_typed().await?;
        }
        let BoardView {
            mut cells,
            mut turn,
            ..
        } = self.board.view.get_untracked();
        match edit {
            Edit::Tap(tool, point) => cells
                .iter_mut()
                .filter(|cell| cell.point == point)
                .for_each(|cell| tool.apply(cell)),
            Edit::Clear => cells.iter_mut().for_each(|cell| {
                (cell.owner, cell.count) = (cell.owner.filter(|_| self.board.sows()), 0)
            }),
            Edit::Turn(side) => turn = side,
            Edit::Hand(hand) => self.wanted_hand.set_value(hand),
            Edit::Typed => return Ok(()),
            Edit::Analyse => return self.analyse().await,
        }
        self.arrange(cells, turn).await
    }

    /// Draws the pieces, and writes their position.
    async fn arrange(self, cells: Vec<Cell>, turn: Side) -> Result<(), Error> {
        let typed = (self.hand.get_untracked(), self.position.get_untracked());
        let arranged = backend::call(Arrange {
            rules: self.rules.get_untracked(),
            cells: cells.clone(),
            turn,
            in_hand: self.wanted_hand.get_value(),
        })
        .await?;
        // A field that has been typed in meanwhile is left to its own edit.
        if self.hand.get_untracked() == typed.0 {
            self.show_hand(arranged.in_hand);
        }
        if self.position.get_untracked() == typed.1 {
            self.position.set(arranged.position.clone());
        }
        self.drawn.set_value(arranged.position.clone());
        self.draw(BoardView {
            position: arranged.position,
            cells,
            turn,
            ..self.board.view.get_untracked()
        })
        .await;
        Ok(())
    }

    async fn draw_typed(self) -> Result<(), Error> {
        let text = self.position.get_untracked();
        let view = self.read_text().await?;
        let hand = view.tallies[view.turn].in_hand;
        self.wanted_hand.set_value(hand);
        self.show_hand(self.hand.get_untracked().and(Some(hand)));
        self.drawn.set_value(text);
        self.draw(view).await;
        Ok(())
    }

    fn show_hand(self, hand: Option<u8>) {
        let shown = self.hand.get_untracked();
        let reads_so = |text: &str| text.is_empty() || text.parse::<u8>().is_ok();
        if shown.filter(|text| reads_so(text)).as_deref().map(hand_of) != hand {
            self.hand.set(hand.map(|hand| hand.to_string()));
        }
    }

    async fn draw(self, view: BoardView) {
        self.turn.set(view.turn);
        let targets = Vec::new();
        self.board.show(BoardView { targets, ..view }).await;
    }

    fn study(self, position: String) -> Study {
        Study {
            rules: self.rules.get_untracked(),
            from: Some(position),
            moves: Vec::new(),
        }
    }

    /// The board of the position's text, if the rules find it possible.
    async fn read_text(self) -> Result<BoardView, Error> {
        board_of(self.study(self.position.get_untracked())).await
    }

    async fn analyse(self) -> Result<(), Error> {
        let study = self.study(self.read_text().await?.position);
        // Back then finds the position as it was set up.
        route::rename(&address::write(address::SET_UP, &study, 0));
        route::go(&address::write(address::ANALYSIS, &study, 0));
        Ok(())
    }
}

impl Tool {
    fn apply(self, cell: &mut Cell) {
        (cell.owner, cell.count) = match self {
            Tool::Piece(side) if cell.owner == Some(side) => (None, 0),
            Tool::Piece(side) => (Some(side), 1),
            Tool::AddSeed => (cell.owner, cell.count.saturating_add(1)),
            Tool::TakeSeed => (cell.owner, cell.count.saturating_sub(1)),
        };
    }
}
