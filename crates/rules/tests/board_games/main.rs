//! The board games, tested through the crate's public interface.

mod cases;
