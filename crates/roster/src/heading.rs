//! What a column's heading says that it holds.

use crate::{
    cell,
    grid::Row,
    words::{self, *},
};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Heading {
    /// "Name" or "Learner": the whole name, or the first name if a surname stands beside it.
    Name,
    First,
    /// "Noemnaam" or "Nickname": it stands in for a first name.
    Preferred,
    Initials,
    Surname,
    /// "Name, Surname", where a comma does not mean that the surname comes first.
    FirstCommaSurname,
    FirstAndSurname,
    SurnameAndFirst,
    Grade,
    Class,
    /// Known to hold no child's name.
    Other,
    Unknown,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Name,
    First,
    Preferred,
    Initials,
    Surname,
    Middle,
    Child,
    Filler,
}

const PARTS: [(Part, Words); 8] = [
    (
        Part::Filler,
        Words("of the and en s se die vandie full volle volledige list lys legal official"),
    ),
    (
        Part::Child,
        Words(
            "learner learners pupil pupils student students child children player players participant \
         participants scholar candidate member members leerder leerders leerling leerlinge kind \
         kinders speler spelers deelnemer vanleerder vanleerders vanleerling vankind vanspeler",
        ),
    ),
    (Part::Name, Words("name names naam igama lebitso leina")),
    (
        Part::First,
        Words(
            "first firstname firstnames givenname givennames forename forenames christianname \
         christiannames fname voornaam voorname eerstenaam doopname",
        ),
    ),
    (
        Part::Preferred,
        Words("preferredname nickname knownas callname noemnaam bynaam"),
    ),
    (
        Part::Initials,
        Words("initial initials voorletter voorletters"),
    ),
    (
        Part::Surname,
        Words(
            "surname surnames last lastname lastnames lname familyname van vanne familienaam isibongo \
         ifani sefane",
        ),
    ),
    (
        Part::Middle,
        Words("middlename middlenames secondname tweedenaam middelnaam"),
    ),
];
/// Headings that are also people's names.
const ALSO_NAMES: Words = Words("van child kind player first last sefane");
/// The most letters in a heading of names.
const LONGEST: usize = 48;

impl Heading {
    pub fn is_name(self) -> bool {
        !matches!(
            self,
            Heading::Grade | Heading::Class | Heading::Other | Heading::Unknown
        )
    }
}

pub fn read(text: &str) -> Heading {
    let words = words::of(text);
    if ADULTS.any_of(&words) {
        return Heading::Other;
    }
    let before_note = text.split(['(', '[']).next().unwrap_or(text);
    let named = [text, before_note]
        .into_iter()
        .filter(|text| !cell::has_digit(text))
        .find_map(of_names);
    let is_class = |word: &String| CLASSES.has(word) || ["register", "name"].contains(&&**word);
    match named {
        Some(heading) => heading,
        None if !cell::has_digit(text) && CLASSES.any_of(&words) && words.iter().all(is_class) => {
            match words.iter().all(|word| word.starts_with("gr")) {
                true => Heading::Grade,
                false => Heading::Class,
            }
        }
        None if text == "#" || (words.len() <= 4 && is_other(&words)) => Heading::Other,
        None => Heading::Unknown,
    }
}

/// "Mark" and "Date of birth", but not "Mark Botha".
fn is_other(words: &[String]) -> bool {
    let known = |word: &String| OTHER_HEADINGS.has(word) || word.len() < 3 || parts(word).is_some();
    let last_is_known =
        words.len() > 1 && words.last().is_some_and(|word| OTHER_HEADINGS.has(word));
    OTHER_HEADINGS.any_of(words) && (last_is_known || words.iter().all(known))
}

