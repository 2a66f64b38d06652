use kgomo_rules::{Annotated, GameText, NodeId, Playthrough, Rules, TextError};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

const SAVED: &str = include_str!("../data/version-1-annotated.kgomo");
const HEAD: &str = "[Kgomo \"1\"]\n[Rules \"morabaraba\"]\n\n";

fn read(text: &str) -> Annotated {
    Annotated::read(text.as_bytes()).unwrap().text
}

fn rewritten(moves: &str) -> String {
    let text = read(&format!("{HEAD}{moves}")).to_string();
    text.strip_prefix(HEAD).unwrap().trim().replace('\n', " ")
}

#[test]
fn a_saved_file_is_written_back_unchanged_however_an_editor_has_laid_it_out() {
    assert_eq!(read(SAVED).to_string(), SAVED);
    let (head, moves) = SAVED.split_once("\n\n").unwrap();
    for text in [
        SAVED.replace('\n', "\r\n"),
        format!("{head}\n{}", moves.replace('\n', " ")),
        format!(
            "{head}\n{}",
            moves.replace(" (", "\n(\n  ").replace(')', "\n)\n")
        ),
        format!("{head}\n{}", moves.replace("} ", "}\n")),
    ] {
        assert_eq!(read(&text).to_string(), SAVED, "{text}");
        let main_line = GameText::read(text.as_bytes()).unwrap().game.moves();
        assert_eq!(main_line, ["a7", "d1", "b6", "g4", "c5xd1", "d2"]);
    }
}

#[test]
fn each_note_stays_with_its_move() {
    for (given, written) in [
        ("a7!d1?!", "1. a7! 2. d1?!"),
        ("1. a7$1 d1 += {x} {y}", "1. a7 $1 2. d1 += {x y}"),
        (
            "1. a7 d1 (1... c4 2. d2) {so} b6",
            "1. a7 2. d1 (2. c4 3. d2) 3. {so} b6",
        ),
        ("a7 (a7 g1) d1", "1. a7 (1. a7 2. g1) 2. d1"),
        ("a7 (good) d1 *", "1. a7 {(good)} 2. d1 *"),
        (
            "a7 {[Event \"x\"] [Rules \"shax\"] :( }",
            "1. a7 {[Event \"x\"] [Rules \"shax\"] :(}",
        ),
        ("a7\nI won 1-0!", "1. a7"),
        ("* a7\n* d1", "1. a7 2. d1"),
        ("{Only this}", "{Only this}"),
    ] {
        assert_eq!(rewritten(given), written);
    }
}

#[test]
fn a_side_line_that_cannot_be_played_is_kept_as_a_comment_and_named() {
    for bracket in ["(2. a7 3. b6)", "(3. d7)", "(why not d7)"] {
        let text = format!("{HEAD}1. a7 2. d1 {bracket} 3. b6");
        let read = Annotated::read(text.as_bytes()).unwrap();
        assert_eq!(read.unplayable, [bracket]);
        let written = read.text.to_string();
        assert!(
            written.ends_with(&format!("d1 {{{bracket}}} 3. b6\n")),
            "{written}"
        );
    }
}

#[test]
fn side_lines_are_read_to_the_stated_depth_and_refused_past_it() {
    let nested =
        |depth: usize| format!("{HEAD}a7 {}{}", "(1. d1 ".repeat(depth), ")".repeat(depth));
    let deepest = read(&nested(Annotated::DEEPEST));
    assert_eq!(
        deepest.node(NodeId::START).next.len(),
        Annotated::DEEPEST + 1
    );
    for depth in [Annotated::DEEPEST + 1, 100_000] {
        let error = GameText::read(nested(depth).as_bytes()).unwrap_err();
        assert_eq!(error, TextError::TooDeep);
    }
}

#[test]
fn a_file_is_split_so_that_each_game_has_its_own_tags() {
    let games = [
        "[Event \"One\"]\n[Rules \"tsoro\"]\n\n1. b3 {never closed\n\n",
        "[Event \"Two\"]\n[Kgomo \"1\"]\n[Rules \"shax\"]\n\n",
        "[Event \"Three\"]\n[Rules \"moruba\"]\n\n1. g1 1-0\n\n",
        SAVED,
    ];
    let file = games[1..].concat();
    assert_eq!(Annotated::split(file.as_bytes()).unwrap(), games[1..]);
    assert!(Annotated::read(file.as_bytes()).unwrap().has_more);
    assert_eq!(
        Annotated::split(games.concat().as_bytes()).unwrap().len(),
        4
    );
}

/// Every node in the order written, with how many moves come before it.
fn outline(text: &Annotated) -> Vec<String> {
    let (mut lines, mut waiting) = (Vec::new(), vec![(NodeId::START, 0)]);
    while let Some((id, ply)) = waiting.pop() {
        let node = text.node(id);
        lines.push(format!(
            "{ply} {} {:?} {:?}",
            node.notation, node.side, node.notes
        ));
        waiting.extend(node.next.iter().map(|&next| (next, ply + 1)));
    }
    lines
}

#[test]
fn any_tree_with_any_comments_comes_back_whole_and_its_main_line_is_the_game() {
    let pieces = [
        "",
        "",
        "",
        "d2",
        "}",
        "{",
        "(",
        ") ",
        "\n",
        "1-0",
        "é",
        "\\",
        "\n[Rules \"shax\"]",
        "[Event \"x\"]",
    ];
    for (rules, seed) in Rules::all().flat_map(|rules| (0..6).map(move |seed| (rules, seed))) {
        let (mut text, rng) = (
            Annotated::new(&Playthrough::new(rules)),
            &mut Pcg32::seed_from_u64(seed),
        );
        let (mut path, mut game) = (vec![NodeId::START], Playthrough::new(rules));
        for _ in 0..150 {
            let at = path[path.len() - 1];
            let [before, comment] =
                [1, 3].map(|count| String::from_iter(pieces.choose_multiple(rng, count).copied()));
            let marks = ["", "", "!", "?! $14", "±"].choose(rng).unwrap();
            text.annotate(at, &before, marks, &comment);
            match game.legal().choose(rng).filter(|_| rng.random_ratio(2, 3)) {
                Some(notation) => {
                    let place = text.play(&path, notation).unwrap();
                    game.play(notation).unwrap();
                    path.push(text.node(at).next[place]);
                    text.promote(at, place * usize::from(rng.random_ratio(1, 2)));
                }
                None => path.truncate(path.len() - usize::from(game.undo())),
            }
        }
        let written = text.to_string();
        assert_eq!(outline(&read(&written)), outline(&text), "{written}");
        let plain = GameText::read(written.as_bytes()).unwrap();
        assert_eq!(plain.game.moves(), text.main_line().moves());
    }
}
