//! From a game's text to its tree of moves, each checked against the rules.

use std::borrow::Cow;

use super::{
    Annotated, FROM_TAG, GameText, RULES_TAG, TextError, VERSION, VERSION_TAG,
    comments::{spelt_out, split_comments},
    moves::{self, Aside, Chat, Movetext, Written},
    tags,
    tree::{NodeId, Tree, append},
    typography,
};
use crate::{Playthrough, Rules, Side};

/// The most of a bad word or a skipped line that is repeated, in characters.
const QUOTED: usize = 40;

/// A game that has been read, and what of its text could not be taken as it was meant.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    pub text: Annotated,
    /// The start of each line of chat that mentions a move, and of whatever follows the game's end.
    pub left_out: Vec<String>,
    /// The start of each side line that cannot be played. It is kept as a comment.
    pub unplayable: Vec<String>,
    /// Whether another game follows it.
    pub has_more: bool,
    /// The start of each of the main line's brackets that mentions a move.
    pub(super) side_lines: Vec<String>,
}

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    match bytes.len() > GameText::MAX_BYTES {
        true => Err(TextError::TooLarge),
        false => Ok(kgomo_text::decode(bytes)),
    }
}

pub(super) fn first(bytes: &[u8], chat: Chat) -> Result<Reading, TextError> {
    let whole = decode(bytes)?;
    let tags::Split {
        mut tags,
        movetext,
        end,
    } = tags::split(&whole);
    let start = start(&mut tags)?;
    let (movetext, comments) = split_comments(&movetext);
    let mut line = moves::read(&movetext, chat)?;
    let mut reader = Reader {
        game: start.clone(),
        tree: Tree::new(),
        comments,
        unplayable: Vec::new(),
    };
    let declares_result = tags.iter().any(|(name, _)| name == "Result");
    let played = reader.play_main_line(&mut line, chat, declares_result)?;
    let result = reader.plant(NodeId::START, played, &line, true);
    let said = |text: &str| quoted(&spelt_out(text, &reader.comments));
    let side_lines = line.brackets.iter().filter(|it| moves::are_in(it));
    Ok(Reading {
        left_out: line.left_out.iter().map(|it| said(it)).collect(),
        side_lines: side_lines.map(|it| said(it)).collect(),
        unplayable: reader.unplayable.iter().map(|it| quoted(it)).collect(),
        has_more: end < whole.len(),
        text: Annotated {
            tags,
            result,
            start,
            tree: reader.tree,
        },
    })
}

/// Takes out the tags that give the version, the rules and the starting position.
fn start(tags: &mut Vec<(String, String)>) -> Result<Playthrough, TextError> {
    let mut take = |name: &str| {
        let place = tags.iter().position(|(found, _)| found == name)?;
        Some(typography::plain(tags.remove(place).1.trim()))
    };
    if take(VERSION_TAG).is_some_and(|version| version.parse() != Ok(VERSION)) {
        return Err(TextError::NewerVersion);
    }
    let id = take(RULES_TAG).ok_or(TextError::NoGame)?;
    let rules: Rules = id
        .parse()
        .map_err(|_| TextError::UnknownRules(quoted(&id)))?;
    match take(FROM_TAG) {
        // Phones turn three dots into an ellipsis.
        Some(from) => Playthrough::from_position(rules, &from.replace('…', "..."))
            .map_err(TextError::BadPosition),
        None => Ok(Playthrough::new(rules)),
    }
}

fn quoted(text: &str) -> String {
    text.chars().take(QUOTED).collect()
}

/// Each move of a line in the notation, and who played it.
type Played = Vec<(String, Side)>;

struct Reader {
    game: Playthrough,
    tree: Tree,
    comments: Vec<String>,
    unplayable: Vec<String>,
}

impl Reader {
    fn play(&mut self, written: &Written) -> Result<(String, Side), crate::Refusal> {
        let side = self.game.turn();
        self.game.play(&written.text)?;
        Ok((self.game.last_move(), side))
    }

    fn rewind(&mut self, ply: usize) {
        while self.game.ply() > ply && self.game.undo() {}
    }

