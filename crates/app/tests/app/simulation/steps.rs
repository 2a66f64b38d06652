//! The things that people do on a device.

use kgomo_api::{
    BySide, GameKey, PlayerId, RulesId, Side,
    classroom::{
        Change, ChangeTournament, DeleteTournament, EnterResult, Format, GetTournament, Outcome,
        Pairing, Plan, PlayPairing, StartTeamTournament, StartTournament, TournamentView,
    },
    play::{Act, Action, GameView, GetGame, NewGame, Origin, Seat, Setup},
    records::{
        AddPlayer, BackupAction, CorrectResult, DeletePlayer, GetPlayers, MergePlayers, NamePlayer,
        Verdict,
    },
    shelf::GetShelf,
};
use rand::{Rng, seq::IteratorRandom};

use super::{
    School, check,
    model::{Event, Topic, Value},
};

use crate::support::Rig;

const VERDICTS: [Verdict; 4] = [
    Verdict::Won(Side::First),
    Verdict::Won(Side::Second),
    Verdict::Drawn,
    Verdict::Struck,
];

/// Gives `None` if there is nothing to do it to.
type Step = fn(&mut School) -> Option<()>;

/// Each with its weight.
const STEPS: [(usize, Step); 24] = [
    (5, School::begin_game),
    (7, School::go_on_with_game),
    (3, School::name_side),
    (3, School::correct_result),
    (2, School::add_visitor),
    (1, School::delete_visitor),
    (1, School::merge_visitor),
    (1, School::start_tournament),
    (8, School::enter_table),
    (2, School::play_table),
    (3, School::next_round),
    (3, School::come_or_go),
    (2, School::swap_children),
    (1, School::delete_tournament),
    (3, School::set_team),
    (1, School::move_up),
    (2, School::tick_learnt),
    (1, School::start_season),
    (3, School::change_season),
    (1, School::delete_season),
    (3, School::keep_backup),
    (9, School::merge),
    (2, School::restore),
    (1, School::copy_folder),
];

impl School {
    pub fn take_a_step(&mut self) {
        let steps = STEPS.iter().flat_map(|&(weight, step)| vec![step; weight]);
        let step = match self.step {
            1 => School::start_tournament,
            _ => self.pick(steps).unwrap(),
        };
        step(self);
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        items.into_iter().choose(&mut self.dice)
    }

    fn players(&self) -> Vec<PlayerId> {
        let players = self.rig().call(GetPlayers {}).unwrap().players;
        players.into_iter().map(|player| player.id).collect()
    }

    fn visitor(&mut self) -> Option<PlayerId> {
        let mut players = self.players();
        players.retain(|player| !self.class.contains(player));
        self.pick(players)
    }

    /// Visitors play often, so that deleting one has something to erase.
    fn somebody(&mut self) -> PlayerId {
        let choices = [self.visitor(), self.pick(self.players())];
        self.pick(choices.into_iter().flatten()).unwrap()
    }

    fn begin_game(&mut self) -> Option<()> {
        let mut seats = [(); 2].map(|_| Some(self.somebody()).filter(|_| self.dice.random()));
        if seats[0] == seats[1] {
            seats[1] = None;
        }
        let setup = Setup {
            seats: BySide(seats.map(Seat::Person)),
            ..Setup::friends(RulesId("morabaraba".into()))
        };
        self.rig().call(NewGame { setup }).unwrap();
        self.dice
            .random_ratio(3, 4)
            .then(|| self.go_on_with_game())?
    }

    /// An untouched game gets two moves that no other has. One with those is played on in one of
    /// two ways, and resigned.
    fn go_on_with_game(&mut self) -> Option<()> {
        let game = self.pick(self.rig().call(GetShelf {}).unwrap())?.id;
        let mut view = self.rig().call(GetGame { game }).unwrap();
        let tap = |rig: &Rig, view: &GameView, at: usize| {
            rig.play(view, &view.board.targets[at].to_string())
        };
        if view.moves.is_empty() {
            view = tap(
                self.rig(),
                &tap(self.rig(), &view, self.step % 20),
                self.step / 20,
            );
            if self.dice.random() {
                return Some(());
            }
        }
        if view.moves.len() == 2 {
            let way = self.dice.random_range(0..2);
            view = tap(self.rig(), &view, way);
        }
        // The moves decide, so that a game whose resignation was lost ends as it would have.
        let winner = Side::BOTH[view.moves[2].bytes().map(usize::from).sum::<usize>() % 2];
        let event = match view.origin {
            Origin::Pairing(_, table) => Event::Played(table, Verdict::Won(winner)),
            _ => {
                let player = |seat| {
                    if let Seat::Person(player) = seat {
                        player
                    } else {
                        None
                    }
                };
                Event::Finished(view.moves, view.setup.seats.0.map(player), winner)
            }
        };
        let (revision, action) = (view.revision, Action::Resign(!winner));
        self.send(
            Act {
                game,
                revision,
                action,
            },
            Some(event),
        );
        Some(())
    }

    /// Sends a choice, unless it would be no change at all.
    pub fn choose(
        &mut self,
        command: impl kgomo_api::Command,
        topic: Topic,
        value: Value,
    ) -> Option<()> {
        (self.model().standing(&topic) != [value]).then_some(())?;
        self.send(command, Some(Event::Chose(topic, value)));
        Some(())
    }

    fn name_side(&mut self) -> Option<()> {
        let (moves, result) = self.pick(check::friendlies(self.rig()))?;
        let (side, player) = (self.pick(Side::BOTH)?, self.somebody());
        let command = NamePlayer {
            game: result.id,
            side,
            player: Some(player),
        };
        self.choose(
            command,
            Topic::Seat(moves, side as usize),
            Value::Player(player),
        )
    }

