use super::{Mill, Pattern, sheet};
use crate::{
    AnyHistory, History, RuleOption, Rules,
    rule_set::{RuleSet, rule_option},
};

rule_option! {
    /// What stops a player from making the same mill again and again.
    pub Remake = "remake" {
        /// A move that exactly reverses the player's previous one never shoots.
        NoShot = "no-shot",
        Free = "free",
        /// No cow may leave a mill that the player's previous move made, for a new mill.
        Tournament = "tournament",
        /// A cow that has just moved into a mill may not go straight back to make one.
        Sport = "sport",
    }
}

rule_option! {
    /// When ten quiet moves each are a draw.
    pub ShortDraw = "short-draw" {
        BothThree = "both-three",
        /// Always. Both sides on three cows is a draw at once.
        Classic = "classic",
        EitherThree = "either-three",
        None = "none",
    }
}

rule_option! {
    /// Whether a player's last three cows may move to any empty point.
    pub Flying = "flying" { On = "on", Off = "off", }
}

rule_option! {
    /// Whether a mill protects its cows while another cow can be shot.
    pub(super) Safety = "safety" { On = "on", Off = "off", }
}

rule_option! {
    /// How many cows a move shoots when it makes several mills.
    pub(super) Shots = "shots" { One = "one", EachMill = "each-mill", }
}

rule_option! {
    /// What a Morabaraba board that fills with no shot means for the first player.
    pub(super) FullBoard = "full-board" { Loss = "loss", Draw = "draw", }
}

rule_option! {
    /// Where in a mill the Sesotho board's centre may stand.
    Centre = "centre" { Middle = "middle", Any = "any", }
}

/// How the game is played, on whichever board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Variant {
    Morabaraba,
    /// No shots while placing, two opening removals, and a blocked player passes.
    Shax,
}

/// The rules in force in a mill game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub variant: Variant,
    pub pattern: Pattern,
    pub remake: Remake,
    pub short_draw: ShortDraw,
    pub flying: Flying,
    pub(super) safety: Safety,
    pub(super) shots: Shots,
    pub(super) full_board: FullBoard,
}

fn start(variant: Variant, pattern: Pattern, rules: Rules) -> AnyHistory {
    let options = Options {
        variant,
        pattern,
        remake: Remake::of(rules),
        short_draw: ShortDraw::of(rules),
        flying: Flying::of(rules),
        safety: Safety::of(rules),
        shots: Shots::of(rules),
        full_board: FullBoard::of(rules),
    };
    History::new(Mill::new(options)).into()
}

const fn morabaraba(id: &'static str, options: &'static [RuleOption]) -> RuleSet {
    RuleSet {
        id,
        game: "morabaraba",
        rating: "morabaraba",
        course: "morabaraba",
        options,
        topics: sheet::MORABARABA,
        start: |rules| start(Variant::Morabaraba, Pattern::Diagonals, rules),
    }
}

const fn morabaraba_options(remake: Remake, short_draw: ShortDraw) -> [RuleOption; 6] {
    [
        remake.option(),
        short_draw.option(),
        Flying::On.option(),
        Safety::On.option(),
        Shots::One.option(),
        FullBoard::Loss.option(),
    ]
}

const fn shax(id: &'static str, options: &'static [RuleOption]) -> RuleSet {
    RuleSet {
        id,
        game: "shax",
        rating: "shax",
        course: "shax",
        options,
        topics: sheet::SHAX,
        start: |rules| start(Variant::Shax, Pattern::Plain, rules),
    }
}

const fn shax_options(short_draw: ShortDraw, flying: Flying, safety: Safety) -> [RuleOption; 5] {
    [
        Remake::Free.option(),
        short_draw.option(),
        flying.option(),
        safety.option(),
        Shots::One.option(),
    ]
}

/// The Mzansi rules on Lesotho's board. It cannot fill, so `full-board` changes nothing.
const SESOTHO: RuleSet = RuleSet {
    id: "morabaraba-sesotho",
    game: "morabaraba",
    rating: "morabaraba",
    course: "morabaraba-sesotho",
    options: &{
        let [remake, short_draw, flying, safety, shots, full_board] =
            morabaraba_options(Remake::NoShot, ShortDraw::BothThree);
        let centre = Centre::Middle.option();
        [
            remake, short_draw, flying, safety, shots, full_board, centre,
        ]
    },
    topics: sheet::SESOTHO,
    start: |rules| {
        let pattern = match Centre::of(rules) {
            Centre::Middle => Pattern::Sesotho,
            Centre::Any => Pattern::SesothoAnyThree,
        };
        start(Variant::Morabaraba, pattern, rules)
    },
};

#[rustfmt::skip]
pub(crate) const RULE_SETS: &[RuleSet] = &[
    morabaraba("morabaraba", &morabaraba_options(Remake::NoShot, ShortDraw::BothThree)),
    morabaraba("morabaraba-classic", &morabaraba_options(Remake::Free, ShortDraw::Classic)),
    morabaraba("morabaraba-tournament", &morabaraba_options(Remake::Tournament, ShortDraw::Classic)),
    morabaraba("morabaraba-sport", &morabaraba_options(Remake::Sport, ShortDraw::EitherThree)),
    SESOTHO,
    shax("shax", &shax_options(ShortDraw::Classic, Flying::On, Safety::On)),
    shax("shax-traditional", &shax_options(ShortDraw::None, Flying::Off, Safety::Off)),
];