    fn play_main_line(
        &mut self,
        line: &mut Movetext,
        chat: Chat,
        declares_result: bool,
    ) -> Result<Played, TextError> {
        let mut played = Vec::new();
        for written in &line.moves {
            let refusal = match self.play(written) {
                Ok(it) => {
                    played.push(it);
                    continue;
                }
                Err(refusal) => refusal,
            };
            let (game, rest) = (&self.game, &line.moves[played.len()..]);
            let is_past_the_game = game.outcome().is_some()
                || moves::is_closing_remark(rest)
                || (declares_result && is_cut_short(game, rest));
            if chat == Chat::LeaveOut && is_past_the_game {
                let words: Vec<&str> = rest.iter().map(|written| &*written.text).collect();
                line.left_out.push(words.join(" "));
                break;
            }
            return Err(TextError::IllegalMove {
                number: written.number.unwrap_or(game.ply() + 1),
                text: quoted(&written.text),
                refusal,
            });
        }
        Ok(played)
    }

    /// Adds a line that has just been played from `parent`, with all that is written around it.
    /// It leaves the game at `parent`, and gives the result that ends a main line.
    fn plant(
        &mut self,
        parent: NodeId,
        played: Played,
        line: &Movetext,
        is_main: bool,
    ) -> Option<&'static str> {
        let (base, length) = (self.game.ply() - played.len(), played.len());
        let mut path = vec![parent];
        for (notation, side) in played {
            path.push(self.tree.add(path[path.len() - 1], notation, side));
        }
        self.rewind(base);
        // How many moves came before the latest side line.
        let (mut result, mut branched) = (None, None);
        for placed in &line.asides {
            let after = placed.after.min(length);
            let words = match &placed.aside {
                Aside::Mark(mark) if placed.after == after && after > 0 => {
                    append(&mut self.tree[path[after]].notes.marks, mark);
                    continue;
                }
                Aside::Mark(_) => continue,
                Aside::Result(found) if is_main => {
                    result = Some(*found).filter(|_| after == length);
                    continue;
                }
                Aside::Result(found) => found.to_string(),
                Aside::Comment(nth) => self.comments[*nth].clone(),
                Aside::Bracket(nth) => {
                    let bracket = line.brackets[*nth];
                    if placed.after == after
                        && after > 0
                        && self.branch(&path[..after], base, &line.moves[after - 1], bracket)
                    {
                        branched = Some(after);
                        continue;
                    }
                    let words = spelt_out(bracket, &self.comments);
                    self.unplayable
                        .extend(moves::are_in(bracket).then(|| words.clone()));
                    words
                }
            };
            let leads_on =
                placed.follows_number || branched == Some(after) || (after == 0 && !is_main);
            match path.get(after + 1).filter(|_| leads_on) {
                Some(&next) => append(&mut self.tree[next].notes.before, &words),
                None => append(&mut self.tree[path[after]].notes.comment, &words),
            }
        }
        self.rewind(base);
        result
    }

    /// Adds a bracket as a side line in place of the move `rival`, if it can all be played.
    /// `path` leads up to that move, from the position after `base` moves.
    fn branch(&mut self, path: &[NodeId], base: usize, rival: &Written, bracket: &str) -> bool {
        for &id in &path[self.game.ply() - base + 1..] {
            _ = self.game.play(&self.tree[id].notation);
        }
        let Ok(line) = moves::read(&bracket[1..bracket.len() - 1], Chat::Refuse) else {
            return false;
        };
        // "4. g4 (5. d7)" speaks of the next move, whose point the other side could take too.
        let first_number = line.moves.first().and_then(|first| first.number);
        let is_later = first_number
            .zip(rival.number)
            .is_some_and(|(it, its)| it > its);
        let ply = self.game.ply();
        let played = line.moves.iter().map(|written| self.play(written).ok());
        let played: Option<Played> = played.collect();
        match played.filter(|played| !played.is_empty() && !is_later) {
            Some(played) => _ = self.plant(path[path.len() - 1], played, &line, false),
            None => {
                self.rewind(ply);
                return false;
            }
        }
        true
    }
}

/// Whether the text stops part-way through a legal move.
fn is_cut_short(game: &Playthrough, rest: &[Written]) -> bool {
    matches!(rest, [last] if game.legal().iter().any(|legal| legal.starts_with(&last.text)))
}
