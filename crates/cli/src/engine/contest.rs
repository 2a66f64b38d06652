//! `match`: two players, each opening once with each colour.

use std::{fs::File, io::Write, path::PathBuf, time::Duration};

use anyhow::{Context, ensure};
use kgomo_rules::{Playthrough, Side};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde_json::json;

use super::{
    openings::{Openings, each_reply},
    player::{Entrant, Player},
    progress::Progress,
    tally::Tally,
};
use crate::game_args::GameArgs;

#[derive(clap::Args)]
pub struct Args {
    /// Whose score is given: kgomo, level:N, nodes:N, random, kgomo:PATH (another build) or sanmill:PATH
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
    /// The opponent's time a move, if it is not the same
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    against_ms: Option<u32>,
    /// Random moves in each opening, both sides' together
    #[arg(long, value_name = "N", default_value_t = 4)]
    opening: u8,
    /// Use only openings that a search finds to be about even
    #[arg(long)]
    balanced: bool,
    /// The player always moves first, and there is one game for each reply that is no mirror image of another
    #[arg(long, conflicts_with_all = ["games", "opening", "balanced", "sequential"])]
    each_reply: bool,
    /// Stop as soon as it is 95% sure that the player is this many Elo points stronger, or no stronger
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..=400))]
    sequential: Option<u16>,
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
    let time = |ms: u32| Duration::from_millis(ms.into());
    let mut players = [
        Player::new(args.player, time(args.ms), &start)?,
        Player::new(
            args.against,
            time(args.against_ms.unwrap_or(args.ms)),
            &start,
        )?,
    ];
    let create = |path: &PathBuf| {
        File::create(path).with_context(|| format!("cannot write {}", path.display()))
    };
    let mut log = args.log.as_ref().map(create).transpose()?;
    let mut rng = Pcg32::seed_from_u64(args.seed);
    let (mut replies, mut sides, mut games) = (Vec::new(), &Side::BOTH[..], args.games);
    let mover = [start.turn()];
    if args.each_reply {
        players[0].new_game()?;
        let mut opened = start.clone();
        let first = players[0].answer(&start, Duration::ZERO, &mut rng)?;
        opened.play(&first.unwrap_or_default())?;
        (replies, sides) = (each_reply(&opened), &mover);
        ensure!(!replies.is_empty(), "the first move ends the game");
        games = replies.len() as u32;
    }
    let dice = Pcg32::from_rng(&mut rng);
    let mut openings = Openings::new(start, args.opening, args.balanced, dice);
    let (mut tally, progress) = (Tally::default(), Progress::new(games)?);

    let decision = |tally: &Tally| args.sequential.and_then(|elo| tally.is_stronger_by(elo));
    let mut played = 0;
    while played < games && decision(&tally).is_none() {
        played += sides.len() as u32;
        let opening = replies.pop().map_or_else(|| openings.deal(), Ok)?;
        tally.next_opening();
        for &side in sides {
            let game = play(opening.clone(), &mut players, side, &mut rng)?;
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
    let left_out = played as usize - tally.games();
    if left_out > 0 {
        writeln!(
            out,
            "Left out, as the two engines' rules differ: {left_out}"
        )?;
    }
    writeln!(out, "{}", tally.verdict())?;
    if let Some(elo) = args.sequential {
        let finding = match decision(&tally) {
            Some(true) => format!("stronger, by {elo} Elo rather than by none"),
            Some(false) => format!("no stronger, rather than stronger by {elo} Elo"),
            None => "undecided".into(),
        };
        writeln!(out, "Sequential test: {finding}")?;
    }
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
    rng: &mut Pcg32,
) -> anyhow::Result<Playthrough> {
    players.iter_mut().try_for_each(Player::new_game)?;
    while game.outcome().is_none() {
        let mover = usize::from(game.turn() != side);
        let odds = players[mover]
            .time
            .div_duration_f64(players[1 - mover].time);
        let rival = players[1 - mover].spent.cpu.mul_f64(odds);
        let answer = players[mover].answer(&game, rival, rng)?;
        if answer.is_none_or(|text| game.play(&text).is_err()) {
            break;
        }
    }
    Ok(game)
}
