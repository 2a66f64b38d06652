//! The commands, run as a script would run them.

mod engine;
mod roster;
mod rules;

use std::process::{Command, Output};

fn cli(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kgomo-cli"));
    command.args(args);
    command
}

fn printed(args: &[&str]) -> String {
    let Output {
        status,
        stdout,
        stderr,
    } = cli(args).output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn assert_refused(args: &[&str], cause: &str) {
    let Output {
        status,
        stdout,
        stderr,
    } = cli(args).output().unwrap();
    let message = String::from_utf8(stderr).unwrap();
    assert_eq!(
        (status.code(), stdout.len(), message.lines().count()),
        (Some(2), 0, 1),
        "{args:?}: {message}"
    );
    assert!(message.contains(cause), "{args:?}: {message}");
}
