//! `match`: two players, each opening once with each colour.

use std::{fs::File, io::Write, path::PathBuf, time::Duration};

use anyhow::{Context, ensure};
use kgomo_rules::{Playthrough, Side};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde_json::json;

use super::{
    openings::Openings,
    player::{Entrant, Player},
    progress::Progress,
    tally::Tally,
};
use crate::game_args::GameArgs;

#[derive(clap::Args)]
pub struct Args {
    /// Whose score is given: kgomo, level:N, nodes:N, random or sanmill:PATH
    #[arg(long, default_value = "kgomo")]
    player: Entrant,
    /// The opponent, named in the same way
    #[arg(long, value_name = "PLAYER")]
    against: Entrant,
    /// An even number, since each opening is played with both colours
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    games: u32,
    /// CPU time a move for kgomo and sanmill, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    ms: u32,
    /// Random moves in each opening, both sides' together
    #[arg(long, value_name = "N", default_value_t = 4)]
    opening: u8,
    /// Picks the openings and the levels' moves
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Write each game to this file, as a JSON line
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args, out: &mut dyn Write) -> anyhow::Result<()> {
    let start = args.game.game()?;
    ensure!(
        start.outcome().is_none(),
        "the game is over before the match starts"
    );
    ensure!(
        args.games.is_multiple_of(2),
        "--games must be even: each opening is played with both colours"
    );
    let mut players = [
        Player::new(args.player, &start)?,
        Player::new(args.against, &start)?,
    ];
    let create = |path: &PathBuf| {
        File::create(path).with_context(|| format!("cannot write {}", path.display()))
    };
    let mut log = args.log.as_ref().map(create).transpose()?;
    let mut rng = Pcg32::seed_from_u64(args.seed);
    let mut openings = Openings::new(start, args.opening, Pcg32::from_rng(&mut rng));
    let (mut tally, progress) = (Tally::default(), Progress::new(args.games)?);
    let time = Duration::from_millis(args.ms.into());

    for _ in 0..args.games / 2 {
        let opening = openings.deal()?;
        tally.next_opening();
        for side in Side::BOTH {
            let game = play(opening.clone(), &mut players, side, time, &mut rng)?;
            if let Some(outcome) = game.outcome() {
                tally.add(
                    outcome
                        .winner
                        .map_or(1, |winner| 2 * u8::from(winner == side)),
                );
            }
            if let Some(log) = &mut log {
                let result = game.outcome().map(|outcome| outcome.result());
                writeln!(
                    log,
                    "{}",
                    json!({ "version": 1, "player": side.letter(), "moves": game.moves().join(" "), "result": result })
                )?;
            }
            progress.step(tally.to_string());
        }
    }
    drop(progress);

    ensure!(
        tally.games() > 0,
        "the two engines disagreed on the rules in every game"
    );
    writeln!(
        out,
        "{} against {}, {} games",
        players[0].entrant,
        players[1].entrant,
        tally.games()
    )?;
    let left_out = args.games as usize - tally.games();
    if left_out > 0 {
        writeln!(
            out,
            "Left out, as the two engines' rules differ: {left_out}"
        )?;
    }
    writeln!(out, "{}", tally.verdict())?;
    players.iter().try_for_each(|player| {
        Ok(writeln!(
            out,
            "CPU time of {}: {}",
            player.entrant, player.spent
        )?)
    })
}

/// Plays a game with the first of the players on `side`. It is left unfinished if another
/// engine's rules part from ours.
fn play(
    mut game: Playthrough,
    players: &mut [Player; 2],
    side: Side,
    time: Duration,
    rng: &mut Pcg32,
) -> anyhow::Result<Playthrough> {
    players.iter_mut().try_for_each(Player::new_game)?;
    while game.outcome().is_none() {
        let mover = usize::from(game.turn() != side);
        let rival = players[1 - mover].spent;
        let answer = players[mover].answer(&game, time, rival, rng)?;
        if answer.is_none_or(|text| game.play(&text).is_err()) {
            break;
        }
    }
    Ok(game)
}
