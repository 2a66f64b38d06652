//! The app as a host sees it: commands in, answers out.

use std::{pin::pin, rc::Rc};

use futures::future::{Either, select};
use kgomo_api::{Error, Notice, PlayerId};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::{
    backup, catalogue, classroom, coach,
    context::{Context, Device},
    diketo, disagreements, erase,
    host::{Host, Server},
    kraal, learn, notebook, pin, play, progress, records, rights,
    room::{self, Visitor},
    route::Routed,
    session::Session,
    settings, shelf,
};

/// Room for the largest backup, and far more than any other request.
const REQUEST_LIMIT_MB: u32 = 256;

pub struct App {
    device: Rc<Device>,
    /// `None` without a server, which leaves the room's code out of the web app.
    room_route: Option<Route>,
}

type Route = for<'a> fn(&'a Context, &str, &str) -> Option<Result<Routed<'a>, Error>>;

/// The session of one player who is not at this device.
pub struct Guest(Rc<Session>);

#[derive(Serialize)]
struct Response {
    #[serde(skip_serializing_if = "Option::is_none")]
    ok: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Error>,
    notices: Vec<Notice>,
}

impl App {
    pub fn new(host: Host) -> App {
        App {
            device: Rc::new(Device::new(host)),
            room_route: None,
        }
    }

    /// An app that can open a room.
    pub fn with_server(host: Host, server: Rc<dyn Server>) -> App {
        let mut app = App::new(host);
        room::lend(&app.device, server);
        app.room_route = Some(room::route);
        app
    }

    /// Runs the command `name` with its arguments as a JSON object, in the device's own session.
    ///
    /// The answer is a JSON object with the reply in `ok` or else an `error`, and `notices`.
    pub async fn call(&self, name: &str, json: &str) -> String {
        self.answer(&self.own_context(), name, json).await
    }

    /// Begins a session that acts for one player, and only in that player's own games.
    pub fn guest(&self, player: PlayerId) -> Guest {
        Guest(self.device.new_session(Some(player)))
    }

    /// As [`App::call`], for a guest.
    pub async fn call_as(&self, guest: &Guest, name: &str, json: &str) -> String {
        let cx = Context::new(&self.device, &guest.0);
        self.answer(&cx, name, json).await
    }

    /// As [`App::call`], for a request that the room's server has heard.
    pub async fn call_from(&self, visitor: &Visitor, name: &str, json: &str) -> String {
        // A session of nobody's. Only the door's commands run in it, and it is told no notice.
        let door = Context::new(&self.device, &self.device.new_session(None));
        visitor.knock(&door);
        if let Some(routed) = self
            .room_route
            .and_then(|_| room::door_route(&door, name, json))
        {
            return respond(door.in_turn(async { routed?.work.await }).await, Vec::new());
        }
        let visit = match door.in_turn(room::admit(&door, visitor, name)).await {
            Ok(visit) => visit,
            Err(error) => return respond(Err(error), Vec::new()),
        };
        let cx = Context::new(&self.device, &visit.session);
        match select(pin!(visit.ended()), pin!(self.answer(&cx, name, json))).await {
            Either::Left(_) => respond(Err(room::why_ended(&door)), Vec::new()),
            Either::Right((answer, _)) => answer,
        }
    }

    /// Takes the bytes of a backup file, for the command `open_chosen_backup`.
    pub fn choose_backup(&self, bytes: Vec<u8>) {
        backup::choose(&self.device.own_session, bytes);
    }

    /// What `make_backup` gives, and its notices, without the copies that a JSON answer costs.
    pub async fn backup_file(&self) -> (String, Vec<Notice>) {
        let cx = self.own_context();
        let text = cx.in_turn(async { Ok(backup::write(&cx).await) }).await;
        (text.unwrap_or_default(), cx.session.take_notices())
    }

    fn own_context(&self) -> Context {
        Context::new(&self.device, &self.device.own_session)
    }

    async fn answer(&self, cx: &Context, name: &str, json: &str) -> String {
        let outcome = cx.in_turn(run(cx, self.room_route, name, json)).await;
        respond(outcome, cx.session.take_notices())
    }
}

fn respond(outcome: Result<Box<RawValue>, Error>, notices: Vec<Notice>) -> String {
    let (ok, error) = match outcome {
        Ok(reply) => (Some(reply), None),
        Err(error) => (None, Some(error)),
    };
    serde_json::to_string(&Response { ok, error, notices }).expect("a response is plain data")
}

async fn run(
    cx: &Context,
    room_route: Option<Route>,
    name: &str,
    json: &str,
) -> Result<Box<RawValue>, Error> {
    if json.len() > (REQUEST_LIMIT_MB as usize) << 20 {
        return Err(Error::FileTooLarge {
            limit_mb: REQUEST_LIMIT_MB,
        });
    }
    let routes: [Route; _] = [
        play::route,
        shelf::route,
        settings::route,
        catalogue::route,
        diketo::route,
        coach::route,
        notebook::route,
        records::route,
        classroom::route,
        learn::route,
        progress::route,
        kraal::route,
        pin::route,
        backup::route,
        disagreements::route,
        erase::route,
    ];
    let routed = routes
        .into_iter()
        .chain(room_route)
        .find_map(|route| route(cx, name, json));
    let routed = routed.ok_or(Error::UnknownCommand)??;
    rights::check(cx, routed.right).await?;
    let reply = routed.work.await?;
    classroom::take_finished_games(cx).await?;
    Ok(reply)
}
