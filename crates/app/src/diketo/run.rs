//! Replaying a run from its verdicts, and judging its next throw.

use kgomo_api::diketo::{self as api, Clear, End, Judged, Mode, RunView, Standing};
use kgomo_api::{BySide, Error, Side, play::Revision};
use kgomo_rules::diketo::{self as rules, Flight, Level, Run, Task, Throw, Toss};

use super::{lesson, mirror};
use crate::saved::SavedRun;

/// Where the verdicts have led.
enum State {
    Run(Run),
    /// The lesson's step, counted from 0. Past the last, the lesson is over.
    Lesson(usize),
}

impl SavedRun {
    /// Judges a throw made from the view at `revision`, and readies the next.
    pub fn throw(
        &mut self,
        revision: Revision,
        throw: Throw,
        next_toss: i8,
    ) -> Result<Judged, Error> {
        let (state, before) = (self.state()?, self.view()?);
        if revision != before.revision {
            return Err(Error::Stale);
        }
        if before.end.is_some() {
            return Err(Error::NotNow);
        }
        let verdict = throw.judge(state.task(), self.flight(&state));
        let points = match state {
            State::Run(mut run) => run.play(verdict).map_err(|_| Error::NotNow)?,
            State::Lesson(_) => 0,
        };
        let verdict = mirror::verdict(verdict);
        self.verdicts.push(verdict);
        self.toss = next_toss;
        Ok(Judged {
            verdict,
            points,
            view: self.view()?,
        })
    }

    pub fn view(&self) -> Result<RunView, Error> {
        let state = self.state()?;
        let task = state.task();
        let mut view = RunView {
            id: self.id,
            revision: Revision(self.verdicts.len() as u32),
            mode: self.mode,
            pace: self.pace,
            turn: Side::First,
            player: Standing::default(),
            rival: None,
            misses_left: None,
            stones: task.stones,
            way: task.way,
            flight: mirror::flight(self.flight(&state)),
            step: None,
            end: None,
            tournament: self.pairing.map(|pairing| pairing.tournament),
            names: BySide::default(),
            players: self.pairing.map(|pairing| pairing.players),
        };
        match state {
            State::Run(run) => {
                view.turn = run.turn();
                view.player = mirror::standing(run.player(run.turn()));
                view.rival =
                    (self.mode == Mode::Two).then(|| mirror::standing(run.player(!run.turn())));
                view.misses_left = run.misses_left();
                view.end = run.end().map(mirror::end);
            }
            State::Lesson(index) => {
                let (step, of) = (shown_step(index), lesson::steps().len() as u8);
                view.player.level = step.progress().level().number();
                view.player.done = step.progress().done();
                view.step = Some(api::Step {
                    say: step.say.clone(),
                    number: (index as u8 + 1).min(of),
                    of,
                });
                if index == lesson::steps().len() {
                    view.player.done += task.stones;
                    view.end = Some(End::Clear);
                }
            }
        }
        Ok(view)
    }

    fn flight(&self, state: &State) -> Flight {
        Flight::new(self.pace, state.task(), Toss(self.toss))
    }

    fn state(&self) -> Result<State, Error> {
        let mode = match self.mode {
            Mode::Solo => rules::Mode::Solo,
            Mode::Two => rules::Mode::Two,
            Mode::Practice(level) => rules::Mode::Practice(
                Level::new(level).ok_or(Error::Diketo(api::Error::NoSuchLevel))?,
            ),
            Mode::Lesson(first) => return self.lesson_from(first),
        };
        let mut run = Run::new(mode);
        for &verdict in &self.verdicts {
            run.play(mirror::rules_verdict(verdict))
                .map_err(|_| Error::NoSuchGame)?;
        }
        Ok(State::Run(run))
    }

    fn lesson_from(&self, first: u8) -> Result<State, Error> {
        let steps = lesson::steps();
        let first = usize::from(first)
            .checked_sub(1)
            .filter(|&index| index < steps.len());
        let first = first.ok_or(Error::Diketo(api::Error::NoSuchStep))?;
        Ok(State::Lesson(self.verdicts.iter().fold(
            first,
            |index, &verdict| {
                index
                    + usize::from(
                        steps
                            .get(index)
                            .is_some_and(|step| step.is_done_by(verdict)),
                    )
            },
        )))
    }
}

impl State {
    fn task(&self) -> Task {
        match *self {
            State::Run(run) => run.player(run.turn()).progress().task(),
            State::Lesson(index) => shown_step(index).task(),
        }
    }
}

/// A finished lesson goes on showing its last step.
fn shown_step(index: usize) -> &'static lesson::Step {
    let steps = lesson::steps();
    &steps[index.min(steps.len() - 1)]
}

/// What the leaderboard takes from a run: only a solo full clear.
pub fn clear(view: &RunView) -> Option<Clear> {
    let Standing {
        score, perfects, ..
    } = view.player;
    (view.mode == Mode::Solo && view.end == Some(End::Clear)).then_some(Clear {
        pace: view.pace,
        score,
        perfects,
    })
}