fn of_names(text: &str) -> Option<Heading> {
    let mut parts = parts(&words::of(text).concat())?;
    let child = parts.contains(&Part::Child);
    parts.retain(|part| !matches!(part, Part::Child | Part::Filler));
    parts.dedup();
    Some(match parts[..] {
        [] => return child.then_some(Heading::Name),
        [Part::Name] => Heading::Name,
        [Part::Surname] | [Part::Name, Part::Surname] if parts.len() == 1 || text.contains('(') => {
            Heading::Surname
        }
        [Part::Middle] => Heading::Other,
        [Part::Initials] => Heading::Initials,
        [Part::Surname, ..] | [Part::Name, Part::Surname, Part::First] => Heading::SurnameAndFirst,
        [.., Part::Surname] if text.contains(',') => Heading::FirstCommaSurname,
        [.., Part::Surname] => Heading::FirstAndSurname,
        _ if parts.contains(&Part::Preferred) => Heading::Preferred,
        _ => Heading::First,
    })
}

/// Splits run-together letters wholly into known words, so that "First Name", "first_name" and
/// "FIRSTNAME" are one heading.
fn parts(letters: &str) -> Option<Vec<Part>> {
    if letters.is_empty() || letters.len() > LONGEST {
        return letters.is_empty().then(Vec::new);
    }
    let listed = PARTS
        .iter()
        .flat_map(|&(part, words)| words.0.split(' ').map(move |word| (part, word)));
    let mut starts: Vec<_> = listed
        .filter(|(_, word)| letters.starts_with(word))
        .collect();
    starts.sort_by_key(|(_, word)| std::cmp::Reverse(word.len()));
    // Only the longest two are tried, which is enough for "learnersurname" and bounds the search.
    starts
        .into_iter()
        .take(2)
        .find_map(|(part, word)| Some([vec![part], parts(&letters[word.len()..])?].concat()))
}

pub fn of_row(row: &Row) -> Vec<Heading> {
    row.cells.iter().map(|cell| read(cell)).collect()
}

/// The place of the header among the first rows, if there is one.
pub fn find(rows: &[Row]) -> Option<usize> {
    const SEARCHED: usize = 40;
    let scores = rows
        .iter()
        .enumerate()
        .take(SEARCHED)
        .filter_map(|(at, row)| {
            let headings = of_row(row);
            let names = headings.iter().filter(|heading| heading.is_name()).count();
            let known = headings
                .iter()
                .filter(|&&heading| heading != Heading::Unknown)
                .count();
            let is_label =
                row.filled().count() == 2 && row.filled().nth(1).is_some_and(is_labelled_value);
            let above = at.checked_sub(1).map(|above| &rows[above]);
            let is_child = known == 1 && is_child_with_such_a_name(row, above);
            let is_header = match names {
                0 if row.filled().any(|text| text.starts_with(char::is_numeric)) => false,
                0 => {
                    known > 1
                        && known * 2 > row.filled().count()
                        && !rows[..at].iter().any(is_like_data(row))
                }
                _ => !is_label && !is_child,
            };
            is_header.then_some((names > 0, known.min(2), names.min(2), std::cmp::Reverse(at)))
        });
    scores.max().map(|(.., at)| at.0)
}

/// The second cell of "Learners: | 32" or "Name: | Mrs Naidoo".
fn is_labelled_value(text: &str) -> bool {
    text.parse::<u8>().is_ok() || cell::is_adult(text)
}

fn is_like_data(header: &Row) -> impl Fn(&Row) -> bool {
    let width = header.filled().count();
    move |row| row.filled().count() >= width && !row.filled().any(cell::is_aside)
}

fn is_child_with_such_a_name(row: &Row, above: Option<&Row>) -> bool {
    let like_above =
        above.is_some_and(|above| above.filled().count() == row.filled().count().max(2));
    let column = row
        .cells
        .iter()
        .position(|cell| ALSO_NAMES.is(cell) || (like_above && read(cell).is_name()));
    let is_name = |text| cell::is_name(text) && !cell::is_aside(text);
    column
        .zip(above)
        .is_some_and(|(column, above)| is_name(above.at(column)))
}
