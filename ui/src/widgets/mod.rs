//! The parts that every screen is made of. Their looks are in `styles/base.css`.

mod dialog;
mod form;
mod icon;

pub use dialog::{confirm, confirmation, dialog};
pub use form::{
    choices, described_choices, pictured_choices, select, text_area, text_field, toggle,
};
pub use icon::{Icon, icon};

use leptos::prelude::*;

use crate::route;

/// A screen that scrolls, under a bar with its title.
pub fn page(title: String, content: AnyView) -> AnyView {
    view! { {bar(title, ().into_any())} <div class="page">{content}</div> }.into_any()
}

/// The bar at the top of a screen: the way back, the title, and any buttons.
pub fn bar(title: String, buttons: AnyView) -> AnyView {
    subtitled_bar(title, None, buttons)
}

pub fn subtitled_bar(title: String, subtitle: Option<String>, buttons: AnyView) -> AnyView {
    let subtitle = subtitle.map(|text| view! { " "<small><bdi>{text}</bdi></small> });
    document().set_title(&t!("window-title", screen = &title));
    view! {
        <header class="bar">
            {icon_button(Icon::BACK, t!("back"), route::back)}
            <h1 tabindex="-1">{title}{subtitle}</h1>
            {buttons}
        </header>
    }
    .into_any()
}

pub fn card(title: String, content: AnyView) -> AnyView {
    view! { <section class="card stack"><h2>{title}</h2>{content}</section> }.into_any()
}

/// A section that opens and closes. `toggled` hears whether it is now open.
pub fn fold(
    summary: AnyView,
    is_open: bool,
    toggled: Box<dyn Fn(bool)>,
    content: AnyView,
) -> AnyView {
    let toggled = move |event: web_sys::Event| {
        toggled(event_target::<web_sys::Element>(&event).has_attribute("open"))
    };
    view! { <details class="fold" open=is_open on:toggle=toggled><summary>{summary}</summary>{content}</details> }.into_any()
}

/// One picture from a sheet of them, for the eye only: a `face`, an `nguni` or some `stars`.
pub fn sprite(class: &'static str, nth: u32) -> AnyView {
    view! { <span class=class style=("--nth", nth.to_string())></span> }.into_any()
}

/// A picture, and a heading with a line under it.
pub fn captioned(picture: AnyView, heading: String, line: String) -> AnyView {
    view! { {picture}<span class="captioned"><b>{heading}</b>" "<small>{line}</small></span> }
        .into_any()
}

/// A link to a screen, around anything.
pub fn link_around(class: &'static str, path: &str, content: AnyView) -> AnyView {
    view! { <a class=class href=route::href(path)>{content}</a> }.into_any()
}

/// A button around anything. `label` names it if its content has no words.
pub fn button_around(
    class: &'static str,
    label: Option<String>,
    content: AnyView,
    press: Box<dyn Fn()>,
) -> AnyView {
    view! { <button type="button" class=class aria-label=label on:click=move |_| press()>{content}</button> }.into_any()
}

/// A box for the style sheet to lay out.
pub fn group(class: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{parts}</div> }.into_any()
}

/// Parts that a screen reader hears as one picture.
pub fn picture(class: &'static str, label: String, content: AnyView) -> AnyView {
    view! { <div class=class role="img" aria-label=label>{content}</div> }.into_any()
}

/// What stands where a list has nothing in it yet.
pub fn empty(picture: Icon, text: String) -> AnyView {
    view! { <div class="empty">{icon(picture)}<p>{text}</p></div> }.into_any()
}

pub fn loading() -> AnyView {
    view! { <div class="loading" role="img" aria-label=t!("loading")></div> }.into_any()
}

/// They fall over the whole screen, once, for a win.
pub fn petals() -> AnyView {
    view! { <div class="petals" inner_html="<i></i>".repeat(24)></div> }.into_any()
}

/// `class` is `""`, `"primary"`, `"quiet"` or `"danger"`, with any of the screen's own.
pub fn button(
    class: &str,
    picture: Option<Icon>,
    label: String,
    press: impl Fn() + 'static,
) -> AnyView {
    button_if(Signal::stored(true), class, picture, label, press)
}

/// A button that works only while `enabled`. It stays focusable, so the focus is never lost.
pub fn button_if(
    enabled: Signal<bool>,
    class: &str,
    picture: Option<Icon>,
    label: String,
    press: impl Fn() + 'static,
) -> AnyView {
    fn erased(
        enabled: Signal<bool>,
        class: &str,
        picture: Option<Icon>,
        label: String,
        press: Box<dyn Fn()>,
    ) -> AnyView {
        let tip = class.contains("icon-only").then(|| label.clone());
        let press = move |_| {
            if enabled.get_untracked() {
                press();
            }
        };
        view! {
            <button type="button" class=format!("button {class}") title=tip aria-disabled=move || (!enabled.get()).then_some("true") on:click=press>
                {picture.map(icon)}
                <span class="label">{label}</span>
            </button>
        }
        .into_any()
    }
    erased(enabled, class, picture, label, Box::new(press))
}

/// A button whose label is for screen readers and tooltips.
pub fn icon_button(picture: Icon, label: String, press: impl Fn() + 'static) -> AnyView {
    button("quiet icon-only", Some(picture), label, press)
}

/// A link to a screen, with the look of a [`button`]. A guest is shown none to the teacher's.
pub fn link(class: &str, picture: Option<Icon>, label: String, path: &str) -> AnyView {
    if !crate::room::may_visit(path) {
        return ().into_any();
    }
    let tip = class.contains("icon-only").then(|| label.clone());
    view! {
        <a class=format!("button {class}") title=tip href=route::href(path)>{picture.map(icon)}<span class="label">{label}</span></a>
    }
    .into_any()
}
