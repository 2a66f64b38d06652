//! Diketo.
