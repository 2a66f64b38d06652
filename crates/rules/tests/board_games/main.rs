//! The board games, tested through the crate's public interface.

mod annotated;
mod cases;
mod conformance;
mod draws;
mod game_text;
mod house_rules;
mod readers;
mod refusals;
mod scenes;
mod sesotho;
mod support;
mod take_off;
mod tsoro_solved;
