//! One line through a study's tree: showing it, and changing the tree along it.

use kgomo_api::{
    Error, RulesId, Side,
    coach::Study,
    notebook::{self, LONGEST_COMMENT, Notes, Place, Remark, Rival},
};
use kgomo_rules::{Annotated, NodeId, Playthrough};

/// How many of a side line's moves are shown where it begins.
const PREVIEW: usize = 3;

pub struct Line {
    /// The start, and then each move.
    path: Vec<NodeId>,
    pub place: Place,
}

impl Line {
    /// As near to `wanted` as the study goes.
    pub fn find(text: &Annotated, wanted: &Place) -> Line {
        let (mut path, mut turns) = (Vec::from_iter(text.line_from(NodeId::START)), Vec::new());
        for &(ply, turn) in &wanted.turns {
            let is_onward = turn > 0 && turns.last().is_none_or(|&(last, _)| last < ply);
            let fork = path.get(ply as usize).filter(|_| is_onward);
            let Some(&first) = fork.and_then(|&it| text.node(it).next.get(turn as usize)) else {
                break;
            };
            path.splice(ply as usize + 1.., text.line_from(first));
            turns.push((ply, turn));
        }
        let ply = wanted.ply.min(path.len() as u32 - 1);
        let place = Place { turns, ply };
        Line { path, place }
    }

    pub fn study(&self, text: &Annotated) -> Study {
        let (rules, start) = (text.start().rules(), text.start().start());
        Study {
            rules: RulesId(rules.to_string()),
            from: Some(start).filter(|start| *start != Playthrough::new(rules).start()),
            moves: notations(text, self.path[1..].iter().copied()),
        }
    }

    pub fn sides(&self, text: &Annotated) -> Vec<Side> {
        self.path[1..]
            .iter()
            .map(|&id| text.node(id).side)
            .collect()
    }

    pub fn remarks(&self, text: &Annotated) -> Vec<Remark> {
        let (mut remarks, mut siblings) = (Vec::new(), &[][..]);
        for (&id, ply) in self.path.iter().zip(0..) {
            let node = text.node(id);
            let others = siblings.iter().zip(0..).filter(|(other, _)| **other != id);
            let rivals = Vec::from_iter(others.map(|(&other, turn)| Rival {
                turn,
                moves: notations(text, text.line_from(other).take(PREVIEW)),
            }));
            let notes = Notes {
                before: node.notes.before.clone(),
                marks: node.notes.marks.clone(),
                comment: node.notes.comment.clone(),
            };
            if !rivals.is_empty() || notes != Notes::default() {
                remarks.push(Remark { ply, notes, rivals });
            }
            siblings = &node.next;
        }
        remarks
    }

    /// Which of the moves that follow `ply` it takes.
    fn turn_after(&self, ply: u32) -> u32 {
        let mut turns = self.place.turns.iter();
        turns.find(|it| it.0 == ply).map_or(0, |it| it.1)
    }

    pub fn play(self, text: &mut Annotated, notation: &str) -> Result<Place, Error> {
        let ply = self.place.ply;
        let turn = text.play(&self.path[..=ply as usize], notation);
        Ok(match turn.map_err(Error::Refused)? as u32 {
            turn if turn == self.turn_after(ply) => Place {
                ply: ply + 1,
                ..self.place
            },
            turn => self.place.turning(ply, turn),
        })
    }

    pub fn promote(mut self, text: &mut Annotated) -> Result<Place, Error> {
        let Place { turns, ply } = &mut self.place;
        let last = turns.iter().rposition(|it| it.0 < *ply);
        let (fork, turn) = turns.remove(last.ok_or(Error::NotNow)?);
        text.promote(self.path[fork as usize], turn as usize);
        Ok(self.place)
    }

    pub fn cut(self, text: &mut Annotated) -> Result<Place, Error> {
        let ply = self.place.ply.checked_sub(1).ok_or(Error::NotNow)?;
        text.cut(self.path[ply as usize], self.turn_after(ply) as usize);
        Ok(Place {
            ply,
            ..self.place.turning(ply, 0)
        })
    }

    pub fn annotate(self, text: &mut Annotated, notes: &Notes) -> Result<Place, Error> {
        let id = self.path[self.place.ply as usize];
        let old = &text.node(id).notes;
        // A file's own comment may be longer.
        let is_long = |new: &str, old: &str| new != old && new.chars().count() > LONGEST_COMMENT;
        if is_long(&notes.comment, &old.comment) || is_long(&notes.before, &old.before) {
            return Err(notebook::Error::LongComment.into());
        }
        text.annotate(id, &notes.before, &notes.marks, &notes.comment);
        Ok(self.place)
    }
}

fn notations(text: &Annotated, moves: impl Iterator<Item = NodeId>) -> Vec<String> {
    moves.map(|id| text.node(id).notation.clone()).collect()
}
