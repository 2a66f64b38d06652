//! A child's herd, trails and stars. They are worked out from results and progress, and never stored.

mod herd;
mod unnamed;

use kgomo_api::VariantArray;
use kgomo_api::{
    Error, GameKey, PlayerId, Side,
    diketo::{LEVELS, LevelBest, Pace},
    kraal::{GetKraal, Kraal, Trail},
    play::{Level, Seat, Setup},
    records::{Contest, Unrated, Verdict},
    settings::GetCatalogue,
};

use crate::{
    catalogue,
    context::Context,
    players::{self, Players},
    progress,
    results::{self, GameResult},
    shelf,
};

routes!(get => Anyone, unnamed::keep => Device);

/// What a player has won at one board game.
struct Wins {
    trail: Trail,
    count: u32,
    has_beaten_a_person: bool,
}

/// The side that a player had. A result with no name is somebody's only if they played it alone.
fn side_of(result: &GameResult, player: Option<PlayerId>, players: &Players) -> Option<Side> {
    let is_theirs = |&side: &Side| match (player, &result.contest) {
        (Some(_), _) => result.player(side, players) == player,
        _ if *result.seats[side] != Seat::Person(None) => false,
        (None, Contest::Board(_)) => result.seats[!side].is_computer(),
        (None, Contest::Diketo(_)) => side == Side::First,
    };
    let counts = *result.verdict != Verdict::Struck && result.unrated != Some(Unrated::Study);
    Side::BOTH.into_iter().find(is_theirs).filter(|_| counts)
}

async fn get(cx: &Context, GetKraal { player }: GetKraal) -> Result<Kraal, Error> {
    // The home screen asks for this, and a first move must not wait for a school's worth of results.
    results::load_between_commands(cx).await;
    let players = players::all(&cx.store).await;
    let player = match player {
        Some(id) => {
            players::act_for(cx, player).await?;
            Some(players.find(id)?.id)
        }
        None => players::playing(cx).await,
    };
    let progress = progress::of(&cx.store, player).await;
    let bests = progress.values().find_map(|done| done.bests.clone());
    let mut bests = bests.unwrap_or_default();
    bests.scores.resize(Pace::VARIANTS.len(), 0);
    bests.stars.resize(LEVELS.into(), 0);
    bests.points.resize(LEVELS.into(), 0);

    let mut games = no_wins(cx).await?;
    let (mut played, mut latest) = (0, (0, 0));
    for (_, result) in results::all(&cx.store).await.listed() {
        let Some(side) = side_of(result, player, &players) else {
            continue;
        };
        played += 1;
        match &result.contest {
            // A clear from before stars were kept has finished every level.
            Contest::Diketo(clear) => {
                let best = &mut bests.scores[clear.pace as usize];
                *best = clear.score.max(*best);
                bests.stars.iter_mut().for_each(|it| *it = 1.max(*it));
            }
            Contest::Board(board) => {
                let Some(place) = games.iter().position(|it| it.trail.game == board.game) else {
                    continue;
                };
                if result.seats[!side].is_computer() {
                    latest = latest.max((result.order, place));
                }
                if *result.verdict == Verdict::Won(side) {
                    games[place].add(*result.seats[!side]);
                }
            }
        }
    }

    let is_newcomer = played <= 1
        && !progress.values().any(|done| done.has_finished_any())
        && shelf::begun_by(&cx.store, player).await.is_empty();
    let levels = bests.stars.iter().zip(&bests.points);
    Ok(Kraal {
        herd: herd::earned(&games, &progress, &bests.stars),
        latest: games[latest.1].trail.game.clone(),
        trails: games.into_iter().map(|wins| wins.trail).collect(),
        levels: Vec::from_iter(levels.map(|(&stars, &points)| LevelBest { stars, points })),
        scores: bests.scores,
        may_keep: player.is_some() && cx.session.guest.is_none() && unnamed::has_any(cx).await,
        is_newcomer,
    })
}

async fn no_wins(cx: &Context) -> Result<Vec<Wins>, Error> {
    let catalogue = catalogue::get(cx, GetCatalogue {}).await?;
    let start = |(game, setup): (GameKey, Setup)| {
        let clock = catalogue.computer_clocks.iter().find(|it| it.0 == game);
        let clock = clock.map(|(_, clock)| *clock);
        let trail = Trail {
            game,
            beaten: vec![false; Level::TOP.0.into()],
            next: Level(1),
            setup: Setup { clock, ..setup },
        };
        Wins {
            trail,
            count: 0,
            has_beaten_a_person: false,
        }
    };
    Ok(catalogue.setups.into_iter().map(start).collect())
}

impl Wins {
    fn add(&mut self, loser: Seat) {
        self.count += 1;
        let Seat::Computer(Level(level)) = loser else {
            return self.has_beaten_a_person = true;
        };
        let Trail { beaten, next, .. } = &mut self.trail;
        if let Some(is_beaten) = beaten.get_mut(usize::from(level).wrapping_sub(1)) {
            *is_beaten = true;
            *next = Level(level + 1).clamp(*next, Level::TOP);
        }
    }
}
