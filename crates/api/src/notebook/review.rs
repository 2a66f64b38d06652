//! A review that grades every move, and the puzzles that its clear errors become.

pub use kgomo_vocabulary::Grade;

use super::{MistakeId, StudyId};
use crate::{
    BySide, GameId, PlayerId, Side,
    coach::{Advice, Deed, Study},
    play::{End, Seat},
};

wire! {
    #[derive(Copy)]
    pub enum Subject {
        /// One that is still in progress then counts as helped.
        Game(GameId),
        /// Its main line.
        Study(StudyId),
    }

    pub struct OpenReview {
        pub subject: Subject,
    }

    pub struct Reviewable {
        pub study: Study,
        pub seats: BySide<Seat>,
        pub names: BySide<Option<String>>,
        /// Who played each move.
        pub sides: Vec<Side>,
        /// Whose puzzles each side's mistakes become.
        pub learners: BySide<Option<Learner>>,
        /// How the game ended, if no move ended it.
        pub cut_short: Option<End>,
        pub plain_counters: bool,
    }

    /// A player, or with no id whoever plays here without a name.
    #[derive(Default)]
    pub struct Learner {
        pub player: Option<PlayerId>,
        pub name: Option<String>,
    }

    /// Grades the next few moves after the first `graded`, and keeps any clear error as a puzzle.
    pub struct GradeMoves {
        pub subject: Subject,
        pub graded: u32,
    }

    pub struct Graded {
        pub side: Side,
        pub grade: Grade,
        /// The first player's chance before the move, and after it.
        pub chances: [u8; 2],
        /// The percentage points that it gave away, against the best move.
        pub loss: u8,
        /// From 0 to 100. A move that was the only one has none.
        pub accuracy: Option<u8>,
        pub lesson: Option<Lesson>,
        pub is_puzzle: bool,
    }

    /// Why a move was bad.
    pub struct Lesson {
        pub played: Deed,
        /// Its motive is not true of the move that was played.
        pub better: Advice,
        pub reply: Option<Advice>,
        /// The moves after `played` that show the harm.
        pub punishment: Vec<String>,
        /// The pieces or seeds that they win, where the better move would have cost fewer.
        pub cost: u8,
    }

    /// The puzzles of each player who has any, or a guest's own.
    pub struct GetMistakes {
        pub utc_offset_minutes: i16,
    }

    pub struct Pile {
        pub learner: Learner,
        /// To be solved today.
        pub due: u32,
        /// Solved today, and to come back.
        pub resting: u32,
        pub learnt: u32,
    }

    pub struct NextMistake {
        pub player: Option<PlayerId>,
        pub utc_offset_minutes: i16,
    }

    pub struct Mistake {
        pub id: MistakeId,
        /// The game up to the move.
        pub study: Study,
        pub played: String,
        /// This one included.
        pub due: u32,
        pub plain_counters: bool,
    }

    /// With no `notation` the player gives up, and is told why their move in the game was bad.
    pub struct TryMistake {
        pub player: Option<PlayerId>,
        pub mistake: MistakeId,
        pub notation: Option<String>,
        pub utc_offset_minutes: i16,
    }

    pub struct Tried {
        /// `None` if the move is about as good as the best.
        pub fault: Option<Lesson>,
        /// It has been solved at the first try on enough days, and will not come back.
        pub is_learnt: bool,
    }
}

impl Graded {
    /// The chance of the side that moved, after the move.
    pub fn own_chance(&self) -> u8 {
        match self.side {
            Side::First => self.chances[1],
            Side::Second => 100u8.saturating_sub(self.chances[1]),
        }
    }
}

/// The mean accuracy of a side's moves, if it ever had a choice.
pub fn accuracy(moves: &[Graded], side: Side) -> Option<u32> {
    let own = moves.iter().filter(|it| it.side == side);
    let own = own.filter_map(|it| it.accuracy.map(u32::from));
    let count = own.clone().count() as u32;
    (own.sum::<u32>() + count / 2).checked_div(count)
}

commands! {
    "open_review": OpenReview => Reviewable;
    "grade_moves": GradeMoves => Vec<Graded>;
    "get_mistakes": GetMistakes => Vec<Pile>;
    "next_mistake": NextMistake => Option<Mistake>;
    "try_mistake": TryMistake => Tried;
}
