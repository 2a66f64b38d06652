//! From a sheet's cells to its children.

use crate::{
    Column, Sheet, cell,
    choose::{self, Candidate},
    class,
    grid::{Grid, Row, most},
    heading::{self, Heading},
    rows,
    words::{self, ADULTS},
};

const LEFT_OUT_SHOWN: usize = 12;

/// How surely a sheet is the class list, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    Headings,
    FullNames,
    Words,
    AboutAdults,
}

/// A sheet cut at its header.
struct Table {
    title: Vec<Row>,
    header: Option<Row>,
    /// What the header says. It is empty if the columns must be told by their content.
    headings: Vec<Heading>,
    /// What a heading that stands alone above a list says.
    label: Option<Heading>,
    body: Vec<Row>,
}

pub fn read(grid: Grid) -> Option<(Evidence, Sheet)> {
    let table = Table::cut(grid.rows);
    let candidates = table.candidates();
    let chosen = table.choose(&candidates);
    let all: Vec<usize> = candidates
        .iter()
        .map(|candidate| candidate.column)
        .collect();

    let titles = || table.title.iter().map(Row::text);
    let mut class = titles()
        .rev()
        .chain([grid.tab.clone()])
        .find_map(|title| class::in_title(&title));
    let (mut children, mut classes, mut left_out) = (vec![], vec![], titles().collect::<Vec<_>>());
    for row in &table.body {
        if table.is_child(row, chosen.as_ref().unwrap_or(&all)) {
            children.push(row);
            classes.push(
                table
                    .class_of(row)
                    .or_else(|| class.clone())
                    .unwrap_or_default(),
            );
        } else if !words::of(&row.text()).is_empty() {
            class = class::in_title(&row.text())
                .filter(|_| row.filled().count() <= 2)
                .or(class);
            left_out.push(row.text());
        }
    }
    left_out.truncate(LEFT_OUT_SHOWN);

    let chosen = chosen.unwrap_or_default();
    let halves = chosen.len() > 1;
    let sheet = Sheet {
        columns: candidates
            .iter()
            .map(|it| table.column(it, &children, halves && chosen.contains(&it.column)))
            .collect(),
        chosen: chosen
            .iter()
            .filter_map(|column| all.iter().position(|at| at == column))
            .collect(),
        tab: grid.tab,
        classes,
        left_out,
    };
    let evidence = if ADULTS.any_of(&words::of(&sheet.tab)) {
        Evidence::AboutAdults
    } else if table.label.is_some() || candidates.iter().any(|it| it.heading.is_name()) {
        Evidence::Headings
    } else if children.len() > 2
        && most(sheet.names().unwrap_or_default(), |name| {
            cell::is_full_name(&name)
        })
    {
        Evidence::FullNames
    } else {
        Evidence::Words
    };
    (!children.is_empty()).then_some((evidence, sheet))
}

impl Table {
    fn cut(mut title: Vec<Row>) -> Table {
        let found = heading::find(&title);
        let start = found.unwrap_or_else(|| rows::title_length(&title));
        let mut body = title.split_off(start);
        let has_header = found.is_some() || rows::starts_with_unknown_header(&body);
        let header = has_header.then(|| body.remove(0));
        let (mut headings, mut label) = (
            header.as_ref().map(heading::of_row).unwrap_or_default(),
            None,
        );
        if header
            .as_ref()
            .is_some_and(|header| header.filled().count() == 1)
        {
            label = std::mem::take(&mut headings).pop();
        }
        if headings.is_empty() {
            gather(&mut body);
        } else if headings.iter().any(|heading| heading.is_name()) {
            rows::line_up(&mut body, &headings);
        }
        Table {
            title,
            header,
            headings,
            label,
            body,
        }
    }

    fn heading(&self, column: usize) -> Heading {
        self.headings
            .get(column)
            .copied()
            .unwrap_or(Heading::Unknown)
    }

    fn is_child(&self, row: &Row, columns: &[usize]) -> bool {
        rows::is_child(row, columns, self.header.is_some())
    }

    fn candidates(&self) -> Vec<Candidate> {
        let width = self
            .body
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0);
        let candidate = |column| {
            let heading = self.heading(column);
            let is_adults = |header: &Row| ADULTS.any_of(&words::of(header.at(column)));
            let offered = heading.is_name()
                || heading == Heading::Unknown
                || self.header.as_ref().is_some_and(is_adults);
            let rows = self
                .body
                .iter()
                .filter(|row| offered && self.is_child(row, &[column]));
            let names: Vec<String> = rows.map(|row| cell::bare(row.at(column))).collect();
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
                _ => cell::is_name(cell::before_figures(name)),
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

    fn choose(&self, candidates: &[Candidate]) -> Option<Vec<usize>> {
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
    fn column(&self, candidate: &Candidate, children: &[&Row], is_half: bool) -> Column {
        let column = candidate.column;
        // Figures after most names are marks. After one name, they tell two children apart.
        let stem = |name| cell::before_figures(name);
        let marked = most(&candidate.names, |name| stem(name) != name)
            && candidate
                .names
                .iter()
                .any(|name| stem(name) != stem(&candidate.names[0]));
        let name = |row: &&Row| {
            let bare = cell::bare(row.at(column));
            let name = if marked {
                cell::before_figures(&bare)
            } else {
                &bare
            };
            match self.label.unwrap_or(candidate.heading) {
                _ if is_half => cell::without_commas(name),
                Heading::FirstCommaSurname => cell::without_commas(name),
                Heading::SurnameAndFirst => cell::surname_last(name),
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

    fn class_of(&self, row: &Row) -> Option<String> {
        if self.headings.is_empty() {
            return class::in_title(&row.text());
        }
        let under = |wanted| {
            self.headings
                .iter()
                .position(|&it| it == wanted)
                .map_or("", |at| row.at(at))
        };
        class::in_cells(under(Heading::Grade), under(Heading::Class))
    }
}

/// Puts the names of a list that is indented or numbered unevenly into one column.
fn gather(rows: &mut [Row]) {
    let is_worded = |text: &String| !cell::bare(text).is_empty();
    if rows
        .iter()
        .all(|row| row.cells.iter().filter(|text| is_worded(text)).count() <= 1)
    {
        for row in rows {
            if let Some(at) = row.cells.iter().position(is_worded) {
                let number = if row.is_numbered() && at > 0 {
                    "1. "
                } else {
                    ""
                };
                let class = row
                    .filled()
                    .find(|text| class::is_code(text))
                    .unwrap_or_default();
                row.cells = vec![format!("{number}{}", cell::join([row.at(at), class]))];
            }
        }
    }
}
