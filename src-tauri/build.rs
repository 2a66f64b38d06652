use std::path::Path;

/// Where `./dev` leaves the UI, and `tauri.conf.json` looks for it.
const UI: &str = "target/ui";

fn main() {
    println!("cargo::rerun-if-changed={UI}");
    if !Path::new(UI).join("index.html").exists() {
        // Enough for `cargo check`.
        std::fs::create_dir_all(UI).expect("the checkout is writable");
        println!(
            "cargo::warning=the UI is not built, so the window will be empty: use ./dev build"
        );
    }
    tauri_build::build();
}
