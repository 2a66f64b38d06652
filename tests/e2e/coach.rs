//! Hints, review and analysis.
