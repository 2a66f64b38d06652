//! Three devices in random use through the real commands, with kills and full disks.

mod check;
mod model;
mod steps;
mod term;

use std::{ops::Range, panic::catch_unwind, thread::spawn};

use kgomo_api::{
    Command, Notice, PlayerId, Timestamp,
    classroom::{Child, Enrol},
    records::{BackupAction, MakeBackup, OpenBackup},
};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;

use crate::support::{Rig, is_full};
use model::{Event, Model};

const STEPS: usize = 60;

struct Device {
    rig: Rig,
    model: Model,
}

struct School {
    devices: [Device; 3],
    /// The children who play in tournaments. Nobody deletes them.
    class: Vec<PlayerId>,
    backups: Vec<(String, Model)>,
    dice: Pcg64Mcg,
    has_faults: bool,
    step: usize,
    /// The device in use.
    at: usize,
}

impl School {
    fn new(seed: u64) -> School {
        let devices = [1, 2, 3].map(|device| Device {
            rig: Rig::seeded(seed * 3 + device),
            model: Model::default(),
        });
        let children = (1..=7).map(|number| Child {
            name: format!("Child {number}"),
            class: "5B".into(),
        });
        let enrol = Enrol {
            children: children.collect(),
        };
        let [class, ..] = devices
            .each_ref()
            .map(|it| it.rig.call(enrol.clone()).unwrap());
        School {
            devices,
            class,
            backups: Vec::new(),
            dice: Pcg64Mcg::seed_from_u64(seed),
            has_faults: seed % 2 == 1,
            step: 0,
            at: 0,
        }
    }

    fn rig(&self) -> &Rig {
        &self.devices[self.at].rig
    }

    fn model(&self) -> &Model {
        &self.devices[self.at].model
    }

    fn back_up(&self, at: usize) -> (String, Model) {
        let Device { rig, model } = &self.devices[at];
        (rig.call(MakeBackup {}).unwrap(), model.clone())
    }

    /// Sends a command, which may be refused or meet a failing disk. If it was acknowledged, the
    /// model takes its event. If it was not, it must have happened whole or not at all.
    fn send<C: Command>(&mut self, command: C, event: Option<Event>) {
        let has_fault = self.has_faults && self.dice.random_ratio(1, 4);
        let data = |school: &School| school.back_up(school.at).0;
        let before = has_fault.then(|| data(self));
        let (writes, is_killed) = (self.dice.random_range(0..14), self.dice.random_bool(0.5));
        let rig = &mut self.devices[self.at].rig;
        rig.notices.take();
        rig.disk.power.set(has_fault.then_some(writes));
        let is_ok = rig.call(command).is_ok();
        let is_saved = !rig
            .notices
            .take()
            .iter()
            .any(|it| matches!(it, Notice::NotSaved(_)));
        if has_fault && !is_killed {
            // Room is made on the disk, and the next change saves what was waiting.
            rig.disk.power.set(None);
            rig.switch_to(None);
        }
        if has_fault {
            rig.restart();
        }
        let has_changed =
            before.is_some_and(|before| without_settings(&before) != without_settings(&data(self)));
        assert!(
            is_ok || !has_changed,
            "{} failed, and yet changed something",
            C::NAME
        );
        if let Some(event) = event.filter(|_| is_ok && (is_saved || has_changed)) {
            self.devices[self.at].model.apply(self.step, event);
        }
        if has_fault {
            self.check();
        }
    }

    fn open(&mut self, (text, model): (String, Model), action: BackupAction) {
        let event = match action {
            BackupAction::Restore => Event::Became(model),
            _ => Event::Heard(model),
        };
        self.send(OpenBackup { text, action }, Some(event));
        self.check();
    }

    fn check(&self) {
        check::against_model(self.rig(), self.model());
    }

    /// Each device merges all three backups, in an order of its own.
    fn exchange_backups(&mut self) {
        let mut backups = [0, 1, 2].map(|at| self.back_up(at));
        for at in 0..3 {
            self.at = at;
            backups.shuffle(&mut self.dice);
            for backup in backups.clone() {
                self.open(backup, BackupAction::Merge);
            }
        }
    }

    fn run(mut self) {
        for step in 1..=STEPS {
            (self.step, self.at) = (step, self.dice.random_range(0..3));
            let wrong_date = Timestamp(self.dice.random_range(0..2_000_000_000_000));
            self.rig().clock.date.set(wrong_date);
            self.take_a_step();
        }
        self.has_faults = false;
        self.exchange_backups();
        // A merge can erase a result that the next one brings back without its deleted player. That
        // erasure is newer than all three backups, so only another exchange can pass it on.
        let [a, b, c] = [0, 1, 2].map(|at| check::with_nobody(&self.devices[at].rig));
        if a != b || a != c {
            self.exchange_backups();
        }
        let [a, b, c] = self.devices.map(|device| check::shown(&device.rig));
        for (a, other) in a.iter().zip(&b).chain(a.iter().zip(&c)) {
            assert_eq!(a, other, "two devices disagree in the end");
        }
    }
}

fn without_settings(backup: &str) -> serde_json::Value {
    let mut file: serde_json::Value = serde_json::from_str(backup).unwrap();
    file["data"]["documents"]
        .as_object_mut()
        .unwrap()
        .remove("settings");
    file["data"].take()
}

#[test]
fn three_devices_lose_nothing_and_agree_in_the_end() {
    let histories = if is_full() { 10_000 } else { 40 };
    let fails = |&seed: &u64| catch_unwind(|| School::new(seed).run()).is_err();
    let failed = |seeds: Range<u64>| spawn(move || seeds.filter(fails).collect::<Vec<_>>());
    let halves = [0..histories / 2, histories / 2..histories].map(failed);
    let failed = halves.map(|half| half.join().unwrap()).concat();
    assert_eq!(failed, [0; 0], "the seeds that failed, of {histories}");
}
