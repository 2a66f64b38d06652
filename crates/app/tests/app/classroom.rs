use kgomo_api::{
    Error, GameKey, PlayerId, Side, Timestamp,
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
        let players = rig.call(Enrol { children }).unwrap();
        let tournament = rig
            .call(StartTournament {
                name: "5B".into(),
                plan,
                players,
            })
            .unwrap();
        Class {
            view: rig.call(GetTournament { tournament }).unwrap(),
            rig,
        }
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

#[test]
fn the_suggestion_fits_the_class_and_the_lesson() {
    let rig = Rig::new();
    for (players, lesson, format, rounds) in [
        (45, 40, Format::Swiss, 4),
        (6, 60, Format::RoundRobin, 5),
        (4, 20, Format::Knockout, 2),
        (200, 240, Format::Swiss, 10),
    ] {
        let plan = suggested(&rig, "morabaraba", players, lesson, None);
        assert_eq!((plan.format, plan.rounds), (format, rounds));
        assert!(plan.total_minutes() <= lesson);
        assert_eq!(plan.rules.unwrap().0, "morabaraba,full-board=draw");
    }
    let tsoro = suggested(&rig, "tsoro", 30, 40, None);
    assert_eq!(
        (&*tsoro.rules.unwrap().0, tsoro.two_games),
        ("tsoro-last-resort", true)
    );
}

#[test]
fn the_same_list_twice_adds_nobody_and_a_bad_name_adds_no_class() {
    let rig = Rig::new();
    let list = || children(["Ann Lee", "Bo Li", "Ann Lee"]);
    let mut bad = list();
    bad.push(Child {
        name: "x".repeat(41),
        class: "6A".into(),
    });
    assert!(matches!(
        rig.call(Enrol { children: bad }),
        Err(Error::Name(_))
    ));
    assert_eq!(rig.call(CountNewcomers { children: list() }), Ok(3));
    let players = rig.call(Enrol { children: list() }).unwrap();
    assert_eq!(rig.call(CountNewcomers { children: list() }), Ok(0));
    let again = rig.call(Enrol { children: list() }).unwrap();
    assert!(players.iter().all(|player| again.contains(player)));
}

#[test]
fn the_preview_reads_what_the_class_list_reader_writes() {
    let read = |text: &str| {
        serde_json::from_str::<Reading>(&kgomo_roster::read_to_json(text.as_bytes())).unwrap()
    };
    assert_eq!(
        read("Grade 5B\nVan;Naam\nLee;Ann\nLi;\n").unwrap()[0].children(),
        children(["Ann Lee", "Li"])
    );
    assert_eq!(read("1,2\n"), Err(ListProblem::NoNames));
}

#[test]
fn a_tournament_takes_two_to_two_hundred_players() {
    let rig = Rig::new();
    let players = rig
        .call(Enrol {
            children: children((0..201).map(|number| format!("Child {number}"))),
        })
        .unwrap();
    let plan = suggested(&rig, "shax", 200, 40, None);
    let start = |count| {
        rig.call(StartTournament {
            name: "All".into(),
            plan: plan.clone(),
            players: players[..count].to_vec(),
        })
    };
    assert_eq!(
        start(1),
        Err(Error::Classroom(classroom::Error::TooFewPlayers))
    );
    assert_eq!(
        start(201),
        Err(Error::Classroom(classroom::Error::TooManyPlayers))
    );
    assert!(start(2).is_ok() && start(200).is_ok());
}

#[test]
fn the_best_player_wins_in_every_format_and_every_game() {
    for format in [Format::Swiss, Format::RoundRobin, Format::Knockout] {
        for game in ["morabaraba", "shax", "tsoro", "moruba", "diketo"] {
            let mut class = Class::of(6, game, format);
            class.finish();
            let [winner, second, ..] = &class.view.standings[..] else {
                panic!()
            };
            assert_eq!(
                (class.view.progress, &*class.name(winner.id), second.place),
                (Progress::Finished, "Child 1", 2)
            );
        }
    }
}

#[test]
fn tie_breaks_part_those_who_are_level_and_the_csv_shows_them() {
    let mut class = Class::named(
        children(["=1+1", "Bo", "Cy", "Zoë"]),
        "shax",
        Format::RoundRobin,
    );
    let wins = [
        ["=1+1", "Bo"],
        ["Bo", "Cy"],
        ["Bo", "Zoë"],
        ["Cy", "=1+1"],
        ["=1+1", "Zoë"],
    ];
    for round in 1..=3 {
        for at in 0..2 {
            let [a, b] = class.now()[at].pair().unwrap().0.map(|id| class.name(id));
            let verdicts = [([&*a, &*b], FIRST), ([&*b, &*a], SECOND)];
            class.enter(
                at,
                verdicts
                    .iter()
                    .find(|(pair, _)| wins.contains(pair))
                    .map_or(Verdict::Drawn, |it| it.1),
            );
        }
        _ = class.attempt(Change::RoundAfter(round));
    }
    let csv = class
        .rig
        .call(ExportStandings {
            tournament: class.view.id,
            headings: vec!["Place".into()],
        })
        .unwrap();
    assert_eq!(
        csv.replace('"', "").split("\r\n").collect::<Vec<_>>(),
        [
            "\u{feff}Place",
            "1,'=1+1,5B,2,2,0,1,1,2.5",
            "2,Bo,5B,2,2,0,1,0,2",
            "3,Cy,5B,1.5,1,1,1,0,2.25",
            "4,Zoë,5B,0.5,0,1,2,0,0.75",
            ""
        ]
    );
}

#[test]
fn a_result_corrected_after_the_next_round_moves_the_points_and_not_the_pairings() {
    let mut class = Class::of(8, "morabaraba", Format::Swiss);
    (0..4).for_each(|at| class.enter(at, FIRST));
    let table = class.now().remove(0);
    class.change(Change::RoundAfter(1));
    assert_eq!(class.attempt(Change::RoundAfter(1)), Err(Error::Stale));
    let paired = class.now();
    class.change(Change::Result {
        pairing: table.id,
        game: 0,
        verdict: SECOND,
    });
    assert_eq!(
        table.pair().unwrap().0.map(|id| class.standing(id).points),
        [Points(0), Points::WIN]
    );
    assert_eq!(class.now(), paired);
    assert_eq!(
        class
            .filed()
            .into_iter()
            .filter(|&verdict| verdict == SECOND)
            .count(),
        1
    );
}

#[test]
fn a_corrected_knockout_result_sends_the_right_child_on() {
    let mut class = Class::of(4, "shax", Format::Knockout);
    class.enter(0, FIRST);
    assert_eq!(
        class.attempt(Change::RoundAfter(1)),
        Err(Error::Classroom(classroom::Error::ResultsMissing))
    );
    class.enter(1, FIRST);
    let semi = class.now().remove(0);
    class.change(Change::RoundAfter(1));
    class.enter(0, FIRST);
    class.change(Change::Result {
        pairing: semi.id,
        game: 0,
        verdict: SECOND,
    });
    assert!(
        class.now()[0]
            .players
            .0
            .contains(&semi.players[Side::Second])
    );
    assert_eq!(class.view.progress, Progress::Playing);
    class.change(Change::Result {
        pairing: semi.id,
        game: 0,
        verdict: FIRST,
    });
    assert_eq!(class.view.progress, Progress::Finished);
}

#[test]
fn a_drawn_knockout_game_is_replayed_with_sides_swapped_and_then_goes_to_the_second_mover() {
    let mut class = Class::of(2, "morabaraba", Format::Knockout);
    let [first, second] = class.now()[0].pair().unwrap().0;
    class.enter(0, Verdict::Drawn);
    let decider = class.play_here(0);
    assert_eq!(
        decider.names.0,
        [second, first].map(|id| Some(class.name(id)))
    );
    class.enter(0, Verdict::Drawn);
    assert_eq!(class.now()[0].winner(), Some(first));
}

#[test]
fn a_latecomer_plays_the_child_with_the_bye_and_an_absent_childs_opponent_gets_one() {
    let mut class = Class::of(7, "shax", Format::Swiss);
    let (before, late) = (class.now(), class.latecomer("Late"));
    class.change(Change::Arrive(late));
    assert_eq!(class.now()[..3], before[..3]);
    assert!(
        [before[3].winner(), Some(late)]
            .iter()
            .all(|child| class.now()[3].players.0.contains(child))
    );

    let [gone, left] = before[0].pair().unwrap().0;
    class.change(Change::Leave(gone));
    assert_eq!(
        (class.now()[3].outcome, class.now()[3].winner()),
        (Outcome::Bye, Some(left))
    );
    class.finish();
    assert!(
        class
            .view
            .rounds
            .iter()
            .flatten()
            .all(|pairing| pairing.side_of(gone).is_none())
    );
}

#[test]
fn a_child_who_comes_when_the_round_is_nearly_over_waits_for_the_next() {
    let mut class = Class::of(5, "shax", Format::Swiss);
    class.enter(0, FIRST);
    let (before, late) = (class.now(), class.latecomer("Late"));
    class.change(Change::Arrive(late));
    assert_eq!(class.now(), before);
    class.change(Change::RoundAfter(1));
    assert!(
        class
            .now()
            .iter()
            .any(|pairing| pairing.side_of(late).is_some())
    );
}

#[test]
fn a_knockout_takes_a_latecomer_while_it_has_a_place_and_passes_over_the_absent() {
    let mut class = Class::of(3, "shax", Format::Knockout);
    class.enter(0, FIRST);
    let late = class.latecomer("Late");
    class.change(Change::Arrive(late));
    assert_eq!(
        class.attempt(Change::Arrive(class.latecomer("Later"))),
        Err(Error::Classroom(classroom::Error::DrawIsFull))
    );
    class.change(Change::Leave(late));
    assert_eq!(class.now()[1].outcome, Outcome::Walkover(Side::First));
    class.change(Change::Arrive(late));
    assert_eq!(class.now()[1].outcome, Outcome::Open);
}

#[test]
fn in_a_round_robin_nobody_loses_by_not_meeting_a_child_who_left() {
    let mut class = Class::of(4, "shax", Format::RoundRobin);
    class.finish_round();
    let gone = class
        .view
        .standings
        .iter()
        .find(|it| class.name(it.id) == "Child 4")
        .unwrap()
        .id;
    class.rig.call(DeletePlayer { player: gone }).unwrap();
    class.finish();
    let points: Vec<_> = class
        .view
        .standings
        .iter()
        .map(|it| it.points.0 / Points::WIN.0)
        .collect();
    assert_eq!(
        (points, &class.standing(gone).player),
        (vec![3, 2, 1, 0], &None)
    );
}

#[test]
fn a_pairing_played_here_is_resumed_and_gives_its_own_result() {
    let mut class = Class::of(2, "tsoro", Format::Swiss);
    class.enter(0, FIRST);
    let game = class.rig.play(&class.play_here(0), "a1 b2 b1 b3");
    class.rig.restart();
    assert_eq!(class.play_here(0).moves, game.moves);
    class.rig.play(&game, "c1");
    class.reload();
    // The second game's first mover is the pairing's second player.
    assert_eq!(
        (&class.now()[0].games[..], class.now()[0].outcome),
        (&[FIRST, SECOND][..], Outcome::Drawn)
    );
    assert_eq!(class.filed(), [FIRST, FIRST]);
}

#[test]
fn when_time_is_up_more_cows_wins_and_the_game_counts_once() {
    let mut class = Class::of(4, "morabaraba", Format::Swiss);
    let ahead = class.rig.play(&class.play_here(0), "a1 a7 d1 d7 g1xa7");
    class.rig.play(&class.play_here(1), "a1");
    class.change(Change::TimeUp);
    assert_eq!(
        [0, 1].map(|at| class.now()[at].outcome),
        [Outcome::Won(Side::First), Outcome::Drawn]
    );
    class.rig.act(&ahead, Action::Resign(Side::First)).unwrap();
    class.change(Change::RoundAfter(1));
    assert_eq!(
        (class.view.rounds[0][0].outcome, class.filed().len()),
        (Outcome::Won(Side::First), 2)
    );
    assert_eq!(class.rig.call(GetShelf {}), Ok(Vec::new()));
}

#[test]
fn the_pin_guards_a_correction_and_not_a_first_result() {
    let mut class = Class::of(2, "shax", Format::Swiss);
    class
        .rig
        .call(SetPin {
            pin: Some("2468".into()),
        })
        .unwrap();
    class.rig.restart();
    class.enter(0, FIRST);
    let locked = Err(Error::Records(records::Error::Locked));
    assert_eq!(
        class.attempt(Change::Result {
            pairing: class.now()[0].id,
            game: 0,
            verdict: SECOND
        }),
        locked
    );
    assert_eq!(
        class.rig.call(DeleteTournament {
            tournament: class.view.id
        }),
        locked
    );
}

#[test]
fn after_a_power_cut_at_any_write_the_tournament_and_the_leaderboard_agree() {
    for writes in 0..8 {
        let mut class = Class::of(4, "shax", Format::Swiss);
        class.enter(0, Verdict::Drawn);
        class.rig.disk.power.set(Some(writes));
        class.enter(1, FIRST);
        let acknowledged = class.rig.notices.borrow().is_empty();
        class.rig.restart();
        class.reload();
        let entered = class
            .now()
            .iter()
            .map(|pairing| pairing.games.len())
            .sum::<usize>();
        assert_eq!(class.filed().len(), entered);
        assert!(entered == 2 || (entered == 1 && !acknowledged));
    }
}

#[test]
fn results_entered_on_two_devices_merge_and_each_counts_once() {
    let mut laptop = Class::of(8, "tsoro", Format::Swiss);
    let mut phone = laptop.on_another_device();
    laptop.enter(0, FIRST);
    phone.enter(1, SECOND);
    for device in [&mut laptop, &mut phone] {
        device.enter(2, FIRST);
    }
    phone.change(Change::Result {
        pairing: phone.now()[2].id,
        game: 0,
        verdict: Verdict::Drawn,
    });
    laptop.enter(3, FIRST);
    phone.rig.play(&phone.play_here(3), "a1 b2 b1 b3 c1");

    let (from_laptop, from_phone) = (laptop.backup(), phone.backup());
    laptop.merge(&from_phone);
    phone.merge(&from_laptop);
    phone.merge(&from_laptop);
    assert_eq!(laptop.view, phone.view);
    assert_eq!(
        laptop
            .now()
            .iter()
            .flat_map(|pairing| pairing.games.clone())
            .collect::<Vec<_>>(),
        [FIRST, SECOND, Verdict::Drawn, FIRST]
    );
    assert_eq!((laptop.filed().len(), phone.filed().len()), (4, 4));
}

#[test]
fn a_deleted_tournament_does_not_come_back_in_a_merge() {
    let class = Class::of(4, "shax", Format::Swiss);
    let before = class.backup();
    class
        .rig
        .call(DeleteTournament {
            tournament: class.view.id,
        })
        .unwrap();
    class
        .rig
        .call(OpenBackup {
            text: before,
            action: BackupAction::Merge,
        })
        .unwrap();
    assert_eq!(class.rig.call(ListTournaments {}), Ok(Vec::new()));
}

#[test]
fn the_timer_outlasts_a_restart_and_a_clock_set_back() {
    let mut class = Class::of(45, "morabaraba", Format::Swiss);
    class.change(Change::StartTimer);
    class.rig.clock.wind(60_000);
    class.rig.restart();
    class.change(Change::PauseTimer);
    assert_eq!(
        class.view.timer,
        TimerView {
            left_ms: 7 * 60_000,
            running: false
        }
    );
    class.change(Change::StartTimer);
    class.rig.clock.date.set(Timestamp(0));
    class.reload();
    assert_eq!(
        class.view.timer,
        TimerView {
            left_ms: 7 * 60_000,
            running: true
        }
    );
}

#[test]
fn the_guide_in_the_app_is_the_guide_in_the_docs() {
    let strings = include_str!("../../../../assets/locales/en/classroom.ftl");
    let guide = strings
        .lines()
        .skip_while(|line| !line.starts_with("classroom-guide-title"));
    let in_app: Vec<&str> = guide
        .filter_map(|line| {
            line.strip_prefix("    ")
                .or_else(|| Some(line.split_once("= ")?.1))
        })
        .collect();
    let page = include_str!("../../../../docs/classroom.md").lines();
    let in_docs: Vec<&str> = page
        .filter_map(|line| line.strip_prefix("- ").or(line.strip_prefix("## ")))
        .collect();
    assert!(!in_app.is_empty());
    assert_eq!(in_app, in_docs);
}

#[test]
fn tournaments_stored_in_format_1_still_open() {
    for (file, format, points) in [
        (
            &include_bytes!("../formats/classroom-swiss-1.json")[..],
            Format::Swiss,
            20,
        ),
        (
            include_bytes!("../formats/classroom-knockout-1.json"),
            Format::Knockout,
            12,
        ),
    ] {
        let (rig, tournament) = (Rig::new(), "f34fe6d5bfa618ad".parse().unwrap());
        rig.disk.files.borrow_mut().insert(
            format!("classroom-tournament-{tournament}.a.json"),
            file.to_vec(),
        );
        let view = rig.call(GetTournament { tournament }).unwrap();
        assert_eq!(
            (view.plan.format, view.progress, view.standings[0].points),
            (format, Progress::Finished, Points(points))
        );
    }
}
