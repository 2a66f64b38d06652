//! Taking back a session's latest change to a tournament. To other devices that is a later change.

use std::cell::RefCell;

use kgomo_api::classroom::Change;

use super::{
    meeting::Meeting,
    recent::Saved,
    stored::{Attendance, Lineup, Record},
    tournament::Tournament,
};
use crate::context::Context;

#[derive(Default)]
struct Latest(RefCell<Option<Step>>);

struct Step {
    change: Change,
    before: Saved,
    after: Saved,
}

pub fn remember(cx: &Context, change: Change, before: Record, after: &Tournament) {
    if before != after.record {
        remember_saved(cx, change, before.into(), after.record.clone().into());
    }
}

pub fn remember_saved(cx: &Context, change: Change, before: Saved, after: Saved) {
    let step = Step {
        change,
        before,
        after,
    };
    cx.session.memory.get::<Latest>().0.replace(Some(step));
}

/// Starting or pausing the timer leaves the change before it on offer, and is not undone with it.
pub fn outlast_timer(cx: &Context, before: &Tournament, after: &Tournament) {
    if let Some((change, mut was)) = on_offer(cx, before) {
        if *was.timer == *before.timer {
            was.timer = after.timer.clone();
        }
        remember(cx, change, was, after);
    }
}

/// The change that can be taken back, which is so until anything else changes the tournament.
pub fn on_offer(cx: &Context, tournament: &Tournament) -> Option<(Change, Record)> {
    let latest = cx.session.memory.get::<Latest>();
    let latest = latest.0.borrow();
    let is_latest = |it: &&Step| it.after.record().as_deref() == Some(&tournament.record);
    let step = latest.as_ref().filter(is_latest)?;
    Some((step.change, step.before.record()?.into_owned()))
}

impl Tournament {
    pub fn revert_to(&mut self, before: &Record) {
        let stamp = self.stamp;
        for (id, attendance) in &mut self.entrants {
            let was = before
                .entrants
                .get(id)
                .map_or(Attendance::Unlisted, |it| **it);
            if **attendance != was {
                attendance.set(stamp, was);
            }
        }
        for (at, lineup) in self.lineups.iter_mut().enumerate() {
            let was = match before.lineups.get(at) {
                Some(was) if **was == **lineup => continue,
                Some(was) => Lineup {
                    step: lineup.step.saturating_add(1),
                    ..Lineup::clone(was)
                },
                None => Lineup {
                    taken_back: true,
                    ..Lineup::clone(lineup)
                },
            };
            lineup.set(stamp, was);
        }
        let blank = Meeting::default();
        for (id, meeting) in &mut self.meetings {
            meeting.revert_to(stamp, before.meetings.get(id).unwrap_or(&blank));
        }
        self.draw.set(stamp, (*before.draw).clone());
        self.set_timer(*before.timer);
        self.set_ended(*before.ended);
    }
}
