//! Who is in the room, what they are doing, and putting right a name that the wrong child took.

use kgomo_api::{
    PlayerId, Timestamp,
    room::{Change, Member},
};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::{ROOM, change, part};
use crate::{
    i18n::keyed,
    records,
    widgets::{self, Icon},
};

pub fn list() -> AnyView {
    let members = part(|room| room.members.clone());
    let (chosen, open) = (RwSignal::new(None), RwSignal::new(false));
    let row = move |member: Member| {
        let doing = match (member.joined, member.activity) {
            (None, _) => t!("room-not-in"),
            (Some(_), None) => t!("room-out-of-touch"),
            (Some(_), Some(activity)) => t!(keyed("room-activity", activity)),
        };
        let phone = member
            .joined
            .map(|(number, _)| t!("room-phone", number = number));
        let id = member.player.id;
        let choose = move |_| {
            chosen.set(Some(id));
            open.set(true);
        };
        view! {
            <li>
                <button type="button" disabled=member.joined.is_none() && member.was_taken.is_none() class:away=member.activity.is_none() on:click=choose>
                    {records::badge(&member.player)}
                    <span><b>{doing}</b>" "<small>{phone}</small></span>
                </button>
            </li>
        }
    };
    let sheet = move || chosen.get().and_then(|id| actions(id, open)).into_any();
    view! {
        <ul class="plain room-members">{move || members.get().into_iter().map(row).collect_view()}</ul>
        {widgets::dialog(open, t!("room-wrong-name"), sheet)}
    }
    .into_any()
}

fn clock_time(when: Timestamp) -> String {
    let time = js_sys::Date::new(&JsValue::from(when.0 as f64));
    format!("{:02}:{:02}", time.get_hours(), time.get_minutes())
}

fn actions(id: PlayerId, open: RwSignal<bool>) -> Option<AnyView> {
    let members = ROOM.read_untracked().members.clone();
    let member = members.iter().find(|it| it.player.id == id)?;
    let (name, (device, since)) = (&member.player.name, member.joined.unzip());
    let action = |picture, label: String, question: String, wanted| {
        widgets::button("", Some(picture), label.clone(), move || {
            open.set(false);
            widgets::confirm(question.clone(), label.clone(), move || change(wanted));
        })
    };
    let free = device.map(|_| {
        action(
            Icon::PERSON,
            t!("room-free"),
            t!("room-free-question", name = name),
            Change::Free(id),
        )
    });
    let strike = since.or(member.was_taken).map(|since| {
        let question = t!(
            "room-strike-question",
            name = name,
            time = clock_time(since)
        );
        action(
            Icon::DELETE,
            t!("room-strike"),
            question,
            Change::Strike(id),
        )
    });
    let remove = device.map(|device| {
        let sharers = members
            .iter()
            .filter(|it| it.joined.is_some_and(|(other, _)| other == device));
        let names = Vec::from_iter(sharers.map(|it| &*it.player.name)).join(", ");
        let question = t!("room-remove-question", names = names);
        action(
            Icon::CLOSE,
            t!("room-remove"),
            question,
            Change::RemoveDevice(device),
        )
    });
    Some(vec![Some(records::badge(&member.player)), free, strike, remove].into_any())
}
