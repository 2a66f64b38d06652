//! What a game must tell a network, to be judged by one and to train one.

use kgomo_rules::Game;

use super::net::{Input, Net, Shape};
use crate::score::Value;

pub(crate) trait Learnt: Game {
    const SHAPE: Shape;
    /// The estimate at which the odds of winning are e to 1.
    const LOGIT: Value;
    type Bytes: AsRef<[u8]>;

    /// The built-in network, if one has been trained for this board.
    fn net(&self) -> Option<&'static Net>;

    fn input(&self) -> Input<Self::Bytes>;

    /// What the pieces are worth before the network has its say. It keeps a won game moving forward.
    fn material(&self) -> Value;

    /// Plies since a piece was last placed or taken.
    fn lull(&self) -> usize;
}
