//! What the tags of a game's text say of its players and its end.

use kgomo_api::{
    BySide, Side, VariantArray,
    play::{End, Ending, Level, Seat},
    records::Verdict,
};
use kgomo_rules::Annotated;

use super::computer;

pub type Tags = Vec<(String, String)>;

pub const NAMES: BySide<&str> = BySide(["First", "Second"]);
pub const COMPUTERS: BySide<&str> = BySide(["FirstComputer", "SecondComputer"]);
pub const RESULT: &str = "Result";
pub const ENDING: &str = "Ending";
pub const MOVES: &str = "Moves";

/// Each result as Kgomo writes it, and then as chess players do.
const RESULTS: [(Verdict, &[&str]); 3] = [
    (Verdict::Won(Side::First), &["x", "1-0"]),
    (Verdict::Won(Side::Second), &["o", "0-1"]),
    (Verdict::Drawn, &["draw", "1/2-1/2", "½-½"]),
];

pub fn get<'a>(tags: &'a Tags, name: &str) -> Option<&'a str> {
    let (_, value) = tags.iter().find(|it| it.0.eq_ignore_ascii_case(name))?;
    Some(value.trim())
}

/// An empty value takes the tag out.
pub fn set(tags: &mut Tags, name: &str, value: &str) {
    let is_it = |tag: &(String, String)| tag.0.eq_ignore_ascii_case(name);
    match tags.iter_mut().find(|tag| is_it(tag)) {
        _ if value.is_empty() => tags.retain(|tag| !is_it(tag)),
        Some(tag) => tag.1 = value.into(),
        None => tags.push((name.into(), value.into())),
    }
}

pub fn verdict(text: &str) -> Option<Verdict> {
    let is_it = |it: &&str| it.eq_ignore_ascii_case(text);
    let found = RESULTS.iter().find(|(_, ways)| ways.iter().any(is_it));
    found.map(|it| it.0)
}

pub fn written(verdict: Verdict) -> Option<&'static str> {
    RESULTS.iter().find(|it| it.0 == verdict).map(|it| it.1[0])
}

/// By its tag, or else by the `closing` word of the moves.
pub fn result(tags: &Tags, closing: Option<&str>) -> Option<Verdict> {
    (get(tags, RESULT).and_then(verdict)).or_else(|| verdict(closing?))
}

pub fn ending(tags: &Tags) -> Option<Ending> {
    let (name, mut endings) = (get(tags, ENDING)?, Ending::VARIANTS.iter().copied());
    endings.find(|&ending| name.eq_ignore_ascii_case(ending.into()))
}

/// A level that does not exist is a person's seat, and so is the first of two computers.
pub fn seats(tags: &Tags) -> BySide<Seat> {
    let [first, second] = COMPUTERS.0.map(|name| {
        let level = Level(get(tags, name)?.parse().ok()?);
        computer::exists(level).then_some(level)
    });
    let levels = [first.filter(|_| second.is_none()), second];
    BySide(levels.map(|level| level.map_or(Seat::Person(None), Seat::Computer)))
}

/// What the tags say of a game's end.
pub enum Declared {
    Nothing,
    /// The game ended, and the text has it whole only if its moves end it.
    OnTheBoard,
    /// The players or the clock ended it, which no move shows.
    Decided(End),
    /// It was corrected or struck out afterwards, whatever the moves show.
    Overruled(End),
}

/// `ply` is how many moves the main line has.
pub fn declared(text: &Annotated, ply: usize) -> Declared {
    let counted = get(&text.tags, MOVES).and_then(|count| count.parse().ok());
    if counted.is_some_and(|count| ply < count) {
        return Declared::OnTheBoard;
    }
    let named = ending(&text.tags);
    let winner = match result(&text.tags, text.result) {
        _ if named == Some(Ending::Struck) => None,
        Some(Verdict::Won(side)) => Some(side),
        Some(_) => None,
        None => return Declared::Nothing,
    };
    let ending = match (named, winner) {
        (Some(ending @ (Ending::Corrected | Ending::Struck)), _) => {
            return Declared::Overruled(End { winner, ending });
        }
        (Some(ending @ (Ending::TimeCalled | Ending::Entered)), _) => ending,
        // The text stops among its tags.
        (None, _) if ply == 0 => return Declared::OnTheBoard,
        (Some(Ending::OutOfTime), Some(_)) => Ending::OutOfTime,
        // A typed game gives only its result.
        (None | Some(Ending::Resigned | Ending::Agreed), Some(_)) => Ending::Resigned,
        (None | Some(Ending::Resigned | Ending::Agreed | Ending::OutOfTime), None) => {
            Ending::Agreed
        }
        (Some(_), _) => return Declared::OnTheBoard,
    };
    Declared::Decided(End { winner, ending })
}
