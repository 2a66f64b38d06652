//! The backend through its commands, on a disk and a clock that the tests control.

#![allow(dead_code, unused_imports)]

mod classroom;
mod coach;
mod diketo;
mod learn;
mod play;
mod records;
mod store;
mod support;
