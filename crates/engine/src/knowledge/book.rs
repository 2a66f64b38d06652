//! The opening books: placements that a long search has found to be best.

use std::sync::OnceLock;

use kgomo_rules::{Game, Rules};

use crate::data::{Read, body};

/// A book is this, then the [`key`] of each of its moves in rising order, as eight bytes, highest first.
const HEADER: &[u8] = b"kgomo-book 1\n";
/// No book has a move from later in a game than this.
pub(crate) const PLIES: usize = 20;

static MORABARABA: Book = Book::new(data!("morabaraba.book"));
static SESOTHO: Book = Book::new(data!("morabaraba-sesotho.book"));
static SHAX: Book = Book::new(data!("shax.book"));

pub(crate) struct Book {
    read: Read,
    keys: OnceLock<&'static [[u8; 8]]>,
}

impl Book {
    const fn new(read: Read) -> Book {
        let keys = OnceLock::new();
        Book { read, keys }
    }

    /// The rule sets of one board place alike, and share a book. Traditional Shax has none, since
    /// its mills protect nothing and its last cows do not fly.
    pub fn of(rules: Rules) -> Option<&'static Book> {
        match rules.course() {
            _ if rules.is_house() => None,
            "morabaraba" => Some(&MORABARABA),
            "morabaraba-sesotho" => Some(&SESOTHO),
            "shax" if rules.id() == "shax" => Some(&SHAX),
            _ => None,
        }
    }

    /// The moves that are as good as one another here, mirror images and all.
    pub fn moves<G: Game>(&self, game: &G) -> Vec<G::Move> {
        let keys = (self.keys).get_or_init(|| body((self.read)(), HEADER).as_chunks().0);
        let (from, mut moves) = (likeness(game), game.legal_moves());
        moves.retain(|&legal| {
            let key = key(from, likeness(&game.after(legal)));
            keys.binary_search(&key.to_be_bytes()).is_ok()
        });
        moves
    }
}

/// The same for a position and its mirror images.
pub(crate) fn likeness<G: Game>(game: &G) -> u64 {
    let keys = (0..game.symmetries()).map(|mirror| game.mirrored(mirror).table_key(0));
    keys.min().unwrap_or_default()
}

/// Names the move between positions of these two likenesses.
pub(crate) fn key(from: u64, to: u64) -> u64 {
    from.rotate_left(32) ^ to
}

pub(crate) fn write(mut keys: Vec<u64>) -> Vec<u8> {
    keys.sort_unstable();
    let bytes = keys.into_iter().flat_map(u64::to_be_bytes);
    HEADER.iter().copied().chain(bytes).collect()
}
