//! Whether a session has the right that a command declares.

use kgomo_api::{Error, GameId, PlayerId};

use crate::{context::Context, diketo, pin, play, players, route::Right};

pub async fn check(cx: &Context, right: Right) -> Result<(), Error> {
    let concerned = match (right, cx.session.guest) {
        (Right::Teacher, _) => return pin::guard(cx).await,
        (Right::Anyone, _) | (_, None) => return Ok(()),
        (Right::Device, _) => Vec::new(),
        (Right::Player(player), _) => vec![player],
        (Right::Seated(game), _) => seated(cx, game).await?,
    };
    for player in concerned {
        if players::act_for(cx, Some(player)).await.is_ok() {
            return Ok(());
        }
    }
    Err(Error::NotAllowed)
}

async fn seated(cx: &Context, game: GameId) -> Result<Vec<PlayerId>, Error> {
    match play::load(cx, game).await {
        Ok(saved) => Ok(saved.people().collect()),
        Err(_) => diketo::people(cx, game).await,
    }
}
