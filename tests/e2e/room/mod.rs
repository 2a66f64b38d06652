//! The room, with the real window as its host and Chromium as each phone.

mod between_rounds;
mod round;
mod screens;

use kgomo_e2e::{App, Chromium, Value, json, named};

use crate::tour;

/// A laptop whose room is open on one loopback address, which no other test uses.
struct Class {
    laptop: App,
    players: Value,
    url: String,
    code: String,
}

impl Class {
    fn of(children: usize, address: &str) -> Class {
        let laptop = App::window();
        let players = tour::enrol(&laptop, children);
        let opened = laptop.call(
            "open_room",
            json!({ "players": players, "address": address }),
        );
        let [url, code] = ["url", "code"].map(|field| opened[field].as_str().unwrap().to_owned());
        Class {
            laptop,
            players,
            url,
            code,
        }
    }

    /// A phone at the door.
    fn phone(&self) -> App {
        let mut chromium = Chromium::new();
        chromium.room = Some(self.url.clone());
        App::in_chromium(chromium)
    }

    fn phone_of(&self, name: &str) -> App {
        let phone = self.phone();
        type_code(&phone, &self.code);
        take_name(&phone, name);
        phone
    }
}

fn type_code(phone: &App, code: &str) {
    phone.fill(".room-typed input", code);
    phone.click("form [type=submit]");
}

fn take_name(phone: &App, name: &str) {
    phone.wait_for(".room-names");
    phone.click(&format!("name={name}"));
    phone.until(&format!(
        "probe.text(probe.one('.hero .player-chip')).includes({})",
        json!(name)
    ));
}

/// Says yes to the question that is being asked.
fn agree(app: &App) {
    app.click("dialog[open] .button.primary");
}

/// Plays moves on two screens in turn, and sees each arrive on the other.
fn exchange([mut mover, mut other]: [&App; 2], moves: &str) {
    for turn in moves.split(' ') {
        mover.play(turn);
        other.wait_attr("data-position", &mover.position());
        (mover, other) = (other, mover);
    }
}

fn resign(app: &App) {
    app.click(&named("menu"));
    app.click("dialog[open] .menu .button");
    agree(app);
    app.wait_for("[data-result]");
}
