//! Kgomo's computer opponent and coach. It has no clock or I/O, and starts threads only if asked.
//!
//! ```
//! use kgomo_engine::{Engine, Level, Score};
//! use kgomo_rules::Playthrough;
//!
//! let game = Playthrough::from_position("tsoro".parse()?, "x/xo./.o. x")?;
//! let never = || false;
//! let mut engine = Engine::new();
//! let choice = engine.choose(&game, Level::HIGHEST, 7, &never);
//! assert_eq!(choice.unwrap().notation, "a1");
//! assert_eq!(engine.analyse(&game, 1_000, 1, &never)[0].score, Score::Win(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod data;

pub mod coach;
mod engine;
mod judge;
mod knowledge;
#[doc(hidden)]
pub mod lab;
mod level;
pub mod puzzles;
mod score;
mod search;

#[cfg(all(feature = "lent-data", target_arch = "wasm32"))]
pub use data::lent::lend_data;
pub use engine::{Choice, Engine, Line, Study};
pub use level::Level;
pub use score::Score;
