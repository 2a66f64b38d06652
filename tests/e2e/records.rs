//! Players, results and backups.
