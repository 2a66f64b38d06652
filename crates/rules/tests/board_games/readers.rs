//! The readers take any text without a panic, and what they accept makes sense.

use kgomo_rules::{GameText, Playthrough, Rules};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

const SAVED: &[u8] = include_bytes!("../data/version-1.kgomo");

fn rule_set() -> impl Strategy<Value = Rules> {
    select(Rules::all().collect::<Vec<_>>())
}

fn every_board() -> impl Iterator<Item = Rules> {
    Rules::all().flat_map(|set| {
        set.sizes()
            .map(|(_, sized)| sized)
            .filter(Rules::is_house)
            .chain([set])
    })
}

fn move_text() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<String>(),
        "[a-hx1-8é×-]{0,9}",
        "([a-h][0-8])?(-[a-h][0-8])?(x[a-h][0-8]){0,3}"
    ]
}

fn position_text() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<String>(),
        "[xo.,/ 0-9é-]{0,70}",
        "([xo.]{3}/){3}[xo.]{6}(/[xo.]{3}){3} [xo] (0 0|[0-9]{1,3} [0-9]{1,3}|1 1|2 3)",
        "[xo.]/[xo.]{3}/[xo.]{3} [xo]",
        "(([0-3],){7}[0-9]{1,3}/){1}(([0-2],){7}[0-2]/){2}([0-2],){7}[0-2] [xo]",
        "([xo.]{3}/){3}[xo.]{7}(/[xo.]{3}){3} [xo] (0 0|1 1|2 3)",
        "(([01],){11}[0-9]{1,2}/){1}(([01],){11}[0-2]/){2}([01],){11}[0-2] [xo]",
    ]
}

fn assert_reads_back(text: &GameText) {
    let again = GameText::read(text.to_string().as_bytes()).unwrap();
    assert_eq!(again.to_string(), text.to_string());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: if crate::support::full() { 100_000 } else { 2_000 },
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_a_listed_move_or_is_refused(rules in rule_set(), text in move_text()) {
        let mut game = Playthrough::new(rules);
        let listed = game.legal().contains(&text);
        prop_assert_eq!(game.play(&text).is_ok(), listed);
    }

    #[test]
    fn any_text_is_a_playable_position_or_is_refused(text in position_text()) {
        for mut game in every_board().filter_map(|rules| Playthrough::from_position(rules, &text).ok()) {
            for _ in 0..8 {
                prop_assert_eq!(game.scene(&[]).prompt.is_none(), game.legal().is_empty());
                let Some(last) = game.legal().pop() else { break };
                prop_assert_eq!(game.play(&last), Ok(()));
            }
        }
    }

    #[test]
    fn any_text_names_rules_or_is_refused(text in "(shax|tsoro|.{0,4})(,(flying|jump|.{0,3})=?(off|.{0,3})){0,3}") {
        if let Ok(rules) = text.parse::<Rules>() {
            prop_assert_eq!(rules.to_string().parse(), Ok(rules));
        }
    }

    #[test]
    fn any_bytes_spliced_into_a_game_give_a_game_or_an_error(
        splices in prop::collection::vec((any::<Index>(), 0..9_usize, prop_oneof![
            any::<Vec<u8>>(),
            r#"[\[\]"“”\\{}x×. \n0-9a-g-]{0,6}"#.prop_map(String::into_bytes),
        ]), 1..4),
    ) {
        let mut bytes = SAVED.to_vec();
        for (place, length, new) in splices {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), new);
        }
        if let Ok(text) = GameText::read(&bytes) {
            assert_reads_back(&text);
        }
    }

    #[test]
    fn any_name_survives_being_a_tag(name in prop_oneof![any::<String>(), r#"[\[\]"“”\\nr \n\r\t{}Ra1.]{0,12}"#]) {
        let mut text = GameText::read(SAVED).unwrap();
        text.tags = vec![("First".into(), name.clone()), ("Second".into(), format!("[Rules \"shax\"] {name}"))];
        let again = GameText::read(text.to_string().as_bytes()).unwrap();
        prop_assert_eq!(again.game.moves(), text.game.moves());
        prop_assert_eq!(again.tags, text.tags);
    }
}
