//! A classroom's Wi-Fi, in network namespaces of the test's own: a laptop, and a host for each phone.

use std::{cell::RefCell, env, fs, os::unix::fs::PermissionsExt, process::Command, thread};

use tempfile::TempDir;

use crate::{Chromium, Group, eventually};

const INSIDE: &str = "KGOMO_IN_NAMESPACE";

pub struct Network {
    phones: RefCell<Vec<Group>>,
    folder: TempDir,
}

#[track_caller]
fn run(line: &str) {
    let status = Command::new("sh").args(["-c", line]).status();
    assert!(status.is_ok_and(|status| status.success()), "{line}");
}

impl Network {
    pub const LAPTOP: &str = "10.77.0.1";

    /// Runs the calling test again in a process that has no other network. There this gives the
    /// network, and here it gives `None` once that run has passed.
    pub fn enter() -> Option<Network> {
        if env::var_os(INSIDE).is_none() {
            let test = thread::current().name().expect("a test's name").to_owned();
            let run = Command::new("unshare")
                .args(["--map-root-user", "--net"])
                .arg(env::current_exe().expect("the tests are a file"))
                .args(["--exact", &test, "--include-ignored"])
                .env(INSIDE, "1")
                .output()
                .expect("unshare is installed");
            let [out, errors] = [&run.stdout, &run.stderr].map(|it| String::from_utf8_lossy(it));
            assert!(out.contains("1 passed"), "{out}{errors}");
            return None;
        }
        run("ip link set lo up && ip link add wlan0 type bridge && ip link set wlan0 up");
        // A bridge with no port counts as down, as Wi-Fi does with no access point.
        run(
            "ip link add aerial type veth && ip link set aerial master wlan0 up && ip link set veth0 up",
        );
        run(&format!("ip address add {}/24 dev wlan0", Network::LAPTOP));
        Some(Network {
            phones: RefCell::default(),
            folder: tempfile::tempdir().expect("a temporary folder"),
        })
    }

    /// A browser on a new host of this network. Phones are numbered from 0.
    pub fn phone(&self) -> Chromium {
        let number = self.phones.borrow().len();
        let host = Group::spawn(Group::command("unshare", "KILL").args(["--net", "sleep", "1d"]));
        let pid = eventually(|| {
            let sleeper = host.members().into_iter().find(|(name, _)| name == "sleep");
            let (_, folder) = sleeper.ok_or("the phone's host did not start")?;
            Ok(folder.file_name().unwrap().to_string_lossy().into_owned())
        });
        self.phones.borrow_mut().push(host);
        let on_phone = format!("nsenter --net --target {pid}");
        run(&format!(
            "ip link add phone{number} type veth peer name wlan0 netns {pid} &&
             ip link set phone{number} master wlan0 up &&
             {on_phone} sh -c 'ip address add 10.77.0.{}/24 dev wlan0 && ip link set wlan0 up'",
            number + 10
        ));
        let launcher = self.folder.path().join(format!("phone{number}"));
        fs::write(
            &launcher,
            format!("#!/bin/sh\nexec {on_phone} chromium \"$@\"\n"),
        )
        .unwrap();
        fs::set_permissions(&launcher, fs::Permissions::from_mode(0o755)).unwrap();
        let mut chromium = Chromium::new();
        chromium.launcher = Some(launcher);
        chromium
    }

    /// Nothing reaches the phone, and nothing tells it so. A request on a connection that is already
    /// open may still arrive, as one does that is sent just before the Wi-Fi goes.
    pub fn cut(&self, phone: usize) {
        run(&format!("ip link set phone{phone} nomaster"));
    }

    pub fn mend(&self, phone: usize) {
        run(&format!("ip link set phone{phone} master wlan0"));
    }
}
