//! A board that steps along a study, shared by the review, the analysis screen and the like.

use futures::{StreamExt, channel::mpsc};
use kgomo_api::{
    Error, GameKey, Point,
    coach::{PlayFrom, ShowStudy, StopCoach, Study, StudyView},
    notebook::{Change, ChangeStudy, Page, Place},
    play::Level,
};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    backend,
    board::{Board, has_landed},
    play::{self, Steps},
    route, timing, toast,
    widgets::{self, Icon},
    words,
};

/// Whom a position is played out against, unless it came from a game with the computer.
pub const SPARRING_PARTNER: Level = Level(5);
/// Between the moves of a line that is being shown.
const BEAT_MS: u32 = 500;

pub enum Intent {
    Tap(Point),
    Play(String),
    /// Shows the board after this many moves.
    Go(usize),
    Step(isize),
    /// Acts out these moves from the present position, and leaves the study as it is.
    Show(Vec<String>),
    /// For a board that has a `page`.
    Change(Place, Change),
}

#[derive(Clone, Copy)]
pub struct StudyBoard {
    pub board: Board,
    /// The whole line, which may go on past the board.
    pub study: RwSignal<Study>,
    /// How many of its moves the board shows. It is set again whenever the board is.
    pub ply: RwSignal<usize>,
    /// The tree that the line belongs to. With none, a new move replaces the rest of the line.
    pub page: RwSignal<Option<Page>>,
    /// Why the last tap was refused.
    pub refusal: RwSignal<Option<String>>,
    pub plain_counters: RwSignal<bool>,
    intents: StoredValue<mpsc::UnboundedSender<Intent>>,
    /// How many intents wait their turn.
    waiting: StoredValue<u32>,
}

fn first_moves(study: &Study, ply: usize) -> Study {
    let mut study = study.clone();
    study.moves.truncate(ply);
    study
}

fn showing(study: Study) -> ShowStudy {
    ShowStudy {
        study,
        draft: Vec::new(),
        tap: None,
    }
}

