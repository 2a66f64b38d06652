//! What a teacher does over a term: teams, swaps, new classes, ticks and seasons, and how each is checked.

use kgomo_api::{
    GameKey,
    classroom::{
        Change, ChangeTournament, CheckList, DeleteSeason, EnrolList, GetSeason, ListSeasons,
        ListedSeason, Pupil, SaveSeason, SetTeam,
    },
    learn::{GetClassProgress, TickLearnt},
    records::{GetPlayer, GetPlayers},
};
use rand::Rng;
use serde_json::json;

use super::{
    School, check,
    model::{Model, Topic, Value},
};
use crate::support::Rig;

fn yes_or_nothing(yes: bool) -> Value {
    if yes { Value::Yes } else { Value::Nothing }
}

fn seasons(rig: &Rig) -> Vec<ListedSeason> {
    rig.call(ListSeasons {}).unwrap()
}

impl School {
    pub fn swap_children(&mut self) -> Option<()> {
        let view = self.tournament()?;
        let children = [(); 2].map(|()| self.pick(&view.standings).unwrap().id);
        let (tournament, round) = (view.id, view.round);
        let change = Change::Swap { round, children };
        self.send(ChangeTournament { tournament, change }, None);
        self.check();
        Some(())
    }

    pub fn set_team(&mut self) -> Option<()> {
        let (child, team) = (
            self.pick(self.class.clone())?,
            self.pick([None, Some('A'), Some('B'), Some('C')])?,
        );
        let command = SetTeam {
            players: vec![child],
            team: team.map(String::from),
        };
        self.choose(
            command,
            Topic::Team(child),
            team.map_or(Value::Nothing, Value::Team),
        )
    }

    /// Ends a tournament and moves three children up, which fixes that tournament's classes and teams.
    pub fn move_up(&mut self) -> Option<()> {
        let first = self.dice.random_range(0..self.class.len() - 2);
        let pupil = |&player| Pupil {
            name: self.rig().call(GetPlayer { player }).unwrap().name,
            class: "6B".into(),
            team: String::new(),
        };
        let pupils = Vec::from_iter(self.class[first..first + 3].iter().map(pupil));
        let check = CheckList {
            pupils: pupils.clone(),
        };
        let movers = self.rig().call(check).unwrap().movers;
        let moves = Vec::from_iter(movers.iter().map(|it| it.player.id));
        (moves.len() == 3).then_some(())?;
        let (tournament, change) = (self.tournament()?.id, Change::End);
        self.send(ChangeTournament { tournament, change }, None);
        self.send(EnrolList { pupils, moves }, None);
        self.check();
        Some(())
    }

    pub fn tick_learnt(&mut self) -> Option<()> {
        let (player, on_paper) = (self.class[self.dice.random_range(0..2)], self.dice.random());
        let game = GameKey("shax".into());
        let command = TickLearnt {
            player,
            game,
            on_paper,
        };
        self.choose(
            command,
            Topic::LearntOnPaper(player),
            yes_or_nothing(on_paper),
        )
    }

    pub fn start_season(&mut self) -> Option<()> {
        let name = format!("Season {}", self.step);
        let command = SaveSeason {
            season: None,
            name: name.clone(),
            tournaments: Vec::new(),
        };
        self.choose(command, Topic::Season(name), Value::Yes)
    }

    /// Puts a tournament in, or takes it out.
    pub fn change_season(&mut self) -> Option<()> {
        let Some(mut season) = self.pick(seasons(self.rig())) else {
            return self.start_season();
        };
        let tournament = self.tournament()?.id;
        let is_new = !season.tournaments.contains(&tournament);
        season.tournaments.retain(|&it| it != tournament);
        season.tournaments.extend(is_new.then_some(tournament));
        let topic = Topic::InSeason(season.name.clone(), tournament);
        let command = SaveSeason {
            season: Some(season.id),
            name: season.name,
            tournaments: season.tournaments,
        };
        self.choose(command, topic, yes_or_nothing(is_new))
    }

    pub fn delete_season(&mut self) -> Option<()> {
        let ListedSeason { id, name, .. } = self.pick(seasons(self.rig()))?;
        self.choose(
            DeleteSeason { season: id },
            Topic::Season(name),
            Value::Nothing,
        )
    }
}

pub fn against_model(rig: &Rig, model: &Model) {
    let is_so = |topic: &Topic| !model.standing(topic).is_empty();
    let roll = rig.call(GetPlayers {}).unwrap();
    for (player, progress) in rig.call(GetClassProgress { class: None }).unwrap() {
        let said = model.standing(&Topic::Team(player.id));
        let team = roll.teams.iter().find(|it| it.players.contains(&player.id));
        let team = team.map(|it| Value::Team(it.name.parse().unwrap()));
        assert!(
            team.map_or(said.is_empty(), |it| said.contains(&it)),
            "a team is lost"
        );
        assert_eq!(
            said.len() > 1,
            roll.disputed.contains(&player.id),
            "a disagreement is hidden"
        );
        let is_ticked = progress.0.iter().any(|it| it.on_paper);
        assert_eq!(
            is_ticked,
            is_so(&Topic::LearntOnPaper(player.id)),
            "a tick is lost"
        );
    }

    let (seasons, tournaments) = (seasons(rig), check::tournaments(rig));
    let kept = model
        .topics()
        .filter(|it| matches!(it, Topic::Season(_)) && is_so(it));
    assert_eq!(
        seasons.len(),
        kept.count(),
        "a season is lost, or came back"
    );
    for ListedSeason { id, name, .. } in seasons {
        let chosen = tournaments
            .iter()
            .filter(|it| is_so(&Topic::InSeason(name.clone(), it.id)));
        let points: u32 = chosen
            .clone()
            .flat_map(|it| &it.standings)
            .map(|it| it.points.0)
            .sum();
        let view = rig.call(GetSeason { season: id }).unwrap();
        let mut shown = Vec::from_iter(view.tournaments.iter().map(|it| it.id));
        shown.sort();
        assert_eq!(
            shown,
            Vec::from_iter(chosen.map(|it| it.id)),
            "a season's tournaments changed"
        );
        assert_eq!(
            view.children.iter().map(|it| it.points.0).sum::<u32>(),
            points
        );
    }
}

/// What two devices must agree on, once each has heard of everything.
pub fn shown(rig: &Rig) -> serde_json::Value {
    let view = |it: ListedSeason| rig.call(GetSeason { season: it.id }).unwrap();
    json!([
        rig.call(GetPlayers {}).unwrap().teams,
        rig.call(GetClassProgress { class: None }).unwrap(),
        Vec::from_iter(seasons(rig).into_iter().map(view)),
    ])
}
