//! What GTK and its web view need before the window opens.

/// Switches of WebKitGTK's. One that the user has set is left alone.
const SWITCHES: [(&str, &str); 5] = [
    // With some graphics drivers, this renderer draws nothing.
    ("WEBKIT_DISABLE_DMABUF_RENDERER", "1"),
    // Recompiling wasm while it runs can kill the page. See "WebKitGTK" in docs/speed.md.
    ("JSC_thresholdForBBQOptimizeAfterWarmUp", "50000"),
    ("JSC_useWasmOSR", "false"),
    ("JSC_useOMGJIT", "false"),
    (
        "JSC_useBBQJIT",
        if cfg!(debug_assertions) {
            "false"
        } else {
            "true"
        },
    ),
];

/// Call this first of all.
#[allow(unsafe_code)]
pub fn prepare() {
    for (switch, value) in SWITCHES {
        if std::env::var_os(switch).is_none() {
            // SAFETY: no other thread has started.
            unsafe { std::env::set_var(switch, value) };
        }
    }
    // Left to Tauri, this failure is a panic.
    if gtk::init().is_err() {
        eprintln!(
            "kgomo: there is no display to open a window on; check DISPLAY or WAYLAND_DISPLAY"
        );
        std::process::exit(1);
    }
}
