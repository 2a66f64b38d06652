//! Every command of the release, sent as a program sent it then. Replies may only gain fields.

use std::fs;

use futures::executor::block_on;
use serde_json::Value;

use crate::support::{Rig, kept};

/// The path to the first thing in `then` that `now` lacks or gives differently.
pub fn difference(then: &Value, now: &Value) -> Option<String> {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => then.iter().find_map(|(key, then)| {
            let rest = now
                .get(key)
                .map_or(Some(" is gone".into()), |now| difference(then, now));
            Some(format!(".{key}{}", rest?))
        }),
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            let mut pairs = then.iter().zip(now).enumerate();
            pairs.find_map(|(at, (then, now))| Some(format!("[{at}]{}", difference(then, now)?)))
        }
        _ => (then != now).then(|| format!(" was {then}, and is {now}")),
    }
}

#[test]
fn the_released_requests_get_the_released_replies() {
    let (rig, lines) = (
        Rig::new(),
        fs::read_to_string(kept("commands-1.jsonl")).unwrap(),
    );
    let (mut differences, mut backup) = (Vec::new(), Value::Null);
    for (line, number) in lines.lines().zip(1..) {
        let (name, mut request, mut then): (String, Value, Value) =
            serde_json::from_str(line).unwrap();
        if name == "open_backup" {
            request["text"] = backup.clone();
        }
        let now = block_on(rig.app.call(&name, &request.to_string()));
        let mut now: Value = serde_json::from_str(&now).unwrap();
        if name == "make_backup" {
            backup = now["ok"].clone();
        }
        // Rule sets added since come after those of the release.
        if let Some(released) = then["ok"]["sets"].as_array()
            && let Some(Value::Array(sets)) = now.pointer_mut("/ok/sets")
        {
            sets.truncate(released.len());
        }
        // These two are opaque: a backup's text has a format of its own, and a finished game from
        // text takes its id from its content.
        for reply in [&mut then, &mut now] {
            match &*name {
                "make_backup" => reply["ok"] = reply["ok"].is_string().into(),
                "import_game" => reply["ok"]["id"] = reply["ok"]["id"].is_string().into(),
                _ => {}
            }
        }
        differences.extend(difference(&then, &now).map(|it| format!("line {number}: {name}{it}")));
    }
    assert!(lines.lines().count() > 66);
    assert_eq!(differences, [""; 0]);
}
