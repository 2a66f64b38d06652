use std::{
    ffi::OsStr,
    fs,
    net::TcpListener,
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

use crate::eventually;

/// A program and all that it starts. They end when this is dropped, or when the test itself dies.
pub struct Group(Child);

impl Group {
    /// A command for [`Group::spawn`], which `signal` will end.
    pub fn command(program: impl AsRef<OsStr>, signal: &str) -> Command {
        // The shell waits for its input to close, however that comes about.
        let mut command = Command::new("sh");
        command
            .args([
                "-c",
                &format!(r#""$@" & read -r _; kill -s {signal} 0"#),
                "sh",
            ])
            .arg(program);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0);
        command
    }

    pub fn spawn(command: &mut Command) -> Group {
        Group(command.spawn().expect("sh starts"))
    }

    /// The name and `/proc` folder of each process that is still running.
    pub fn members(&self) -> Vec<(String, std::path::PathBuf)> {
        let group = self.0.id().to_string();
        let member = |entry: fs::DirEntry| {
            let stat = fs::read_to_string(entry.path().join("stat")).ok()?;
            let (name, rest) = stat.split_once('(')?.1.rsplit_once(") ")?;
            let fields: Vec<&str> = rest.split(' ').collect();
            // A dead process keeps its files open until its last thread has gone.
            let (state, its_group, threads) = (fields[0], fields[2], fields[17]);
            (its_group == group && (state != "Z" || threads != "1"))
                .then(|| (name.to_owned(), entry.path()))
        };
        fs::read_dir("/proc")
            .expect("these tests need Linux")
            .flatten()
            .filter_map(member)
            .collect()
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.0.stdin.is_some()
    }

    pub(crate) fn end(&mut self) {
        // Waiting closes the shell's input.
        if self.is_alive() && self.0.wait().is_ok() && !std::thread::panicking() {
            eventually(|| match &self.members()[..] {
                [] => Ok(()),
                left => Err(format!("{left:?} will not end")),
            });
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}

/// Two ports that were free a moment ago.
pub fn free_ports() -> [u16; 2] {
    let listeners =
        [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").expect("loopback has a free port"));
    listeners.map(|listener| listener.local_addr().expect("it is bound").port())
}
