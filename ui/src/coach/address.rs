//! A study in the page's address, so that a reload or Back keeps it: `RULES/FROM/PLY/MOVES`.

use kgomo_api::{RulesId, coach::Study};

pub const ANALYSIS: &str = "analysis";
pub const SET_UP: &str = "set-up";
const USUAL_START: &str = "start";
const FIRST_RULES: &str = "morabaraba";

pub fn write(screen: &str, Study { rules, from, moves }: &Study, ply: usize) -> String {
    let from = from
        .as_deref()
        .unwrap_or(USUAL_START)
        .replace('/', "_")
        .replace(' ', "+");
    format!("coach/{screen}/{rules}/{from}/{ply}/{}", moves.join("+"))
}

pub fn read(path: &[&str]) -> (Study, usize) {
    let part = |place: usize| path.get(place).copied();
    let from = part(1).filter(|&from| from != USUAL_START);
    let study = Study {
        rules: RulesId(part(0).unwrap_or(FIRST_RULES).into()),
        from: from.map(|from| from.replace('_', "/").replace('+', " ")),
        moves: part(3)
            .into_iter()
            .flat_map(|moves| moves.split('+'))
            .map(String::from)
            .collect(),
    };
    (study, part(2).and_then(|ply| ply.parse().ok()).unwrap_or(0))
}
