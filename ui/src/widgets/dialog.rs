use std::{cell::RefCell, sync::Arc};

use leptos::{html, prelude::*};

use super::{Icon, button, icon_button};
use crate::{focus, lasting::Lasting, route, toast};

/// A modal sheet, built each time that `open` becomes true. Escape and a tap outside close it.
pub fn dialog(
    open: RwSignal<bool>,
    title: String,
    content: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(
        open: RwSignal<bool>,
        title: String,
        content: Arc<dyn Fn() -> AnyView + Send + Sync>,
    ) -> AnyView {
        let node = NodeRef::<html::Dialog>::new();
        let is_open = Memo::new(move |_| open.get());
        Effect::new(move || match node.get() {
            Some(node) if is_open.get() => _ = node.show_modal(),
            Some(node) => node.close(),
            None => {}
        });
        let label = title.clone();
        let sheet = move || {
            is_open.get().then(|| {
                focus::settle();
                view! {
                    <div class="sheet">
                        <header>
                            <h2 tabindex="-1">{title.clone()}</h2>
                            {icon_button(Icon::CLOSE, t!("close"), move || open.set(false))}
                        </header>
                        <div class="stack sheet-body" tabindex="0" role="group" aria-label=title.clone()>{untrack(|| content())}</div>
                    </div>
                    // A modal dialog covers and silences the page's own.
                    {toast::region()}
                }
            })
        };
        let outside = move |event: web_sys::MouseEvent| {
            if event.target() == event.current_target() {
                open.set(false);
            }
        };
        view! { <dialog node_ref=node aria-label=label on:close=move |_| _ = open.try_set(false) on:click=outside>{sheet}</dialog> }.into_any()
    }
    erased(open, title, Arc::new(content))
}

/// The question being asked, and the label of the button that says yes.
static QUESTION: Lasting<Option<(String, String)>> = Lasting::new();

thread_local! {
    static ON_YES: RefCell<Option<Box<dyn FnOnce()>>> = const { RefCell::new(None) };
}

/// Asks before something that cannot be taken back.
pub fn confirm(question: String, yes: String, on_yes: impl FnOnce() + 'static) {
    let asker = Owner::current();
    ON_YES.set(Some(Box::new(move || {
        asker.unwrap_or_default().with(on_yes)
    })));
    QUESTION.set(Some((question, yes)));
}

/// Where [`confirm`] asks.
pub fn confirmation() -> impl IntoView {
    move || {
        let (question, yes) = QUESTION.get()?;
        let open = RwSignal::new(true);
        let agree = move || {
            open.set(false);
            if let Some(on_yes) = ON_YES.take() {
                on_yes();
            }
        };
        Effect::new(move |path: Option<String>| {
            if path.is_some() {
                open.set(false);
            }
            route::path()
        });
        Some(dialog(open, yes.clone(), move || {
            view! {
                <p>{question.clone()}</p>
                <div class="row end">
                    {button("", None, t!("cancel"), move || open.set(false))}
                    {button("primary", None, yes.clone(), agree)}
                </div>
            }
            .into_any()
        }))
    }
}
