//! The room: who may come in over the network, and what they and the teacher are told.
//!
//! The host's [`Server`] does the listening. An app that is lent none has none of these commands.

mod door;
mod lobby;
mod secrets;
mod stored;
mod strike;
mod teacher;
mod view;
mod visits;
mod watch;

pub use door::Visitor;
pub(crate) use door::route as door_route;
pub use visits::{admit, why_ended};

use std::{cell::OnceCell, rc::Rc};

use crate::{
    context::{Context, Device},
    host::Server,
};

routes!(
    teacher::open => Teacher,
    teacher::close => Teacher,
    teacher::change => Device,
    view::watch => Device,
    watch::tournament => Device,
    watch::boards => Device,
    watch::game => Seated(game),
    watch::run => Seated(run),
    lobby::watch => Anyone,
    lobby::classmates => Anyone,
    lobby::challenge => Anyone,
    lobby::decline => Anyone,
);

#[derive(Default)]
struct Lent(OnceCell<Rc<dyn Server>>);

pub fn lend(device: &Device, server: Rc<dyn Server>) {
    _ = device.device_memory.get::<Lent>().0.set(server);
}

fn server(cx: &Context) -> Rc<dyn Server> {
    let lent = cx.device_memory.get::<Lent>().0.get().cloned();
    lent.expect("only an app with a server has the room's routes")
}
