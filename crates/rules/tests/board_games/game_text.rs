use kgomo_rules::{GameText, PositionError, Refusal, TextError};

const SAVED: &str = include_str!("../data/version-1.kgomo");

fn rewritten(text: impl AsRef<[u8]>) -> String {
    GameText::read(text.as_ref()).unwrap().to_string()
}

fn error(text: &str) -> TextError {
    GameText::read(text.as_bytes()).unwrap_err()
}

fn moves(movetext: &str) -> String {
    let text = format!("[Rules \"morabaraba\"]\n{movetext}");
    GameText::read(text.as_bytes())
        .unwrap()
        .game
        .moves()
        .join(" ")
}

#[test]
fn a_version_1_file_is_read_and_written_unchanged() {
    let text = GameText::read(SAVED.as_bytes()).unwrap();
    assert_eq!(
        text.tags[0],
        ("First".to_owned(), "Tšepo \"TK\" Mokoena".to_owned())
    );
    assert_eq!(text.game.position(), "xxx/x.x/.../....../..o/.../..o o 0 0");
    assert_eq!(text.to_string(), SAVED);
}

#[test]
fn every_encoding_that_windows_saves_is_read() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{FEFF}{SAVED}");
    for text in [SAVED, &marked] {
        assert_eq!(rewritten(text), SAVED);
        assert_eq!(rewritten(utf16(text, u16::to_le_bytes)), SAVED);
        assert_eq!(rewritten(utf16(text, u16::to_be_bytes)), SAVED);
    }
    let windows_1252 = SAVED
        .chars()
        .map(|letter| if letter == 'š' { 0x9A } else { letter as u8 });
    assert_eq!(rewritten(windows_1252.collect::<Vec<_>>()), SAVED);
}

#[test]
fn what_chat_apps_and_editors_do_is_forgiven() {
    for text in [
        SAVED.replace('\n', "\r\n"),
        SAVED.replace('\n', "\r"),
        SAVED.replace('\n', "\n\n  "),
        SAVED.replace('\n', " "),
        SAVED.replace('\n', "\n> "),
        SAVED.replace("...", "…"),
        SAVED
            .replace("[Second \"Zoë\"]", "[Second “Zoë”]")
            .replace("\\\"", "\""),
        SAVED.replace(
            "x.x/.../.o..../o.o/.o./o.o x 0",
            "x.x/.../.o..../o.o/.o./o.o x\n0",
        ),
        format!("Look at 1. d2 [wow]!\n{SAVED}"),
        format!("[12:30, 1/2/2026] Lerato: {SAVED}\nSent from my phone at 12:31"),
        format!("```\n{SAVED}```"),
        format!("{SAVED}\n[Kgomo \"1\"]\n[Rules \"tsoro\"]\n1. b3"),
    ] {
        assert_eq!(rewritten(&text), SAVED, "{text}");
    }
}

#[test]
fn capitals_and_typography_are_forgiven() {
    let shouted = SAVED
        .to_uppercase()
        .replace("XB4", "×B4")
        .replace("D7-", "D7–");
    let (shouted, saved) = (
        GameText::read(shouted.as_bytes()).unwrap(),
        GameText::read(SAVED.as_bytes()).unwrap(),
    );
    assert_eq!(shouted.game.moves(), saved.game.moves());
    assert_eq!(shouted.tags[1], ("Second".to_owned(), "ZOË".to_owned()));
}

#[test]
fn moves_may_be_numbered_and_spaced_in_any_way() {
    for movetext in [
        "a7 d1 b6 g4 c5xd1",
        "1.a7 d1 2.b6 g4 3.c5xd1 1-0",
        "1) a7, 2) d1; 3: b6 4 g4 5. c5 x d1!",
        "1. a7 {a corner, like g7} 1... d1\n2. b6\u{A0}g4\n3.\nc5x d1 *",
        "Moves: 1. a7 d1 b6 g4 c5xd1.",
        "- a7\n- d1\n- b6\n- g4\n- c5xd1",
    ] {
        assert_eq!(moves(movetext), "a7 d1 b6 g4 c5xd1", "{movetext}");
    }
}

#[test]
fn an_illegal_move_is_reported_with_its_number_and_the_reason() {
    let illegal = |number, text: &str, refusal| TextError::IllegalMove {
        number,
        text: text.into(),
        refusal,
    };
    let error = |movetext| error(&format!("[Rules \"morabaraba\"]\n{movetext}"));
    assert_eq!(
        error("1. a7 2. d1 3. a7"),
        illegal(3, "a7", Refusal::Occupied)
    );
    assert_eq!(
        error("1. a7 d1 2. b6 g4 3. c5"),
        illegal(3, "c5", Refusal::MustShoot)
    );
    assert_eq!(
        error("a7 d1 oops b6"),
        illegal(3, "oops", Refusal::NotAMove)
    );
    assert_eq!(
        error("1. a7\n2. dl\n3. b6"),
        illegal(2, "dl", Refusal::NotAMove)
    );
}

#[test]
fn text_that_is_no_game_says_so() {
    assert_eq!(error(""), TextError::NoGame);
    assert_eq!(error("1. a7 2. d1"), TextError::NoGame);
    assert_eq!(
        error("[Kgomo \"2\"]\n[Board \"new\"]"),
        TextError::NewerVersion
    );
    assert_eq!(
        error("[Rules \"chess\"]"),
        TextError::UnknownRules("chess".into())
    );
    assert_eq!(
        error("[Rules \"tsoro\"][From \"x\"]"),
        TextError::BadPosition(PositionError::Fields)
    );
}

#[test]
fn a_megabyte_is_read_and_a_byte_more_is_refused() {
    // Each filler opens something that never closes, and would hang a reader that searched on.
    for filler in ["[", "[a \"", "[a “", "[a \"\\\"", "[Rules ", "{", " "] {
        let mut text =
            filler.repeat((GameText::MAX_BYTES - SAVED.len() - 4) / filler.len()) + "\".\n\n";
        text += &" ".repeat(GameText::MAX_BYTES - SAVED.len() - text.len());
        text += SAVED;
        assert_eq!(rewritten(&text), SAVED, "{filler}");
        assert_eq!(error(&(text + " ")), TextError::TooLarge);
    }
}
