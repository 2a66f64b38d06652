//! The games that have screens, in the order that they are listed.

use kgomo_api::GameKey;

pub const ON_BOARDS: [&str; 4] = ["morabaraba", "shax", "tsoro", "moruba"];
pub const DIKETO: &str = "diketo";

pub fn diketo() -> GameKey {
    GameKey(DIKETO.into())
}

pub fn all() -> impl Iterator<Item = GameKey> {
    let games = ON_BOARDS.into_iter().chain([DIKETO]);
    games.map(|game| GameKey(game.into()))
}

/// The same games, in the order of the home screen.
pub fn as_on_home() -> [GameKey; 5] {
    ["morabaraba", DIKETO, "moruba", "shax", "tsoro"].map(|game| GameKey(game.into()))
}

/// The rule sets that have a lesson and puzzles of their own, each with its game.
const COURSES: [(&str, &str); 2] = [
    ("morabaraba-sesotho", "morabaraba"),
    ("moruba-traditional", "moruba"),
];

pub fn courses() -> impl Iterator<Item = GameKey> {
    COURSES
        .into_iter()
        .map(|(course, _)| GameKey(course.into()))
}

/// The game that such a rule set is of.
pub fn of_course(key: &str) -> Option<GameKey> {
    let (_, game) = COURSES.into_iter().find(|(course, _)| *course == key)?;
    Some(GameKey(game.into()))
}

/// The address of a rule set's picture, which its house rules share.
pub fn picture(rules: &str) -> String {
    format!("art/rules-{}.svg", rules.split(',').next().unwrap_or(rules))
}
