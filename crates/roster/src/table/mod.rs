//! From one block of cells to its children.

mod names;

use std::collections::HashMap;

use crate::{
    Doubt, Line, Report, Sheet, cell,
    choose::Candidate,
    class, doubt,
    grid::{Row, most},
    heading::{self, Heading},
    notes, rows, team,
    words::{self, ADULTS},
};

/// A column is judged by this many of its cells.
const SAMPLE: usize = 100;

/// A block cut at its header.
pub struct Table {
    title: Vec<Row>,
    pub header: Option<Row>,
    /// What the header says. It is empty if the columns must be told by their content.
    headings: Vec<Heading>,
    /// What a heading that stands alone above a list says.
    label: Option<Heading>,
    body: Vec<Row>,
    /// The column that says who is a learner and who a teacher.
    roles: Option<usize>,
}

impl Table {
    pub fn cut(mut title: Vec<Row>) -> Table {
        let found = heading::find(&title);
        let start = found.unwrap_or_else(|| rows::title_length(&title));
        let mut body = title.split_off(start);
        let has_header = found.is_some() || rows::starts_with_unknown_header(&body);
        let mut header = has_header.then(|| body.remove(0));
        if let Some((header, above)) = header.as_mut().zip(title.last()) {
            heading::take_in(header, above);
        }
        let (mut headings, mut label) = (
            header.as_ref().map(heading::of_row).unwrap_or_default(),
            None,
        );
        if header.as_ref().is_some_and(|header| !header.is_wide()) {
            label = std::mem::take(&mut headings).pop();
        }
        if headings.is_empty() {
            gather(&mut body);
        }
        let mut table = Table {
            title,
            header,
            headings,
            label,
            body,
            roles: None,
        };
        table.spread_merged_heading();
        table.roles = (0..table.width()).find(|&column| {
            most(table.sample(column), |text| {
                heading::read(text) == Heading::Name
            })
        });
        table.find_class_column();
        table
    }

    /// `class` is the class in force at the top, and is left as it is at the foot.
    pub fn read(mut self, class: &mut Option<String>) -> Report {
        let candidates = self.candidates();
        let all: Vec<usize> = candidates.iter().map(|it| it.column).collect();
        let chosen = self.choose(&candidates).unwrap_or_default();
        let named = if chosen.is_empty() { &all } else { &chosen };
        let strays = self.move_stray_names(&chosen);

        let titles = self
            .title
            .iter()
            .rev()
            .filter(|row| !row.text().starts_with('('));
        let titled = titles
            .chain(self.header.iter().filter(|_| self.headings.is_empty()))
            .find_map(class::in_heading);
        *class = titled.or(class.take());
        let teams = (self.header.as_ref()).and_then(|header| team::column(header, &self.body));
        let line = |row: &Row, class: &Option<String>| Line {
            number: row.number,
            text: doubt::shown(row),
            child: None,
            name: String::new(),
            class: class.clone().unwrap_or_default(),
            doubt: None,
            team: teams.map_or("", |it| team::in_cell(row.at(it))).into(),
        };
        let mut lines: Vec<(&Row, Line)> = self
            .title
            .iter()
            .chain(&self.header)
            .map(|row| {
                (
                    row,
                    Line {
                        team: String::new(),
                        ..line(row, class)
                    },
                )
            })
            .collect();
        let (mut children, mut sheet) = (Vec::new(), Sheet::default());
        for row in &self.body {
            if self.is_child(row, named) {
                let own = self.class_of(row).or_else(|| class.clone());
                let lacks_half = || {
                    chosen
                        .iter()
                        .any(|&column| notes::bare(row.at(column)).is_empty())
                };
                let is_odd = strays.get(&row.number).copied().unwrap_or_else(lacks_half);
                let doubt = is_odd.then_some(Doubt::Odd);
                lines.push((
                    row,
                    Line {
                        child: Some(children.len()),
                        doubt,
                        ..line(row, &own)
                    },
                ));
                sheet.classes.push(own.unwrap_or_default());
                children.push(row);
            } else if let Some(name) = self.number_for_a_name(row, &chosen) {
                let own = self.class_of(row).or_else(|| class.clone());
                let (doubt, line) = (Some(Doubt::LeftOut), line(row, &own));
                lines.push((
                    row,
                    Line {
                        name,
                        doubt,
                        ..line
                    },
                ));
            } else if !words::of(&row.text()).is_empty() {
                *class = class::in_subheading(row).or(class.take());
                lines.push((row, line(row, class)));
            }
        }

        let is_half = |it: &Candidate| chosen.len() > 1 && chosen.contains(&it.column);
        sheet.columns = candidates
            .iter()
            .map(|it| self.column(it, &children, is_half(it)))
            .collect();
        sheet.chosen = chosen
            .iter()
            .filter_map(|column| all.iter().position(|at| at == column))
            .collect();
        for (row, line) in &mut lines {
            line.name = match line.child {
                Some(child) => sheet.name_in(&sheet.chosen, child),
                None if line.doubt.is_some() => continue,
                None => rows::name_in(row, named),
            };
        }
        let lines = doubt::check(&self, &chosen, lines);
        Report { sheet, lines }
    }

    /// A child may go by "007", in a row that is filled in like the others.
    fn number_for_a_name(&self, row: &Row, chosen: &[usize]) -> Option<String> {
        let name = cell::join(chosen.iter().map(|&column| row.at(column)));
        let is_number = name.parse::<u16>().is_ok() && !notes::is_private(&name);
        let has_class = self.names_its_names() && self.class_of(row).is_some();
        (is_number && has_class).then_some(name)
    }

