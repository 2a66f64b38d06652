//! Class lists and tournaments.
