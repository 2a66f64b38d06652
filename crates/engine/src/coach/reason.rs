pub use kgomo_vocabulary::Motive;

use kgomo_rules::{Ending, Event, Playthrough, Point, Prompt, Side};

use super::deed::{self, Deed};

/// A side with this few moves is nearly shut in.
const FEW_MOVES: usize = 3;

/// How hard it is for a beginner to see the point of such a move.
pub(super) fn obscurity(motive: Motive) -> u8 {
    match motive {
        Motive::Wins | Motive::Mill | Motive::FirstMill | Motive::Captures => 0,
        Motive::ShutsIn | Motive::TwoThreats | Motive::Blocks | Motive::SavesColumn => 1,
        Motive::OpensMill | Motive::HemsIn | Motive::Threatens => 2,
        Motive::OpenLines | Motive::MakesRoom | Motive::Only => 3,
        Motive::Quiet => 4,
        // Playing on is more use to a learner than ending a level game.
        Motive::Draws => 5,
    }
}

/// Something that is true of a move, and what to draw to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    pub motive: Motive,
    /// The number that the motive speaks of, or else 0.
    pub count: u8,
    pub lines: Vec<[Point; 3]>,
    pub points: Vec<Point>,
}

impl Reason {
    fn new(motive: Motive) -> Reason {
        Reason {
            motive,
            count: 0,
            lines: Vec::new(),
            points: Vec::new(),
        }
    }

    /// Whether it says more for its move than `other`, which the same test found, does for another.
    fn outdoes(&self, other: &Reason) -> bool {
        match self.motive {
            motive if motive != other.motive => true,
            Motive::HemsIn => self.count < other.count,
            _ => self.count > other.count,
        }
    }

    fn counting(self, count: impl TryInto<u8>) -> Reason {
        Reason {
            count: count.try_into().unwrap_or(u8::MAX),
            ..self
        }
    }

    fn along(self, lines: impl IntoIterator<Item = [Point; 3]>) -> Reason {
        Reason {
            lines: distinct(lines),
            ..self
        }
    }

    fn at(self, points: impl IntoIterator<Item = Point>) -> Reason {
        Reason {
            points: distinct(points),
            ..self
        }
    }
}

fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().fold(Vec::new(), |mut kept, item| {
        if !kept.contains(&item) {
            kept.push(item);
        }
        kept
    })
}

fn lines_of<'a>(deeds: impl IntoIterator<Item = &'a Deed>) -> Vec<[Point; 3]> {
    deeds
        .into_iter()
        .flat_map(|deed| deed.lines.iter().copied())
        .collect()
}

/// The slides among these moves, each counted once however many shots it offers.
fn slides(deeds: &[Deed]) -> usize {
    distinct(deeds.iter().filter_map(|deed| deed.from.zip(deed.to))).len()
}

/// A move, with the game on each side of it.
struct Case<'a> {
    before: &'a Playthrough,
    deed: &'a Deed,
    after: Playthrough,
    mover: Side,
}

/// The most telling thing that is true of `deed`, and that a `rival` does not do as well.
pub(super) fn find(before: &Playthrough, deed: &Deed, rival: Option<&Deed>) -> Option<Reason> {
    let case = Case::new(before, deed)?;
    let rival = rival.and_then(|rival| Case::new(before, rival));
    let most_telling_first = [
        Case::ends,
        Case::strikes,
        Case::only,
        Case::two_threats,
        Case::blocks,
        Case::saves_column,
        Case::opens_mill,
        Case::hems_in,
        Case::threatens,
        Case::open_lines,
        Case::makes_room,
    ];
    let sets_it_apart = |test: &fn(&_) -> Option<Reason>| {
        let ours = test(&case)?;
        let theirs = rival.as_ref().and_then(test);
        theirs.is_none_or(|it| ours.outdoes(&it)).then_some(ours)
    };
    let found = most_telling_first.iter().find_map(sets_it_apart);
    found.or(Some(Reason::new(Motive::Quiet)))
}

