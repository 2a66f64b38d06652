//! Reads class lists as teachers have them.
