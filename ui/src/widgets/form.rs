use std::{cell::Cell, rc::Rc};

use leptos::prelude::*;

/// A row of radio buttons.
pub fn choices<T>(
    legend: String,
    options: Vec<(T, String)>,
    chosen: Signal<T>,
    choose: impl Fn(T) + 'static,
) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let options = options
        .into_iter()
        .map(|(value, label)| (value, label, String::new()));
    described_choices(legend, options.collect(), chosen, choose)
}

/// Radio buttons, one under another if any has a line that describes it.
pub fn described_choices<T>(
    legend: String,
    options: Vec<(T, String, String)>,
    chosen: Signal<T>,
    choose: impl Fn(T) + 'static,
) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    pictured_choices(legend, options, Vec::new(), chosen, choose)
}

/// The same, each beside the picture at that address.
pub fn pictured_choices<T>(
    legend: String,
    options: Vec<(T, String, String)>,
    pictures: Vec<String>,
    chosen: Signal<T>,
    choose: impl Fn(T) + 'static,
) -> AnyView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let (values, labels): (Vec<T>, _) = options
        .into_iter()
        .map(|(value, label, line)| (value, (label, line)))
        .unzip();
    let listed = values.clone();
    // Two choices may have one value, as two names for the same house rules do.
    let tapped = RwSignal::new(0);
    let index = Signal::derive(move || {
        let chosen = chosen.read();
        let is_chosen = |index: &usize| listed.get(*index) == Some(&*chosen);
        [tapped.get()]
            .into_iter()
            .chain(0..listed.len())
            .find(is_chosen)
    });
    let choose = move |index: usize| {
        tapped.set(index);
        choose(values[index].clone());
    };
    radios(legend, labels, pictures, index, Rc::new(choose))
}

fn radios(
    legend: String,
    labels: Vec<(String, String)>,
    pictures: Vec<String>,
    chosen: Signal<Option<usize>>,
    choose: Rc<dyn Fn(usize)>,
) -> AnyView {
    thread_local!(static GROUPS: Cell<u32> = const { Cell::new(0) });
    let group = format!("choice-{}", GROUPS.replace(GROUPS.get() + 1));
    let described = labels.iter().any(|(_, line)| !line.is_empty());
    let options = labels.into_iter().enumerate().map(|(index, (label, line))| {
        let choose = choose.clone();
        let picture = pictures.get(index).map(|address| view! { <img src=address.clone() alt="" /> });
        view! {
            <label class="choice">
                <input type="radio" name=group.clone() prop:checked=move || chosen.get() == Some(index) on:change=move |_| choose(index) />
                <span>{picture}<b>{label}</b>{(!line.is_empty()).then(|| view! { <small>{line}</small> })}</span>
            </label>
        }
    });
    view! {
        <fieldset class="choices" class:described=described class:pictured=!pictures.is_empty()>
            <legend>{legend}</legend>
            <div>{options.collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

pub fn toggle(label: String, on: Signal<bool>, set: impl Fn(bool) + 'static) -> AnyView {
    fn erased(label: String, on: Signal<bool>, set: Box<dyn Fn(bool)>) -> AnyView {
        view! {
            <label class="toggle">
                <span>{label}</span>
                <input type="checkbox" role="switch" prop:checked=on on:change=move |event| set(event_target_checked(&event)) />
            </label>
        }
        .into_any()
    }
    erased(label, on, Box::new(set))
}

/// One line of text. Put it in a `<form>` for Enter to submit it.
pub fn text_field(label: String, value: RwSignal<String>) -> AnyView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input type="text" autocomplete="off" spellcheck="false" prop:value=value on:input=move |event| value.set(event_target_value(&event)) />
        </label>
    }
    .into_any()
}

/// Several lines of text.
pub fn text_area(label: String, value: RwSignal<String>) -> AnyView {
    view! {
        <label class="field">
            <span>{label}</span>
            <textarea rows="3" spellcheck="false" prop:value=value on:input=move |event| value.set(event_target_value(&event))></textarea>
        </label>
    }
    .into_any()
}

/// A closed list. `chosen` is a place among the options.
pub fn select(
    label: String,
    options: Vec<String>,
    chosen: impl Into<Signal<usize>>,
    choose: Box<dyn Fn(usize)>,
) -> AnyView {
    let chosen = chosen.into();
    let options = options.into_iter().enumerate().map(|(at, text)| {
        view! { <option value=at.to_string() prop:selected=move || chosen.get() == at>{text}</option> }
    });
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=move |event| choose(event_target_value(&event).parse().unwrap_or_default())>{options.collect_view()}</select>
        </label>
    }
    .into_any()
}
