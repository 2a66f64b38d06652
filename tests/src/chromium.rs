use std::{fs, os::unix::fs::MetadataExt, path::PathBuf};

use serde_json::json;
use tempfile::TempDir;

use crate::{Group, Server, built, webdriver::Session};

const FLAGS: &[&str] = &[
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    // The browser's own toolbar is web pages, which nobody sees here. Loading them is half the cost of a launch.
    "--disable-features=InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton",
    "--disable-extensions",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*, EXCLUDE 10.77.0.1",
    "--lang=en",
];

/// The web app on a server of its own, and a browser profile that has never seen it.
pub struct Chromium {
    pub server: Server,
    /// Scripts that run in each page before its own.
    pub preludes: Vec<&'static str>,
    /// The browser's setting that lets no site keep anything.
    pub blocks_site_data: bool,
    /// Where it starts, if that is a room and not the web app.
    pub room: Option<String>,
    /// A program that starts the browser on a [`Network`](crate::Network)'s phone.
    pub launcher: Option<PathBuf>,
    home: TempDir,
}

impl Chromium {
    #[expect(clippy::new_without_default, reason = "it starts a server")]
    pub fn new() -> Chromium {
        let home = tempfile::tempdir().expect("a temporary folder");
        Chromium {
            server: Server::start(built("KGOMO_SITE")),
            preludes: Vec::new(),
            blocks_site_data: false,
            room: None,
            launcher: None,
            home,
        }
    }

    pub(crate) fn address(&self) -> String {
        self.room.clone().unwrap_or_else(|| self.server.address())
    }

    pub(crate) fn downloads(&self) -> PathBuf {
        self.home.path().join("downloads")
    }

    pub(crate) fn launch(&self) -> Session {
        let profile = self.home.path().join("profile");
        // A killed browser leaves its profile locked.
        let _ = fs::remove_file(profile.join("SingletonLock"));
        let mut flags: Vec<String> = FLAGS.iter().map(|flag| flag.to_string()).collect();
        flags.push(format!("--user-data-dir={}", profile.display()));
        if self
            .home
            .path()
            .metadata()
            .is_ok_and(|folder| folder.uid() == 0)
        {
            flags.push("--no-sandbox".into());
        }
        if self.launcher.is_some() {
            // The driver cannot reach a port on another host.
            flags.push("--remote-debugging-pipe".into());
        }
        let mut capabilities = json!({ "goog:chromeOptions": {
            "args": flags,
            "prefs": { "profile.default_content_setting_values.cookies": if self.blocks_site_data { 2 } else { 1 } },
            "mobileEmulation": { "deviceMetrics": { "width": 360, "height": 640, "pixelRatio": 1, "touch": true } },
        } });
        if let Some(launcher) = &self.launcher {
            capabilities["goog:chromeOptions"]["binary"] = json!(launcher);
        }
        let session = Session::launch(
            &self.home.path().join("driver.log"),
            capabilities,
            |[port, _]| {
                let mut driver = Group::command("chromedriver", "KILL");
                driver
                    .arg(format!("--port={port}"))
                    .env("TMPDIR", self.home.path());
                driver
            },
        );
        for source in &self.preludes {
            session.devtools(
                "Page.addScriptToEvaluateOnNewDocument",
                json!({ "source": source }),
            );
        }
        session.post("url", json!({ "url": self.address() }));
        session
    }
}
