use crate::{
    AnyHistory, Event, Game, History, Outcome, Point, PositionError, Refusal, Rules, Scene, Side,
    Step,
};

/// Any board game from its start, played through the notation and through taps.
#[derive(Clone, Debug)]
pub struct Playthrough {
    rules: Rules,
    history: AnyHistory,
}

impl Playthrough {
    pub fn new(rules: Rules) -> Playthrough {
        Playthrough {
            rules,
            history: rules.start(),
        }
    }

    pub fn from_position(rules: Rules, position: &str) -> Result<Playthrough, PositionError> {
        let history = with_history!(rules.start(), usual => {
            History::new(usual.current().set_up(position)?).into()
        });
        Ok(Playthrough { rules, history })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The typed game and its past, for a search.
    pub fn history(&self) -> &AnyHistory {
        &self.history
    }

    /// The position that the game began from.
    pub fn start(&self) -> String {
        with_history!(&self.history, history => history.states()[0].to_string())
    }

    pub fn position(&self) -> String {
        with_history!(&self.history, history => history.current().to_string())
    }

    pub fn turn(&self) -> Side {
        with_history!(&self.history, history => history.current().turn())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        with_history!(&self.history, history => history.outcome())
    }

    /// The moves played so far.
    pub fn moves(&self) -> Vec<String> {
        with_history!(&self.history, history => {
            let played = history.states().iter().zip(history.moves());
            played.map(|(before, &played)| before.write_move(played)).collect()
        })
    }

    /// The last of [`Playthrough::moves`], or nothing at the start.
    pub(crate) fn last_move(&self) -> String {
        with_history!(&self.history, history => {
            let last = history.states().iter().zip(history.moves()).next_back();
            last.map(|(before, &played)| before.write_move(played)).unwrap_or_default()
        })
    }

    /// How many moves have been played, both sides' together.
    pub fn ply(&self) -> usize {
        with_history!(&self.history, history => history.moves().len())
    }

    /// The legal moves, sorted.
    pub fn legal(&self) -> Vec<String> {
        let mut moves: Vec<String> = with_history!(&self.history, history => {
            let legal = history.legal_moves().into_iter();
            legal.map(|legal| history.current().write_move(legal)).collect()
        });
        moves.sort_unstable();
        moves
    }

    /// Plays a move, or changes nothing and gives the most specific reason.
    pub fn play(&mut self, text: &str) -> Result<(), Refusal> {
        with_history!(&mut self.history, history => history.play(text))
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        with_history!(&mut self.history, history => history.undo().is_some())
    }

    /// Adds a tap to `draft`, which is empty or an earlier [`Step::Part`]. It plays nothing.
    pub fn tap(&self, draft: &[Point], point: Point) -> Result<Step<String>, Refusal> {
        with_history!(&self.history, history => history.tap(draft, point))
    }

    /// What the player sees after the taps of `draft`. A draft that no taps lead to is ignored.
    pub fn scene(&self, draft: &[Point]) -> Scene {
        with_history!(&self.history, history => history.scene(draft))
    }

    /// What a part-made move has done so far: the start of the whole move's events.
    /// Shots and extra holes are left to the whole move, since they may be tapped in any order.
    pub fn draft_events(&self, draft: &[Point]) -> Vec<Event> {
        with_history!(&self.history, history => history.draft_events(draft))
    }

    /// What the last whole move did.
    pub fn last_events(&self) -> Vec<Event> {
        with_history!(&self.history, history => history.last_events())
    }

    /// Counts the ways to play exactly `depth` more moves.
    pub fn perft(&self, depth: u8) -> u64 {
        with_history!(&self.history, history => history.perft(depth))
    }
}
