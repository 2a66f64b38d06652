//! What a web view cannot do for itself. Each is called only where the device has it.

use serde::Deserialize;
use tauri::WebviewWindow;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Buzz {
    Light,
    Heavy,
    Success,
    Failure,
}

#[tauri::command(async)]
#[cfg_attr(desktop, expect(unused_variables))]
pub fn buzz(window: WebviewWindow, kind: Buzz) {
    #[cfg(mobile)]
    {
        use tauri_plugin_haptics::{
            HapticsExt, ImpactFeedbackStyle as Impact, NotificationFeedbackType as Outcome,
        };

        let haptics = window.haptics();
        // Many tablets have no motor.
        let _ = match kind {
            Buzz::Light => haptics.impact_feedback(Impact::Light),
            Buzz::Heavy => haptics.impact_feedback(Impact::Heavy),
            Buzz::Success => haptics.notification_feedback(Outcome::Success),
            Buzz::Failure => haptics.notification_feedback(Outcome::Error),
        };
    }
}

#[tauri::command]
#[cfg_attr(mobile, expect(unused_variables))]
pub fn print_page(window: WebviewWindow) -> tauri::Result<()> {
    #[cfg(desktop)]
    window.print()?;
    Ok(())
}

#[tauri::command]
#[cfg_attr(mobile, expect(unused_variables))]
pub fn toggle_fullscreen(window: WebviewWindow) -> tauri::Result<()> {
    #[cfg(desktop)]
    window.set_fullscreen(!window.is_fullscreen()?)?;
    Ok(())
}
