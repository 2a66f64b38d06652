//! Studies: their trees, keeping and finding them, and two devices.

use std::fs;

use kgomo_api::{
    BySide, Error, RulesId, Side, TextError,
    coach::Study,
    notebook::{self, *},
    play::{ExportGame, ImportGame, TextNote},
    records::{BackupAction, DeletePlayer, Effects, MakeBackup, OpenBackup, Verdict},
};

use crate::{
    records::add,
    support::{Rig, kept},
};

const ANNOTATED: &str = include_str!("../../../rules/tests/data/version-1-annotated.kgomo");

fn open(rig: &Rig, source: Source) -> Page {
    let place = Place::default();
    rig.call(OpenStudy { source, place }).unwrap()
}

fn line(rig: &Rig, moves: &str) -> Page {
    let moves = moves.split_whitespace().map(String::from).collect();
    let rules = RulesId("morabaraba".into());
    open(
        rig,
        Source::Line(Study {
            rules,
            from: None,
            moves,
        }),
    )
}

fn try_at(rig: &Rig, page: &Page, ply: u32, change: Change) -> Result<Page, Error> {
    let place = Place {
        ply,
        ..page.place.clone()
    };
    rig.call(ChangeStudy {
        study: page.id,
        place,
        change,
    })
}

fn at(rig: &Rig, page: &Page, ply: u32, change: Change) -> Page {
    try_at(rig, page, ply, change).unwrap()
}

fn play(notation: &str) -> Change {
    Change::Play(notation.into())
}

fn comment(text: &str) -> Change {
    Change::Annotate(Notes {
        comment: text.into(),
        ..Notes::default()
    })
}

fn titled(title: &str) -> Change {
    Change::Describe(Details {
        title: title.into(),
        ..Details::default()
    })
}

