//! Coming in: the code, unless the QR code gave it, and then one's own name.

use std::cell::RefCell;

use kgomo_api::{
    Error,
    room::{self, GetInstaller, JoinRoom, ListNames, Name},
};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    backend, focus, host, records, route, settings, toast,
    widgets::{self, Icon},
    words,
};

/// With more names than this, typing narrows them down.
const SHOWN_WITHOUT_SEARCH: usize = 60;

thread_local! {
    /// It is kept while the page lasts, so that a second child on this phone need not give it.
    static CODE: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn remember_code(code: &str) {
    CODE.set(code.into());
}

#[derive(Clone, Copy)]
struct Door {
    /// `None` until a code has been accepted.
    names: RwSignal<Option<Vec<Name>>>,
    problem: RwSignal<String>,
    is_asking: RwSignal<bool>,
}

impl Door {
    fn try_code(self, code: String) {
        self.problem.set(String::new());
        backend::spawn(async move {
            let names = backend::call(ListNames { code: code.clone() }).await;
            match &names {
                Ok(_) => remember_code(&code),
                Err(error) => self.problem.set(words::error(error)),
            }
            self.names.set(names.ok());
            self.is_asking.set(false);
            focus::settle();
        });
    }

    fn join(self, Name { player, is_taken }: &Name) {
        if host::children().contains(&player.id) {
            host::switch_to(player.id);
            return route::replace("");
        }
        let (code, player, is_taken) = (CODE.with_borrow(String::clone), player.id, *is_taken);
        // Joining draws the screen afresh, and this must outlast that.
        spawn_local(async move {
            let joining = JoinRoom {
                code: code.clone(),
                player,
                nonce: None,
            };
            match backend::call(joining).await {
                Ok(_) => route::replace(""),
                Err(error) => {
                    toast::error(&error);
                    let is_news = !is_taken || error != Error::Room(room::Error::NameTaken);
                    if is_news && self.names.try_with_untracked(|_| ()).is_some() {
                        self.try_code(code);
                    }
                }
            }
        });
    }
}

pub fn screen() -> AnyView {
    let known = CODE.with_borrow(String::clone);
    let door = Door {
        names: RwSignal::new(None),
        problem: RwSignal::new(String::new()),
        is_asking: RwSignal::new(!known.is_empty()),
    };
    if !known.is_empty() {
        door.try_code(known);
    }
    let typed = RwSignal::new(String::new());
    let shown = Memo::new(move |_| (door.is_asking.get(), door.names.get()));
    let step = move || match shown.get() {
        (true, _) => widgets::loading(),
        (_, None) => code_form(door, typed),
        (_, Some(names)) => name_list(door, names),
    };
    let installer = RwSignal::new(None);
    backend::spawn(
        async move { installer.set(backend::call(GetInstaller {}).await.ok().flatten()) },
    );
    let download = move || {
        let name: String = installer.get()?;
        let label = t!("room-download", file = &name);
        Some(view! {
            <a class="button" href="installer" download=name>
                {widgets::icon(Icon::SAVE)}
                <span class="label">{label}</span>
            </a>
        })
    };
    let choosing = RwSignal::new(false);
    let language = widgets::button("quiet", Some(Icon::GLOBE), t!("language-name"), move || {
        choosing.set(true)
    });
    let bar = match host::children().is_empty() {
        true => {
            document().set_title(&t!("window-title", screen = t!("room-join")));
            view! { <header class="bar room-first"><h1 tabindex="-1">{t!("room-join")}</h1>{language}</header> }.into_any()
        }
        false => widgets::bar(t!("room-add-child"), ().into_any()),
    };
    view! {
        {bar}
        <div class="page">{step}{download}</div>
        {widgets::dialog(choosing, t!("setting-language"), settings::language_picker)}
    }
    .into_any()
}

/// It asks the room for nothing, as nothing answers.
pub fn closed_screen() -> AnyView {
    remember_code("");
    view! {
        <div class="page other-tab">
            {widgets::icon(Icon::CLASS)}
            <h1 tabindex="-1" data-first-focus="">{t!("room-error-closed")}</h1>
            {widgets::link("primary big", None, t!("room-join"), "join")}
        </div>
    }
    .into_any()
}

fn code_form(door: Door, typed: RwSignal<String>) -> AnyView {
    let fields = view! {
        <label class="field room-typed">
            <span>{t!("room-type-code")}</span>
            <input type="text" autocomplete="off" autocapitalize="characters" spellcheck="false" maxlength="40" data-first-focus="" prop:value=typed on:input=move |event| typed.set(event_target_value(&event)) />
        </label>
        <p class="problem" role="alert">{door.problem}</p>
    };
    let submit = move || {
        if !typed.read_untracked().trim().is_empty() {
            door.try_code(typed.get_untracked());
        }
    };
    let form = records::form(vec![fields.into_any()], t!("room-go-in"), Box::new(submit));
    view! { <section class="card">{form}</section> }.into_any()
}

fn name_list(door: Door, names: Vec<Name>) -> AnyView {
    let typed = RwSignal::new(String::new());
    let search = (names.len() > SHOWN_WITHOUT_SEARCH)
        .then(|| widgets::text_field(t!("records-find"), typed));
    let chips = move || {
        let found = names
            .iter()
            .filter(|name| records::is_found_by(&name.player, &typed.read()));
        let chip = |name: &Name| {
            let (taken, chosen) = (name.is_taken, name.clone());
            view! {
                <button type="button" class="player-chip" class:taken=taken on:click=move |_| door.join(&chosen)>
                    {records::badge(&name.player)}
                    {taken.then(|| view! { <small>{t!("room-name-taken")}</small> })}
                </button>
            }
        };
        found.map(chip).collect_view()
    };
    let list = view! { {search} <div class="player-chips room-names">{chips}</div> };
    widgets::card(t!("room-tap-name"), list.into_any())
}
