//! A Tauri window of Kgomo's size, with a word in it and nothing behind it.

fn main() {
    tauri::Builder::default()
        .run(tauri::generate_context!(
            "tests/bench/empty/tauri.conf.json"
        ))
        .expect("the window opens");
}
