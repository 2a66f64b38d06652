use kgomo_rules::Rules;

use crate::score::Value;

/// How hard the computer tries, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    const LOWEST: Level = Level(1);
    pub const HIGHEST: Level = Level(LEVELS as u8);

    pub const fn new(number: u8) -> Option<Level> {
        if number >= Level::LOWEST.0 && number <= Level::HIGHEST.0 {
            Some(Level(number))
        } else {
            None
        }
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    pub(crate) fn effort(self, rules: Rules) -> Effort {
        let ladder = match rules.course() {
            "morabaraba" => &MORABARABA,
            "morabaraba-sesotho" => &SESOTHO,
            "moruba-traditional" if rules.id() == rules.course() => &TRADITIONAL,
            "moruba-traditional" => &MEFUVHA_AND_TSORO,
            "shax" => &SHAX,
            "moruba" => &MORUBA,
            _ => &OTHER_GAMES,
        };
        ladder[usize::from(self.0 - 1)]
    }
}

/// What sets one level apart from the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// Moves in a hundred that are played at a glance, with no thought for the reply.
    pub careless: u32,
    /// How far the other moves are searched.
    pub nodes: u64,
    /// The most by which a searched move may seem better than it is.
    pub noise: Value,
    /// The nodes that it searches instead with a network, if it uses one and the board has one.
    pub trained_nodes: Option<u64>,
}

const LEVELS: usize = 8;

const fn effort(careless: u32, nodes: u64, noise: Value) -> Effort {
    Effort {
        careless,
        nodes,
        noise,
        trained_nodes: Some(nodes),
    }
}

/// A level that only counts seeds.
const fn counting(careless: u32, nodes: u64, noise: Value) -> Effort {
    Effort {
        trained_nodes: None,
        ..effort(careless, nodes, noise)
    }
}

/// A network sees so much more than a count of seeds does that it needs fewer nodes for its step.
const fn trained(nodes: u64, or_else: Effort) -> Effort {
    Effort {
        trained_nodes: Some(nodes),
        ..or_else
    }
}

const MORABARABA: [Effort; LEVELS] = [
    effort(100, 0, 0),
    effort(52, 0, 100),
    effort(28, 80, 85),
    effort(13, 250, 65),
    effort(4, 900, 45),
    effort(0, 3_500, 28),
    effort(0, 25_000, 12),
    effort(0, 300_000, 0),
];

const SESOTHO: [Effort; LEVELS] = [
    effort(100, 0, 0),
    effort(52, 0, 100),
    effort(28, 80, 85),
    effort(15, 200, 70),
    effort(6, 700, 50),
    effort(1, 3_000, 30),
    effort(0, 18_000, 12),
    effort(0, 120_000, 0),
];

const SHAX: [Effort; LEVELS] = [
    effort(100, 0, 0),
    effort(55, 0, 100),
    effort(28, 100, 80),
    effort(12, 400, 60),
    effort(5, 1_200, 45),
    effort(1, 4_500, 30),
    effort(0, 22_000, 12),
    effort(0, 200_000, 0),
];

const MORUBA: [Effort; LEVELS] = [
    counting(100, 0, 0),
    counting(38, 100, 100),
    counting(15, 200, 70),
    counting(5, 450, 50),
    counting(2, 1_000, 40),
    counting(0, 2_200, 20),
    trained(450, counting(0, 5_500, 10)),
    trained(1_000, counting(0, 15_000, 0)),
];

const TRADITIONAL: [Effort; LEVELS] = [
    counting(100, 0, 0),
    counting(55, 200, 200),
    counting(28, 400, 150),
    counting(12, 1_000, 100),
    counting(4, 2_500, 70),
    counting(0, 7_000, 40),
    trained(1_900, counting(0, 23_000, 15)),
    trained(10_000, counting(0, 75_000, 0)),
];

/// Depth counts for less from these starts, so the steps are longer.
const MEFUVHA_AND_TSORO: [Effort; LEVELS] = [
    counting(100, 0, 0),
    counting(58, 150, 200),
    counting(30, 300, 150),
    counting(13, 800, 110),
    counting(4, 2_200, 70),
    counting(0, 7_000, 40),
    trained(1_400, counting(0, 30_000, 15)),
    trained(12_000, counting(0, 200_000, 0)),
];

const OTHER_GAMES: [Effort; LEVELS] = [
    effort(100, 0, 0),
    effort(70, 50, 100),
    effort(45, 100, 100),
    effort(25, 200, 100),
    effort(12, 500, 100),
    effort(5, 2_000, 50),
    effort(2, 10_000, 20),
    effort(0, 100_000, 0),
];
