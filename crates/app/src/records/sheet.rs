//! CSV that a spreadsheet opens with the right letters, and in which it runs nothing.

use kgomo_api::{Error, records::MakeSheet};

use crate::App;

/// Excel reads a file as UTF-8 only if it starts with this.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Sheet(csv::Writer<Vec<u8>>);

impl Default for Sheet {
    fn default() -> Sheet {
        let mut csv = csv::WriterBuilder::new();
        // Where Excel splits cells at semicolons, quotes keep `a;=1+1` from starting a new one.
        csv.flexible(true)
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric);
        Sheet(csv.from_writer(BYTE_ORDER_MARK.into()))
    }
}

impl Sheet {
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let cells = cells.into_iter().map(|cell| as_text(cell.as_ref()));
        self.0.write_record(cells).expect("memory takes any row");
    }

    pub fn finish(self) -> String {
        let bytes = self.0.into_inner().expect("memory takes any row");
        String::from_utf8(bytes).expect("the cells were text")
    }
}

/// Puts an apostrophe before what a spreadsheet would take for a formula.
fn as_text(cell: &str) -> String {
    let is_number = cell.strip_prefix('-').is_some_and(|rest| {
        rest.starts_with(|c: char| c.is_ascii_digit()) && rest.parse::<f64>().is_ok()
    });
    let is_formula = cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula && !is_number {
        format!("'{cell}")
    } else {
        cell.into()
    }
}

pub async fn make(_: &App, MakeSheet { rows }: MakeSheet) -> Result<String, Error> {
    let mut sheet = Sheet::default();
    rows.iter().for_each(|row| sheet.row(row));
    Ok(sheet.finish())
}
