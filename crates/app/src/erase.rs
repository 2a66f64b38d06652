//! Taking deleted players off the disk, after a deletion and after each merge.

use kgomo_api::{Error, records::DeletePlayer};

use crate::{
    classroom,
    context::Context,
    diketo, notebook, play,
    players::{self, Players},
    progress, results,
};

routes!(delete => Teacher);

async fn delete(cx: &Context, DeletePlayer { player }: DeletePlayer) -> Result<(), Error> {
    let delete = |players: &mut Players| players.delete(player);
    cx.store.update(players::KEY, delete).await?;
    erase(cx).await;
    cx.store.save_or_fail(None).await
}

pub async fn erase(cx: &Context) {
    let (store, players) = (&cx.store, players::all(&cx.store).await);
    if players.has_tombstones() {
        let deleted = players.deleted();
        play::erase(store, &deleted).await;
        diketo::erase(store, &deleted).await;
        progress::erase(store, &deleted).await;
        notebook::mistakes::erase(store, &deleted).await;
        classroom::erase(cx, &deleted).await;
        results::erase_abandoned(store, &players).await;
    }
    players::follow_whoever_is_playing(cx).await;
}
