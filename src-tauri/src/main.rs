#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    avoid_blank_window();
    kgomo_lib::run();
}

/// With some graphics drivers, WebKitGTK's DMA-BUF renderer draws nothing.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn avoid_blank_window() {
    const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    if std::env::var_os(SWITCH).is_none() {
        // SAFETY: no other thread has started.
        unsafe { std::env::set_var(SWITCH, "1") };
    }
}
