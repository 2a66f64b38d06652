//! Tournaments added up.

use kgomo_api::{
    SeasonId, TournamentId,
    records::{GetDisagreements, MergePlayers, Settle},
};

use super::*;

fn save(
    rig: &Rig,
    season: Option<SeasonId>,
    name: &str,
    tournaments: &[TournamentId],
) -> Result<SeasonId, Error> {
    rig.call(SaveSeason {
        season,
        name: name.into(),
        tournaments: tournaments.into(),
    })
}

/// A round robin of Shax for A0, A1, B0 and B1, then a knock-out of Diketo for B0 and B1.
fn term() -> (Class, [TournamentId; 2], SeasonId) {
    let mut class = Class::in_teams(&[2, 2], Format::RoundRobin, 1);
    class.finish();
    class.rig.clock.wind(1000);
    let first = class.view.id;
    let plan = suggested(&class.rig, "diketo", 2, 40, Some(Format::Knockout));
    let mut class = Class::planned(class.rig, children(["B0", "B1"]), plan);
    class.finish();
    let both = [first, class.view.id];
    let season = save(&class.rig, None, "Term 1", &both).unwrap();
    (class, both, season)
}

fn table(rig: &Rig, season: SeasonId) -> Vec<String> {
    let children = rig.call(GetSeason { season }).unwrap().children;
    let row = |it: SeasonStanding| {
        let each = it
            .each
            .iter()
            .map(|it| it.map_or("-".into(), |it| (it.0 / 4).to_string()));
        let each = Vec::from_iter(each).join("+");
        format!("{} {} {each}={}", it.place, it.player.name, it.points.0 / 4)
    };
    children.into_iter().map(row).collect()
}

#[test]
fn a_season_adds_up_any_games_and_follows_what_happens_to_them() {
    let (mut class, [shax, diketo], season) = term();
    assert_eq!(
        table(&class.rig, season),
        ["1 A0 3+-=3", "2 A1 2+-=2", "2 B0 1+1=2", "4 B1 0+0=0"]
    );
    let teams = class.rig.call(GetSeason { season }).unwrap().teams;
    let teams = Vec::from_iter(
        teams
            .iter()
            .map(|it| (&*it.name, it.children, it.games, it.share)),
    );
    assert_eq!(teams, [("A", 2, 4, Some(1000)), ("B", 2, 4, Some(0))]);

    let other = match class.now()[0].games[0] {
        FIRST => SECOND,
        _ => FIRST,
    };
    class.correct(0, 0, other);
    assert_eq!(table(&class.rig, season)[2..], ["3 B0 1+0=1", "3 B1 0+1=1"]);
    let ids = enrol(&class.rig, "A0, 5B\nB1, 5B\nBee One, 6B");
    class.rig.call(DeletePlayer { player: ids[0] }).unwrap();
    let (from, into) = (ids[1], ids[2]);
    class.rig.call(MergePlayers { from, into }).unwrap();
    class
        .rig
        .call(DeleteTournament { tournament: diketo })
        .unwrap();
    assert_eq!(
        table(&class.rig, season),
        ["1 A1 2=2", "2 B0 1=1", "3 Bee One 0=0"]
    );
    assert_eq!(
        class.rig.call(ListSeasons {}).unwrap()[0].tournaments,
        [shax]
    );
}

#[test]
fn a_season_needs_a_name_known_tournaments_and_the_pin() {
    let (Class { mut rig, .. }, both, season) = term();
    let missing = |why| Err(Error::Classroom(why));
    assert_eq!(
        save(&rig, None, " ", &both),
        Err(Error::Name(kgomo_api::NameError::Empty))
    );
    assert_eq!(
        save(&rig, None, "T", &[7.into()]),
        missing(classroom::Error::NoSuchTournament)
    );
    assert_eq!(
        save(&rig, Some(7.into()), "T", &[]),
        missing(classroom::Error::NoSuchSeason)
    );
    let locked = lock(&mut rig);
    assert_eq!(save(&rig, Some(season), "T", &[]), Err(locked.clone()));
    assert_eq!(rig.call(DeleteSeason { season }), Err(locked));
}

#[test]
fn two_devices_changes_to_a_season_come_together_and_two_names_are_a_disagreement() {
    let (Class { rig: laptop, .. }, [shax, diketo], _) = term();
    let season = save(&laptop, None, "Cup", &[shax]).unwrap();
    let phone = Rig::seeded(2);
    assert_eq!(merge_from(&phone, &laptop).seasons.added.total, 2);
    save(&laptop, Some(season), "Big Cup", &[]).unwrap();
    save(&phone, Some(season), "Our Cup", &[shax, diketo]).unwrap();
    let effects = merge_from(&phone, &laptop);
    assert_eq!(effects.seasons.changed.first[0].1.tournaments, [diketo]);
    let choice = phone.call(GetDisagreements {}).unwrap()[0].choices[1].clone();
    assert_eq!(phone.call(Settle { choice }), Ok(Vec::new()));
    assert_eq!(merge_from(&laptop, &phone).disagreements, 0);
    assert_eq!(
        laptop.call(GetSeason { season }),
        phone.call(GetSeason { season })
    );

    laptop.call(DeleteSeason { season }).unwrap();
    assert_eq!(merge_from(&laptop, &phone).seasons.added.total, 0);
    assert_eq!(
        merge_from(&phone, &laptop).seasons.removed.first[0].id,
        season
    );
    assert_eq!(phone.call(ListTournaments {}).unwrap().len(), 2);
}
