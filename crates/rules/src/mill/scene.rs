use super::{FullBoard, HERD, Mill, Move, Variant, taps::Draft};
use crate::{Bitboard, BySide, Countdown, Game, Layout, Note, Prompt, Scene, Side, Tally};

/// With this many points left, each side still has four placements to make a mill with.
const FILLING: u8 = 8;

impl Mill {
    pub(super) fn scene_of(&self, draft: Draft) -> Scene {
        let board = self.board();
        let mut shown = *self;
        let mut safe = Bitboard::EMPTY;
        let mut targets = Bitboard::EMPTY;
        if let Draft::Landed { path, shot } = draft {
            shown.play_unchecked(path.shooting(shot));
            targets = self.volley(path).targets(shot);
            safe = shown.cows[!self.turn] - targets;
        } else {
            self.for_each_move(|legal| targets |= next_tap(legal, draft));
        }
        let counting = !self.placing() && !self.removing();
        Scene {
            layout: Layout::Grid { size: 7 },
            cells: board.cells(shown.cows),
            lines: board.lines_within(board.all()).collect(),
            links: board.links(),
            has_heaps: false,
            prompt: Some(self.prompt(draft)),
            targets: board.points(targets),
            selected: match draft {
                Draft::Lifted(from) => Some(board.point(from)),
                _ => None,
            },
            safe: board.points(safe),
            tallies: BySide::from_fn(|side| Tally {
                in_hand: shown.hands[side],
                on_board: shown.cows[side].len(),
                lost: HERD - shown.herds[side],
            }),
            countdown: counting.then(|| Countdown::new(self.quiet_limit(), self.quiet)),
            notes: self.notes(draft),
        }
    }

    fn prompt(&self, draft: Draft) -> Prompt {
        let flies = self.flies(self.turn);
        match draft {
            Draft::Landed { .. } => Prompt::Shoot,
            Draft::Lifted(_) if flies => Prompt::FlyTo,
            Draft::Lifted(_) => Prompt::MoveTo,
            Draft::Nothing if self.placing() => Prompt::Place,
            Draft::Nothing if self.removing() => Prompt::Remove,
            Draft::Nothing if self.must_pass() => Prompt::Pass,
            Draft::Nothing if self.must_open_way() => Prompt::OpenWay,
            Draft::Nothing if flies => Prompt::Fly,
            Draft::Nothing => Prompt::Move,
        }
    }

    fn notes(&self, draft: Draft) -> Vec<Note> {
        let filling = self.options.variant == Variant::Morabaraba
            && self.options.full_board == FullBoard::Loss
            && self.board().all().len() == 2 * HERD
            && self.herds == BySide::new(HERD, HERD)
            && self.empty().len() <= FILLING
            && !matches!(draft, Draft::Landed { .. });
        let flying = Side::BOTH
            .into_iter()
            .filter(|&side| self.flies(side))
            .map(Note::Flying);
        let notes = filling.then_some(Note::BoardFilling).into_iter();
        notes
            .chain(self.first_mill.map(Note::FirstMill))
            .chain(flying)
            .collect()
    }
}

/// The point of `legal` to tap next, if the draft is on the way to it.
fn next_tap(legal: Move, draft: Draft) -> Bitboard {
    match (legal, draft) {
        (Move::Place { to: spot, .. } | Move::Remove { at: spot }, _) => spot.bit(),
        (Move::Shift { from, .. }, Draft::Nothing) => from.bit(),
        (Move::Shift { from, to, .. }, Draft::Lifted(lifted)) if from == lifted => to.bit(),
        _ => Bitboard::EMPTY,
    }
}
