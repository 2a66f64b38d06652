//! The classroom commands.