    /// Whether a heading says where the names are.
    pub fn names_its_names(&self) -> bool {
        self.label.is_some() || self.headings.iter().any(|heading| heading.is_name())
    }

    pub fn width(&self) -> usize {
        self.body
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
    }

    /// A column's first filled cells.
    pub fn sample(&self, column: usize) -> impl Iterator<Item = &str> {
        self.body
            .iter()
            .map(move |row| row.at(column))
            .filter(|text| !text.is_empty())
            .take(SAMPLE)
    }

    /// Whether the row's role says that it is a teacher's or a parent's.
    pub fn is_adults(&self, row: &Row) -> bool {
        self.roles
            .is_some_and(|column| ADULTS.any_of(&words::of(row.at(column))))
    }

    /// "Name and surname" may be one cell merged over two columns.
    fn spread_merged_heading(&mut self) {
        let Some(header) = &self.header else { return };
        let mut names = (0..self.headings.len()).filter(|&column| self.headings[column].is_name());
        let (Some(left), None) = (names.next(), names.next()) else {
            return;
        };
        let halves = match self.headings[left] {
            Heading::SurnameAndFirst => [Heading::Surname, Heading::First],
            whole if whole.is_whole_name() || whole == Heading::Name => {
                [Heading::First, Heading::Surname]
            }
            _ => return,
        };
        let is_half = |column| {
            most(self.body.iter().take(SAMPLE), |row| {
                cell::is_name(row.at(column))
            })
        };
        if header.at(left + 1).is_empty()
            && is_half(left + 1)
            && !most(self.sample(left), cell::is_full_name)
        {
            self.headings
                .resize(self.headings.len().max(left + 2), Heading::Unknown);
            self.headings[left..left + 2].copy_from_slice(&halves);
        }
    }

    /// A column of "5A"s needs no heading. One that names each class once, beside its first child,
    /// has merged cells.
    fn find_class_column(&mut self) {
        let columns = || 0..self.headings.len();
        let headed =
            columns().find(|&at| matches!(self.headings[at], Heading::Class | Heading::Grade));
        let is_classes = |&at: &usize| {
            self.headings[at] != Heading::Other && most(self.sample(at), class::is_title)
        };
        let Some(column) = headed.or_else(|| columns().find(is_classes)) else {
            return;
        };
        if headed.is_none() {
            self.headings[column] = Heading::Class;
        }
        let given: Vec<&str> = self.sample(column).collect();
        let is_merged = given.len() * 2 <= self.body.len().min(SAMPLE)
            && given
                .iter()
                .enumerate()
                .all(|(at, class)| !given[..at].contains(class))
            && !self.headings[..column]
                .iter()
                .any(|heading| heading.is_name());
        let mut above = String::new();
        for row in self
            .body
            .iter_mut()
            .filter(|row| is_merged && column < row.cells.len())
        {
            match row.at(column) {
                "" if !row.after_gap => row.cells[column].clone_from(&above),
                class => above = class.into(),
            }
        }
    }

    /// Puts a whole name that stands in another column of names, or alone on its row, into the
    /// chosen column. For the number of each such row, it says whether that was a guess.
    fn move_stray_names(&mut self, chosen: &[usize]) -> HashMap<usize, bool> {
        let mut guessed = HashMap::new();
        let Some(&first) = chosen.first() else {
            return guessed;
        };
        for at in 0..self.body.len() {
            let row = &self.body[at];
            if chosen.iter().any(|&column| !row.at(column).is_empty()) {
                continue;
            }
            let is_stray = |&column: &usize| {
                let name = notes::bare(row.at(column));
                (self.heading(column).is_name() || !row.is_wide())
                    && cell::is_name(&name)
                    && cell::is_full_name(&name)
                    && rows::is_child(row, &[column], false)
            };
            let Some(column) = (0..row.cells.len()).find(is_stray) else {
                continue;
            };
            guessed.insert(row.number, !self.heading(column).is_name());
            let row = &mut self.body[at];
            let name = std::mem::take(&mut row.cells[column]);
            row.cells
                .resize(row.cells.len().max(first + 1), String::new());
            row.cells[first] = if chosen.len() > 1 {
                cell::turned(&notes::bare(&name))
            } else {
                name
            };
        }
        guessed
    }

    pub fn heading(&self, column: usize) -> Heading {
        self.headings
            .get(column)
            .copied()
            .unwrap_or(Heading::Unknown)
    }

    fn is_child(&self, row: &Row, columns: &[usize]) -> bool {
        rows::is_child(row, columns, self.header.is_some()) && !self.is_adults(row)
    }

    fn class_of(&self, row: &Row) -> Option<String> {
        if self.headings.is_empty() {
            return class::beside_name(row);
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
    let is_worded = |text: &String| !notes::bare(text).is_empty();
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
                // After "Class:" stands the class, however it is written.
                let class = Some(row.at(at + 1))
                    .filter(|text| !text.is_empty() && words::CLASSES.is(row.at(at)));
                let code = || row.filled().find(|text| class::is_code(text));
                let class = class.or_else(code).unwrap_or_default();
                row.cells = vec![format!("{number}{}", cell::join([row.at(at), class]))];
            }
        }
    }
}
