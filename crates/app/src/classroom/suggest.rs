//! The format and the rules that suit a class and a lesson.

use kgomo_api::{
    Error, RulesId,
    classroom::{
        Format, LONGEST_ROUND_MINUTES, MOST_ENTRANTS, MOST_SWISS_ROUNDS, Plan, SuggestPlan,
        SuggestTeamPlan,
    },
};
use kgomo_rules::Rules;

use super::pairing::{Teams, knockout, round_robin};
use crate::{context::Context, players};

pub async fn suggest(_: &Context, asked: SuggestPlan) -> Result<Plan, Error> {
    plan(asked, None)
}

pub async fn for_teams(cx: &Context, asked: SuggestTeamPlan) -> Result<Plan, Error> {
    let ids = || asked.players.iter().copied();
    let teams = Teams::of(&*players::all(&cx.store).await, ids());
    let largest = teams.largest(ids().map(|id| teams.number(id)));
    let count = asked.players.len();
    let plain = SuggestPlan {
        game: asked.game,
        players: count.min(MOST_ENTRANTS) as u16,
        lesson_minutes: asked.lesson_minutes,
        format: asked.format,
    };
    plan(plain, Some(largest.max(count - largest).max(1)))
}

/// `rounds_apart` is how many rounds it takes for all to have met the other teams' children.
fn plan(asked: SuggestPlan, rounds_apart: Option<usize>) -> Result<Plan, Error> {
    let SuggestPlan {
        game,
        players,
        lesson_minutes,
        format,
    } = asked;
    let players = usize::from(players).clamp(2, MOST_ENTRANTS);
    // The rules, and the shortest round that is worth playing.
    let (rules, shortest) = match &*game.0 {
        // Beginners often fill the board, which would lose for whoever went first.
        "morabaraba" => (Some("morabaraba,full-board=draw"), 8),
        // With free jumps careful players always draw. Here the first player can win, so each has a turn at it.
        "tsoro" => (Some("tsoro-last-resort"), 5),
        "diketo" => (None, 6),
        other => {
            let usual = Rules::all().find(|rules| rules.game() == other);
            (
                Some(
                    usual
                        .ok_or_else(|| Error::UnknownRules {
                            rules: other.chars().take(80).collect(),
                        })?
                        .id(),
                ),
                8,
            )
        }
    };
    let fit = usize::from(lesson_minutes / (shortest + Plan::CHANGEOVER)).max(1);
    let (all_meet, one_left) = (round_robin::rounds(players), knockout::rounds(players));
    let format = format.unwrap_or(match fit {
        _ if all_meet <= fit && rounds_apart.is_none() => Format::RoundRobin,
        // Two rounds of a Swiss say little, but can be a whole knock-out.
        ..3 if one_left <= fit => Format::Knockout,
        _ => Format::Swiss,
    });
    let rounds = match format {
        Format::RoundRobin => all_meet,
        Format::Knockout => one_left,
        Format::Swiss => fit
            .min(one_left + 2)
            .min(all_meet)
            .min(rounds_apart.unwrap_or(all_meet))
            .min(MOST_SWISS_ROUNDS.into()),
    };
    let minutes = (lesson_minutes / rounds as u16)
        .saturating_sub(Plan::CHANGEOVER)
        .clamp(shortest, 2 * shortest);
    Ok(Plan {
        two_games: game.0 == "tsoro",
        game,
        rules: rules.map(|id| RulesId(id.into())),
        format,
        rounds: rounds as u8,
        minutes: (minutes as u8).min(LONGEST_ROUND_MINUTES),
    })
}
