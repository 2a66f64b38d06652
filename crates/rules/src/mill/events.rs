use super::{Mill, Move, moves::Path, notation};
use crate::Event;

impl Mill {
    pub(super) fn events_of(&self, legal: Move) -> Vec<Event> {
        match legal {
            Move::Pass => vec![Event::Passed],
            Move::Remove { at } => vec![Event::Removed {
                at: self.board().point(at),
            }],
            Move::Place { to, shots } | Move::Shift { to, shots, .. } => {
                let mut events = self.path_events(Path {
                    from: legal.from(),
                    to,
                });
                let shot = notation::alphabetical(self.board(), shots);
                events.extend(shot.into_iter().map(|at| Event::Shot { at }));
                events
            }
        }
    }

    pub(super) fn path_events(&self, path: Path) -> Vec<Event> {
        let board = self.board();
        let to = board.point(path.to);
        let mut events = vec![match path.from {
            None => Event::Placed { at: to },
            Some(from) if board.neighbours(from).contains(path.to) => Event::Slid {
                from: board.point(from),
                to,
            },
            Some(from) => Event::Flew {
                from: board.point(from),
                to,
            },
        }];
        let mills = board.lines_made(self.mill_partners(path), path.to);
        events.extend(mills.map(|points| Event::Line { points }));
        events.extend(
            self.no_shot(path)
                .filter(|_| self.makes_mill(path))
                .map(Event::NoShot),
        );
        events
    }
}
