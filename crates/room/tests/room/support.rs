//! A laptop with a disk in memory and a clock that can be wound on, and phones that speak HTTP.

use std::{
    collections::BTreeMap,
    future::ready,
    io::{Read, Write},
    net::{Ipv4Addr, TcpStream},
    rc::Rc,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU8, AtomicU64, Ordering::SeqCst},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use futures::{
    StreamExt,
    channel::{mpsc, oneshot},
    executor::block_on,
    future::select,
};
use kgomo_api::{StorageError, Timestamp};
use kgomo_app::{App, Clock, Host, Pending, Searcher, Server, Storage, think};
use kgomo_room::{Request, RoomServer};
use serde_json::{Map, Value, json};

pub const PAGE: &str = "<!doctype html><title>Kgomo</title>";

#[derive(Clone, Default)]
pub struct Disk {
    pub files: Arc<Mutex<BTreeMap<String, Vec<u8>>>>,
    pub writes: Arc<AtomicU64>,
}

impl Storage for Disk {
    fn read<'a>(&'a self, file: &'a str) -> Pending<'a, Result<Option<Vec<u8>>, StorageError>> {
        Box::pin(ready(Ok(self.files.lock().unwrap().get(file).cloned())))
    }

    fn write<'a>(
        &'a self,
        file: &'a str,
        entries: Map<String, Value>,
    ) -> Pending<'a, Result<(), StorageError>> {
        let bytes = serde_json::to_vec(&entries).unwrap();
        self.files.lock().unwrap().insert(file.into(), bytes);
        self.writes.fetch_add(1, SeqCst);
        Box::pin(ready(Ok(())))
    }

    fn set_aside<'a>(&'a self, file: &'a str) -> Pending<'a, Result<(), StorageError>> {
        panic!("{file} is damaged")
    }

    fn remove<'a>(&'a self, file: &'a str) -> Pending<'a, Result<(), StorageError>> {
        self.files.lock().unwrap().remove(file);
        Box::pin(ready(Ok(())))
    }

    fn list(&self) -> Pending<'_, Result<Vec<String>, StorageError>> {
        let names = self.files.lock().unwrap().keys().cloned().collect();
        Box::pin(ready(Ok(names)))
    }
}

/// In milliseconds.
#[derive(Clone, Default)]
pub struct HandClock(Arc<AtomicU64>);

impl HandClock {
    pub fn wind(&self, time: Duration) {
        self.0.fetch_add(time.as_millis() as u64, SeqCst);
    }
}

impl Clock for HandClock {
    fn now(&self) -> Timestamp {
        Timestamp(1_800_000_000_000 + self.0.load(SeqCst) as i64)
    }

    fn elapsed(&self) -> Duration {
        Duration::from_millis(self.0.load(SeqCst))
    }
}

impl Searcher for HandClock {
    fn run(&self, job: String) -> Pending<'_, Option<String>> {
        Box::pin(ready(Some(think(&job, self, &|| false))))
    }
}

enum Job {
    Own(String, String, oneshot::Sender<String>),
    Guest(Request),
}

