//! The API's twins of the coach's own types.

use kgomo_api::{coach as api, notebook};
use kgomo_engine::coach::{Advice, Deed, Graded, Lesson, Moment};

use crate::mirror::Mirror;

impl Mirror for Deed {
    type Twin = api::Deed;

    fn mirror(self) -> api::Deed {
        api::Deed {
            notation: self.notation,
            from: self.from.mirror(),
            to: self.to.mirror(),
            taken: self.taken.mirror(),
            extra: self.extra.mirror(),
            seeds: self.seeds,
            lines: self.lines.mirror(),
        }
    }
}

impl Mirror for Advice {
    type Twin = api::Advice;

    fn mirror(self) -> api::Advice {
        api::Advice {
            deed: self.deed.mirror(),
            look: self.look.mirror(),
            motive: self.reason.motive,
            count: self.reason.count,
            lines: self.reason.lines.mirror(),
            points: self.reason.points.mirror(),
            wins_in: self.wins_in,
        }
    }
}

impl Mirror for Moment {
    type Twin = api::Moment;

    fn mirror(self) -> api::Moment {
        api::Moment {
            ply: self.ply.try_into().unwrap_or(u32::MAX),
            side: self.side,
            played: self.played.mirror(),
            better: self.better.mirror(),
        }
    }
}

impl Mirror for Graded {
    type Twin = notebook::Graded;

    fn mirror(self) -> notebook::Graded {
        notebook::Graded {
            side: self.side,
            grade: self.grade,
            chances: self.chances,
            loss: self.loss,
            accuracy: self.accuracy,
            lesson: self.lesson.mirror(),
            is_puzzle: false,
        }
    }
}

impl Mirror for Lesson {
    type Twin = notebook::Lesson;

    fn mirror(self) -> notebook::Lesson {
        notebook::Lesson {
            played: self.played.mirror(),
            better: self.better.mirror(),
            reply: self.reply.mirror(),
            punishment: self.punishment,
            cost: self.cost,
        }
    }
}