impl<'a> Case<'a> {
    fn new(before: &'a Playthrough, deed: &'a Deed) -> Option<Case<'a>> {
        let mut after = before.clone();
        after.play(&deed.notation).ok()?;
        Some(Case {
            before,
            deed,
            after,
            mover: before.turn(),
        })
    }

    fn held_by(&self, side: Side) -> Vec<Point> {
        let cells = self.after.scene(&[]).cells.into_iter();
        cells
            .filter(|cell| cell.owner == Some(side))
            .map(|cell| cell.point)
            .collect()
    }

    /// Whether the test holds of the game after each of the other side's replies.
    fn after_every_reply(&self, test: impl Fn(&Deed, &Playthrough) -> bool) -> bool {
        let mut game = self.after.clone();
        let holds =
            |reply: &Deed| game.play(&reply.notation).is_ok() && test(reply, &game) && game.undo();
        deed::legal(&self.after).iter().all(holds)
    }

    fn ends(&self) -> Option<Reason> {
        let shut_in = || Reason::new(Motive::ShutsIn).at(self.held_by(!self.mover));
        let Some(outcome) = self.after.outcome() else {
            let passes = self.after.scene(&[]).prompt == Some(Prompt::Pass);
            return (passes && !self.deed.strikes()).then(shut_in);
        };
        Some(match outcome.winner {
            None => Reason::new(Motive::Draws),
            Some(winner) if winner != self.mover => Reason::new(Motive::Quiet),
            Some(_) if outcome.ending == Ending::Blocked => shut_in(),
            Some(_) => Reason::new(Motive::Wins).along(lines_of([self.deed])),
        })
    }

    fn strikes(&self) -> Option<Reason> {
        let motive = match self.deed {
            deed if !deed.strikes() => return None,
            deed if deed.seeds > 0 => Motive::Captures,
            deed if !deed.taken.is_empty() => Motive::Mill,
            _ if self.after.last_events().iter().any(is_unrewarded) => Motive::FirstMill,
            // A set-up position may have no cow to shoot.
            _ => return None,
        };
        Some(
            Reason::new(motive)
                .counting(self.deed.seeds)
                .along(lines_of([self.deed])),
        )
    }

    fn only(&self) -> Option<Reason> {
        (!deed::has_a_choice(self.before)).then(|| Reason::new(Motive::Only))
    }

    fn two_threats(&self) -> Option<Reason> {
        let threats = deed::threatened(&self.after);
        let reason = Reason::new(Motive::TwoThreats).along(lines_of(&threats));
        let reason = reason.at(threats.iter().filter_map(|threat| threat.to));
        let still_strikes =
            |_: &Deed, game: &Playthrough| deed::legal(game).iter().any(Deed::strikes);
        let made_now = || !self.new_threats().is_empty();
        (reason.points.len() >= 2 && made_now() && self.after_every_reply(still_strikes))
            .then_some(reason)
    }

    fn blocks(&self) -> Option<Reason> {
        let to = self.deed.to?;
        let threats = deed::threatened(self.before);
        let mut blocked = lines_of(threats.iter().filter(|threat| threat.to == Some(to)));
        // A line that the move shoots a piece from is broken, and needs no block.
        blocked.retain(|line| !line.iter().any(|point| self.deed.taken.contains(point)));
        (!blocked.is_empty()).then(|| Reason::new(Motive::Blocks).along(blocked))
    }

    fn saves_column(&self) -> Option<Reason> {
        let worst = deed::threatened(self.before)
            .into_iter()
            .max_by_key(|threat| threat.seeds)?;
        let lesser =
            |reply: &Deed| reply.seeds < worst.seeds && reply.taken.first() != worst.taken.first();
        let saved = worst.seeds > 0 && deed::legal(&self.after).iter().all(lesser);
        saved.then(|| {
            Reason::new(Motive::SavesColumn)
                .counting(worst.seeds)
                .at(worst.taken)
        })
    }

    fn opens_mill(&self) -> Option<Reason> {
        let (from, to) = self.deed.from.zip(self.deed.to)?;
        let own = self.held_by(self.mover);
        let mut opened = self.after.scene(&[]).lines;
        let stays = |point: &Point| *point == from || (*point != to && own.contains(point));
        opened.retain(|line| line.contains(&from) && line.iter().all(stays));
        let harmless =
            |reply: &Deed, _: &Playthrough| reply.to != Some(from) && reply.taken.is_empty();
        (!opened.is_empty() && self.after_every_reply(harmless))
            .then(|| Reason::new(Motive::OpensMill).along(opened))
    }

    fn hems_in(&self) -> Option<Reason> {
        let replies = deed::legal(&self.after);
        let left = slides(&replies);
        let hemmed = (1..=FEW_MOVES).contains(&left) && left < slides(&deed::waiting(self.before));
        let movable = replies.iter().filter_map(|reply| reply.from);
        hemmed.then(|| Reason::new(Motive::HemsIn).counting(left).at(movable))
    }

    /// The strikes that the mover has after the move, and had not before it.
    fn new_threats(&self) -> Vec<Deed> {
        let old = deed::legal(self.before);
        let most_seeds = old.iter().map(|deed| deed.seeds).max();
        let is_old = |threat: &Deed| match threat.seeds {
            0 => old
                .iter()
                .any(|deed| deed.to == threat.to && deed.strikes()),
            seeds => most_seeds >= Some(seeds),
        };
        deed::threatened(&self.after)
            .into_iter()
            .filter(|threat| !is_old(threat))
            .collect()
    }

    fn threatens(&self) -> Option<Reason> {
        let largest = self
            .new_threats()
            .into_iter()
            .max_by_key(|threat| threat.seeds)?;
        let reason = Reason::new(Motive::Threatens).counting(largest.seeds);
        if largest.seeds > 0 {
            return Some(reason.at(largest.taken));
        }
        // An older threat that still stands may be the point of the new one.
        let all = deed::threatened(&self.after);
        Some(
            reason
                .along(lines_of(&all))
                .at(all.iter().filter_map(|threat| threat.to)),
        )
    }

    fn open_lines(&self) -> Option<Reason> {
        let to = self.deed.to.filter(|_| self.deed.from.is_none())?;
        let enemies = self.held_by(!self.mover);
        let mut open = self.after.scene(&[]).lines;
        open.retain(|line| line.contains(&to) && !line.iter().any(|point| enemies.contains(point)));
        (open.len() >= 2).then(|| {
            Reason::new(Motive::OpenLines)
                .counting(open.len())
                .along(open)
        })
    }

    fn makes_room(&self) -> Option<Reason> {
        self.deed.from.and(self.deed.to)?;
        let now = slides(&deed::waiting(&self.after));
        (now > slides(&deed::legal(self.before)))
            .then(|| Reason::new(Motive::MakesRoom).counting(now))
    }
}

fn is_unrewarded(event: &Event) -> bool {
    matches!(event, Event::NoShot(_))
}
