//! Class lists, tournaments and seasons.
//!
//! A tournament is the source of truth for its results on the leaderboard.

mod bracket;
mod changes;
mod commands;
mod disputes;
mod format1;
mod games;
mod last_year;
mod lineups;
mod lists;
mod meeting;
mod next_year;
mod one_round;
mod pairing;
mod phones;
#[cfg(test)]
mod properties;
mod recent;
mod rounds;
mod season_table;
mod seasons;
mod standings;
mod stored;
mod suggest;
mod swap;
mod teams;
mod timer;
mod tournament;
mod undo;
mod view;
mod without_table;

pub use commands::keep;
pub use games::take_finished_games;
pub use last_year::erase;
pub use phones::{
    games_of_the_round, is_mid_game, look, pause_timers, resume_timers, round_of, take_back,
    tournaments_of,
};
pub use recent::{PREFIX as RECENT_PREFIX, Recent};
pub use seasons::{KEY as SEASONS, Seasons, listed as seasons};
pub use stored::{PREFIX, Stored, key};

use kgomo_api::{
    Error, TournamentId, classroom as api,
    records::{Choice, Disagreement, NamedTournament},
};

use crate::{context::Context, players, results};
use recent::Saved;
use tournament::Tournament;

routes!(
    lists::count => Device,
    lists::enrol => Device,
    lists::check => Device,
    lists::enrol_list => Device,
    teams::set => Teacher,
    suggest::suggest => Anyone,
    suggest::for_teams => Device,
    commands::start => Device,
    commands::start_for_teams => Device,
    view::list => Device,
    commands::get => Device,
    commands::change => Device,
    one_round::enter => Device,
    commands::add_latecomer => Teacher,
    without_table::ask => Device,
    without_table::correct => Teacher,
    games::play => Anyone,
    commands::delete => Teacher,
    view::export => Device,
    view::empty_board => Anyone,
    seasons::list => Device,
    season_table::get => Device,
    seasons::save => Teacher,
    seasons::delete => Teacher,
);

const MISSING: Error = Error::Classroom(api::Error::NoSuchTournament);

async fn open(cx: &Context, id: TournamentId) -> Result<Tournament, Error> {
    match open_even_if_deleted(cx, id).await {
        Some((tournament, false)) => Ok(tournament),
        _ => Err(MISSING),
    }
}

/// The tournament, and whether it is deleted.
async fn open_even_if_deleted(cx: &Context, id: TournamentId) -> Option<(Tournament, bool)> {
    let saved = Saved::read(&cx.store, id).await?;
    let players = players::all(&cx.store).await;
    let tournament = Tournament::open(saved.record()?.into_owned(), &players, cx.stamp());
    Some((tournament, *saved.stored.deleted))
}

/// Frees the memory that a tournament's documents take.
fn forget(cx: &Context, id: TournamentId) {
    cx.store.forget(&key(id));
    cx.store.forget(&recent::key(id));
}

async fn ids(cx: &Context) -> Vec<TournamentId> {
    let keys = cx.store.keys(PREFIX).await.into_iter();
    keys.flat_map(|key| key[PREFIX.len()..].parse()).collect()
}

/// All but the deleted ones.
async fn open_all(cx: &Context) -> Vec<Tournament> {
    let mut all = Vec::new();
    for id in ids(cx).await {
        all.extend(open(cx, id).await);
        forget(cx, id);
    }
    all
}

/// Applies a change and saves it. Played tables that it removes from the rounds become friendly
/// games, with no disagreement raised.
async fn edit(
    cx: &Context,
    id: TournamentId,
    change: impl FnOnce(&mut Tournament) -> Result<(), Error>,
) -> Result<Tournament, Error> {
    let mut tournament = open(cx, id).await?;
    let strays = tournament.strays();
    change(&mut tournament)?;
    tournament.tidy();
    for stray in tournament.strays() {
        if !strays.contains(&stray) {
            tournament.set_aside(stray);
        }
    }
    save(cx, &tournament, false).await?;
    Ok(tournament)
}

