//! Reads class lists as teachers have them: pasted text, CSV, TSV, xlsx and ods.
//!
//! A file is known by its bytes, never by its name. Whatever could be a child's name is either
//! read or given a [`Doubt`] in the [`report`]. No ID number, date or e-mail address comes out.
//!
//! A file becomes a `grid` of cells, which is cut into `blocks`. Each block is read as a `table`,
//! `doubt` checks what that left over, and `sheet` puts the blocks together.
//!
//! ```
//! let sheets = kgomo_roster::read(b"Nr;Van;Naam\n1;Khumalo;Ayanda\n2;Botha;Pieter\n")?;
//! assert_eq!(sheets[0].names().unwrap(), ["Ayanda Khumalo", "Pieter Botha"]);
//! # Ok::<(), kgomo_roster::Problem>(())
//! ```

mod blocks;
mod cell;
mod choose;
mod class;
mod decode;
mod delimited;
mod doubt;
mod grid;
mod heading;
mod notes;
mod ods;
mod rows;
mod sheet;
mod table;
mod team;
mod typed;
mod words;
mod workbook;

use serde::Serialize;

/// The largest file that is read.
pub const MOST_BYTES: usize = 5 << 20;
const MOST_UNPACKED: u64 = 50 << 20;
const MOST_NAMES: usize = 5000;

/// The children on one sheet. Each column, and `classes`, has an entry for every child.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Sheet {
    /// The name on a workbook's tab. It is empty for text.
    pub tab: String,
    /// The columns that could hold names.
    pub columns: Vec<Column>,
    /// Which of `columns` make a name, in the order that they are joined. It is empty where the
    /// reader cannot tell, and the teacher must choose.
    pub chosen: Vec<usize>,
    /// Each child's class, or nothing.
    pub classes: Vec<String>,
    /// The first few lines that were taken for titles, totals or notes.
    pub left_out: Vec<String>,
}

/// A sheet, and how it was read. In JSON, `lines` stands among the sheet's own fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    #[serde(flatten)]
    pub sheet: Sheet,
    /// What became of every line that has words in it.
    pub lines: Vec<Line>,
}

/// A line of the list, or its part if it has several names.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Line {
    /// Its line or row in the file, from 1.
    pub number: usize,
    /// How it starts, with `…` for long numbers and e-mail addresses.
    pub text: String,
    /// Its place in the sheet's `classes` and columns, unless it was left out.
    pub child: Option<usize>,
    /// The name that it gives, or would give if it were not left out.
    pub name: String,
    pub class: String,
    pub doubt: Option<Doubt>,
    /// What the list's column of houses or schools says, or nothing.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub team: String,
}

/// Why the teacher should look at a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Doubt {
    /// It was left out, but could be a child's name.
    LeftOut,
    /// It was read, but is unlike a name, or unlike the other lines.
    Odd,
    /// Names were read in the order written, and this one seems to have its surname first.
    Order,
    /// An earlier line has the same name and class. Both were read, as two children.
    Twice,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Column {
    /// Its place in the file, from 1.
    pub number: usize,
    pub heading: String,
    pub cells: Vec<String>,
}

/// Why a file gave no names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Problem {
    #[error("the file is empty")]
    Empty,
    #[error("no column holds names; put them under a heading such as Name or Surname")]
    NoNames,
    #[error("the file is larger than the limit of 5 MB")]
    TooLarge,
    #[error("the workbook unpacks to more than the limit of 50 MB")]
    TooLargeUnpacked,
    #[error("the list is longer than the limit of 5,000 names")]
    TooManyNames,
    #[error("a quotation mark is opened and never closed, so the rows cannot be told apart")]
    OpenQuote,
    #[error("the file is damaged or cut short; save it again")]
    Damaged,
    #[error("this is an old .xls or .doc file, or has a password; save it as xlsx or CSV")]
    OldOrLocked,
    #[error("this is not a CSV, TSV, text, xlsx or ods file; copy its names into one")]
    OtherFormat,
}

impl Sheet {
    /// Each name as "First Surname", or `None` if the teacher must choose the columns.
    pub fn names(&self) -> Option<Vec<String>> {
        (!self.chosen.is_empty()).then(|| self.names_in(&self.chosen))
    }

    /// The names that these of `columns` make. A column that is not there adds nothing.
    pub fn names_in(&self, columns: &[usize]) -> Vec<String> {
        (0..self.classes.len())
            .map(|child| self.name_in(columns, child))
            .filter(|name| !name.is_empty())
            .collect()
    }

    fn name_in(&self, columns: &[usize], child: usize) -> String {
        let cell = |&at: &usize| Some(self.columns.get(at)?.cells.get(child)?.as_str());
        cell::join(columns.iter().filter_map(cell))
    }
}

/// The sheets that hold names, the likeliest first. There is at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Problem> {
    Ok(report(bytes)?.into_iter().map(|it| it.sheet).collect())
}

/// As [`read`], with each sheet's lines and their doubts.
pub fn report(bytes: &[u8]) -> Result<Vec<Report>, Problem> {
    if bytes.len() > MOST_BYTES {
        return Err(Problem::TooLarge);
    }
    let grids = if bytes.starts_with(b"PK\x03\x04") {
        workbook::read(bytes)?
    } else {
        vec![delimited::read(&decode::text(bytes)?)?]
    };
    if grids.iter().all(|grid| grid.rows.is_empty()) {
        return Err(Problem::Empty);
    }
    let mut found: Vec<_> = grids.into_iter().filter_map(sheet::read).collect();
    if found
        .iter()
        .any(|(_, report)| report.sheet.classes.len() > MOST_NAMES)
    {
        return Err(Problem::TooManyNames);
    }
    found.sort_by_key(|&(evidence, _)| evidence);
    match found.is_empty() {
        true => Err(Problem::NoNames),
        false => Ok(found.into_iter().map(|(_, report)| report).collect()),
    }
}

/// [`report`] for the app's preview: `{"Ok": [sheet, …]}` or `{"Err": "no-names"}`.
pub fn read_to_json(bytes: &[u8]) -> String {
    serde_json::to_string(&report(bytes)).expect("sheets are plain data")
}