/// Loads the board after `ply` moves of a study, and builds a screen around it.
pub fn open(
    study: Study,
    ply: usize,
    screen: impl FnOnce(StudyBoard) -> AnyView + 'static,
) -> AnyView {
    fn erased(study: Study, ply: usize, screen: Box<dyn FnOnce(StudyBoard) -> AnyView>) -> AnyView {
        let ply = ply.min(study.moves.len());
        let show = showing(first_moves(&study, ply));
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
        let it = StudyBoard {
            board,
            study: RwSignal::new(study),
            ply: RwSignal::new(ply),
            page: RwSignal::new(None),
            refusal: RwSignal::new(None),
            plain_counters: RwSignal::new(false),
            intents: StoredValue::new(intents),
            waiting: StoredValue::new(0),
        };
        board.end.set(view.end);
        backend::spawn(async move {
            while let Some(intent) = queue.next().await {
                it.waiting.update_value(|count| *count -= 1);
                let is_change = matches!(intent, Intent::Change(..));
                let mut refusal = it.carry_out(intent).await.err();
                // A sheet may be covering the place for a refusal.
                refusal.take_if(|_| is_change).inspect(toast::error);
                board.forget_tap();
                it.refusal
                    .set(refusal.map(|error| words::error_in(&error, &it.game())));
            }
        });
        on_cleanup(stop);
        it
    }

    pub fn game(self) -> GameKey {
        self.board.view.with_untracked(|view| view.game.clone())
    }

    /// The study as far as the board shows it.
    pub fn so_far(self) -> Study {
        first_moves(&self.study.read_untracked(), self.ply.get_untracked())
    }

    /// Where the board is in its page's tree. Reactive.
    pub fn place(self) -> Place {
        let turns = self
            .page
            .with(|page| Some(page.as_ref()?.place.turns.clone()));
        Place {
            turns: turns.unwrap_or_default(),
            ply: self.ply.get() as u32,
        }
    }

    pub fn ask(self, intent: Intent) {
        self.board.skip();
        self.waiting.try_update_value(|count| *count += 1);
        self.intents
            .try_with_value(|intents| intents.unbounded_send(intent));
    }

    /// Changes the study where the board is.
    pub fn change(self, change: Change) {
        self.ask(Intent::Change(untrack(|| self.place()), change));
    }

    async fn carry_out(self, intent: Intent) -> Result<(), Error> {
        let (whole, from) = (self.study.get_untracked(), self.ply.get_untracked());
        let mut show = showing(self.so_far());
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
            Intent::Show(moves) => return self.act_out(moves).await,
            Intent::Change(place, change) => {
                let page = self.send(place, change).await?;
                let shown = first_moves(&page.line, page.place.ply as usize);
                if shown != show.study {
                    self.draw(backend::call(showing(shown)).await?, false).await;
                }
                self.turn_to(page);
                return Ok(());
            }
        }
        let mut line = show.study.clone();
        let view = backend::call(show).await?;
        line.moves.extend(view.played.clone());
        let (ply, is_new) = (line.moves.len(), !whole.moves.starts_with(&line.moves));
        let mut page = None;
        if is_new && self.page.read_untracked().is_some() {
            let play = Change::Play(line.moves[from].clone());
            page = Some(self.send(untrack(|| self.place()), play).await?);
        }
        self.draw(view, acted_out && ply > from).await;
        match page {
            Some(page) => self.turn_to(page),
            None => {
                if is_new {
                    self.study.set(line);
                }
                self.ply.set(ply);
            }
        }
        Ok(())
    }

    pub async fn send(self, place: Place, change: Change) -> Result<Page, Error> {
        let study = self.page.with_untracked(|page| Some(page.as_ref()?.id));
        let study = study.ok_or(Error::NotNow)?;
        backend::call(ChangeStudy {
            study,
            place,
            change,
        })
        .await
    }

    pub fn turn_to(self, page: Page) {
        self.study.set(page.line.clone());
        self.ply.set(page.place.ply as usize);
        self.page.set(Some(page));
    }

    async fn draw(self, StudyView { mut board, end, .. }: StudyView, acted_out: bool) {
        board.news.extend(board.last.clone().filter(|_| acted_out));
        self.board.show(board).await;
        self.board.end.set(end);
    }

    /// Any other intent cuts it short.
    async fn act_out(self, moves: Vec<String>) -> Result<(), Error> {
        let mut line = self.so_far();
        self.draw(backend::call(showing(line.clone())).await?, false)
            .await;
        for notation in moves {
            timing::sleep(BEAT_MS).await;
            if self.waiting.get_value() > 0 {
                break;
            }
            line.moves.push(notation);
            self.draw(backend::call(showing(line.clone())).await?, true)
                .await;
        }
        Ok(())
    }

    /// A button and a key for one move back, and for one move on.
    pub fn step_buttons(self) -> Vec<AnyView> {
        let steps = Steps {
            count: Signal::derive(move || self.study.read().moves.len()),
            ply: self.ply.into(),
        };
        steps.buttons(Callback::new(move |by| self.ask(Intent::Step(by))))
    }

    /// Plays on against the computer.
    pub fn try_button(self, class: &str, level: Level) -> AnyView {
        let playable = Signal::derive(move || self.board.end.read().is_none());
        let try_it = move || {
            let (study, level) = (self.so_far(), level.min(Level::TOP));
            backend::send(PlayFrom { study, level }, |game| {
                route::go(&play::address(&game))
            })
        };
        widgets::button_if(playable, class, Some(Icon::PLAY), t!("coach-try"), try_it)
    }

    /// The whole screen: a bar, the board, a panel that scrolls, and a toolbar.
    pub fn render(self, bar: AnyView, panel: AnyView, tools: Vec<AnyView>) -> AnyView {
        view! {
            <div class="study" class:rows=self.board.sows() class:plain-counters=self.plain_counters>
                {bar}
                {self.board.render()}
                <div class="study-panel stack" tabindex="0" role="group" aria-label=t!("coach-panel")>{panel}</div>
                <div class="study-tools">{tools}</div>
            </div>
        }
        .into_any()
    }
}