pub struct Laptop {
    pub disk: Disk,
    pub clock: HandClock,
    pub server: RoomServer,
    pub players: Vec<Value>,
    pub code: String,
    /// As a `Host` header has it.
    pub host: String,
    address: Ipv4Addr,
    jobs: mpsc::UnboundedSender<Job>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Laptop {
    /// The room is open for all of the children but the last, who is called Outsider.
    pub fn new(children: usize) -> Laptop {
        static ADDRESSES: AtomicU8 = AtomicU8::new(1);
        let address = Ipv4Addr::new(127, 0, 1, ADDRESSES.fetch_add(1, SeqCst));
        let mut laptop = Laptop::start(Disk::default(), HandClock::default(), address);
        let names = (0..children).map(|nth| format!("Child {nth}"));
        let add = |name| laptop.ok("add_player", json!({ "name": name }))["id"].take();
        laptop.players = names.chain(["Outsider".into()]).map(add).collect();
        laptop.open();
        laptop
    }

    pub fn start(disk: Disk, clock: HandClock, address: Ipv4Addr) -> Laptop {
        let ((jobs, queue), (kill, killed)) = (mpsc::unbounded(), oneshot::channel());
        let file = |path: &str| match path {
            "index.html" => Some(PAGE.into()),
            "guest.js" | "host.js" => Some(path.repeat(500).into()),
            _ => None,
        };
        let sender = jobs.clone();
        let server = RoomServer::new(file, move |it| _ = sender.unbounded_send(Job::Guest(it)));
        let lent = (disk.clone(), clock.clone(), server.clone());
        let thread = thread::spawn(move || {
            let (disk, clock, server) = lent;
            let host = Host {
                seed: disk.writes.load(SeqCst),
                storage: Box::new(disk),
                searcher: Box::new(clock.clone()),
                clock: Box::new(clock),
            };
            let app = App::with_server(host, Rc::new(server));
            let run = async |job| match job {
                Job::Own(name, json, reply) => _ = reply.send(app.call(&name, &json).await),
                Job::Guest(request) => request.run(&app).await,
            };
            block_on(select(queue.for_each_concurrent(None, run), killed));
        });
        Laptop {
            disk,
            clock,
            server,
            players: Vec::new(),
            code: String::new(),
            host: String::new(),
            address,
            jobs,
            running: Some((kill, thread)),
        }
    }

    pub fn open(&mut self) {
        let players = &self.players[..self.players.len() - 1];
        let opened = self.ok(
            "open_room",
            json!({ "players": players, "address": self.address }),
        );
        let url = opened["url"].as_str().unwrap();
        self.host = url
            .strip_prefix("http://")
            .unwrap()
            .strip_suffix('/')
            .unwrap()
            .into();
        self.code = opened["code"].as_str().unwrap().into();
    }

    /// The room is not opened again.
    pub fn restart(&mut self) {
        self.stop();
        let mut again = Laptop::start(self.disk.clone(), self.clock.clone(), self.address);
        (again.players, again.code, again.host) =
            (self.players.clone(), self.code.clone(), self.host.clone());
        *self = again;
    }

    fn stop(&mut self) {
        if let Some((kill, thread)) = self.running.take() {
            drop(kill);
            _ = thread.join();
            self.server.close();
        }
    }

    pub fn call(&self, name: &str, arguments: Value) -> Value {
        let (reply, answer) = oneshot::channel();
        let job = Job::Own(name.into(), arguments.to_string(), reply);
        self.jobs.unbounded_send(job).unwrap();
        serde_json::from_str(&block_on(answer).unwrap()).unwrap()
    }

    #[track_caller]
    pub fn ok(&self, name: &str, arguments: Value) -> Value {
        reply(name, self.call(name, arguments))
    }

    pub fn room(&self) -> Value {
        self.ok("watch_room", json!({}))
    }

    #[track_caller]
    pub fn change(&self, change: Value) -> Value {
        self.ok("change_room", json!({ "change": change }))
    }

    pub fn stranger(&self) -> Phone {
        Phone {
            host: self.host.clone(),
            clock: self.clock.clone(),
            token: None,
            player: Value::Null,
        }
    }

    pub fn join(&self, child: usize) -> Phone {
        self.stranger().join(&self.code, &self.players[child])
    }

    /// A round of Morabaraba for the first children, and its tables with their players' phones.
    pub fn round(&self, children: usize) -> (Value, Vec<Table>) {
        let phones = Vec::from_iter((0..children).map(|child| self.join(child)));
        let plan = json!({ "game": "morabaraba", "rules": "morabaraba", "format": "swiss", "rounds": 3, "two_games": false, "minutes": 10 });
        let start = json!({ "name": "Cup", "plan": plan, "players": self.players[..children] });
        let tournament = self.ok("start_tournament", start);
        let view = self.ok("get_tournament", json!({ "tournament": tournament }));
        let table = |pairing: &Value| {
            let phone = |side: usize| {
                phones
                    .iter()
                    .find(|it| it.player == pairing["players"][side])
            };
            Table {
                play: json!({ "tournament": tournament, "pairing": pairing["id"] }),
                phones: [0, 1].map(|side| phone(side).unwrap().clone()),
            }
        };
        let tables = view["rounds"][0]
            .as_array()
            .unwrap()
            .iter()
            .map(table)
            .collect();
        (tournament, tables)
    }
}

impl Drop for Laptop {
    fn drop(&mut self) {
        self.stop();
    }
}

pub struct Table {
    /// The arguments of `play_pairing`.
    pub play: Value,
    pub phones: [Phone; 2],
}

impl Table {
    /// Begins the game, and gives its view after these moves.
    pub fn play(&self, moves: &[&str]) -> Value {
        let game = self.phones[1].ok("play_pairing", self.play.clone());
        let view = self.phones[0].ok("get_game", json!({ "game": game }));
        let turns = moves.iter().zip(self.phones.iter().cycle());
        turns.fold(view, |view, (point, phone)| {
            phone.ok("act", tap(&view, point))
        })
    }
}

#[derive(Clone)]
pub struct Phone {
    pub host: String,
    pub token: Option<String>,
    pub player: Value,
    clock: HandClock,
}

pub struct Response {
    pub status: u16,
    /// In small letters.
    pub head: String,
    pub body: Vec<u8>,
}

impl Response {
    pub fn read(mut stream: TcpStream) -> Response {
        let mut bytes = Vec::new();
        // A refusal may be followed by a reset, as the rest of its request is never read.
        _ = stream.read_to_end(&mut bytes);
        let at = bytes
            .windows(4)
            .position(|it| it == b"\r\n\r\n")
            .expect("a response");
        let head = String::from_utf8_lossy(&bytes[..at]).to_lowercase();
        Response {
            status: head[9..12].parse().unwrap(),
            body: bytes.split_off(at + 4),
            head,
        }
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }
}

impl Phone {
    pub fn send(&self, bytes: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        _ = stream.write_all(bytes);
        stream
    }