fn moves(rig: &Rig, study: StudyId) -> String {
    let text = rig.call(ExportStudy { study }).unwrap();
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn find(rig: &Rig, words: &str) -> Vec<Listed> {
    let words = words.into();
    rig.call(FindStudies {
        words,
        rules: None,
        limit: 99,
    })
    .unwrap()
    .rows
}

fn keep(rig: &Rig, text: &str) -> Result<KeptGames, Error> {
    rig.call(KeepGames { bytes: text.into() })
}

pub fn merge(into: &Rig, from: &Rig) -> Effects {
    let (text, action) = (from.call(MakeBackup {}).unwrap(), BackupAction::Merge);
    into.call(OpenBackup { text, action })
        .unwrap()
        .merge
        .unwrap()
}

#[test]
fn another_move_begins_a_side_line_that_can_be_promoted_cut_and_brought_back() {
    let rig = Rig::new();
    let page = line(&rig, "a7 d1 b6 g4");
    let page = at(&rig, &page, 1, play("c5"));
    let page = at(&rig, &page, 2, play("d2"));
    assert_eq!(page.line.moves, ["a7", "c5", "d2"]);
    assert_eq!(page.remarks[0].rivals[0].moves, ["d1", "b6", "g4"]);
    assert_eq!(
        moves(&rig, page.id),
        "1. a7 2. d1 (2. c5 3. d2) 3. b6 4. g4"
    );
    assert_eq!(at(&rig, &page, 1, play("d1")).place.turns, []);

    let page = at(&rig, &page, 3, Change::Promote);
    assert_eq!(
        moves(&rig, page.id),
        "1. a7 2. c5 (2. d1 3. b6 4. g4) 3. d2"
    );
    assert_eq!(try_at(&rig, &page, 3, Change::Promote), Err(Error::NotNow));
    let page = at(&rig, &page, 2, Change::Cut);
    assert_eq!(
        (&*moves(&rig, page.id), page.place.ply),
        ("1. a7 2. d1 3. b6 4. g4", 1)
    );
    let page = at(&rig, &page, 0, Change::Undo);
    assert_eq!((page.line.moves.len(), page.place.ply), (3, 2));
    assert_eq!(try_at(&rig, &page, 9, Change::Cut), Err(Error::Stale));
    assert!(matches!(
        try_at(&rig, &page, 1, play("a7")),
        Err(Error::Refused(_))
    ));
}

#[test]
fn a_plain_line_stores_nothing_and_a_comment_survives_a_kill_as_a_draft_until_it_is_named() {
    let mut rig = Rig::new();
    let page = at(&rig, &line(&rig, "a7"), 1, play("d1"));
    assert_eq!(
        (page.keeping, rig.disk.files.borrow().len()),
        (Keeping::Nowhere, 0)
    );
    let page = at(&rig, &page, 2, comment("T"));
    let page = at(&rig, &page, 2, comment("Too <b>slow</b> }"));
    assert_eq!(at(&rig, &page, 2, Change::Undo).remarks, []);
    at(&rig, &page, 2, comment("Too <b>slow</b> }"));
    rig.restart();
    let page = open(&rig, Source::Study(page.id));
    assert_eq!(
        (page.keeping, &*page.remarks[0].notes.comment),
        (Keeping::Draft, "Too <b>slow</b> }")
    );
    assert_eq!(
        try_at(&rig, &page, 0, titled(" ")),
        Err(notebook::Error::Nameless.into())
    );
    at(&rig, &page, 0, titled("Corners"));
    at(&rig, &line(&rig, ""), 0, comment("Words are never dropped"));
    for _ in 0..=DRAFTS {
        at(&rig, &line(&rig, "a7"), 0, play("g1"));
    }
    rig.restart();
    let rows = find(&rig, "");
    assert_eq!(
        (rows.len(), &*rows[0].details.title),
        (2 + DRAFTS, "Corners")
    );
    let long = comment(&"é".repeat(LONGEST_COMMENT + 1));
    assert_eq!(
        try_at(&rig, &page, 0, long),
        Err(notebook::Error::LongComment.into())
    );
}

#[test]
fn a_game_that_is_opened_and_saved_keeps_its_tags_comments_side_lines_and_result() {
    let (rig, other) = (Rig::seeded(1), Rig::seeded(2));
    let view = rig
        .call(ImportGame {
            bytes: ANNOTATED.into(),
        })
        .unwrap();
    assert_eq!(
        (view.state.end().unwrap().winner, view.text_notes),
        (Some(Side::First), vec![])
    );
    let text = rig.call(ExportGame { game: view.id }).unwrap();
    for line in ANNOTATED.lines() {
        assert!(text.lines().any(|it| it == line), "{line} is not in {text}");
    }
    assert_eq!(
        other.call(ImportGame { bytes: text.into() }).unwrap().id,
        view.id
    );

    let unfinished =
        "[Rules \"tsoro\"]\n[Result \"*\"]\n1. b3 {Apex} (1. a1) 2. a1 *\n[Rules \"shax\"]";
    let view = rig
        .call(ImportGame {
            bytes: unfinished.into(),
        })
        .unwrap();
    assert_eq!(view.text_notes, [TextNote::MoreGames]);
    let game = rig.play(&view, "b2 c1 b1").id;
    let text = rig.call(ExportGame { game }).unwrap();
    assert!(
        text.contains("1. b3 {Apex} (1. a1) 2. a1 3. b2") && !text.contains('*'),
        "{text}"
    );
}

#[test]
fn a_real_game_is_recorded_and_found_by_player_event_or_rules() {
    let rig = Rig::new();
    let record = |rules: &str, first: &str, event: &str, moves: &str, result| {
        let (players, event) = (BySide([first.into(), "Zoë".into()]), event.into());
        let details = Details {
            players,
            event,
            result,
            ..Details::default()
        };
        rig.call(RecordGame {
            rules: RulesId(rules.into()),
            details,
            moves: moves.into(),
        })
    };
    let won = record(
        "tsoro",
        "Tšepo O’Neil",
        "Club night",
        "b3 a1 b2 c1 b1",
        None,
    )
    .unwrap();
    let drawn = record("shax", "Lerato", "Winter Open", "", Some(Verdict::Drawn)).unwrap();
    let ids = |words| Vec::from_iter(find(&rig, words).iter().map(|it| it.id));
    for (words, found) in [
        ("zoe", &[drawn, won][..]),
        ("TSEPO o'neil", &[won]),
        ("open zoë", &[drawn]),
        ("tsoro", &[won]),
        ("shax night", &[]),
    ] {
        assert_eq!(ids(words), found, "{words}");
    }
    assert_eq!(
        find(&rig, "club")[0].details.result,
        Some(Verdict::Won(Side::First))
    );
    let shax = FindStudies {
        words: String::new(),
        rules: Some(RulesId("shax".into())),
        limit: 0,
    };
    let found = rig.call(shax).unwrap();
    assert_eq!((found.total, found.rules.len()), (1, 2));

    let wrong = record("tsoro", "A", "", "b3 a1 b2 c1 b1", Some(Verdict::Drawn));
    assert_eq!(wrong, Err(notebook::Error::WrongResult.into()));
    for moves in ["b3 b3", "b3 a1 b2 c1 b1 a2", "1. b3 2. al", "bb cc"] {
        let illegal = record("tsoro", "A", "", moves, None);
        assert!(
            matches!(illegal, Err(Error::Text(TextError::IllegalMove { .. }))),
            "{moves}"
        );
    }
}

#[test]
fn a_result_follows_the_main_line_and_any_tag_can_be_searched() {
    let rig = Rig::new();
    let text = "[Rules \"tsoro\"][White \"Thabo\"][Ending \"three-in-line\"] b3 (a1 b3 a2 b2 c1 b1) a2 b2 c1 b1 1-0";
    let mut page = open(&rig, Source::Study(keep(&rig, text).unwrap().studies[0]));
    page.place.turns = vec![(0, 1)];
    let page = at(&rig, &page, 1, Change::Promote);
    assert_eq!(
        find(&rig, "thabo")[0].details.result,
        Some(Verdict::Won(Side::Second))
    );
    let study = at(&rig, &page, 6, Change::Cut).id;
    assert!(!rig.call(ExportStudy { study }).unwrap().contains("Ending"));
}

#[test]
fn a_file_of_many_games_is_kept_once_and_each_bad_game_is_named() {
    let rig = Rig::new();
    let file = format!(
        "{ANNOTATED}\n[Event \"Bad\"]\n[Rules \"tsoro\"]\n1. b3 2. b3\n\n[Event \"Last\"]\n[Rules \"moruba\"]\ng1 0-1"
    );
    let kept = keep(&rig, &file).unwrap();
    assert_eq!(
        (kept.studies.len(), kept.known, kept.refused[0].0),
        (2, 0, 2)
    );
    assert_eq!(
        rig.call(ExportStudy {
            study: kept.studies[0]
        })
        .unwrap(),
        ANNOTATED
    );
    assert_eq!(
        find(&rig, "last")[0].details.result,
        Some(Verdict::Won(Side::Second))
    );
    assert_eq!(keep(&rig, &file.replace('\n', "\r\n")).unwrap().known, 2);
    rig.call(DeleteStudy {
        study: kept.studies[1],
    })
    .unwrap();
    assert_eq!(
        (find(&rig, "").len(), keep(&rig, &file).unwrap().known),
        (1, 1)
    );

    assert_eq!(keep(&rig, "hello"), Err(Error::Text(TextError::NoGame)));
    let crowd = "[Rules \"tsoro\"]\n".repeat(MOST_GAMES + 1);
    assert_eq!(
        keep(&rig, &crowd),
        Err(notebook::Error::TooManyGames.into())
    );
    let deep = format!(
        "[Rules \"tsoro\"] b3 {}{}",
        "(a1 ".repeat(101),
        ")".repeat(101)
    );
    assert_eq!(
        keep(&rig, &deep),
        Err(Error::Text(TextError::TooDeep { limit: 100 }))
    );
}

#[test]
fn a_later_change_replaces_a_study_and_changes_made_apart_are_both_kept() {
    let (a, b) = (Rig::seeded(1), Rig::seeded(2));
    let page = at(&a, &line(&a, "a7"), 0, titled("Corners"));
    assert_eq!(
        merge(&b, &a).studies.added.first[0].details.title,
        "Corners"
    );
    at(&b, &page, 1, comment("Later"));
    assert_eq!(merge(&a, &b).studies.changed.total, 1);
    assert_eq!(moves(&a, page.id), "1. a7 {Later}");

    at(&a, &page, 1, comment("Mine"));
    at(&b, &page, 1, comment("Theirs"));
    let all = |rig: &Rig| Vec::from_iter(find(rig, "").iter().map(|it| (it.id, moves(rig, it.id))));
    let exchange = || {
        merge(&a, &b);
        merge(&b, &a);
        assert_eq!(all(&a), all(&b));
        let mut texts = Vec::from_iter(all(&a).into_iter().map(|it| it.1));
        texts.sort();
        texts
    };
    assert_eq!(exchange(), ["1. a7 {Mine}", "1. a7 {Theirs}"]);
    let other = find(&a, "").pop().unwrap();
    assert!(other.is_other_version);
    // Working on one version, on either device, leaves the other alone.
    at(&a, &page, 1, play("d1"));
    at(&b, &open(&b, Source::Study(other.id)), 1, play("g7"));
    assert!(matches!(&exchange()[..], [x, y] if x.contains("2.") && y.contains("2.")));

    a.call(DeleteStudy { study: other.id }).unwrap();
    assert_eq!(merge(&b, &a).studies.removed.total, 1);
    a.call(DeleteStudy { study: page.id }).unwrap();
    at(&b, &page, 0, comment("Still wanted"));
    assert_eq!(exchange().len(), 1);
}

#[test]
fn a_deleted_players_name_is_not_left_in_a_study_of_their_game() {
    let rig = Rig::new();
    let player = add(&rig, "Naledi");
    rig.switch_to(Some(player));
    let game = rig.play(&rig.friends("tsoro"), "b3 a1 b2 c1 b1").id;
    let page = open(&rig, Source::Game(game));
    let study = at(&rig, &page, 0, Change::Describe(page.details.clone())).id;
    assert!(
        rig.call(ExportStudy { study })
            .unwrap()
            .contains("[First \"Naledi\"]")
    );
    assert_eq!(find(&rig, "naledi").len(), 1);
    rig.call(DeletePlayer { player }).unwrap();
    assert_eq!(
        (rig.disk.holding("Naledi").len(), find(&rig, "").len()),
        (0, 1)
    );
}

#[test]
fn format_1_of_the_notebook_opens_from_the_store_and_from_a_backup() {
    let (stored, restored) = (Rig::new(), Rig::new());
    stored.disk.load("notebook-1");
    let (text, action) = (
        fs::read_to_string(kept("backup-2-notebook.json")).unwrap(),
        BackupAction::Restore,
    );
    restored.call(OpenBackup { text, action }).unwrap();
    for (rig, studies) in [(&stored, 2), (&restored, 1)] {
        let rows = find(rig, "");
        assert_eq!(rows.len(), studies);
        assert_eq!(
            rig.call(ExportStudy { study: rows[0].id }).unwrap(),
            ANNOTATED
        );
        assert_eq!(
            rig.call(GetMistakes {
                utc_offset_minutes: 0
            })
            .unwrap()[0]
                .resting,
            1
        );
        let game = rig.call(kgomo_api::shelf::GetShelf {}).unwrap()[0].id;
        let view = rig.call(kgomo_api::play::GetGame { game }).unwrap();
        assert_eq!(view.score.unwrap().halves.0, [0, 2]);
    }
}
