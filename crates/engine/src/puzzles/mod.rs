//! Puzzles: mining them from games, and proving them.
