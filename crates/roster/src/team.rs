//! Finding the column that says which house or school each child belongs to.

use crate::{
    grid::Row,
    notes,
    words::{self, Words},
};

static HOUSES: Words = Words::new(
    "house houses housename huis huisnaam sporthuis team teamname span spannaam club klub indlu \
     iqembu iqela ntlo sehlopha setlhopha",
);
static SCHOOLS: Words =
    Words::new("school schoolname skool skoolnaam isikole lesikole isikolo sekolo escola");
/// They may stand beside those in a heading. "Previous school" and "House number" are no team.
static UNSAID: Words = Words::new(
    "name naam igama lebitso la of van s se sport sports colour color kleur or learner leerder",
);
static NO_TEAM: Words = Words::new("na none geen nvt tba tbc");

/// Where a list has both, it is the school if there are several, and otherwise the house.
pub fn column(header: &Row, body: &[Row]) -> Option<usize> {
    let rank = |column: usize| {
        let mut words = words::of(header.at(column));
        words.retain(|word| !UNSAID.has(word));
        let is_team = |word: &String| HOUSES.has(word) || SCHOOLS.has(word);
        if words.is_empty() || !words.iter().all(is_team) {
            return None;
        }
        let teams = body.iter().map(|row| in_cell(row.at(column)));
        let mut teams = teams.filter(|team| !team.is_empty());
        let first = teams.next()?;
        let varies = teams.any(|team| !team.eq_ignore_ascii_case(first));
        let is_school = !HOUSES.any_of(&words);
        Some((varies, varies == is_school, column))
    };
    let best = (0..header.cells.len()).filter_map(rank).max();
    best.map(|(.., column)| column)
}

pub fn in_cell(text: &str) -> &str {
    let is_blank = !text.contains(char::is_alphanumeric) || NO_TEAM.has(&words::of(text).concat());
    if is_blank || notes::is_private(text) {
        ""
    } else {
        text.trim_end_matches(['.', ','])
    }
}
