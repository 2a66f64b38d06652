//! A tournament's facts, in words.

use kgomo_api::{
    Error, PlayerId,
    classroom::{Change, Format, Outcome, Pairing, Plan, Points, Standing, TournamentView},
    records::MakeSheet,
};

use crate::{backend, i18n::keyed};

/// How much of a tournament's name goes into a file's, which must leave room for the round.
const NAME_IN_FILE: usize = 24;
/// More classes than this are a whole school, which a file's name does not list.
const CLASSES_IN_FILE: usize = 2;

pub fn standing(view: &TournamentView, id: PlayerId) -> Option<&Standing> {
    view.standings.iter().find(|standing| standing.id == id)
}

pub fn name_of(standing: &Standing) -> String {
    standing
        .player
        .as_ref()
        .map_or_else(|| t!("records-nobody"), |player| player.name.clone())
}

pub fn name(view: &TournamentView, id: Option<PlayerId>) -> String {
    id.and_then(|id| standing(view, id))
        .map_or_else(|| t!("classroom-undecided"), name_of)
}

/// A child's team, in a tournament that has several.
pub fn team(view: &TournamentView, id: Option<PlayerId>) -> Option<String> {
    let team = standing(view, id?)?.team.clone();
    team.filter(|_| !view.teams.is_empty())
}

pub fn name_and_team(view: &TournamentView, id: Option<PlayerId>) -> String {
    facts([Some(name(view, id)), team(view, id)])
}

/// Those that there are, on one line.
pub fn facts(facts: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(facts.into_iter().flatten()).join(" · ")
}

/// Points as a spreadsheet reads them.
pub fn decimal(Points(quarters): Points) -> String {
    (f64::from(quarters) / 4.0).to_string()
}

/// Rows of cells, as CSV.
pub fn sheet(rows: Vec<Vec<String>>) -> impl Future<Output = Result<String, Error>> {
    backend::call(MakeSheet { rows })
}

pub fn points(Points(quarters): Points) -> String {
    let fraction = ["", "¼", "½", "¾"][quarters as usize % 4];
    if (1..4).contains(&quarters) {
        fraction.into()
    } else {
        format!("{}{fraction}", quarters / 4)
    }
}

pub fn round(view: &TournamentView, number: u16) -> String {
    match view.last_round.saturating_sub(number) {
        0 if view.plan.format == Format::Knockout => t!("classroom-final"),
        1 if view.plan.format == Format::Knockout => t!("classroom-semi-finals"),
        _ => t!("classroom-round", number = number, last = view.last_round),
    }
}

pub fn time_up(plan: &Plan) -> String {
    t!("classroom-time-up-rule", game = &plan.game.0)
}

pub fn call_time_question(view: &TournamentView) -> String {
    t!(
        "classroom-call-time-question",
        count = view.on_device.len(),
        rule = time_up(&view.plan)
    )
}

/// What the children must know before they start: who starts, and how a pairing is settled.
pub fn rules_of_play(plan: &Plan) -> Vec<String> {
    let mut lines = vec![
        if plan.two_games {
            t!("classroom-two-games-rule")
        } else {
            t!("classroom-starter-rule")
        },
        time_up(plan),
    ];
    if plan.format == Format::Knockout {
        lines.push(t!("classroom-decider-rule"));
    }
    lines
}

/// Who has no game in a round, if anyone.
pub fn byes(view: &TournamentView, round: &[Pairing]) -> Option<String> {
    let byes = round
        .iter()
        .filter(|pairing| pairing.outcome == Outcome::Bye);
    let names: Vec<String> = byes.map(|bye| name(view, bye.winner())).collect();
    (!names.is_empty()).then(|| {
        t!(
            keyed("classroom-byes", view.plan.format),
            count = names.len(),
            names = names.join(", ")
        )
    })
}

/// Who came too late for the round that is being played, if anyone.
pub fn waiting(view: &TournamentView) -> Option<String> {
    let round = &view.rounds[usize::from(view.round) - 1];
    let has_no_table = |it: &&Standing| round.iter().all(|table| table.side_of(it.id).is_none());
    let late = view
        .standings
        .iter()
        .filter(|it| !it.away)
        .filter(has_no_table);
    let names: Vec<String> = late.map(|it| name(view, Some(it.id))).collect();
    let is_due = view.plan.format != Format::Knockout && !view.progress.is_over();
    (is_due && !names.is_empty()).then(|| t!("classroom-waiting", names = names.join(", ")))
}

/// The tables of a round whose children have met before, if any.
pub fn rematches(round: &[Pairing]) -> Option<String> {
    let rematches = round.iter().filter(|pairing| pairing.rematch);
    let tables: Vec<String> = rematches.map(|it| it.table.to_string()).collect();
    (!tables.is_empty()).then(|| {
        t!(
            "classroom-rematches",
            count = tables.len(),
            tables = tables.join(", ")
        )
    })
}

/// The change that an undo would take back.
pub fn latest_change(view: &TournamentView) -> String {
    match view.undo {
        Some(Change::Result { .. }) => t!("classroom-change-result"),
        Some(Change::RoundAfter(round)) => t!("classroom-change-round", number = round + 1),
        Some(Change::Arrive(id)) => t!("classroom-change-arrive", name = name(view, Some(id))),
        Some(Change::Leave(id)) => t!("classroom-change-leave", name = name(view, Some(id))),
        Some(Change::Swap { children, .. }) => {
            let [first, second] = children.map(|id| name(view, Some(id)));
            t!("swap-change", first = first, second = second)
        }
        Some(Change::TimeUp) => t!("classroom-change-time-up"),
        Some(Change::ResetTimer) => t!("classroom-change-reset-timer"),
        Some(Change::End) => t!("classroom-change-end"),
        _ => t!("classroom-change-other"),
    }
}

/// Why the standings may still change, if two devices disagree.
pub fn dispute(view: &TournamentView) -> Option<String> {
    (!view.disagreements.is_empty()).then(|| t!("classroom-disputed"))
}

/// A file's name for one of a tournament's sheets, with its classes, its round and the day that it began.
pub fn sheet_name(view: &TournamentView, sheet: &str) -> String {
    let name: String = view.name.chars().take(NAME_IN_FILE).collect();
    let mut parts: Vec<String> = Vec::new();
    for class in view
        .standings
        .iter()
        .filter_map(|it| it.player.as_ref()?.class.as_ref())
    {
        if !parts.contains(class) {
            parts.push(class.clone());
        }
    }
    let is_few = parts.len() <= CLASSES_IN_FILE;
    parts.retain(|class| is_few && !format!(" {name} ").contains(&format!(" {class} ")));
    parts.extend([name, t!("records-round", number = view.round), sheet.into()]);
    parts.push(crate::words::iso_date(view.started.0 as f64));
    file_name(&parts.join(" "))
}

/// A name that any file system takes, without its extension.
pub fn file_name(title: &str) -> String {
    let words: Vec<&str> = title
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    format!("kgomo-{}", words.join("-"))
}
