//! Typed commands, over whichever transport the host has.

use futures::{
    StreamExt,
    channel::{mpsc, oneshot},
    future::LocalBoxFuture,
};
use kgomo_api::{Command, Error, Notice, PlayerId, coach::Deepen, room};
use leptos::{
    prelude::*,
    task::{spawn_local, spawn_local_scoped_with_cancellation},
};
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

use crate::{focus, host, second_tap, toast, widgets, words};

/// How long a watch that has failed waits before it asks again.
pub const RETRY_MS: u32 = 1000;

pub fn call<C: Command>(command: C) -> impl Future<Output = Result<C::Reply, Error>> {
    call_as(None, command)
}

/// On a phone that children share, `player` says whose command it is.
pub async fn call_as<C: Command>(player: Option<PlayerId>, command: C) -> Result<C::Reply, Error> {
    read(exchange(C::NAME, write(&command)?, player).await?)
}

async fn exchange(
    name: &str,
    request: JsValue,
    player: Option<PlayerId>,
) -> Result<JsValue, Error> {
    // The tap that began this search is in the same place as the one that stops it.
    let _unanswered = (name != Deepen::NAME).then(second_tap::command_sent);
    let response = host::send(name, request, player.map(String::from)).await;
    focus::keep();
    unwrap(response.map_err(thrown)?)
}

/// As [`call`], for a command that waits for news, and so holds up no tap.
pub async fn news<C: Command>(command: C) -> Result<C::Reply, Error> {
    read(watched(C::NAME, write(&command)?).await?)
}

/// The answer's notices are shown even if nobody waits for it any longer.
async fn watched(name: &'static str, request: JsValue) -> Result<JsValue, Error> {
    let (sender, reply) = oneshot::channel();
    spawn_local(async move {
        let reply = host::watch(name, request)
            .await
            .map_err(thrown)
            .and_then(unwrap);
        if let Err(why @ Error::Room(room::Error::NotJoined)) = &reply {
            toast::error(why);
        }
        _ = sender.send(reply);
    });
    let reply = reply.await.unwrap_or(Err(Error::Cancelled));
    focus::keep();
    reply
}

fn write(command: &impl Command) -> Result<JsValue, Error> {
    let request = command.serialize(&Serializer::json_compatible());
    request.map_err(garbled)
}

fn thrown(cause: JsValue) -> Error {
    garbled(cause.as_string().unwrap_or_default())
}

/// The reply in an answer that came by another way than [`call`], and the answer's notices.
pub fn reply<T: DeserializeOwned>(answer: JsValue) -> Result<(T, Vec<Notice>), Error> {
    let notices = notices(&answer);
    Ok((read(unwrap(answer)?)?, notices))
}

/// Shows an answer's notices, and gives its reply or its error.
fn unwrap(answer: JsValue) -> Result<JsValue, Error> {
    notices(&answer).into_iter().for_each(toast::notice);
    read::<Option<Error>>(field(&answer, "error"))?.map_or_else(|| Ok(field(&answer, "ok")), Err)
}

fn notices(answer: &JsValue) -> Vec<Notice> {
    read(field(answer, "notices")).unwrap_or_default()
}

fn field(answer: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(answer, &name.into()).unwrap_or_default()
}

fn read<T: DeserializeOwned>(value: JsValue) -> Result<T, Error> {
    serde_wasm_bindgen::from_value(value).map_err(garbled)
}

fn garbled(cause: impl ToString) -> Error {
    Error::Malformed {
        cause: cause.to_string(),
    }
}

/// Runs a task that ends early if the part of the screen that began it goes away.
pub fn spawn(task: impl Future<Output = ()> + 'static) {
    fn erased(task: std::pin::Pin<Box<dyn Future<Output = ()>>>) {
        spawn_local_scoped_with_cancellation(task);
    }
    erased(Box::pin(task));
}

/// Runs tasks one after another, for a form whose changes each build on the last one's reply.
#[derive(Clone, Copy)]
pub struct Queue(StoredValue<mpsc::UnboundedSender<LocalBoxFuture<'static, ()>>, LocalStorage>);

impl Queue {
    pub fn new() -> Queue {
        let (tasks, waiting) = mpsc::unbounded();
        spawn(waiting.for_each(|task: LocalBoxFuture<'static, ()>| task));
        Queue(StoredValue::new_local(tasks))
    }

    pub fn push(self, task: impl Future<Output = ()> + 'static) {
        self.0
            .try_with_value(|tasks| tasks.unbounded_send(Box::pin(task)));
    }
}

/// Sends a command, and shows the error if there is one.
pub fn send<C: Command>(command: C, then: impl FnOnce(C::Reply) + 'static) {
    spawn(async move {
        match call(command).await {
            Ok(reply) => then(reply),
            Err(error) => toast::error(&error),
        }
    });
}

/// Shows a command's reply when it comes, or else why it failed.
pub fn load<C: Command>(command: C, show: impl FnOnce(C::Reply) -> AnyView + 'static) -> AnyView {
    wait_for(call(command), show)
}

/// As [`load`], for any work.
pub fn wait_for<T: 'static>(
    work: impl Future<Output = Result<T, Error>> + 'static,
    show: impl FnOnce(T) -> AnyView + 'static,
) -> AnyView {
    later(Box::pin(async move {
        let reply = work.await?;
        Ok(Box::new(move || show(reply)) as Show)
    }))
}

type Show = Box<dyn FnOnce() -> AnyView>;

fn later(reply: LocalBoxFuture<'static, Result<Show, Error>>) -> AnyView {
    let (show, came) = (StoredValue::new_local(None::<Show>), Trigger::new());
    spawn(async move {
        show.set_value(Some(
            reply
                .await
                .unwrap_or_else(|error| Box::new(move || failure(&error))),
        ));
        came.notify();
    });
    (move || {
        came.track();
        match show.try_update_value(Option::take).flatten() {
            Some(show) => {
                focus::settle();
                untrack(show)
            }
            None => widgets::loading(),
        }
    })
    .into_any()
}

/// Shows the reply to a command, and asks again whenever a signal that made the command changes.
/// The old reply stays until the new one comes, so the page does not jump.
pub fn watch<C>(
    command: impl Fn() -> C + 'static,
    show: impl Fn(C::Reply) -> AnyView + Send + 'static,
) -> AnyView
where
    C: Command<Reply: Clone + Send + Sync>,
{
    let reply = RwSignal::new(None);
    Effect::new(move || {
        let command = command();
        spawn(async move { reply.set(Some(call(command).await)) });
    });
    (move || match reply.get() {
        Some(Ok(reply)) => {
            focus::settle();
            untrack(|| show(reply))
        }
        Some(Err(error)) => failure(&error),
        None => widgets::loading(),
    })
    .into_any()
}

fn failure(error: &Error) -> AnyView {
    view! {
        <div class="failure" role="alert" tabindex="-1" data-first-focus="">
            {widgets::empty(widgets::Icon::WARNING, words::error(error))}
            {widgets::link("primary", Some(widgets::Icon::HOME), t!("go-home"), "")}
        </div>
    }
    .into_any()
}
