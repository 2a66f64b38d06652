//! Kgomo as its players meet it: in the real window, and in Chromium as a phone. `./dev test` runs these.

mod access;
mod classroom;
mod coach;
mod devices;
mod diketo;
mod fit;
mod forms;
mod host;
mod kraal;
mod learn;
mod lists;
mod notebook;
mod play;
mod records;
mod room;
mod school;
mod second_tap;
mod tour;
