//! Adding a class list's children as players.

use std::collections::BTreeMap;

use kgomo_api::{
    Error, PlayerId,
    classroom::{CheckList, Child, CountNewcomers, Enrol, EnrolList, ListCheck, Mover, Pupil},
};

use super::{
    last_year,
    next_year::{self, is_in_team},
};
use crate::{
    context::Context,
    lean::Arrange,
    name, pin,
    players::{self, Players},
};

pub async fn count(cx: &Context, asked: CountNewcomers) -> Result<u32, Error> {
    let pupils = without_teams(asked.children);
    Ok(check(cx, CheckList { pupils }).await?.newcomers)
}

/// Answers class by class.
pub async fn enrol(cx: &Context, Enrol { children }: Enrol) -> Result<Vec<PlayerId>, Error> {
    let mut pupils = tidy(without_teams(children))?;
    pupils.arrange_by(|it| it.class.clone());
    let moves = Vec::new();
    enrol_list(cx, EnrolList { pupils, moves }).await
}

pub async fn check(cx: &Context, CheckList { pupils }: CheckList) -> Result<ListCheck, Error> {
    let (pupils, known) = (tidy(pupils)?, players::all(&cx.store).await);
    let (ids, added) = add(cx, &mut Players::clone(&known), &pupils)?;
    let (old, new): (Vec<_>, Vec<_>) =
        (ids.iter().zip(&pupils)).partition(|it| known.resolve(*it.0).is_some());
    let leaves_a_team = |&&(&id, pupil): &&(&PlayerId, &Pupil)| {
        known.team(id).is_some() && changes_team(&known, id, pupil)
    };
    let newcomers = Vec::from_iter(new.into_iter().map(|it| it.1));
    let movers = next_year::movers(&known, &ids, &newcomers);
    Ok(ListCheck {
        newcomers: added,
        leavers: next_year::leavers(&known, &ids, &pupils, &movers),
        movers,
        team_changes: old.iter().filter(leaves_a_team).count() as u32,
    })
}

pub async fn enrol_list(
    cx: &Context,
    EnrolList { pupils, moves }: EnrolList,
) -> Result<Vec<PlayerId>, Error> {
    let (pupils, known) = (tidy(pupils)?, players::all(&cx.store).await);
    let mut players = Players::clone(&known);
    if !moves.is_empty() {
        pin::guard(cx).await?;
        let pupils = pupils.clone();
        let ListCheck {
            mut movers,
            mut leavers,
            ..
        } = check(cx, CheckList { pupils }).await?;
        leavers.retain(|id| moves.contains(id));
        movers.retain(|it| moves.contains(&it.player.id));
        let moving = movers.iter().map(|it| it.player.id).chain(leavers.clone());
        last_year::note(cx, &known, &Vec::from_iter(moving)).await;
        for leaver in leavers {
            players.card_mut(leaver)?.class.set(cx.stamp(), None);
        }
        // One who is in the class already, after a second tap, is no mover any more.
        for Mover { player, listed, .. } in movers {
            let class = players.class(Some(&listed.class))?;
            let card = players.card_mut(player.id)?;
            card.class.set(cx.stamp(), class);
            card.name.set(cx.stamp(), listed.name);
        }
    }
    let (ids, _) = add(cx, &mut players, &pupils)?;
    let mut teams = BTreeMap::<&str, Vec<PlayerId>>::new();
    for (&id, pupil) in ids.iter().zip(&pupils) {
        if changes_team(&players, id, pupil) {
            teams.entry(&pupil.team).or_default().push(id);
        }
    }
    let mut changed = teams.values().flatten();
    if changed.any(|&id| known.resolve(id).is_some()) {
        pin::guard(cx).await?;
    }
    for (team, ids) in teams {
        players.set_team(cx.stamp(), &ids, Some(team))?;
    }
    cx.store.put(players::KEY, players).await;
    Ok(ids)
}

fn without_teams(children: Vec<Child>) -> Vec<Pupil> {
    let pupil = |Child { name, class }| Pupil {
        name,
        class,
        team: String::new(),
    };
    children.into_iter().map(pupil).collect()
}

fn tidy(pupils: Vec<Pupil>) -> Result<Vec<Pupil>, Error> {
    let or_empty = |typed: &str| match typed.trim() {
        "" => Ok(String::new()),
        _ => name::tidy(typed),
    };
    let tidy = |pupil: Pupil| {
        Ok(Pupil {
            class: or_empty(&pupil.class)?,
            name: name::tidy(&pupil.name)?,
            team: or_empty(&pupil.team)?,
        })
    };
    pupils.into_iter().map(tidy).collect()
}

fn changes_team(players: &Players, id: PlayerId, pupil: &Pupil) -> bool {
    !pupil.team.is_empty() && !is_in_team(players, id, pupil)
}

/// Adds those who are not players yet, and gives everyone's id in the list's order, and how many are new.
fn add(
    cx: &Context,
    players: &mut Players,
    pupils: &[Pupil],
) -> Result<(Vec<PlayerId>, u32), Error> {
    let mut classes = BTreeMap::<&str, Vec<usize>>::new();
    for (row, pupil) in pupils.iter().enumerate() {
        classes.entry(&pupil.class).or_default().push(row);
    }
    let (mut ids, mut added) = (vec![PlayerId::from(0); pupils.len()], 0);
    for (class, rows) in classes {
        let names = Vec::from_iter(rows.iter().map(|&row| pupils[row].name.clone()));
        let enrolled = players.enrol(Some(class), &names, &mut || cx.random())?;
        added += enrolled.added;
        let mut namesakes = BTreeMap::<String, Vec<usize>>::new();
        for (row, id) in rows.into_iter().zip(enrolled.players) {
            ids[row] = id;
            let key = name::key(&pupils[row].name);
            namesakes.entry(key).or_default().push(row);
        }
        // Two of one name and class are told apart by their teams.
        for rows in namesakes.values().filter(|rows| rows.len() > 1) {
            for &row in rows {
                let fits = |at: usize, row: usize| is_in_team(players, ids[at], &pupils[row]);
                let theirs = rows.iter().find(|&&at| fits(at, row) && !fits(at, at));
                if let Some(&at) = theirs.filter(|_| !fits(row, row)) {
                    ids.swap(row, at);
                }
            }
        }
    }
    Ok((ids, added))
}
