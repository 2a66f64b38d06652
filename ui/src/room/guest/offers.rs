//! A challenge, a rematch, a draw or a take-back, as each of the two children sees it.

use kgomo_api::{
    Error, PlayerId,
    play::{Act, Action, GameView, PlayOn, Rematch},
    room::{Answer, DeclineOffer, Offer, Proposal},
};
use leptos::{prelude::*, task::spawn_local};

use super::lobby;
use crate::{backend, play, room, route, toast, widgets, words};

pub fn sheets() -> AnyView {
    // Two children who share this phone have agreed already.
    let is_from_afar = |offer: &&Offer| !room::acts_for(Some(offer.other.id));
    let theirs = lobby::part(move |lobby| lobby.offers.iter().find(is_from_afar).cloned());
    let own = lobby::part(move |lobby| {
        let offer = lobby.own_offer.iter().find(is_from_afar);
        Some((lobby.player.id, offer.cloned()))
    });
    // The first lobby after a reload is no news.
    Effect::watch(
        move || own.get(),
        |now, before, _| {
            if let (Some((_, Some(offer))), Some(Some(_))) = (now, before) {
                hear_answer(offer);
            }
        },
        false,
    );
    let waiting = move || {
        let (player, offer) = own.get()?;
        let offer = offer.filter(|it| it.answer.is_none() && begins_a_game(&it.proposal))?;
        Some(untrack(|| waiting(player, &offer)))
    };
    view! { {waiting} {move || theirs.get().map(|offer| untrack(|| question(offer)))} }.into_any()
}

/// Whether this child waits for an answer about a draw or a take-back.
pub fn is_asking() -> Signal<bool> {
    let waits = |it: &Offer| it.answer.is_none() && !begins_a_game(&it.proposal);
    let asking = lobby::part(move |lobby| lobby.own_offer.as_ref().map(waits));
    Signal::derive(move || asking.get() == Some(true))
}

fn begins_a_game(proposal: &Proposal) -> bool {
    !matches!(proposal, Proposal::Draw(..) | Proposal::TakeBack(..))
}

fn hear_answer(offer: &Offer) {
    match offer.answer {
        Some(Answer::Begun(game)) => route::replace_or_go(&format!("game/{game}")),
        Some(Answer::Declined) => toast::show(t!("room-declined", name = &offer.other.name)),
        None => {}
    }
}

/// A sheet whose closing, by any means, declines or withdraws that child's offer.
fn sheet(
    from: PlayerId,
    title: String,
    content: impl Fn(RwSignal<bool>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let open = RwSignal::new(true);
    Effect::new(move || {
        if !open.get() {
            spawn_local(async move { _ = backend::call(DeclineOffer { from }).await });
        }
    });
    widgets::dialog(open, title, move || content(open))
}

fn waiting(player: PlayerId, offer: &Offer) -> AnyView {
    sheet(player, t!("room-asked", name = &offer.other.name), |open| {
        widgets::button("", None, t!("cancel"), move || open.set(false))
    })
}

fn question(
    Offer {
        other, proposal, ..
    }: Offer,
) -> AnyView {
    let name = &other.name;
    let title = match &proposal {
        Proposal::Game(game, _) => t!(
            "room-offer-game",
            name = name,
            game = words::game_name(game)
        ),
        Proposal::Rematch(_) => t!("room-offer-rematch", name = name),
        Proposal::PlayOn(_) => t!("room-offer-play-on", name = name),
        Proposal::Draw(..) => t!("room-offer-draw", name = name),
        Proposal::TakeBack(..) => t!("room-offer-take-back", name = name),
    };
    sheet(other.id, title, move |open| {
        let proposal = proposal.clone();
        // The sheet goes with the offer, perhaps before the answer comes.
        let agree = move || {
            let proposal = proposal.clone();
            spawn_local(async move {
                let is_new = begins_a_game(&proposal);
                match accept(proposal).await {
                    Ok(game) if is_new => route::replace_or_go(&play::address(&game)),
                    Ok(_) => {}
                    Err(error) => toast::error(&error),
                }
            });
        };
        view! {
            <div class="row fill">
                {widgets::button("big", None, t!("room-no"), move || open.set(false))}
                {widgets::button("primary big", None, t!("room-yes"), agree)}
            </div>
        }
        .into_any()
    })
}

async fn accept(proposal: Proposal) -> Result<GameView, Error> {
    let act = |game, revision, action| {
        backend::call(Act {
            game,
            revision,
            action,
        })
    };
    match proposal {
        Proposal::Game(_, challenge) => backend::call(challenge).await,
        Proposal::Rematch(game) => backend::call(Rematch { game }).await,
        Proposal::PlayOn(game) => backend::call(PlayOn { game }).await,
        Proposal::Draw(game, revision) => act(game, revision, Action::Draw).await,
        Proposal::TakeBack(game, revision) => act(game, revision, Action::Undo).await,
    }
}
