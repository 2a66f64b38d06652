//! The plain types that the rules, the engine and the API share. Each re-exports those that it uses.
//!
//! The UI may not depend on the rules, so this crate holds none.

/// Derives what every type needs to cross between the UI and the backend.
#[doc(hidden)]
#[macro_export]
macro_rules! wire {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        $item
    )*};
}

/// As `wire!`, for enums without fields. Each variant also has a kebab-case name, which is the
/// end of its Fluent key, and `VARIANTS` lists them all.
#[doc(hidden)]
#[macro_export]
macro_rules! keyed {
    ($($item:item)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[derive(strum::IntoStaticStr, strum::VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        $item
    )*};
}

mod board;
mod coach;
mod diketo;
mod refusal;
mod side;

pub use board::{LapKind, Layout, NoShot, Note, Prompt, Tally};
pub use coach::{Difficulty, Grade, Motive, Theme};
pub use diketo::{Pace, Way};
pub use refusal::{PositionError, Refusal};
pub use side::{BySide, Side};
