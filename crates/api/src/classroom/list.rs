//! Class lists. [`Reading`] is the JSON that `kgomo-roster` writes.

use crate::{PlayerId, records::Player};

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
        /// What became of every line that has words in it.
        #[serde(default)]
        pub lines: Vec<ListLine>,
    }

    pub struct ListLine {
        /// Its line or row in the file, from 1.
        pub number: usize,
        pub text: String,
        /// Its place in the sheet's `classes` and columns, unless it was left out.
        pub child: Option<usize>,
        /// The name that it gives, or would give if it were not left out.
        pub name: String,
        pub class: String,
        pub doubt: Option<ListDoubt>,
        /// What the list's column of houses or schools says, or nothing.
        #[serde(default)]
        pub team: String,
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

    /// A child on a list. An empty team leaves a known child in the team that they have.
    pub struct Pupil {
        pub name: String,
        pub class: String,
        pub team: String,
    }

    /// What [`EnrolList`] would do, and whom it could move. It changes nothing.
    pub struct CheckList {
        pub pupils: Vec<Pupil>,
    }

    pub struct ListCheck {
        /// How many are not yet players in their class. The `movers` are among them.
        pub newcomers: u32,
        pub movers: Vec<Mover>,
        /// Those who are still in a class that newcomers take over, and are not on the list.
        pub leavers: Vec<PlayerId>,
        /// How many children who are already in their class would leave one team for another.
        pub team_changes: u32,
    }

    /// A player whose name is on the list under another class, as it is a year later.
    pub struct Mover {
        pub player: Player,
        pub listed: Pupil,
        /// Their team, if the list gives another. They may then be another school's child.
        pub old_team: Option<String>,
    }

    /// As [`Enrol`], with teams, and it answers in the order of the list. It needs the PIN if it
    /// changes a known child.
    pub struct EnrolList {
        pub pupils: Vec<Pupil>,
        /// Of the check's movers, those who take the list's class and spelling. Of its leavers,
        /// those who are taken out of their class.
        pub moves: Vec<PlayerId>,
    }
}

keyed! {
    pub enum ListProblem {
        Empty, NoNames, TooLarge, TooLargeUnpacked, TooManyNames, OpenQuote, Damaged, OldOrLocked,
        OtherFormat,
    }

    /// Why the teacher should look at a line.
    pub enum ListDoubt { LeftOut, Odd, Order, Twice }
}

impl Sheet {
    /// The children that the chosen columns make.
    pub fn children(&self) -> Vec<Child> {
        let child = |(row, class): (usize, &String)| {
            let (name, class) = (self.name_of(row)?, class.clone());
            Some(Child { name, class })
        };
        self.classes.iter().enumerate().filter_map(child).collect()
    }

    /// The name that the chosen columns give a child, if they give one.
    pub fn name_of(&self, child: usize) -> Option<String> {
        let cell = |&at: &usize| Some(self.columns.get(at)?.cells.get(child)?.as_str());
        let parts = self.chosen.iter().filter_map(cell);
        let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        (!parts.is_empty()).then(|| parts.join(" "))
    }
}
