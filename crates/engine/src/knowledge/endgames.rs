//! Perfect play with three cows against three or four.
//!
//! A table lists only the positions that are lost for the side to move, one of each set of mirror
//! images. A position is won if a move leads to one of those, which the search sees for itself.

use std::sync::OnceLock;

use kgomo_rules::{Bitboard, Game, Rules, mill::Mill};

use crate::data::{Read, body};

/// A table is this, then a number for each lost position in the order of their keys: how far its
/// key is from the one before, times [`PLIES`], plus its plies to the next shot. A number is written
/// seven bits to a byte, lowest first, with the top bit set in all but its last.
const HEADER: &[u8] = b"kgomo-endgames 1\n";
const PLIES: u64 = 64;
const MOST_COWS: u8 = 7;
/// Three against three is drawn after this many plies, under every rule set that has a table.
const LAST_PLIES: u8 = 20;
const MOST_MIRRORS: usize = 16;

static MZANSI: Endgames = Endgames::new(data!("morabaraba.endgames"));
static CLASSIC: Endgames = Endgames::new(data!("morabaraba-classic.endgames"));
static SPORT: Endgames = Endgames::new(data!("morabaraba-sport.endgames"));
static SESOTHO: Endgames = Endgames::new(data!("morabaraba-sesotho.endgames"));
static SHAX: Endgames = Endgames::new(data!("shax.endgames"));

/// What a table says of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Listed {
    /// In at most this many plies.
    Lost(u8),
    DrawnOrWon,
}

pub(crate) struct Endgames {
    read: Read,
    /// Each loss is its key times [`PLIES`], plus its plies.
    losses: OnceLock<(Mirrors, Vec<u64>)>,
}

impl Endgames {
    const fn new(read: Read) -> Endgames {
        let losses = OnceLock::new();
        Endgames { read, losses }
    }

    /// The tournament rule of re-making acts only just after a shot, so it shares the classic table.
    pub fn of(rules: Rules) -> Option<&'static Endgames> {
        match rules.id() {
            _ if rules.is_house() => None,
            "morabaraba" => Some(&MZANSI),
            "morabaraba-classic" | "morabaraba-tournament" => Some(&CLASSIC),
            "morabaraba-sport" => Some(&SPORT),
            "morabaraba-sesotho" => Some(&SESOTHO),
            "shax" => Some(&SHAX),
            _ => None,
        }
    }

    /// Whether the cows are few enough, and all on the board.
    #[inline]
    pub fn reaches(game: &Mill) -> bool {
        let (mover, other) = (game.turn(), !game.turn());
        game.herd(mover) + game.herd(other) <= MOST_COWS && game.hand(mover) + game.hand(other) == 0
    }

    /// `None` with too many cows, or while the re-making rule remembers a move from before the
    /// last shot. The game must not be over.
    pub fn look_up(&self, game: &Mill) -> Option<Listed> {
        let (mover, other) = (game.turn(), !game.turn());
        let mut before_the_shot = [mover, other]
            .into_iter()
            .take(2 - game.repeatable_plies().min(2));
        if !Endgames::reaches(game) || before_the_shot.any(|side| !game.remembered(side).is_empty())
        {
            return None;
        }
        let load = || (Mirrors::new(game), read(body((self.read)(), HEADER)));
        let (mirrors, losses) = self.losses.get_or_init(load);
        let found = losses.binary_search_by_key(&mirrors.key(game), |loss| loss / PLIES);
        Some(match found.map(|at| (losses[at] % PLIES) as u8) {
            Ok(plies) if plies > game.plies_to_draw() => Listed::DrawnOrWon,
            Ok(plies) if ends_with_the_shot(game, plies) => Listed::Lost(plies),
            Ok(plies) => Listed::Lost(plies + LAST_PLIES),
            Err(_) => Listed::DrawnOrWon,
        })
    }
}

/// Whether the next shot of a lost position is sure to be the last. With seven cows it may leave
/// three against three, even if the loser fires it.
fn ends_with_the_shot(game: &Mill, plies: u8) -> bool {
    let (mover, other) = (game.turn(), !game.turn());
    let cannot_shoot = || {
        let mut moves = game.legal_moves().into_iter();
        moves.all(|legal| game.after(legal).herd(other) == game.herd(other))
    };
    game.herd(mover) == 3 && (game.herd(other) == 3 || plies == 2 && cannot_shoot())
}

fn read(bytes: &[u8]) -> Vec<u64> {
    let mut key = 0;
    let loss = |bytes: &[u8]| {
        let number = (bytes.iter().rev()).fold(0, |high, byte| high << 7 | u64::from(byte & 127));
        key += number / PLIES;
        key * PLIES + number % PLIES
    };
    bytes
        .split_inclusive(|&byte| byte < 128)
        .map(loss)
        .collect()
}

/// The file of these keys and their plies to the next shot. `None` if a loss takes too long for it.
pub(crate) fn write(mut losses: Vec<(u64, u8)>) -> Option<Vec<u8>> {
    losses.sort_unstable();
    let (mut file, mut last) = (HEADER.to_vec(), 0);
    for (key, plies) in losses {
        let plies = Some(u64::from(plies)).filter(|&plies| plies < PLIES)?;
        let mut number = (key - std::mem::replace(&mut last, key)) * PLIES + plies;
        while number >= 128 {
            file.push(number as u8 | 128);
            number >>= 7;
        }
        file.push(number as u8);
    }
    Some(file)
}

/// Where each point goes in each of a board's mirrors.
pub(crate) struct Mirrors(Box<[[u32; MOST_MIRRORS]; 32]>);

impl Mirrors {
    pub fn new(game: &Mill) -> Mirrors {
        let images = |spot: usize| {
            std::array::from_fn(|mirror| game.board().mirror(Bitboard(1 << spot), mirror).0)
        };
        Mirrors(Box::new(std::array::from_fn(images)))
    }

    #[inline]
    fn images(&self, points: Bitboard) -> [u32; MOST_MIRRORS] {
        points.iter().fold([0; _], |images, spot| {
            std::array::from_fn(|mirror| images[mirror] | self.0[spot.index()][mirror])
        })
    }

    /// The same for positions that differ only by a mirror, the colours, or the count of quiet moves.
    pub fn key(&self, game: &Mill) -> u64 {
        let (mover, other) = (game.turn(), !game.turn());
        let parts = [
            game.remembered(mover),
            game.remembered(other),
            game.cows(mover),
            game.cows(other),
        ];
        let images = parts.map(|part| self.images(part));
        let whole = |mirror: usize| {
            let parts = images.iter();
            parts.fold(0, |whole, part| whole << 32 | u128::from(part[mirror]))
        };
        let least = (0..MOST_MIRRORS).min_by_key(|&mirror| whole(mirror));
        let ranks = images.map(|part| rank(Bitboard(part[least.unwrap_or_default()])));
        ranks.into_iter().fold(0, |key, rank| key << 14 | rank)
    }
}

/// Numbers the sets of up to four of 25 points: the smaller sets first. All are under 2 to the 14th.
#[inline]
fn rank(set: Bitboard) -> u64 {
    const SMALLER_SETS: [u64; 5] = [0, 1, 26, 326, 2_626];
    let mut points = set.iter().map(|spot| spot.index() as i64);
    let [a, b, c, d] = [(); 4].map(|()| points.next().unwrap_or_default());
    let among_its_size =
        a + b * (b - 1) / 2 + c * (c - 1) * (c - 2) / 6 + d * (d - 1) * (d - 2) * (d - 3) / 24;
    SMALLER_SETS[usize::from(set.len())] + among_its_size as u64
}
