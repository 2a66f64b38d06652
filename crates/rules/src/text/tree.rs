//! A game's moves with their side lines, comments and marks.

use crate::Side;

/// A move, or the start of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// Empty at the start.
    pub notation: String,
    /// Who played it.
    pub side: Side,
    pub notes: Notes,
    /// The moves that follow: the line's own, and then its side lines.
    pub next: Vec<NodeId>,
}

/// What is written about a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// The comment that leads up to it, as at the head of a side line.
    pub before: String,
    /// Such as `!?` or `$14`, with a space between two.
    pub marks: String,
    pub comment: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(usize);

impl NodeId {
    pub const START: NodeId = NodeId(0);
}

/// It is one flat list, so that no long line can overflow the stack. A cut line stays in it, unreached.
#[derive(Clone, Debug)]
pub(super) struct Tree(Vec<Node>);

impl Tree {
    pub fn new() -> Tree {
        Tree(vec![Node::new(String::new(), Side::First)])
    }

    /// Adds a move after any that already follow `parent`.
    pub fn add(&mut self, parent: NodeId, notation: String, side: Side) -> NodeId {
        let id = NodeId(self.0.len());
        self.0.push(Node::new(notation, side));
        self[parent].next.push(id);
        id
    }
}

impl Node {
    fn new(notation: String, side: Side) -> Node {
        Node {
            notation,
            side,
            notes: Notes::default(),
            next: Vec::new(),
        }
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, NodeId(at): NodeId) -> &Node {
        &self.0[at]
    }
}

impl std::ops::IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, NodeId(at): NodeId) -> &mut Node {
        &mut self.0[at]
    }
}

/// Adds some words to a comment or to marks.
pub(super) fn append(text: &mut String, more: &str) {
    if !text.is_empty() && !more.is_empty() {
        text.push(' ');
    }
    text.push_str(more);
}
