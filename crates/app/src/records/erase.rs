//! Taking deleted players off the disk, after a deletion and after each merge.

use std::collections::BTreeSet;

use kgomo_api::{Error, PlayerId, records::DeletePlayer};

use super::{guard, kinds, pages, players, roll::follow_whoever_is_playing};
use crate::{App, diketo, play};

/// Deleted players, and everyone who was merged into them. A player who is merely unknown, as
/// after damage, is not among them.
pub struct Deleted(pub(super) BTreeSet<PlayerId>);

impl Deleted {
    pub fn has(&self, player: PlayerId) -> bool {
        self.0.contains(&player)
    }

    /// Whether a game of these players is left with none of them.
    pub fn has_all(&self, players: impl IntoIterator<Item = PlayerId>) -> bool {
        let mut players = players.into_iter().peekable();
        players.peek().is_some() && players.all(|player| self.has(player))
    }
}

pub async fn delete(app: &App, DeletePlayer { player }: DeletePlayer) -> Result<(), Error> {
    guard(app).await?;
    let players = players(app).await;
    let mut deleted = players.deleted();
    deleted.0.extend(players.aliases(players.find(player)?.id));
    erase(app, &deleted).await;
    Ok(())
}

pub async fn erase(app: &App, deleted: &Deleted) {
    if !deleted.0.is_empty() {
        erase_documents(app, deleted).await;
    }
    follow_whoever_is_playing(app).await;
}

/// The players themselves go last, so that a deletion that is cut short can be seen and done again.
async fn erase_documents(app: &App, deleted: &Deleted) {
    play::erase(app, deleted).await;
    diketo::erase(app, deleted).await;
    pages::delete(app, |_, result| deleted.has_all(result.people())).await;
    for kind in kinds() {
        let Some(erase) = kind.erase else { continue };
        for key in kind.keys(app).await {
            erase(app, &key, deleted).await;
        }
    }
}
