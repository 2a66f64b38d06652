//! Which columns make the name. Where the evidence is not plain, it chooses none.

use std::collections::HashSet;

use crate::{cell, grid::most, heading::Heading};

/// A column that could hold names.
pub struct Candidate {
    pub column: usize,
    pub heading: Heading,
    /// Its filled cells, without list numbers.
    pub names: Vec<String>,
}

impl Candidate {
    fn has_full_names(&self) -> bool {
        let full = self
            .names
            .iter()
            .filter(|name| cell::is_full_name(name))
            .count();
        full * 4 >= self.names.len() * 3
    }

    /// A few values over and over, such as houses or the teacher's name.
    fn repeats(&self) -> bool {
        let different = self.names.iter().collect::<HashSet<_>>().len();
        different <= 6 && self.names.len() >= 3 * different
    }

    /// Whether its names already have the other's in them.
    fn includes(&self, other: &Candidate) -> bool {
        let parts: HashSet<&str> = other
            .names
            .iter()
            .filter_map(|name| name.rsplit(' ').next())
            .collect();
        self.has_full_names()
            && most(&self.names, |name| {
                name.split([' ', ',']).any(|word| parts.contains(word))
            })
    }
}

/// The chosen columns, first name first.
pub fn by_heading(candidates: &[Candidate]) -> Option<Vec<usize>> {
    use Heading::*;
    // The columns under the first of these headings that any has.
    let under = |headings: &[Heading]| {
        let all = |&heading: &Heading| {
            candidates
                .iter()
                .filter(|it| it.heading == heading)
                .collect()
        };
        headings
            .iter()
            .map(all)
            .find(|found: &Vec<_>| !found.is_empty())
            .unwrap_or_default()
    };
    let whole = under(&[FirstAndSurname, SurnameAndFirst, FirstCommaSurname]);
    let first = under(&[First, Name, Preferred, Initials]);
    let unexplained = under(&[Unknown]).iter().any(|it| !it.repeats());
    let chosen = match (&whole[..], &first[..], &under(&[Surname])[..]) {
        (_, &[first], &[surname]) if first.includes(surname) => vec![first],
        (_, &[first], &[surname]) if whole.is_empty() || first.heading != Initials => {
            vec![first, surname]
        }
        (&[whole], ..) => vec![whole],
        ([], &[first], []) => match (first.heading, &under(&[Name])[..]) {
            (First, &[name]) if name.includes(first) => vec![name],
            (First, [_, ..]) | (Initials, _) => return None,
            _ if unexplained && !first.has_full_names() => return None,
            _ => vec![first],
        },
        ([], [], &[surname]) if !unexplained => vec![surname],
        ([], [], []) => match under(&[Unknown])[..] {
            [only] if only.has_full_names() && !only.repeats() => vec![only],
            _ => return None,
        },
        _ => return None,
    };
    Some(chosen.iter().map(|it| it.column).collect())
}

/// With no headings, two columns are read in the order written. `touch` says whether nothing
/// stands between two columns.
pub fn by_content(
    candidates: &[Candidate],
    touch: impl Fn(usize, usize) -> bool,
) -> Option<Vec<usize>> {
    if let [only] = candidates {
        return Some(vec![only.column]);
    }
    let varied: Vec<_> = candidates.iter().filter(|it| !it.repeats()).collect();
    let is_half = |it: &Candidate| it.names.len() < 3 || !it.has_full_names();
    match varied[..] {
        [only] if only.has_full_names() => Some(vec![only.column]),
        [left, right] if left.has_full_names() && right.has_full_names() => None,
        [left, right] if is_half(left) && is_half(right) && touch(left.column, right.column) => {
            Some(vec![left.column, right.column])
        }
        _ => None,
    }
}
