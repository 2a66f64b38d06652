//! The board games, tested through the crate's public interface.

mod cases;
mod conformance;
mod draws;
mod game_text;
mod house_rules;
mod readers;
mod refusals;
mod scenes;
mod support;
mod tsoro_solved;
