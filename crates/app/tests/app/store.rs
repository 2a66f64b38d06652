//! The store commands.
