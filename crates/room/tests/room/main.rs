//! The real server in front of the real app, over HTTP on the loopback address.

mod door;
mod every_command;
mod games;
mod limits;
mod support;
mod teacher;
