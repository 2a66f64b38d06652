//! Requests that are too large, malformed, slow, too frequent, or not meant for the room.

use std::{fs, io::Read, time::Duration};

use flate2::read::GzDecoder;
use serde_json::json;

use crate::support::{Laptop, PAGE, Response, tap, watching};

#[test]
fn a_request_past_64_kb_is_refused_before_it_has_all_come() {
    let laptop = Laptop::new(1);
    let phone = laptop.join(0);
    let padded = |size: usize| {
        let body = "{}".to_owned() + &" ".repeat(size - 2);
        phone.request("POST /call/get_shelf", "", body.as_bytes())
    };
    assert_eq!(padded(65_536).json()["ok"], json!([]));
    assert_eq!(padded(65_537).json()["error"]["room"], "too-large");

    let head = format!(
        "POST /call/get_shelf HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n",
        phone.host
    );
    let chunk = format!("8000\r\n{}\r\n", " ".repeat(0x8000));
    for (rest, status) in [
        ("Content-Length: 4000000000\r\n\r\n".into(), 413),
        (
            format!("Transfer-Encoding: chunked\r\n\r\n{}", chunk.repeat(3)),
            413,
        ),
        (format!("Cookie: {}\r\n\r\n", "a".repeat(140_000)), 431),
    ] {
        assert_eq!(
            Response::read(phone.send((head.clone() + &rest).as_bytes())).status,
            status
        );
    }
}

#[test]
fn a_malformed_request_is_told_so_and_harms_nothing() {
    let laptop = Laptop::new(1);
    let (phone, nested) = (laptop.join(0), "[".repeat(60_000));
    for body in [
        &b""[..],
        b"{",
        b"null",
        b"\xff\xfe{}",
        br#"{"game":7}"#,
        nested.as_bytes(),
    ] {
        for name in ["get_game", "join_room"] {
            let answer = phone
                .request(&format!("POST /call/{name}"), "", body)
                .json();
            assert!(
                answer["error"]["malformed"]["cause"].is_string(),
                "{answer}"
            );
        }
    }
    assert_eq!(
        Response::read(phone.send(b"\0\x01 hello\r\n\r\n")).status,
        400
    );
    assert_eq!(phone.request("GET /call/get_shelf", "", b"").status, 405);
    for name in ["nothing", "open_file", "save_backup", "hand_out_installer"] {
        assert_eq!(phone.refusal(name, json!({})), "unknown_command");
    }
    phone.play_computer();
}

#[test]
fn slow_requests_are_dropped_and_a_watch_answers_though_nothing_has_changed() {
    let laptop = Laptop::new(2);
    let (_, tables) = laptop.round(2);
    let phone = &tables[0].phones[0];
    let head = format!("POST /call/get_shelf HTTP/1.1\r\nHost: {}\r\n", phone.host);
    let headless = Vec::from_iter((0..300).map(|_| phone.send(head.as_bytes())));
    let bodiless = phone.send(format!("{head}Content-Length: 9\r\n\r\n{{").as_bytes());
    let view = phone.ok("act", tap(&tables[0].play(&[]), "d2"));
    let unchanged = phone.later("watch_game", watching(&view));

    assert_eq!(Response::read(bodiless).status, 408);
    for mut stream in headless {
        assert_eq!(stream.read_to_end(&mut Vec::new()).ok(), Some(0));
    }
    assert_eq!(unchanged()["ok"]["revision"], view["revision"]);
}

#[test]
fn a_guest_who_sends_too_much_slows_only_themselves_and_only_for_a_moment() {
    let laptop = Laptop::new(2);
    let [hasty, calm] = [0, 1].map(|child| laptop.join(child));
    let at_once =
        |phone: &crate::support::Phone| phone.later("get_shelf", json!({}))()["error"].take();
    let refused = (0..200).filter(|_| at_once(&hasty) == json!({ "room": "too-fast" }));
    assert_eq!(refused.count(), 120);
    assert!(at_once(&calm).is_null());
    for _ in 0..200 {
        laptop.clock.wind(Duration::from_millis(25));
        assert!(at_once(&hasty).is_null());
    }
}

#[test]
fn only_the_rooms_own_host_and_origin_are_answered() {
    let laptop = Laptop::new(1);
    let (phone, host) = (laptop.join(0), &laptop.host);
    let from = |origin: &str| {
        phone.request(
            "POST /call/get_shelf",
            &format!("Origin: {origin}\r\n"),
            b"{}",
        )
    };
    assert_eq!(from(&format!("http://{host}")).status, 200);
    for origin in [
        "null",
        "http://school.example",
        &format!("https://{host}"),
        &format!("http://{host}0"),
    ] {
        let response = from(origin);
        assert_eq!(response.status, 403, "{origin}");
        assert!(!response.head.contains("access-control"));
    }
    for hosts in [
        "",
        "Host: school.example\r\n",
        &format!("Host: {host}\r\nHost: school.example\r\n"),
    ] {
        let request = format!("GET / HTTP/1.1\r\n{hosts}Connection: close\r\n\r\n");
        assert_eq!(
            Response::read(phone.send(request.as_bytes())).status,
            403,
            "{hosts}"
        );
    }
}

#[test]
fn only_the_sites_own_files_and_the_chosen_installer_are_served() {
    let laptop = Laptop::new(1);
    let (phone, folder) = (laptop.stranger(), tempfile::tempdir().unwrap());
    let get = |path: &str, headers: &str| phone.request(&format!("GET {path}"), headers, b"");
    assert_eq!(
        (get("/", "").body, get("/installer", "").status),
        (PAGE.into(), 404)
    );

    let [installer, other] = ["Kgomo.apk", "marks.txt"].map(|name| folder.path().join(name));
    fs::write(&installer, "installer")
        .and(fs::write(&other, "marks"))
        .unwrap();
    laptop.server.hand_out(Some(installer));
    assert_eq!(phone.ok("get_installer", json!({})), "Kgomo.apk");
    assert_eq!(get("/installer", "").body, b"installer");
    for path in [
        "/../Cargo.toml",
        "/%2e%2e/Cargo.toml",
        "/Cargo.toml",
        "/installer/../marks.txt",
        "/installer/marks.txt",
        &format!("/{}", other.display()),
        "/store/room.a.json",
    ] {
        assert_eq!(get(path, "").status, 404, "{path}");
    }

    let first = get("/host.js", "Accept-Encoding: gzip, deflate\r\n");
    let mut script = String::new();
    GzDecoder::new(&first.body[..])
        .read_to_string(&mut script)
        .unwrap();
    assert_eq!(script, "guest.js".repeat(500));
    assert!(
        first.head.contains("content-type: text/javascript")
            && first.head.contains("default-src 'self'")
    );
    let tag = first
        .head
        .lines()
        .find_map(|line| line.strip_prefix("etag: w"))
        .unwrap();
    assert_eq!(
        get("/host.js", &format!("If-None-Match: W{tag}\r\n")).status,
        304
    );
}
