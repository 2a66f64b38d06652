//! From a tree of moves to a game's text.

use std::fmt;

use super::{
    Annotated, FROM_TAG, RULES_TAG, VERSION, VERSION_TAG, comments, tags,
    tree::{Node, NodeId},
};
use crate::Playthrough;

const MOVES_PER_LINE: usize = 6;

impl Annotated {
    /// Writes `first`, which is move `number`, and the rest of its line. `rivals` are its side lines.
    fn write_line(&self, page: &mut Page, first: NodeId, rivals: &[NodeId], number: usize) {
        let mut rivals = rivals;
        for (id, number) in self.line_from(first).zip(number..) {
            let Node {
                notation,
                notes,
                next,
                ..
            } = &self.tree[id];
            page.begin_move();
            // Anywhere else, a comment before the number would be the last move's.
            if page.text.ends_with('(') {
                page.comment(&notes.before);
                page.word(&format!("{number}."));
            } else {
                page.word(&format!("{number}."));
                page.comment(&notes.before);
            }
            page.word(notation);
            match notes.marks.starts_with(['!', '?']) {
                true => page.text += &notes.marks,
                false => page.word(&notes.marks),
            }
            page.comment(&notes.comment);
            for &rival in rivals {
                page.word("(");
                self.write_line(page, rival, &[], number);
                page.text.push(')');
            }
            rivals = next.get(1..).unwrap_or_default();
        }
    }
}

/// The moves as they are being written.
#[derive(Default)]
struct Page {
    text: String,
    moves_on_line: usize,
}

impl Page {
    fn word(&mut self, word: &str) {
        if !word.is_empty() && !self.text.is_empty() && !self.text.ends_with(['\n', '(']) {
            self.text.push(' ');
        }
        self.text += word;
    }

    fn comment(&mut self, comment: &str) {
        if !comment.is_empty() {
            self.word(&comments::written(comment));
        }
    }

    fn begin_move(&mut self) {
        if self.moves_on_line >= MOVES_PER_LINE && !self.text.ends_with('(') {
            self.text.push('\n');
            self.moves_on_line = 0;
        }
        self.moves_on_line += 1;
    }
}

impl fmt::Display for Annotated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, from) = (self.start.rules(), self.start.position());
        tags::write(f, VERSION_TAG, &VERSION.to_string())?;
        tags::write(f, RULES_TAG, &rules.to_string())?;
        if from != Playthrough::new(rules).position() {
            tags::write(f, FROM_TAG, &from)?;
        }
        for (name, value) in &self.tags {
            tags::write(f, name, value)?;
        }
        let (mut page, start) = (Page::default(), &self.tree[NodeId::START]);
        page.comment(&start.notes.comment);
        if let [first, rivals @ ..] = &start.next[..] {
            self.write_line(&mut page, *first, rivals, 1);
        }
        page.word(self.result.unwrap_or_default());
        match page.text.is_empty() {
            true => Ok(()),
            false => writeln!(f, "\n{}", page.text),
        }
    }
}
