//! A club player's notebook: studies, real games, reviews, and the puzzles that mistakes become.

mod desk;
mod details;
mod find;
mod keep;
mod line;
pub mod mistakes;
mod review;
pub mod stored;

pub use find::all as studies;

routes!(
    desk::open => Anyone,
    desk::change => Anyone,
    desk::export => Anyone,
    desk::set_plain_counters => Anyone,
    keep::record => Device,
    keep::file => Device,
    keep::delete => Teacher,
    find::find => Device,
    review::open => Anyone,
    review::grade => Anyone,
    mistakes::piles => Anyone,
    mistakes::next => Anyone,
    mistakes::attempt => Anyone,
);
