//! The coach commands.
