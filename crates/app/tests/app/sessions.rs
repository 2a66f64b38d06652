//! Guests beside the device's own session: their rights, their seats, and what is theirs alone.

use futures::{executor::block_on, future::join};
use kgomo_api::{
    BySide, Command, Error, Notice, PlayerId, RulesId, Side, StorageError,
    diketo::{GetRun, Mode, StartRun},
    play::{
        Act, Action, GameView, GetGame, Level, NewGame, NewWholeEngineGame, Seat, Setup,
        TimeControl,
    },
    records::{AddPlayer, DeletePlayer, GetPlayer, GetPlayers, HasPin, MakeBackup, SetPin, Unlock},
    settings::GetSettings,
    shelf::GetShelf,
};
use kgomo_app::Guest;
use serde_json::{Value, from_value};

use crate::support::Rig;

struct Child<'a> {
    rig: &'a Rig,
    id: PlayerId,
    session: Guest,
}

impl<'a> Child<'a> {
    fn join(rig: &'a Rig, name: &str) -> Child<'a> {
        let (name, class) = (name.into(), None);
        let id = rig.call(AddPlayer { name, class }).unwrap().id;
        let session = rig.app.guest(id);
        Child { rig, id, session }
    }

    async fn answer<C: Command>(&self, command: C) -> Value {
        let json = serde_json::to_string(&command).unwrap();
        serde_json::from_str(&self.rig.app.call_as(&self.session, C::NAME, &json).await).unwrap()
    }

    async fn send<C: Command>(&self, command: C) -> Result<C::Reply, Error> {
        let mut answer = self.answer(command).await;
        match answer["error"].take() {
            Value::Null => Ok(from_value(answer["ok"].take()).unwrap()),
            error => Err(from_value(error).unwrap()),
        }
    }

    fn call<C: Command>(&self, command: C) -> Result<C::Reply, Error> {
        block_on(self.send(command))
    }

    fn seat(&self) -> Seat {
        Seat::Person(Some(self.id))
    }

    /// A game against the computer with a clock, after the child's first move.
    fn play_computer(&self) -> GameView {
        let view = self
            .call(new_game([self.seat(), Seat::Computer(Level(1))]))
            .unwrap();
        self.call(tap(&view, "d2")).unwrap()
    }
}

fn new_game(seats: [Seat; 2]) -> NewGame {
    let setup = Setup {
        rules: RulesId("morabaraba".into()),
        seats: BySide(seats),
        clock: Some(TimeControl {
            minutes: 1,
            seconds: 0,
        }),
    };
    NewGame { setup }
}

fn act(view: &GameView, action: Action) -> Act {
    let (game, revision) = (view.id, view.revision);
    Act {
        game,
        revision,
        action,
    }
}

fn tap(view: &GameView, point: &str) -> Act {
    let (draft, point) = (Vec::new(), point.parse().unwrap());
    act(view, Action::Tap { draft, point })
}

#[test]
fn a_guest_acts_for_their_own_seat_and_the_device_for_any() {
    let rig = Rig::new();
    let [anna, ben, cebo] = ["Anna", "Ben", "Cebo"].map(|name| Child::join(&rig, name));
    let view = rig.call(new_game([anna.seat(), ben.seat()])).unwrap();
    let view = anna.call(tap(&view, "d2")).unwrap();
    let refused = [
        anna.call(tap(&view, "d6")),
        anna.call(act(&view, Action::Resign(Side::Second))),
        ben.call(act(&view, Action::Redo)),
        anna.call(act(&view, Action::Lift)),
        cebo.call(tap(&view, "d6")),
        cebo.call(GetGame { game: view.id }),
        cebo.call(new_game([cebo.seat(), anna.seat()])),
    ];
    assert_eq!(refused, [const { Err(Error::NotAllowed) }; 7]);
    let view = rig.play(&ben.call(tap(&view, "d6")).unwrap(), "a1 a7");
    assert_eq!(view.moves, ["d2", "d6", "a1", "a7"]);
}

#[test]
fn a_guest_sees_no_other_child_and_never_has_the_pin() {
    let rig = Rig::new();
    let [anna, ben] = ["Anna", "Ben"].map(|name| Child::join(&rig, name));
    let (pin, player) = (String::from("2468"), ben.id);
    assert_eq!(anna.call(DeletePlayer { player }), Err(Error::NotAllowed));
    rig.call(SetPin {
        pin: Some(pin.clone()),
    })
    .unwrap();
    rig.call(Unlock { pin: pin.clone() }).unwrap();
    let refused = [
        anna.call(Unlock { pin }),
        anna.call(DeletePlayer { player }),
        anna.call(GetPlayer { player }).map(drop),
        anna.call(GetPlayers {}).map(drop),
        anna.call(MakeBackup {}).map(drop),
    ];
    assert_eq!(refused, [const { Err(Error::NotAllowed) }; 5]);
    assert_eq!(ben.call(GetPlayer { player }).unwrap().name, "Ben");
    assert_eq!(ben.call(GetSettings {}).unwrap().player, Some(player));
    assert_eq!(rig.call(GetSettings {}).unwrap().player, None);
}

#[test]
fn each_game_has_its_own_clock_and_search_and_each_guest_their_own_shelf() {
    let rig = Rig::new();
    let [anna, ben] = ["Anna", "Ben"].map(|name| Child::join(&rig, name));
    let games = [&anna, &ben].map(Child::play_computer);
    let [hers, his] = games.each_ref().map(|view| act(view, Action::Advance));
    let (hers, his) = block_on(join(anna.send(hers), ben.send(his)));
    rig.clock.wind(5_000);
    for (child, view) in [(&anna, hers.unwrap()), (&ben, his.unwrap())] {
        let view = child.call(GetGame { game: view.id }).unwrap();
        assert_eq!(
            (view.moves.len(), view.clocks.unwrap()[Side::First]),
            (2, 55_000)
        );
        assert_eq!(child.call(GetShelf {}).unwrap().len(), 1);
    }
    assert_eq!(rig.call(GetShelf {}), Ok(Vec::new()));
}

#[test]
fn two_guests_practise_diketo_at_once() {
    let rig = Rig::new();
    let children = ["Anna", "Ben"].map(|name| Child::join(&rig, name));
    let start = |child: &Child| {
        child
            .call(StartRun {
                mode: Mode::Practice(1),
            })
            .unwrap()
    };
    for (child, view) in children.iter().zip(children.each_ref().map(start)) {
        assert_eq!(child.call(GetRun { run: view.id }), Ok(view));
    }
}

#[test]
fn a_failed_write_is_told_to_the_guest_who_met_it_and_to_the_device() {
    let rig = Rig::new();
    let [anna, ben] = ["Anna", "Ben"].map(|name| Child::join(&rig, name));
    let view = rig.call(new_game([anna.seat(), ben.seat()])).unwrap();
    rig.disk.fault.set(Some(StorageError::Full));
    let notices = |mut answer: Value| from_value::<Vec<Notice>>(answer["notices"].take()).unwrap();
    let not_saved = [Notice::NotSaved(StorageError::Full)];
    assert_eq!(notices(block_on(anna.answer(tap(&view, "d2")))), not_saved);
    assert_eq!(notices(block_on(ben.answer(HasPin {}))), []);
    rig.call(HasPin {}).unwrap();
    assert_eq!(rig.notices.take(), not_saved);
}

#[test]
fn a_guest_cannot_play_the_whole_engine_even_in_a_game_begun_on_the_laptop() {
    let rig = Rig::new();
    let child = Child::join(&rig, "Thabo");
    let whole = || new_game([Seat::Computer(Level::WHOLE_ENGINE), child.seat()]);
    let (setup, seconds) = (whole().setup, 10);
    let view = rig.call(NewWholeEngineGame { setup, seconds }).unwrap();
    assert!(matches!(child.call(whole()), Err(Error::Malformed { .. })));
    assert_eq!(
        child.call(act(&view, Action::Advance)),
        Err(Error::NotAllowed)
    );
}
