//! Which rows are children, and which are titles, totals and notes.

use crate::{
    cell,
    grid::{Row, most},
    heading::{self, Heading},
    words::{ADULTS, PARTICLES},
};

/// Whether a row is a child's, given the columns that hold names.
pub fn is_child(row: &Row, columns: &[usize], headed: bool) -> bool {
    let cells: Vec<&str> = columns
        .iter()
        .map(|&column| row.at(column))
        .filter(|text| !cell::bare(text).is_empty())
        .collect();
    let first = row.filled().next().unwrap_or_default();
    let is_label =
        cell::is_total(first) || ADULTS.is(first) || (first.ends_with(':') && !row.is_numbered());
    if cells.is_empty() || is_label || cells.iter().any(|text| cell::is_total(text)) {
        return false;
    }
    // Beside a number or a second name, even "Page" or "School" is somebody's name.
    let is_whole = cells.len() > 1
        && cells
            .iter()
            .all(|text| cell::is_name(text) && !cell::is_full_name(text));
    let is_aside =
        |text: &&str| cell::is_aside(cell::unnumbered(text)) || (!headed && cell::is_adult(text));
    // "2026 Class list" and "32 learners in all" start with a number, and are no items.
    let counts = first
        .split_once(' ')
        .is_some_and(|(start, _)| start.chars().all(char::is_numeric));
    let is_listed =
        row.is_numbered() && !counts && cells.iter().all(|text| cell::is_name(&cell::bare(text)));
    !repeats_header(row, columns) && (is_whole || is_listed || !cells.iter().any(is_aside))
}

fn repeats_header(row: &Row, columns: &[usize]) -> bool {
    let mut cells = columns
        .iter()
        .map(|&column| row.at(column))
        .filter(|text| !text.is_empty());
    cells.all(|text| heading::read(text).is_name())
}

/// How many rows at the top of a list with no header are its title, by their shape alone.
pub fn title_length(rows: &[Row]) -> usize {
    const LONGEST: usize = 4;
    let top = || 1..rows.len().min(LONGEST + 1);
    let differs = |at: usize, shape: &dyn Fn(&Row) -> bool| {
        let with = rows[at..].iter().filter(|row| shape(row)).count();
        !rows[..at].iter().any(shape)
            && shape(&rows[at])
            && with >= 2
            && with * 4 >= (rows.len() - at) * 3
    };
    let is_wide = |row: &Row| row.filled().count() > 1;
    let counts_from_one = |at: usize| {
        let start = rows[at].text();
        !start.starts_with(char::is_numeric) || start.trim_start_matches('0').starts_with('1')
    };
    let by_shape = top().find(|&at| {
        let set_off = |shape: &dyn Fn(&Row) -> bool| rows[at].after_gap && differs(at, shape);
        (differs(at, &Row::is_numbered) && counts_from_one(at))
            || differs(at, &is_wide)
            || differs(at, &|row| is_wide(row) || !has_year(&row.text()))
            || set_off(&|row| row.text().contains(','))
            || set_off(&|row| cell::is_full_name(&row.text()))
            || set_off(&|row| is_capitalised(&row.text()))
    });
    // The school's name may stand above "Grade 5B".
    let first_aside = rows
        .iter()
        .position(|row| cell::is_aside(&row.text()) && !is_wide(row));
    let above_aside = first_aside.filter(|&at| {
        at <= 2 && rows.len() > 2 * at + 1 && !rows[at].after_gap && !rows[0].is_numbered()
    });
    match by_shape.or(above_aside) {
        Some(at @ 1..) if starts_with_unknown_header(&rows[at - 1..]) => at - 1,
        length => length.unwrap_or(0),
    }
}

fn has_year(text: &str) -> bool {
    text.split(|c: char| !c.is_numeric())
        .any(|number| number.len() == 4 && number.starts_with("20"))
}

fn is_capitalised(text: &str) -> bool {
    !cell::has_digit(text)
        && text
            .split(' ')
            .all(|word| !word.starts_with(char::is_lowercase) || PARTICLES.is(word))
}

/// Whether the first row is a header in words that are not known: text above columns of figures.
pub fn starts_with_unknown_header(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else {
        return false;
    };
    let is_figure = |text: &str| cell::has_digit(text) && cell::bare(text).is_empty();
    let figures = |&column: &usize| most(rest, |row| is_figure(row.at(column)));
    let above: Vec<&str> = (0..first.cells.len())
        .filter(figures)
        .map(|column| first.at(column))
        .collect();
    most(rest, |row| row.filled().count() <= first.filled().count())
        && above
            .iter()
            .all(|text| text.starts_with(char::is_alphabetic))
        && above.iter().any(|text| !cell::is_value(text))
}

/// Where a second table on the sheet has its columns in another order, moves them to the first's.
pub fn line_up(rows: &mut [Row], header: &[Heading]) {
    let mut sources: Option<Vec<Option<usize>>> = None;
    for row in rows {
        if !row.is_numbered() && row.filled().nth(1).is_some() {
            let own = heading::of_row(row);
            let known = own
                .iter()
                .filter(|&&heading| heading != Heading::Unknown)
                .count();
            let mut names = header.iter().filter(|heading| heading.is_name());
            if known > 1 && names.all(|heading| own.contains(heading)) {
                let source = |(column, heading): (usize, &Heading)| match own.get(column) {
                    Some(same) if same == heading => Some(column),
                    _ => own.iter().position(|other| other == heading),
                };
                sources = Some(header.iter().enumerate().map(source).collect());
            }
        }
        if let Some(sources) = sources.as_ref().filter(|_| row.filled().nth(1).is_some()) {
            row.cells = sources
                .iter()
                .map(|source| source.map_or("", |at| row.at(at)).to_owned())
                .collect();
        }
    }
}
