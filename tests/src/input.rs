//! Real pointer and key events: a mouse in the window, and a finger in Chromium.

use serde_json::{Value, json};

use crate::App;

/// WebDriver's names for keys, for [`App::keys`].
pub mod key {
    pub const BACKSPACE: &str = "\u{e003}";
    pub const TAB: &str = "\u{e004}";
    pub const ENTER: &str = "\u{e006}";
    pub const ESCAPE: &str = "\u{e00c}";
    pub const SPACE: &str = " ";
    pub const LEFT: &str = "\u{e012}";
    pub const UP: &str = "\u{e013}";
    pub const RIGHT: &str = "\u{e014}";
    pub const DOWN: &str = "\u{e015}";
}

impl App {
    /// Clicks the first match once it can be reached, and waits for the backend's answer.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.press(selector);
        self.settle();
    }

    /// Clicks without waiting for the backend, as while the computer thinks.
    #[track_caller]
    pub fn press(&self, selector: &str) {
        self.pointer(json!([self.move_to(selector, 0), { "type": "pointerDown", "button": 0 }, { "type": "pointerUp", "button": 0 }]));
    }

    /// Taps a point or hole of the board.
    #[track_caller]
    pub fn tap(&self, point: &str) {
        self.click(&point_selector(point));
    }

    /// Taps at a person's pace, and then leaves the page alone for a moment.
    #[track_caller]
    pub fn tap_slowly(&self, point: &str) {
        let pause = |milliseconds: u32| json!({ "type": "pause", "duration": milliseconds });
        self.pointer(json!([
            self.move_to(&point_selector(point), 0),
            { "type": "pointerDown", "button": 0 }, pause(70), { "type": "pointerUp", "button": 0 }, pause(250),
        ]));
        self.settle();
    }

    #[track_caller]
    pub fn drag(&self, from: &str, to: &str) {
        let (from, to) = (
            self.move_to(&point_selector(from), 0),
            self.move_to(&point_selector(to), 100),
        );
        self.pointer(json!([from, { "type": "pointerDown", "button": 0 }, to, { "type": "pointerUp", "button": 0 }]));
        self.settle();
    }

    /// Plays moves in the game's notation, such as `d2 a1-a4xg7`, waiting for each to be shown.
    #[track_caller]
    pub fn play(&self, moves: &str) {
        for turn in moves.split_whitespace() {
            let before = self.position();
            let letters = turn
                .char_indices()
                .filter(|(at, _)| turn[at + 1..].starts_with(|c: char| c.is_ascii_digit()));
            for (at, _) in letters.filter(|(_, c)| c.is_ascii_alphabetic()) {
                let digits = turn[at + 1..]
                    .chars()
                    .take_while(char::is_ascii_digit)
                    .count();
                self.tap(&turn[at..=at + digits]);
            }
            if turn != "pass" {
                self.until(&format!(
                    "probe.one('[data-position]').dataset.position !== {}",
                    json!(before)
                ));
            }
        }
    }

    /// Replaces a field's text, as pasting would, and leaves the focus in it.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.wait_for(selector);
        self.js(&format!(
            "const found = probe.one({}), field = found.control ?? found;
             field.focus();
             field.value = {};
             for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, {{ bubbles: true }}));",
            json!(selector),
            json!(text),
        ));
    }

    /// Presses a key for each character. See [`key`] for those that are not letters.
    pub fn keys(&self, keys: &str) {
        let actions: Vec<_> = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key })))
            .collect();
        self.webdriver(
            "actions",
            json!({ "actions": [{ "type": "key", "id": "keyboard", "actions": actions }] }),
        );
    }

    #[track_caller]
    fn move_to(&self, selector: &str, milliseconds: u32) -> Value {
        let middle = self.until(&format!("await probe.aim({})", json!(selector)));
        json!({ "type": "pointerMove", "x": middle[0], "y": middle[1], "duration": milliseconds })
    }

    fn pointer(&self, actions: Value) {
        let kind = if self.is_window() { "mouse" } else { "touch" };
        let source = json!({ "type": "pointer", "id": kind, "parameters": { "pointerType": kind }, "actions": actions });
        self.webdriver("actions", json!({ "actions": [source] }));
    }
}

fn point_selector(point: &str) -> String {
    format!("[data-point='{point}']")
}