    /// `line` is a method and a path, and each of `headers` ends its own line.
    pub fn begin(&self, line: &str, headers: &str, body: &[u8]) -> TcpStream {
        let token = self
            .token
            .iter()
            .map(|it| format!("Authorization: Bearer {it}\r\n"));
        let head = format!(
            "{line} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\nContent-Length: {}\r\n{}{headers}\r\n",
            self.host,
            body.len(),
            String::from_iter(token)
        );
        self.send(&[head.as_bytes(), body].concat())
    }

    pub fn request(&self, line: &str, headers: &str, body: &[u8]) -> Response {
        Response::read(self.begin(line, headers, body))
    }

    /// Sends a command, and gives the means to wait for its answer.
    pub fn later(&self, name: &str, arguments: Value) -> impl FnOnce() -> Value + use<> {
        let stream = self.begin(
            &format!("POST /call/{name}"),
            "",
            arguments.to_string().as_bytes(),
        );
        move || Response::read(stream).json()
    }

    /// As a guest who sends 20 a second.
    pub fn call(&self, name: &str, arguments: Value) -> Value {
        self.clock.wind(Duration::from_millis(50));
        self.later(name, arguments)()
    }

    #[track_caller]
    pub fn ok(&self, name: &str, arguments: Value) -> Value {
        reply(name, self.call(name, arguments))
    }

    /// The room's reason for a refusal, or else the error itself.
    pub fn refusal(&self, name: &str, arguments: Value) -> Value {
        let error = self.call(name, arguments)["error"].take();
        error.get("room").cloned().unwrap_or(error)
    }

    pub fn lobby(&self) -> Value {
        self.ok("watch_lobby", json!({}))
    }

    pub fn join(&self, code: &str, player: &Value) -> Phone {
        let joined = self.ok("join_room", json!({ "code": code, "player": player }));
        Phone {
            token: joined["token"].as_str().map(String::from),
            player: player.clone(),
            ..self.clone()
        }
    }

    pub fn play_computer(&self) -> Value {
        let view = self.ok("new_game", against(&self.player, json!({ "computer": 1 })));
        self.ok("act", tap(&view, "d2"))
    }
}

#[track_caller]
fn reply(name: &str, mut answer: Value) -> Value {
    assert!(answer["error"].is_null(), "{name}: {answer}");
    answer["ok"].take()
}

/// The arguments of `new_game`.
pub fn against(player: &Value, seat: Value) -> Value {
    json!({ "setup": { "rules": "morabaraba", "seats": [{ "person": player }, seat] } })
}

pub fn act(view: &Value, action: Value) -> Value {
    json!({ "game": view["id"], "revision": view["revision"], "action": action })
}

pub fn tap(view: &Value, point: &str) -> Value {
    act(view, json!({ "tap": { "draft": [], "point": point } }))
}

pub fn watching(view: &Value) -> Value {
    json!({ "game": view["id"], "revision": view["revision"] })
}
