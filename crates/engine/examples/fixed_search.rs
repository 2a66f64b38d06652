//! Five million nodes of Morabaraba with no clock or output, so that the very same work can be
//! timed from outside as a native program and as wasm.

use kgomo_engine::Engine;
use kgomo_rules::{Playthrough, RulesError};

fn main() -> Result<(), RulesError> {
    let game = Playthrough::new("morabaraba-sport".parse()?);
    for _ in 0..10 {
        std::hint::black_box(Engine::new().best(&game, 500_000, &|| false));
    }
    Ok(())
}
