//! The diketo commands.
