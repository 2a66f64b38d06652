//! The parts that every screen is made of. Their looks are in `styles/base.css`.

mod dialog;
mod form;
mod icon;

pub use dialog::{confirm, confirmation, dialog};
pub use form::{choices, described_choices, pictured_choices, text_field, toggle};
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
