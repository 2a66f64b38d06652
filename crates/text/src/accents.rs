//! Unicode's two ways of writing a letter with an accent.

#[cfg(not(all(feature = "browser", target_arch = "wasm32")))]
use unicode_normalization::UnicodeNormalization;

/// With each accent joined to its letter, where there is such a character: Unicode's NFC.
pub fn composed(text: &str) -> String {
    #[cfg(all(feature = "browser", target_arch = "wasm32"))]
    return in_browser(text, "NFC");
    #[cfg(not(all(feature = "browser", target_arch = "wasm32")))]
    text.nfc().collect()
}

/// With each accent after its letter: Unicode's NFD.
pub fn decomposed(text: &str) -> String {
    #[cfg(all(feature = "browser", target_arch = "wasm32"))]
    return in_browser(text, "NFD");
    #[cfg(not(all(feature = "browser", target_arch = "wasm32")))]
    text.nfd().collect()
}

/// A browser has the same tables. The library's would add 60 KB to the first visit.
#[cfg(all(feature = "browser", target_arch = "wasm32"))]
fn in_browser(text: &str, form: &str) -> String {
    match text.is_ascii() {
        true => text.into(),
        false => web_sys::js_sys::JsString::from(text).normalize(form).into(),
    }
}