async fn save(cx: &Context, tournament: &Tournament, is_deleted: bool) -> Result<(), Error> {
    let record = Some(tournament.record.clone());
    let change = |stored: &mut Stored| (stored.record, stored.is_outdated) = (record, false);
    cx.store.revise(&key(tournament.head.id), change).await;
    recent::clear(&cx.store, tournament.head.id).await;
    pass_on_results(cx, tournament, is_deleted).await
}

/// Diketo's leaderboard is by score, so its pairings are not filed.
async fn pass_on_results(
    cx: &Context,
    tournament: &Tournament,
    is_deleted: bool,
) -> Result<(), Error> {
    let Some(rules) = &tournament.head.plan.rules else {
        return Ok(());
    };
    let tables = tournament.table_results(is_deleted);
    results::follow_tournament(cx, tournament.head.id, rules, tables).await
}

/// Makes the leaderboard agree with every tournament, after a merge or a restore.
pub async fn pass_on_all_results(cx: &Context) -> Result<(), Error> {
    for id in ids(cx).await {
        if let Some((tournament, is_deleted)) = open_even_if_deleted(cx, id).await {
            pass_on_results(cx, &tournament, is_deleted).await?;
        }
        forget(cx, id);
    }
    Ok(())
}

pub async fn disagreements(cx: &Context) -> Vec<Disagreement> {
    let (players, all) = (players::all(&cx.store).await, open_all(cx).await);
    let each = all
        .iter()
        .map(|it| it.disagreements(&it.rounds(), &players));
    let seasons = seasons::disagreements(cx).await;
    each.flatten().chain(seasons).collect()
}

/// Settles a disagreement about a table or a season. Any other choice is stale here.
pub async fn settle(cx: &Context, choice: Choice) -> Result<(), Error> {
    match choice {
        Choice::Table {
            tournament,
            pairing,
            game,
            verdict,
        } => {
            let settle = |it: &mut Tournament| {
                it.settle_game(pairing, game, verdict);
                Ok(())
            };
            edit(cx, tournament, settle).await
        }
        Choice::StrayTable {
            tournament,
            pairing,
            fate,
        } => edit(cx, tournament, |it| it.settle_stray(pairing, fate)).await,
        Choice::SeasonName { season, name } => return seasons::rename(cx, season, name).await,
        _ => Err(Error::Stale),
    }
    .map(drop)
}

/// A tournament as a preview names it, and what a teacher would see change in it.
#[derive(PartialEq)]
pub struct Outline {
    pub named: NamedTournament,
    pub rounds: Vec<Vec<api::Pairing>>,
    pub progress: api::Progress,
    pub present: Vec<kgomo_api::PlayerId>,
}

impl Outline {
    /// The rounds in which a pair that played or was to play `before` no longer meets.
    pub fn paired_anew(&self, before: &Outline) -> Vec<u16> {
        let rounds = before.rounds.iter().zip(&self.rounds).zip(1..);
        let has_lost_a_pair = |(was, now): &(&Vec<api::Pairing>, &Vec<api::Pairing>)| {
            let mut pairs = was.iter().filter(|it| it.pair().is_some());
            pairs.any(|was| now.iter().all(|it| it.id != was.id))
        };
        let changed = rounds.filter(|(round, _)| has_lost_a_pair(round));
        changed.map(|(_, number)| number).collect()
    }
}

pub async fn outlines(cx: &Context) -> Vec<Outline> {
    let outline = |tournament: Tournament| {
        let (head, rounds) = (&tournament.head, tournament.rounds());
        let games = rounds.all.iter().flatten().map(|it| it.games.len() as u32);
        Outline {
            named: NamedTournament {
                id: head.id,
                name: head.name.clone(),
                started: head.started,
                rounds: tournament.paired(),
                games: games.sum(),
                finished: rounds.progress.is_over(),
                paired_anew: Vec::new(),
            },
            progress: rounds.progress,
            rounds: rounds.all,
            present: tournament.present(),
        }
    };
    open_all(cx).await.into_iter().map(outline).collect()
}
