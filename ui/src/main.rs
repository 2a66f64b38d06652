//! Kgomo's screens and boards. They know no rule: the backend says what may be tapped, and why not.

#[macro_use]
mod i18n;

mod announce;
mod backend;
mod board;
mod classroom;
mod coach;
mod diketo;
mod focus;
mod games;
mod home;
mod host;
mod keys;
mod kraal;
mod lasting;
mod learn;
mod notebook;
mod play;
mod records;
mod room;
mod route;
mod screens;
mod second_tap;
mod settings;
mod shelf;
mod sound;
mod timing;
mod toast;
mod visit;
mod widgets;
mod words;

use leptos::prelude::*;

fn main() {
    host::start();
    route::start();
    second_tap::start();
    mount_to_body(|| {
        settings::start();
        view! {
            {screens::current()}
            {widgets::confirmation()}
            {keys::sheet()}
            {records::pin_prompt()}
            {learn::word_sheet()}
            {host::is_guest().then(room::guest::sheets)}
            {toast::region()}
            {announce::region()}
        }
    });
}
