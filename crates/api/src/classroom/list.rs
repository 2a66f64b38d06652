//! Class lists. [`Reading`] is the JSON that `kgomo-roster` writes.

/// The most that a class list's file may hold, in megabytes.
pub const LIST_LIMIT_MB: u32 = 5;

pub type Reading = Result<Vec<Sheet>, ListProblem>;

wire! {
    /// The children on one sheet. Each column, and `classes`, has an entry for every child.
    #[derive(Default)]
    pub struct Sheet {
        pub tab: String,
        pub columns: Vec<Column>,
        /// The `columns` that make a name, in order. It is empty if the teacher must choose.
        pub chosen: Vec<usize>,
        pub classes: Vec<String>,
        pub left_out: Vec<String>,
    }

    pub struct Column {
        pub number: usize,
        pub heading: String,
        pub cells: Vec<String>,
    }

    pub struct Child {
        pub name: String,
        /// It may be empty.
        pub class: String,
    }

    /// How many of these are not players yet.
    pub struct CountNewcomers {
        pub children: Vec<Child>,
    }

    /// Adds those who are not players yet, and answers with them all.
    pub struct Enrol {
        pub children: Vec<Child>,
    }
}

keyed! {
    pub enum ListProblem {
        Empty, NoNames, TooLarge, TooLargeUnpacked, TooManyNames, OpenQuote, Damaged, OldOrLocked,
        OtherFormat,
    }
}

impl Sheet {
    /// The children that the chosen columns make.
    pub fn children(&self) -> Vec<Child> {
        let child = |(row, class): (usize, &String)| {
            let parts = self
                .chosen
                .iter()
                .filter_map(|&at| self.columns.get(at)?.cells.get(row));
            let name = parts
                .map(String::as_str)
                .collect::<Vec<_>>()
                .join(" ")
                .trim()
                .to_owned();
            (!name.is_empty()).then(|| Child {
                name,
                class: class.clone(),
            })
        };
        self.classes.iter().enumerate().filter_map(child).collect()
    }
}
