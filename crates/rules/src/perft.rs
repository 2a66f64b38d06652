use crate::{Game, History, history::DRAWING_REPEATS};

impl<G: Game> History<G> {
    /// Counts the ways to play exactly `depth` more moves. A finished game has none.
    pub(crate) fn perft(&self, depth: u8) -> u64 {
        let earlier = &self.states()[..self.moves().len()];
        let mut keys = earlier.iter().map(G::repetition_key).collect();
        count(self.current(), depth, &mut keys)
    }
}

fn count<G: Game>(game: &G, depth: u8, earlier: &mut Vec<u64>) -> u64 {
    if depth == 0 {
        return 1;
    }
    let key = game.repetition_key();
    let recent = earlier.iter().rev().take(game.repeatable_plies());
    if recent.filter(|&&old| old == key).count() + 1 >= DRAWING_REPEATS || game.outcome().is_some()
    {
        return 0;
    }
    if depth == 1 {
        return game.count_moves() as u64;
    }
    let mut leaves = 0;
    earlier.push(key);
    game.for_each_move(|legal| leaves += count(&game.after(legal), depth - 1, earlier));
    earlier.pop();
    leaves
}
