//! The gho makes one movement at a time. Its frames and timers stop when the next begins, or the
//! screen closes.

use std::time::Duration;

use leptos::prelude::*;

use crate::timing;

#[derive(Clone, Copy)]
pub struct Movements(StoredValue<u32>);

#[derive(Clone, Copy)]
pub struct Movement {
    of: Movements,
    number: u32,
}

impl Movements {
    pub fn new() -> Movements {
        Movements(StoredValue::new(0))
    }

    pub fn begin(self) -> Movement {
        *self.0.write_value() += 1;
        Movement {
            of: self,
            number: self.0.get_value(),
        }
    }
}

impl Movement {
    fn is_current(self) -> bool {
        self.of.0.try_get_value() == Some(self.number)
    }

    /// Draws frames for as long as `frame` returns `true`.
    pub fn animate(self, frame: Box<dyn Fn() -> bool>) {
        request_animation_frame(move || {
            if self.is_current() && frame() {
                self.animate(frame);
            }
        });
    }

    /// `moment` is by the clock that stamps events.
    pub fn at(self, moment: f64, act: Box<dyn FnOnce()>) {
        let wait = Duration::from_millis((moment - timing::now()).ceil() as u64);
        set_timeout(
            move || {
                if self.is_current() {
                    act()
                }
            },
            wait,
        );
    }
}
