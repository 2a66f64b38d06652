mod attendance;
mod learnt;
mod next_year;
mod on_device;
mod one_round;
mod rounds;
mod seasons;
mod starting;
mod storage;
mod swaps;
mod teams;
mod truth;
mod two_devices;

use kgomo_api::{
    Error, GameKey, PlayerId, Side, Timestamp, TournamentId,
    classroom::{self, *},
    play::{Action, GetGame},
    records::{self, BackupAction, DeletePlayer, MakeBackup, OpenBackup, SetPin, Verdict},
    shelf::GetShelf,
};

use crate::support::Rig;

const FIRST: Verdict = Verdict::Won(Side::First);
const SECOND: Verdict = Verdict::Won(Side::Second);

fn children(names: impl IntoIterator<Item = impl ToString>) -> Vec<Child> {
    names
        .into_iter()
        .map(|name| Child {
            name: name.to_string(),
            class: "5B".into(),
        })
        .collect()
}

/// From lines of `name, class, team`.
fn pupils(list: &str) -> Vec<Pupil> {
    let pupil = |line: &str| {
        let mut cells = line.split(',').map(|cell| cell.trim().to_string());
        let [name, class, team] = [(); 3].map(|()| cells.next().unwrap_or_default());
        Pupil { name, class, team }
    };
    list.lines().map(pupil).collect()
}

fn enrol(rig: &Rig, list: &str) -> Vec<PlayerId> {
    let (pupils, moves) = (pupils(list), Vec::new());
    rig.call(EnrolList { pupils, moves }).unwrap()
}

/// Gives what the merge did.
fn merge_from(rig: &Rig, other: &Rig) -> records::Effects {
    let (text, action) = (other.call(MakeBackup {}).unwrap(), BackupAction::Merge);
    rig.call(OpenBackup { text, action })
        .unwrap()
        .merge
        .unwrap()
}

/// Sets a PIN that has not been given since, and gives the error that asks for it.
fn lock(rig: &mut Rig) -> Error {
    let pin = Some("2468".into());
    rig.call(SetPin { pin }).unwrap();
    rig.restart();
    Error::Records(records::Error::Locked)
}

fn suggested(
    rig: &Rig,
    game: &str,
    players: u16,
    lesson_minutes: u16,
    format: Option<Format>,
) -> Plan {
    rig.call(SuggestPlan {
        game: GameKey(game.into()),
        players,
        lesson_minutes,
        format,
    })
    .unwrap()
}

/// A tournament on one device.
struct Class {
    rig: Rig,
    view: TournamentView,
}

impl Class {
    fn of(count: u16, game: &str, format: Format) -> Class {
        Class::named(
            children((1..=count).map(|number| format!("Child {number}"))),
            game,
            format,
        )
    }

    fn named(children: Vec<Child>, game: &str, format: Format) -> Class {
        let rig = Rig::new();
        let plan = suggested(&rig, game, children.len() as u16, 40, Some(format));
        Class::planned(rig, children, plan)
    }

    fn opened(rig: Rig, tournament: TournamentId) -> Class {
        let view = rig.call(GetTournament { tournament }).unwrap();
        Class { rig, view }
    }

    fn planned(rig: Rig, children: Vec<Child>, plan: Plan) -> Class {
        let players = rig.call(Enrol { children }).unwrap();
        let tournament = rig
            .call(StartTournament {
                name: "5B".into(),
                plan,
                players,
            })
            .unwrap();
        Class::opened(rig, tournament)
    }

    /// Teams of these sizes, named A, B and so on, and kept apart.
    fn in_teams(sizes: &[usize], format: Format, seed: u64) -> Class {
        let teams = sizes.iter().zip('A'..);
        let lines = teams.flat_map(|(&size, team)| {
            (0..size).map(move |nth| format!("{team}{nth}, 5B, {team}\n"))
        });
        let rig = Rig::seeded(seed);
        let players = enrol(&rig, &lines.collect::<String>());
        let asked = SuggestTeamPlan {
            game: GameKey("shax".into()),
            players: players.clone(),
            lesson_minutes: 40,
            format: Some(format),
        };
        let (name, plan) = ("Houses".into(), rig.call(asked).unwrap());
        let tournament = rig
            .call(StartTeamTournament {
                name,
                plan,
                players,
            })
            .unwrap();
        Class::opened(rig, tournament)
    }

