//! A study in the page's address, so that a reload or Back keeps it: `RULES/FROM/PLY/MOVES`.

use kgomo_api::{RulesId, coach::Study, notebook::Place};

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

pub fn read(path: &[&str]) -> (Study, u32) {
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

/// What follows the id of a stored game or study: `PLY/TURNS`, such as `12/3.1+9.2`.
pub fn write_place(Place { turns, ply }: &Place) -> String {
    let turns = turns.iter().map(|(ply, turn)| format!("{ply}.{turn}"));
    format!("{ply}/{}", Vec::from_iter(turns).join("+"))
}

pub fn read_place(path: &[&str], usual_ply: u32) -> Place {
    let turn = |text: &str| {
        let (ply, turn) = text.split_once('.')?;
        ply.parse().ok().zip(turn.parse().ok())
    };
    Place {
        turns: path
            .get(1)
            .unwrap_or(&"")
            .split('+')
            .map_while(turn)
            .collect(),
        ply: path
            .first()
            .and_then(|ply| ply.parse().ok())
            .unwrap_or(usual_ply),
    }
}
