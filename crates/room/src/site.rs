//! The UI's files, as a guest gets them. They come from the app's own memory, never from a disk.

use std::{collections::HashMap, io::Read, sync::Mutex};

use axum::{
    body::Bytes,
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use flate2::{Compression, Crc, read::GzEncoder};

use crate::lock;

type Source = Box<dyn Fn(&str) -> Option<Vec<u8>> + Send + Sync>;

pub struct Site {
    source: Source,
    /// Each is compressed once, however many phones ask.
    ready: Mutex<HashMap<String, File>>,
}

#[derive(Clone)]
pub struct File {
    kind: &'static str,
    tag: String,
    plain: Bytes,
    gzipped: Bytes,
}

impl Site {
    pub fn new(source: Source) -> Site {
        let ready = Mutex::default();
        Site { source, ready }
    }

    /// The file at a url's path. It may take a while.
    pub fn get(&self, path: &str) -> Option<File> {
        let name = match path.strip_prefix('/')? {
            "" => "index.html",
            "host.js" => "guest.js",
            name => name,
        };
        let mut ready = lock(&self.ready);
        if !ready.contains_key(name) {
            ready.insert(name.into(), File::new(name, (self.source)(name)?)?);
        }
        ready.get(name).cloned()
    }
}

impl File {
    fn new(name: &str, plain: Vec<u8>) -> Option<File> {
        let (mut gzipped, mut crc) = (Vec::new(), Crc::new());
        let mut encoder = GzEncoder::new(&plain[..], Compression::default());
        encoder.read_to_end(&mut gzipped).ok()?;
        crc.update(&plain);
        let kind = mime_guess::from_path(name).first_raw();
        Some(File {
            kind: kind.unwrap_or("application/octet-stream"),
            tag: format!("W/\"{:x}-{:x}\"", crc.sum(), plain.len()),
            plain: plain.into(),
            gzipped: gzipped.into(),
        })
    }

    /// A phone keeps the file, and each time asks only whether it has changed.
    pub fn respond(self, request: &HeaderMap) -> Response {
        let says = |name, word: &str| {
            let value = request.get(name).and_then(|value| value.to_str().ok());
            value.is_some_and(|value| value.contains(word))
        };
        let headers = [
            (header::CONTENT_TYPE, self.kind),
            (header::CACHE_CONTROL, "no-cache"),
            (header::VARY, "accept-encoding"),
            (header::ETAG, &self.tag),
        ];
        if says(header::IF_NONE_MATCH, &self.tag) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if says(header::ACCEPT_ENCODING, "gzip") {
            let encoding = [(header::CONTENT_ENCODING, "gzip")];
            (headers, encoding, self.gzipped).into_response()
        } else {
            (headers, self.plain).into_response()
        }
    }
}
