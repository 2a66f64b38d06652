use std::collections::BTreeMap;

use crate::{Ending, Event, Game, Note, Outcome, Point, Refusal, Scene, Step};

/// The times that one position must stand for a draw.
pub(crate) const DRAWING_REPEATS: usize = 3;

/// A typed game from its start. It adds the one rule that a single state cannot judge: repetition.
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    /// One more than `moves`: the start, and the state after each.
    states: Vec<G>,
    moves: Vec<G::Move>,
    /// How often each repetition key has stood.
    stood: BTreeMap<u64, usize>,
}

impl<G: Game> History<G> {
    pub fn new(start: G) -> History<G> {
        History {
            states: vec![start],
            moves: Vec::new(),
            stood: BTreeMap::from([(start.repetition_key(), 1)]),
        }
    }

    /// The state now.
    pub fn current(&self) -> &G {
        &self.states[self.moves.len()]
    }

    /// The start, then the state after each move.
    pub fn states(&self) -> &[G] {
        &self.states
    }

    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    fn times_stood(&self) -> usize {
        self.stood[&self.current().repetition_key()]
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let repeated = self.times_stood() >= DRAWING_REPEATS;
        self.current()
            .outcome()
            .or(repeated.then_some(Outcome::draw(Ending::Repetition)))
    }

    /// The legal moves: none once the game is over.
    pub fn legal_moves(&self) -> Vec<G::Move> {
        self.in_play().map(G::legal_moves).unwrap_or_default()
    }

    fn in_play(&self) -> Result<&G, Refusal> {
        self.outcome()
            .map_or(Ok(self.current()), |_| Err(Refusal::GameOver))
    }

    /// Plays a move written in the notation.
    pub(crate) fn play(&mut self, text: &str) -> Result<(), Refusal> {
        let legal = self.in_play()?.read_move(text)?;
        self.play_unchecked(legal);
        Ok(())
    }

    /// Plays a move that is known to be legal.
    pub fn play_unchecked(&mut self, legal: G::Move) {
        let next = self.current().after(legal);
        *self.stood.entry(next.repetition_key()).or_default() += 1;
        self.states.push(next);
        self.moves.push(legal);
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<G::Move> {
        let key = self.current().repetition_key();
        let undone = self.moves.pop()?;
        self.states.pop();
        self.stood.entry(key).and_modify(|times| *times -= 1);
        Some(undone)
    }

    /// The game in play, if tapping from nothing can leave exactly `draft`.
    fn drafting(&self, draft: &[Point]) -> Result<&G, Refusal> {
        let game = self.in_play()?;
        for (made, &point) in draft.iter().enumerate() {
            if game.tap(&draft[..made], point) != Ok(Step::Part(draft[..=made].to_vec())) {
                return Err(Refusal::NotAMove);
            }
        }
        Ok(game)
    }

    pub(crate) fn tap(&self, draft: &[Point], point: Point) -> Result<Step<String>, Refusal> {
        let game = self.drafting(draft)?;
        Ok(match game.tap(draft, point)? {
            Step::Whole(legal) => Step::Whole(game.write_move(legal)),
            Step::Part(part) => Step::Part(part),
        })
    }

    pub(crate) fn scene(&self, draft: &[Point]) -> Scene {
        let mut scene = self
            .current()
            .scene(self.drafting(draft).map_or(&[], |_| draft));
        if self.outcome().is_some() {
            scene.prompt = None;
            scene.targets.clear();
            scene.notes.clear();
            scene.cells.iter_mut().for_each(|cell| cell.lap_end = None);
        } else if self.times_stood() == DRAWING_REPEATS - 1 {
            scene.notes.push(Note::Repeated);
        }
        scene
    }

    pub(crate) fn draft_events(&self, draft: &[Point]) -> Vec<Event> {
        self.drafting(draft)
            .map(|game| game.draft_events(draft))
            .unwrap_or_default()
    }

    pub(crate) fn last_events(&self) -> Vec<Event> {
        let last = self.states.iter().zip(&self.moves).next_back();
        last.map(|(before, &played)| before.events(played))
            .unwrap_or_default()
    }
}
