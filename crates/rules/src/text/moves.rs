//! Finds the moves among numbers, comments and chat.

use super::{
    TextError,
    comments::{BRACKET, COMMENT, split_brackets, split_comments, stands_for},
    typography::{LINE_BREAKS, plain},
};

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];
const PUNCTUATION: [char; 10] = [',', ';', '|', '>', '*', '_', '`', '"', '“', '”'];
/// Marks that say how the game stands.
const SIGNS: [&str; 10] = ["=", "+=", "=+", "+-", "-+", "+/-", "-/+", "±", "∓", "∞"];

/// What to do with chat that mentions a move, such as "Why not d7?".
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Chat {
    /// Its words are given as moves, so that the first wrong one is reported.
    Refuse,
    LeaveOut,
}

/// One line of play: the main line, or what is in a bracket.
#[derive(Default)]
pub(super) struct Movetext<'a> {
    /// Every word that should be a move.
    pub moves: Vec<Written>,
    pub asides: Vec<Placed>,
    pub brackets: Vec<&'a str>,
    /// The chat that mentions a move.
    pub left_out: Vec<String>,
}

/// Something that is written between moves.
pub(super) enum Aside {
    /// By its place among the text's comments.
    Comment(usize),
    /// By its place among the line's brackets.
    Bracket(usize),
    Mark(String),
    Result(&'static str),
}

pub(super) struct Placed {
    pub aside: Aside,
    /// How many moves come before it.
    pub after: usize,
    /// It stands between a move and that move's number.
    pub follows_number: bool,
}

pub(super) struct Written {
    /// The last move number that the text gave.
    pub number: Option<usize>,
    /// That number stands right before this word.
    pub is_numbered: bool,
    pub text: String,
}

enum Word {
    /// A move number, and whether a full stop or bracket marks it as one.
    Number(usize, bool),
    Text(String),
}

impl Word {
    fn is_move(&self) -> bool {
        matches!(self, Word::Text(text) if looks_like_a_move(text))
    }

    fn is_stray(&self) -> bool {
        matches!(self, Word::Text(text) if !looks_like_a_move(text))
    }

    fn is_marked(&self) -> bool {
        matches!(self, Word::Number(_, true))
    }
}

/// Whether the text holds a move, outside its comments and brackets.
pub(super) fn begin(text: &str) -> bool {
    let (text, _) = split_comments(text);
    let is_move = |written: &Written| looks_like_a_move(&written.text);
    read(&text, Chat::Refuse).map_or(true, |line| line.moves.iter().any(is_move))
}

/// Whether a bracket mentions a move, at any depth.
pub(super) fn are_in(bracket: &str) -> bool {
    let inside = plain(bracket).replace(['(', ')'], " ");
    words(&inside).0.iter().any(Word::is_move)
}

/// Reads text whose comments have been taken out. A line with no sign of a move is skipped. On a
/// line of moves a stray word is kept, so that it is reported rather than lost.
pub(super) fn read(movetext: &str, chat: Chat) -> Result<Movetext<'_>, TextError> {
    let (main_line, brackets) = split_brackets(movetext)?;
    let mut read = Movetext {
        brackets,
        ..Movetext::default()
    };
    let (mut number, mut is_numbered) = (None, false);
    for line in main_line.split(LINE_BREAKS) {
        let (words, mut asides) = words(&plain(line));
        let first_move = words.iter().position(Word::is_move);
        // A label or a sender's name may come before the line's first number.
        let mut skipped = words[..first_move.unwrap_or(0)]
            .iter()
            .position(Word::is_marked)
            .unwrap_or(0);
        if first_move.is_none() && !words.first().is_some_and(Word::is_marked) {
            skipped = words.len();
        } else if chat == Chat::LeaveOut && is_chat(line, words.split_at(skipped), number) {
            read.left_out.push(line.into());
            skipped = words.len();
        }
        // "I won 1-0!" gives no result, and marks no move.
        asides.retain(|(place, aside)| {
            matches!(aside, Aside::Comment(_) | Aside::Bracket(_))
                || skipped == 0
                || *place > skipped
        });
        let mut asides = asides.into_iter().peekable();
        for (place, word) in words.into_iter().map(Some).chain([None]).enumerate() {
            while let Some((_, aside)) = asides.next_if(|(at, _)| *at == place) {
                read.asides.push(Placed {
                    aside,
                    after: read.moves.len(),
                    follows_number: is_numbered,
                });
            }
            match word.filter(|_| place >= skipped) {
                Some(Word::Number(found, _)) => (number, is_numbered) = (Some(found), true),
                Some(Word::Text(text)) => read.moves.push(Written {
                    number,
                    is_numbered: std::mem::take(&mut is_numbered),
                    text,
                }),
                None => {}
            }
        }
    }
    Ok(read)
}

