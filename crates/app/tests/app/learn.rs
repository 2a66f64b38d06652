//! The learn commands.
