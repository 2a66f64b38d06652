//! What the web app's first visit costs on a phone's data.

use std::{collections::BTreeMap, path::Path, process::Command};

use crate::{App, Chromium, built, json};

fn gzipped(file: &Path) -> usize {
    let output = Command::new("gzip")
        .args(["-9", "--stdout", "--no-name"])
        .arg(file)
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{} is asked for, and is not there",
        file.display()
    );
    output.stdout.len()
}

/// Each file that is asked for before the first move, and its size gzipped.
pub fn first_visit() -> BTreeMap<String, usize> {
    let site = built("KGOMO_SITE");
    let mut chromium = Chromium::new();
    // The service worker fetches the rest afterwards, and the first move does not wait for it.
    chromium
        .preludes
        .push("delete Navigator.prototype.serviceWorker");
    let app = App::in_chromium(chromium);
    app.go("#/play/morabaraba");
    app.play("d2");
    let origins = app.js("return performance.getEntriesByType('resource').filter(({ name }) => !name.startsWith(origin))");
    assert_eq!(origins, json!([]), "asked of another origin");

    let files = app.browser().server.requests().into_iter();
    files
        .map(|file| (file.clone(), gzipped(&site.join(file))))
        .collect()
}