    fn correct_result(&mut self) -> Option<()> {
        let (moves, result) = self.pick(check::friendlies(self.rig()))?;
        let (game, verdict) = (result.id, self.pick(VERDICTS)?);
        self.choose(
            CorrectResult { game, verdict },
            Topic::Winner(moves),
            Value::Verdict(verdict),
        )
    }

    fn add_visitor(&mut self) -> Option<()> {
        let name = format!("Visitor {}", self.step);
        self.send(AddPlayer { name, class: None }, None);
        Some(())
    }

    fn delete_visitor(&mut self) -> Option<()> {
        let player = self.visitor()?;
        self.send(DeletePlayer { player }, Some(Event::Deleted(player)));
        Some(())
    }

    fn merge_visitor(&mut self) -> Option<()> {
        let (from, into) = (self.visitor()?, self.pick(self.class.clone())?);
        self.send(MergePlayers { from, into }, None);
        Some(())
    }

    fn start_tournament(&mut self) -> Option<()> {
        let plan = Plan {
            game: GameKey("morabaraba".into()),
            rules: Some(RulesId("morabaraba".into())),
            format: self.pick([
                Format::Swiss,
                Format::Swiss,
                Format::RoundRobin,
                Format::Knockout,
            ])?,
            rounds: 3,
            two_games: false,
            minutes: 8,
        };
        let players = self.class[..self.dice.random_range(3..=7)].to_vec();
        let name = "5B".into();
        match self.dice.random() {
            true => self.send(
                StartTournament {
                    name,
                    plan,
                    players,
                },
                None,
            ),
            false => self.send(
                StartTeamTournament {
                    name,
                    plan,
                    players,
                },
                None,
            ),
        }
        Some(())
    }

    pub fn tournament(&mut self) -> Option<TournamentView> {
        let tournament = self.pick(check::tournaments(self.rig()))?.id;
        // The one that was opened last takes results by the short way.
        self.rig().call(GetTournament { tournament }).ok()
    }

    fn table(&mut self, view: &TournamentView) -> Option<Pairing> {
        let tables = view.rounds[..view.round.into()].iter().flatten();
        self.pick(tables.filter(|table| table.pair().is_some()).cloned())
    }

    fn enter_table(&mut self) -> Option<()> {
        let view = self.tournament()?;
        let (table, verdict) = (self.table(&view)?, self.pick(VERDICTS)?);
        let value = match verdict {
            Verdict::Struck => Value::Nothing,
            // It would call for a second game, and the model keeps one for each table.
            Verdict::Drawn if view.plan.format == Format::Knockout => return None,
            _ => Value::Verdict(verdict),
        };
        let (tournament, pairing, game) = (view.id, table.id, 0);
        if self.dice.random_ratio(2, 3) {
            let command = EnterResult {
                tournament,
                pairing,
                game,
                verdict,
            };
            return self.choose(command, Topic::Table(pairing), value);
        }
        let change = Change::Result {
            pairing,
            game,
            verdict,
        };
        self.choose(
            ChangeTournament { tournament, change },
            Topic::Table(pairing),
            value,
        )
    }

    fn play_table(&mut self) -> Option<()> {
        let view = self.tournament()?;
        let table = self
            .table(&view)
            .filter(|table| table.outcome == Outcome::Open)?;
        self.send(
            PlayPairing {
                tournament: view.id,
                pairing: table.id,
            },
            None,
        );
        self.go_on_with_game()
    }

    fn next_round(&mut self) -> Option<()> {
        let view = self.tournament()?;
        let change = Change::RoundAfter(view.round);
        self.send(
            ChangeTournament {
                tournament: view.id,
                change,
            },
            None,
        );
        Some(())
    }

    fn come_or_go(&mut self) -> Option<()> {
        let (view, child) = (self.tournament()?, self.pick(self.class.clone())?);
        let is_here = view.standings.iter().any(|it| it.id == child && !it.away);
        let change = if is_here {
            Change::Leave(child)
        } else {
            Change::Arrive(child)
        };
        self.send(
            ChangeTournament {
                tournament: view.id,
                change,
            },
            None,
        );
        self.check();
        Some(())
    }

    fn delete_tournament(&mut self) -> Option<()> {
        let tournament = self.tournament().filter(|_| self.dice.random())?.id;
        self.send(DeleteTournament { tournament }, None);
        Some(())
    }

    fn keep_backup(&mut self) -> Option<()> {
        self.backups.push(self.back_up(self.at));
        Some(())
    }

    fn other_device(&mut self) -> usize {
        (self.at + self.dice.random_range(1..3)) % 3
    }

    /// An old backup, or a new one from another device.
    fn some_backup(&mut self) -> (String, super::Model) {
        let (other, at) = (
            self.other_device(),
            self.dice.random_range(0..=self.backups.len() * 3),
        );
        self.backups
            .get(at)
            .cloned()
            .unwrap_or_else(|| self.back_up(other))
    }

    fn merge(&mut self) -> Option<()> {
        let backup = self.some_backup();
        self.open(backup, BackupAction::Merge);
        Some(())
    }

    fn restore(&mut self) -> Option<()> {
        let backup = self.some_backup();
        self.open(backup, BackupAction::Restore);
        Some(())
    }

    fn copy_folder(&mut self) -> Option<()> {
        let from = &self.devices[self.dice.random_range(0..3)];
        let (files, model) = (from.rig.disk.files.borrow().clone(), from.model.clone());
        let device = &mut self.devices[self.at];
        device.rig.disk.files.replace(files);
        device.rig.restart();
        device.model = model;
        self.check();
        Some(())
    }
}
