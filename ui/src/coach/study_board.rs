//! A board that steps along a study, shared by the review and the analysis screen.

use futures::{StreamExt, channel::mpsc};
use kgomo_api::{
    Error, GameKey, Point,
    coach::{PlayFrom, ShowStudy, StopCoach, Study, StudyView},
    play::Level,
};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    backend,
    board::{Board, has_landed},
    play::{self, Steps},
    route,
    widgets::{self, Icon},
    words,
};

/// Whom a position is played out against, unless it came from a game with the computer.
pub const SPARRING_PARTNER: Level = Level(5);

pub enum Intent {
    Tap(Point),
    Play(String),
    /// Shows the board after this many moves.
    Go(usize),
    Step(isize),
}

#[derive(Clone, Copy)]
pub struct StudyBoard {
    pub board: Board,
    /// The whole line, which may go on past the board.
    pub study: RwSignal<Study>,
    /// How many of its moves the board shows. It is set again whenever the board is.
    pub ply: RwSignal<usize>,
    /// Why the last tap was refused.
    pub refusal: RwSignal<Option<String>>,
    intents: StoredValue<mpsc::UnboundedSender<Intent>>,
}

fn first_moves(study: &Study, ply: usize) -> Study {
    let mut study = study.clone();
    study.moves.truncate(ply);
    study
}

/// Loads the board after `ply` moves of a study, and builds a screen around it.
pub fn open(
    study: Study,
    ply: usize,
    screen: impl FnOnce(StudyBoard) -> AnyView + 'static,
) -> AnyView {
    fn erased(study: Study, ply: usize, screen: Box<dyn FnOnce(StudyBoard) -> AnyView>) -> AnyView {
        let ply = ply.min(study.moves.len());
        let show = ShowStudy {
            study: first_moves(&study, ply),
            draft: Vec::new(),
            tap: None,
        };
        backend::load(show, move |view| screen(StudyBoard::new(study, ply, view)))
    }
    erased(study, ply, Box::new(screen))
}

/// Stops whatever the coach is working out.
pub fn stop() {
    spawn_local(async { _ = backend::call(StopCoach {}).await });
}

impl StudyBoard {
    fn new(study: Study, ply: usize, view: StudyView) -> StudyBoard {
        let (intents, mut queue) = mpsc::unbounded();
        let board = Board::new(view.board);
        board.named.set(true);
        let study_board = StudyBoard {
            board,
            study: RwSignal::new(study),
            ply: RwSignal::new(ply),
            refusal: RwSignal::new(None),
            intents: StoredValue::new(intents),
        };
        study_board.board.end.set(view.end);
        backend::spawn(async move {
            while let Some(intent) = queue.next().await {
                let refusal = study_board.carry_out(intent).await.err();
                study_board.board.forget_tap();
                study_board
                    .refusal
                    .set(refusal.map(|error| words::error_in(&error, &study_board.game())));
            }
        });
        on_cleanup(stop);
        study_board
    }

    pub fn game(self) -> GameKey {
        self.board.view.with_untracked(|view| view.game.clone())
    }

    /// The study as far as the board shows it.
    pub fn so_far(self) -> Study {
        first_moves(&self.study.read_untracked(), self.ply.get_untracked())
    }

    pub fn steps(self) -> Steps {
        Steps {
            moves: Signal::derive(move || self.study.get().moves),
            ply: self.ply.into(),
        }
    }

    pub fn ask(self, intent: Intent) {
        self.board.skip();
        self.intents
            .try_with_value(|intents| intents.unbounded_send(intent));
    }

    async fn carry_out(self, intent: Intent) -> Result<(), Error> {
        let (whole, from) = (self.study.get_untracked(), self.ply.get_untracked());
        let mut show = ShowStudy {
            study: self.so_far(),
            draft: Vec::new(),
            tap: None,
        };
        // Dragging along the graph passes many moves, which should not each be acted out.
        let acted_out = matches!(intent, Intent::Play(_) | Intent::Step(1));
        match intent {
            Intent::Tap(point) => {
                (show.draft, show.tap) = (self.board.view.get_untracked().draft, Some(point))
            }
            Intent::Play(notation) => show.study.moves.push(notation),
            Intent::Go(ply) => show.study = first_moves(&whole, ply),
            // Only the piece that waits for its shot goes back.
            Intent::Step(-1) if has_landed(&self.board.view.read_untracked()) => {}
            Intent::Step(by) => show.study = first_moves(&whole, from.saturating_add_signed(by)),
        }
        let mut line = show.study.clone();
        let StudyView {
            mut board,
            played,
            end,
        } = backend::call(show).await?;
        line.moves.extend(played);
        let ply = line.moves.len();
        board
            .news
            .extend(board.last.clone().filter(|_| acted_out && ply > from));
        self.board.show(board).await;
        self.board.end.set(end);
        if !whole.moves.starts_with(&line.moves) {
            self.study.set(line);
        }
        self.ply.set(ply);
        Ok(())
    }

    /// The whole screen: a bar, the board, a panel that scrolls, and a toolbar that ends in "try it".
    pub fn render(self, title: String, buttons: AnyView, panel: AnyView, level: Level) -> AnyView {
        let playable = Signal::derive(move || self.board.end.read().is_none());
        let try_it = move || {
            backend::send(
                PlayFrom {
                    study: self.so_far(),
                    level: level.min(Level::TOP),
                },
                |game| route::go(&play::address(&game)),
            )
        };
        let mut tools = self
            .steps()
            .buttons(Callback::new(move |by| self.ask(Intent::Step(by))));
        tools.push(widgets::button_if(
            playable,
            "primary",
            Some(Icon::PLAY),
            t!("coach-try"),
            try_it,
        ));
        layout(self.board, widgets::bar(title, buttons), panel, tools)
    }
}

pub fn layout(board: Board, bar: AnyView, panel: AnyView, tools: Vec<AnyView>) -> AnyView {
    view! {
        <div class="study" class:rows=board.sows()>
            {bar}
            {board.render()}
            <div class="study-panel stack" tabindex="0" role="group" aria-label=t!("coach-panel")>{panel}</div>
            <div class="study-tools">{tools}</div>
        </div>
    }
    .into_any()
}