/// Whether a line talks about moves and does not give them. `reached` is the last number so far.
fn is_chat(line: &str, (label, rest): (&[Word], &[Word]), reached: Option<usize>) -> bool {
    let has_strays = rest.iter().any(Word::is_stray);
    match (label.last(), rest) {
        // "Why not 3. d7?" and "I should have played 3. d7".
        (Some(Word::Text(last)), &[Word::Number(number, _), ..]) => {
            let asks = !last.ends_with(':') && line.trim_end().ends_with('?');
            reached.is_some_and(|reached| asks || number < reached)
        }
        // "3. d7 was better".
        (_, &[Word::Number(number, true), ..]) => {
            has_strays && reached.is_some_and(|reached| number < reached)
        }
        // "Why not d7?" and "d7 was better", but not "a7 d1 oops b6".
        _ => {
            let texts = rest.iter().filter(|word| matches!(word, Word::Text(_)));
            let opens_with_words = texts.take(2).any(Word::is_stray);
            let count = |test: fn(&Word) -> bool| rest.iter().filter(|word| test(word)).count();
            opens_with_words && count(Word::is_stray) * 2 >= count(Word::is_move)
        }
    }
}

/// Whether the words that end the text are a remark, as in "5. c5xd1 good game", and no mistyped move.
pub(super) fn is_closing_remark(rest: &[Written]) -> bool {
    let [first, others @ ..] = rest else {
        return false;
    };
    let moves = rest.iter().filter(|it| looks_like_a_move(&it.text)).count();
    !looks_like_a_move(&first.text)
        && moves * 2 < rest.len()
        && !(first.is_numbered && others.is_empty())
        && others.iter().all(|it| !it.is_numbered)
}

/// `!?`, a numbered mark such as `$14`, or a sign such as `+=`.
pub(super) fn is_mark(word: &str) -> bool {
    let is_numbered = word
        .strip_prefix('$')
        .is_some_and(|it| it.parse::<u8>().is_ok());
    let is_verdict = !word.is_empty() && word.bytes().all(|it| b"!?".contains(&it));
    is_numbered || is_verdict || SIGNS.contains(&word)
}

fn aside(word: &str) -> Option<Aside> {
    let result = || RESULTS.into_iter().find(|&it| it == word);
    (stands_for(word, COMMENT).map(Aside::Comment))
        .or_else(|| stands_for(word, BRACKET).map(Aside::Bracket))
        .or_else(|| result().map(Aside::Result))
        .or_else(|| is_mark(word).then(|| Aside::Mark(word.into())))
}

/// Parts marks from the moves that they are written against.
fn pieces(word: &str) -> impl Iterator<Item = &str> {
    let is_verdict = |it: char| it == '!' || it == '?';
    let mut rest = word;
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let mut others = rest.char_indices().skip(1);
        let end = others.find(|&(_, it)| is_verdict(it) != is_verdict(first) || it == '$');
        let piece;
        (piece, rest) = rest.split_at(end.map_or(rest.len(), |(at, _)| at));
        Some(piece)
    })
}

/// The words of a line, and its asides, each with how many words come before it.
fn words(line: &str) -> (Vec<Word>, Vec<(usize, Aside)>) {
    let (mut words, mut asides) = (Vec::new(), Vec::new());
    let parts = line.split_whitespace();
    // A star is a result only when it stands alone.
    let parts =
        parts.flat_map(|part| part.split(move |it| part != "*" && PUNCTUATION.contains(&it)));
    for raw in parts.flat_map(pieces) {
        match aside(raw) {
            Some(aside) => asides.push((words.len(), aside)),
            None => add_word(&mut words, raw),
        }
    }
    (words, asides)
}

fn add_word(words: &mut Vec<Word>, raw: &str) {
    let rest = raw.trim_start_matches(|character: char| character.is_ascii_digit());
    let mut text = raw;
    if let Ok(number) = raw[..raw.len() - rest.len()].parse() {
        let unmarked = rest.trim_start_matches(['.', '…', ')', ':']);
        let marked = unmarked != rest && !unmarked.starts_with(|next: char| next.is_ascii_digit());
        if marked || rest.is_empty() {
            words.push(Word::Number(number, marked));
            text = unmarked;
        }
    }
    let text = text.trim_matches(['.', '…']);
    match words.last_mut() {
        _ if text.is_empty() => {}
        Some(Word::Text(last)) if continues(last, text) => last.push_str(text),
        _ if text == "-" => {}
        _ => words.push(Word::Text(text.to_owned())),
    }
}

/// Whether two words are one move typed with spaces: `d2 - d3 x g7`.
fn continues(last: &str, next: &str) -> bool {
    let unfinished = last == "x" || (looks_like_a_move(last) && last.ends_with(['-', 'x']));
    unfinished || (looks_like_a_move(last) && (next == "x" || next.starts_with('-')))
}

/// Whether the word starts as a move does. It may still be no move at all.
fn looks_like_a_move(word: &str) -> bool {
    match word.strip_prefix('x').unwrap_or(word).as_bytes() {
        [b'a'..=b'z', b'0'..=b'9', ..] => true,
        _ => word == "pass",
    }
}