    fn attempt(&mut self, change: Change) -> Result<(), Error> {
        self.view = self.rig.call(ChangeTournament {
            tournament: self.view.id,
            change,
        })?;
        Ok(())
    }

    fn change(&mut self, change: Change) {
        self.attempt(change).unwrap();
    }

    fn reload(&mut self) {
        self.view = self
            .rig
            .call(GetTournament {
                tournament: self.view.id,
            })
            .unwrap();
    }

    fn now(&self) -> Vec<Pairing> {
        self.view.rounds[usize::from(self.view.round) - 1].clone()
    }

    /// Enters the next game at a place in the current round.
    fn enter(&mut self, at: usize, verdict: Verdict) {
        let pairing = &self.now()[at];
        self.change(Change::Result {
            pairing: pairing.id,
            game: pairing.games.len() as u8,
            verdict,
        });
    }

    fn correct(&mut self, at: usize, game: u8, verdict: Verdict) {
        let pairing = self.now()[at].id;
        self.change(Change::Result {
            pairing,
            game,
            verdict,
        });
    }

    fn add_latecomer(&mut self, name: &str) -> Result<(), Error> {
        let (tournament, name) = (self.view.id, name.into());
        self.view = self.rig.call(AddLatecomer { tournament, name })?;
        Ok(())
    }

    /// Plays the round out, with the child of the lower number always winning.
    fn finish_round(&mut self) {
        while let Some(at) = self
            .now()
            .iter()
            .position(|pairing| pairing.outcome == Outcome::Open)
        {
            let [first, second] = self.now()[at].pair().unwrap().0.map(|id| self.name(id));
            self.enter(at, if first < second { FIRST } else { SECOND });
        }
    }

    fn finish(&mut self) {
        self.finish_round();
        while self.view.progress == Progress::RoundOver {
            self.change(Change::RoundAfter(self.view.round));
            self.finish_round();
        }
    }

    fn standing(&self, id: PlayerId) -> &Standing {
        self.view
            .standings
            .iter()
            .find(|standing| standing.id == id)
            .unwrap()
    }

    fn name(&self, id: PlayerId) -> String {
        self.standing(id).player.clone().unwrap().name
    }

    fn latecomer(&self, name: &str) -> PlayerId {
        self.rig
            .call(Enrol {
                children: children([name]),
            })
            .unwrap()[0]
    }

    fn play_here(&self, at: usize) -> kgomo_api::play::GameView {
        let game = self
            .rig
            .call(PlayPairing {
                tournament: self.view.id,
                pairing: self.now()[at].id,
            })
            .unwrap();
        self.rig.call(GetGame { game }).unwrap()
    }

    /// The verdicts on the leaderboard that have not been struck out.
    fn filed(&self) -> Vec<Verdict> {
        let results = self
            .rig
            .call(records::GetResults {
                player: None,
                limit: 100,
            })
            .unwrap()
            .rows;
        results
            .into_iter()
            .map(|result| result.verdict)
            .filter(|&verdict| verdict != Verdict::Struck)
            .collect()
    }

    fn merge(&mut self, backup: &str) {
        self.rig
            .call(OpenBackup {
                text: backup.into(),
                action: BackupAction::Merge,
            })
            .unwrap();
        self.reload();
    }

    fn backup(&self) -> String {
        self.rig.call(MakeBackup {}).unwrap()
    }

    fn on_another_device(&self) -> Class {
        let mut other = Class {
            rig: Rig::seeded(2),
            view: self.view.clone(),
        };
        other.merge(&self.backup());
        other
    }
}
