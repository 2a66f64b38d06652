use super::*;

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
fn the_guide_in_the_app_is_the_guide_in_the_docs() {
    let strings = include_str!("../../../../../assets/locales/en/classroom.ftl");
    let guide = strings
        .lines()
        .skip_while(|line| !line.starts_with("classroom-guide-title"));
    let in_app: Vec<&str> = guide
        .filter_map(|line| {
            line.strip_prefix("    ")
                .or_else(|| Some(line.split_once("= ")?.1))
        })
        .collect();
    let page = include_str!("../../../../../docs/classroom.md").lines();
    let in_docs: Vec<&str> = page
        .filter_map(|line| line.strip_prefix("- ").or(line.strip_prefix("## ")))
        .collect();
    assert!(!in_app.is_empty());
    assert_eq!(in_app, in_docs);
}
