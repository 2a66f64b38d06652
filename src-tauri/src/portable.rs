//! Portable mode, for a USB stick.

use std::path::PathBuf;

const MARKER: &str = "portable.txt";

/// The folder for data beside the program, if the marker file is there.
pub fn folder() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    program
        .with_file_name(MARKER)
        .exists()
        .then(|| program.with_file_name("kgomo-data"))
}
