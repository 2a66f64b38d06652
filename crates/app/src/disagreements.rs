//! Everything that two devices changed apart and differently, and the teacher's choice.

use kgomo_api::{
    Error, Side,
    records::{Choice, Disagreement, GetDisagreements, Settle, Subject},
};

use crate::{
    classroom,
    context::Context,
    lean::Arrange,
    players::{self, Players},
    records, results,
};

routes!(get => Device, settle => Teacher);

pub async fn all(cx: &Context) -> Vec<Disagreement> {
    let (players, pages) = (players::all(&cx.store).await, results::all(&cx.store).await);
    let mut found = classroom::disagreements(cx).await;
    let mut add = |subject: Subject, choices: Vec<Choice>| {
        if choices.len() > 1 {
            found.push(Disagreement { subject, choices });
        }
    };
    let mut results: Vec<_> = pages.listed().collect();
    results.retain(|(_, result)| result.tournament().is_none() && result.is_disputed(&players));
    results.arrange_by(|&(id, result)| (result.order, id));
    for (game, result) in results {
        let subject = || Subject::Result(result.view(game, &players));
        let verdicts = result.verdict.choices().into_iter();
        add(
            subject(),
            verdicts
                .map(|&verdict| Choice::Verdict { game, verdict })
                .collect(),
        );
        for side in Side::BOTH {
            let rivals = result.rival_players(side, &players).into_iter();
            let rivals = rivals.filter_map(|id| players.get(id));
            add(
                subject(),
                rivals
                    .map(|player| Choice::Seat { game, side, player })
                    .collect(),
            );
        }
    }
    for (player, card) in players.cards().filter(|(_, card)| card.is_disputed()) {
        let subject = || Subject::Player(card.player(player));
        let names = card.rival_names().into_iter().cloned();
        add(
            subject(),
            names.map(|name| Choice::Name { player, name }).collect(),
        );
        let classes = card.rival_classes().into_iter().cloned();
        add(
            subject(),
            classes
                .map(|class| Choice::Class { player, class })
                .collect(),
        );
        let teams = card.rival_teams().into_iter().cloned();
        add(
            subject(),
            teams.map(|team| Choice::Team { player, team }).collect(),
        );
    }
    found
}

async fn get(cx: &Context, _: GetDisagreements) -> Result<Vec<Disagreement>, Error> {
    Ok(all(cx).await)
}

async fn settle(cx: &Context, Settle { choice }: Settle) -> Result<Vec<Disagreement>, Error> {
    if !all(cx).await.iter().any(|it| it.choices.contains(&choice)) {
        return Err(Error::Stale);
    }
    match choice {
        Choice::Verdict { game, verdict } => _ = records::set_verdict(cx, game, verdict).await?,
        Choice::Seat { game, side, player } => {
            records::set_player(cx, game, side, Some(player.id)).await?;
        }
        Choice::Name { player, name } => {
            let set =
                |all: &mut Players| all.card_mut(player).map(|it| it.name.set(cx.stamp(), name));
            cx.store.update(players::KEY, set).await?;
        }
        Choice::Class { player, class } => {
            let set = |all: &mut Players| {
                all.card_mut(player)
                    .map(|it| it.class.set(cx.stamp(), Some(class)))
            };
            cx.store.update(players::KEY, set).await?;
        }
        Choice::Team { player, team } => {
            let set = |all: &mut Players| all.set_team(cx.stamp(), &[player], Some(&team));
            cx.store.update(players::KEY, set).await?;
        }
        Choice::Table { .. } | Choice::StrayTable { .. } | Choice::SeasonName { .. } => {
            classroom::settle(cx, choice).await?
        }
    }
    Ok(all(cx).await)
}
