//! Which of a table's columns hold the children's names, and the names as each column has them.

use super::{SAMPLE, Table};
use crate::{
    Column, cell,
    choose::{self, Candidate},
    grid::{Row, most},
    heading::Heading,
    notes,
    words::{self, ADULTS},
};

impl Table {
    pub(super) fn candidates(&self) -> Vec<Candidate> {
        let width = self.width();
        let candidate = |column| {
            let heading = self.heading(column);
            let is_adults = |header: &Row| ADULTS.any_of(&words::of(header.at(column)));
            let offered = heading.is_name()
                || (heading == Heading::Unknown && self.roles != Some(column))
                || self.header.as_ref().is_some_and(is_adults);
            let filled = self
                .body
                .iter()
                .filter(|row| offered && !row.at(column).is_empty());
            let rows = filled.take(SAMPLE).filter(|row| {
                self.is_child(row, &[column])
                    && (heading.is_name()
                        || width == 1
                        || !cell::is_aside(cell::unnumbered(row.at(column))))
            });
            let names: Vec<String> = rows.map(|row| notes::bare(row.at(column))).collect();
            let holds_names = most(&names, |name| match heading {
                Heading::Initials => !cell::has_digit(name),
                // Under "Learner" there may be admission numbers such as L0042.
                _ if heading.is_name() || width == 1 => {
                    let is_code = cell::has_digit(name)
                        && !name.contains(char::is_lowercase)
                        && !name.contains(' ');
                    !is_code
                        && (heading.is_name()
                            || (cell::could_be_name(name) && !cell::is_value(name)))
                }
                _ => cell::is_name(notes::before_figures(name)),
            });
            holds_names.then_some(Candidate {
                column,
                heading,
                names,
            })
        };
        let mut candidates: Vec<Candidate> = (0..width).filter_map(candidate).collect();
        // A column with a remark here and there is not one of names.
        let fullest = candidates
            .iter()
            .map(|it| it.names.len())
            .max()
            .unwrap_or(0);
        candidates.retain(|it| it.heading.is_name() || it.names.len() * 2 >= fullest);
        candidates
    }

    pub(super) fn choose(&self, candidates: &[Candidate]) -> Option<Vec<usize>> {
        if self
            .headings
            .iter()
            .any(|&heading| heading != Heading::Unknown)
        {
            return choose::by_heading(candidates);
        }
        let is_empty = |column| self.body.iter().all(|row| row.at(column).is_empty());
        let mut chosen =
            choose::by_content(candidates, |left, right| (left + 1..right).all(is_empty))?;
        if self.label == Some(Heading::SurnameAndFirst) {
            chosen.reverse();
        }
        self.headings.is_empty().then_some(chosen)
    }

    /// `is_half` says that the column is only a first name or a surname, which no comma turns.
    pub(super) fn column(&self, candidate: &Candidate, children: &[&Row], is_half: bool) -> Column {
        let column = candidate.column;
        // Figures after most names are marks. After one name, they tell two children apart.
        let stem = |name| notes::before_figures(name);
        let marked = most(&candidate.names, |name| stem(name) != name)
            && candidate
                .names
                .iter()
                .any(|name| stem(name) != stem(&candidate.names[0]));
        let tagged = most(&candidate.names, |name| notes::before_value(name) != name);
        let is_turned = most(&candidate.names, |name| {
            cell::starts_with_marked_surname(name)
        });
        let name = |row: &&Row| {
            let mut bare = notes::bare(row.at(column));
            if tagged {
                bare = notes::before_value(&bare).into();
            }
            let name = if marked {
                notes::before_figures(&bare)
            } else {
                &bare
            };
            match self.label.unwrap_or(candidate.heading) {
                _ if is_half => cell::without_commas(name),
                Heading::FirstCommaSurname => cell::without_commas(name),
                Heading::SurnameAndFirst => cell::surname_last(name),
                _ if is_turned => cell::surname_last(name),
                _ => cell::turned(name),
            }
        };
        let header = self.header.as_ref().filter(|_| self.label.is_none());
        Column {
            number: column + 1,
            heading: header.map_or("", |header| header.at(column)).to_owned(),
            cells: children.iter().map(name).collect(),
        }
    }
}
