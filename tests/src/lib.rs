//! Drives the real Kgomo through WebDriver, as a player would.
//!
//! Write a scenario once with [`scenarios!`], and it runs in the Tauri window and in Chromium. Every
//! step waits for what it needs, and panics with the screen's text and a screenshot if that never comes.

mod chromium;
mod dialogs;
mod files;
mod first_visit;
mod input;
mod network;
mod page;
mod process;
mod server;
mod webdriver;
mod window;
mod words;

pub use chromium::Chromium;
pub use first_visit::first_visit;
pub use input::key;
pub use network::Network;
pub use process::Group;
pub use serde_json::{Value, json};
pub use server::Server;
pub use window::{Desktop, Window};
pub use words::{named, words};

use std::{
    path::PathBuf,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;
use webdriver::Session;

/// Far longer than anything takes, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(90);

/// How long a step waits. `KGOMO_PATIENCE` gives other seconds, for a test that is being written.
fn patience() -> Duration {
    let seconds = std::env::var("KGOMO_PATIENCE")
        .ok()
        .and_then(|seconds| seconds.parse().ok());
    seconds.map_or(PATIENCE, Duration::from_secs)
}

/// Makes two tests of each `fn name(app: &mut App)`: `name::window` and `name::chromium`.
#[macro_export]
macro_rules! scenarios {
    ($($(#[$meta:meta])* fn $name:ident($app:ident: $type:ty) $body:block)*) => {$(
        $(#[$meta])*
        fn $name($app: $type) $body

        mod $name {
            #[test]
            fn window() {
                super::$name(&mut $crate::App::window());
            }

            #[test]
            fn chromium() {
                super::$name(&mut $crate::App::chromium());
            }
        }
    )*};
}

/// A running Kgomo with data of its own. Dropping it fails the test if the page logged an error.
pub struct App {
    session: Session,
    host: Host,
}

enum Host {
    Window(Window),
    Chromium(Chromium),
}

impl App {
    /// The Tauri app, at its home screen.
    pub fn window() -> App {
        App::in_window(Window::new())
    }

    /// The web app on a 360 × 640 touch screen, at its home screen.
    pub fn chromium() -> App {
        App::in_chromium(Chromium::new())
    }

    pub fn in_window(window: Window) -> App {
        App::start(Host::Window(window))
    }

    /// A window whose first screen is not waited for, and which need not be Kgomo's.
    pub fn starting(window: Window) -> App {
        App {
            session: window.launch(),
            host: Host::Window(window),
        }
    }

    pub fn in_chromium(chromium: Chromium) -> App {
        App::start(Host::Chromium(chromium))
    }

    fn start(host: Host) -> App {
        let app = App {
            session: host.launch(),
            host,
        };
        app.await_page();
        app
    }

    pub fn is_window(&self) -> bool {
        matches!(self.host, Host::Window(_))
    }

    /// The window's own side of a test that runs only there.
    pub fn shell(&self) -> &Window {
        match &self.host {
            Host::Window(window) => window,
            Host::Chromium(_) => panic!("this step needs the window"),
        }
    }

    /// The browser's own side of a test that runs only there.
    pub fn browser(&self) -> &Chromium {
        match &self.host {
            Host::Chromium(chromium) => chromium,
            Host::Window(_) => panic!("this step needs Chromium"),
        }
    }

    /// Kills every process with SIGKILL, and starts again at the home screen with the same data.
    pub fn kill_and_relaunch(&mut self) {
        self.assert_no_errors();
        self.kill();
        self.relaunch();
    }

    /// Closes Chromium as its user would, and opens it again.
    pub fn restart_browser(&mut self) {
        self.assert_no_errors();
        self.session.delete("");
        self.kill();
        self.relaunch();
    }

    /// The handle of the tab that is being driven.
    pub fn tab(&self) -> Value {
        self.session.try_get("window").expect("a tab is open")
    }

    /// Closes the tab that is being driven.
    pub fn close_tab(&self) {
        self.assert_no_errors();
        self.session.delete("/window");
    }

    pub fn kill(&mut self) {
        self.session.kill();
    }

    pub fn relaunch(&mut self) {
        self.session = self.host.launch();
        self.await_page();
    }

    /// Sends a WebDriver command of this session, such as `window/new`.
    pub fn webdriver(&self, command: &str, arguments: Value) -> Value {
        self.session.post(command, arguments)
    }

    /// Sends a DevTools command. Chromium only.
    pub fn devtools(&self, command: &str, params: Value) -> Value {
        self.session.devtools(command, params)
    }

    /// Slows the page's CPU by this factor. Chromium only.
    pub fn slow_cpu(&self, rate: u8) {
        self.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": rate }));
    }

    /// Sets the system's media features, such as `("prefers-color-scheme", "dark")`. Chromium only.
    pub fn emulate(&self, features: &[(&str, &str)]) {
        let features: Vec<_> = features
            .iter()
            .map(|(name, value)| json!({ "name": name, "value": value }))
            .collect();
        self.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": features }),
        );
    }

    pub fn resize(&self, width: u32, height: u32) {
        match self.host {
            Host::Window(_) => {
                self.webdriver("window/rect", json!({ "width": width, "height": height }))
            }
            Host::Chromium(_) => self.devtools(
                "Emulation.setDeviceMetricsOverride",
                json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": true }),
            ),
        };
        self.until(&format!("innerWidth === {width}"));
    }

    /// The processes of the app and its driver.
    pub fn processes(&self) -> &Group {
        &self.session.driver
    }
}

impl Host {
    fn launch(&self) -> Session {
        match self {
            Host::Window(window) => window.launch(),
            Host::Chromium(chromium) => chromium.launch(),
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if !self.session.is_alive() {
            return;
        }
        if thread::panicking() {
            self.show_screen();
        } else {
            self.assert_no_errors();
        }
    }
}

/// Whether long tests run whole, and not a sample.
pub fn full() -> bool {
    std::env::var_os("KGOMO_FULL").is_some_and(|value| value == "1")
}

/// Tries until it gets a value, and panics with the last complaint if it never does.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(complaint) if start.elapsed() > patience() => {
                panic!("gave up waiting: {complaint}")
            }
            Err(_) => thread::sleep(
                (start.elapsed() / 4).clamp(Duration::from_millis(10), Duration::from_millis(250)),
            ),
        }
    }
}

/// Something that `./dev` built or fetched, by the variable that it names it in.
#[track_caller]
pub fn built(variable: &str) -> PathBuf {
    let path = std::env::var_os(variable)
        .map(PathBuf::from)
        .filter(|path| path.exists());
    path.unwrap_or_else(|| panic!("{variable} names no file: run this through ./dev"))
}

/// A copy of the web app, for a test to change and serve.
pub fn copy_of_site() -> TempDir {
    let copy = tempfile::tempdir().expect("a temporary folder");
    let copied = Command::new("cp")
        .arg("-R")
        .arg(built("KGOMO_SITE").join("."))
        .arg(copy.path())
        .status();
    assert!(copied.is_ok_and(|status| status.success()));
    copy
}

/// The root of this checkout.
pub fn checkout() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..")
}
