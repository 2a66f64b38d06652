use kgomo_api::{
    BySide, Point, RulesId, Side,
    play::{Advice, End, Ending, GameView, Level, Origin, Seat, Setup},
};

use super::{series, table::Table};
use crate::{board, context::Context, offers, players, results, saved::SavedGame};

/// How many like results in a row earn advice.
const RUN: usize = 3;
/// How far back a run is looked for, among games of every kind.
const RECENT: usize = 24;
/// Rules that careful players nearly always draw, and what to try instead.
const DRAWISH: (&str, &str) = ("tsoro", "tsoro-last-resort");

pub async fn view(cx: &Context, table: &Table, draft: &[Point]) -> GameView {
    let saved = &table.saved;
    let mut board = board::view(&table.game, draft);
    if saved.end.is_some() {
        (board.prompt, board.targets) = (None, Vec::new());
    }
    GameView {
        id: saved.id,
        revision: saved.revision,
        setup: saved.setup.clone(),
        rules: board::describe(table.game.rules()),
        house_name: saved.house_name.clone(),
        origin: saved.origin,
        names: names(cx, saved).await,
        board,
        moves: saved.moves.clone(),
        state: table.state(),
        can_undo: table.can_undo(),
        can_redo: saved.end.is_none()
            && !saved.undone.is_empty()
            && offers::classmate(cx, saved.people()).await.is_none(),
        can_play_on: can_play_on(saved),
        clocks: table.clocks(),
        disputed: saved.end.is_some() && results::is_disputed(&cx.store, saved.id).await,
        advice: match (saved.end, saved.origin) {
            (Some(_), Origin::Casual) => {
                let mut recent = results::recent(&cx.store, RECENT).await;
                if let own @ Some(_) = cx.session.guest {
                    recent.retain(|(setup, _)| setup.seats.0.contains(&Seat::Person(own)));
                }
                advise(&saved.setup, &recent)
            }
            _ => None,
        },
        next_animal: next_animal(saved),
        text_notes: Vec::new(),
        score: series::score(saved),
    }
}

pub async fn names(cx: &Context, saved: &SavedGame) -> BySide<Option<String>> {
    let mut names = saved.guests.clone().unwrap_or_default();
    for side in Side::BOTH {
        if let Seat::Person(Some(player)) = saved.setup.seats[side] {
            names[side] = players::name(cx, player).await;
        }
    }
    names
}

/// A tournament's rules are not the players' to change.
pub fn can_play_on(saved: &SavedGame) -> bool {
    let short = |end: End| matches!(end.ending, Ending::ShortDraw | Ending::ThreeEach);
    saved.end.is_some_and(short) && !matches!(saved.origin, Origin::Pairing(..))
}

fn computer(setup: &Setup) -> Option<(Side, Level)> {
    Side::BOTH
        .into_iter()
        .find_map(|side| match setup.seats[side] {
            Seat::Computer(level) => Some((side, level)),
            Seat::Person(_) => None,
        })
}

fn next_animal(saved: &SavedGame) -> Option<Level> {
    let (side, level) = computer(&saved.setup)?;
    let is_beaten = saved.end?.winner? != side && saved.origin == Origin::Casual;
    (is_beaten && level < Level::TOP).then(|| Level(level.0 + 1))
}

fn advise(setup: &Setup, recent: &[(Setup, End)]) -> Option<Advice> {
    let same_rules = recent
        .iter()
        .filter(|(other, _)| other.rules == setup.rules);
    let run: Vec<_> = same_rules.take(RUN).collect();
    let all = |test: &dyn Fn(&Setup, End) -> bool| {
        run.len() == RUN && run.iter().all(|(setup, end)| test(setup, *end))
    };
    if setup.rules.0 == DRAWISH.0 && all(&|_, end| end.winner.is_none()) {
        return Some(Advice::OtherRules(RulesId(DRAWISH.1.into())));
    }
    let (_, level) = computer(setup)?;
    let won_by_computer = |setup: &Setup, end: End| {
        let (side, _) = computer(setup).filter(|(_, other)| *other == level)?;
        Some(end.winner? == side)
    };
    if level < Level::TOP && all(&|setup, end| won_by_computer(setup, end) == Some(false)) {
        Some(Advice::LevelUp(Level(level.0 + 1)))
    } else if level > Level(1) && all(&|setup, end| won_by_computer(setup, end) == Some(true)) {
        Some(Advice::LevelDown(Level(level.0 - 1)))
    } else {
        None
    }
}
