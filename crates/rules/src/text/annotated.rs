//! A game with all that is written around its moves.

use std::iter::successors;

use super::{
    GameText, TextError, comments,
    moves::{self, Chat},
    reading::{self, Reading},
    tags,
    tree::{Node, NodeId, Notes, Tree},
};
use crate::{Playthrough, Refusal};

/// A game's text with its side lines, comments, marks and tags, all of which it writes back.
///
/// ```
/// use kgomo_rules::Annotated;
///
/// let text = "[Rules \"tsoro\"] b3 a1?! ({Safer:} b2) c1 1-0";
/// let read = Annotated::read(text.as_bytes())?.text;
/// assert_eq!(read.main_line().moves(), ["b3", "a1", "c1"]);
/// assert!(read.to_string().ends_with("1. b3 2. a1?! ({Safer:} 2. b2) 3. c1 1-0\n"));
/// # Ok::<(), kgomo_rules::TextError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Annotated {
    /// As [`GameText::tags`].
    pub tags: Vec<(String, String)>,
    /// What follows the last move: `1-0`, `0-1`, `1/2-1/2`, `½-½` or `*`.
    pub result: Option<&'static str>,
    pub(super) start: Playthrough,
    pub(super) tree: Tree,
}

impl Annotated {
    /// How many side lines may lie one within another.
    pub const DEEPEST: usize = comments::DEEPEST;

    /// A game with nothing written about it.
    pub fn new(game: &Playthrough) -> Annotated {
        let mut start = game.clone();
        while start.undo() {}
        let mut text = Annotated {
            tags: Vec::new(),
            result: None,
            start,
            tree: Tree::new(),
        };
        text.make_main_line(game);
        text
    }

    /// Reads the first game, as forgivingly as [`GameText::read_leniently`].
    pub fn read(bytes: &[u8]) -> Result<Reading, TextError> {
        reading::first(bytes, Chat::LeaveOut)
    }

    /// The text of each game in a file, unread.
    pub fn split(bytes: &[u8]) -> Result<Vec<String>, TextError> {
        let text = reading::decode(bytes)?;
        let (mut games, mut rest) = (Vec::new(), &*text);
        while games.is_empty() || !rest.is_empty() {
            let (game, after) = rest.split_at(tags::split(rest).end);
            games.push(game.into());
            rest = after;
        }
        Ok(games)
    }

    /// Every tag of a game, its rules included, without the cost of playing its moves.
    pub fn tags_of(text: &str) -> Vec<(String, String)> {
        tags::split(text).tags
    }

    /// The game before its first move.
    pub fn start(&self) -> &Playthrough {
        &self.start
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.tree[id]
    }

    /// A move, and the rest of its own line.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.tree[id].next.first().copied())
    }

    pub fn main_line(&self) -> Playthrough {
        self.game_along(&Vec::from_iter(self.line_from(NodeId::START)))
    }

    /// `path` is the start, and then each move that follows the one before.
    fn game_along(&self, path: &[NodeId]) -> Playthrough {
        let mut game = self.start.clone();
        for &id in &path[1..] {
            game.play(&self.tree[id].notation)
                .expect("only legal moves are added");
        }
        game
    }

    /// Whether it has no side line, comment or mark.
    pub fn is_bare(&self) -> bool {
        let mut nodes = self.line_from(NodeId::START).map(|id| &self.tree[id]);
        nodes.all(|node| node.next.len() < 2 && node.notes == Notes::default())
    }

    /// Plays a move at the end of `path`, and gives its place among those that follow there. A new
    /// one comes last. `path` is the start, and then each move that follows the one before.
    pub fn play(&mut self, path: &[NodeId], text: &str) -> Result<usize, Refusal> {
        let mut game = self.game_along(path);
        let side = game.turn();
        game.play(text)?;
        Ok(self.place_of(path[path.len() - 1], game.last_move(), side))
    }

    fn place_of(&mut self, parent: NodeId, notation: String, side: crate::Side) -> usize {
        let next = &self.tree[parent].next;
        let found = next
            .iter()
            .position(|&id| self.tree[id].notation == notation);
        found.unwrap_or_else(|| {
            self.tree.add(parent, notation, side);
            self.tree[parent].next.len() - 1
        })
    }

    /// Makes one of the moves that follow `parent` its line's own.
    pub fn promote(&mut self, parent: NodeId, place: usize) {
        self.tree[parent].next[..=place].rotate_right(1);
    }

    /// Deletes one of the moves that follow `parent`, and all that follows from it.
    pub fn cut(&mut self, parent: NodeId, place: usize) {
        self.tree[parent].next.remove(place);
    }

    /// Anything in `marks` that is no mark is dropped. The start takes only a comment.
    pub fn annotate(&mut self, id: NodeId, before: &str, marks: &str, comment: &str) {
        let tidy = |text: &str| text.trim().replace("\r\n", "\n").replace('\r', "\n");
        let notes = &mut self.tree[id].notes;
        notes.comment = tidy(comment);
        if id != NodeId::START {
            let marks = marks.split_whitespace().filter(|it| moves::is_mark(it));
            (notes.before, notes.marks) = (tidy(before), Vec::from_iter(marks).join(" "));
        }
    }

    /// Makes the main line that of `game`, which must have the same start. What it was before
    /// stays as a side line, or is cut where `game` ends.
    pub fn make_main_line(&mut self, game: &Playthrough) {
        let (mut at, mut replay) = (NodeId::START, self.start.clone());
        for notation in game.moves() {
            let side = replay.turn();
            if replay.play(&notation).is_err() {
                break;
            }
            let place = self.place_of(at, notation, side);
            self.promote(at, place);
            at = self.tree[at].next[0];
        }
        self.tree[at].next.clear();
    }

    pub(super) fn into_plain(self) -> GameText {
        GameText {
            game: self.main_line(),
            tags: self.tags,
        }
    }
}
