//! A phone without a screen, which speaks to the room as the UI does.

use std::time::Duration;

use kgomo_e2e::{App, Value, json};

#[derive(Clone)]
pub struct Guest {
    agent: ureq::Agent,
    url: String,
    token: String,
    pub player: Value,
}

/// Enrols children, opens the room to them on the loopback address, and has each join.
pub fn class(laptop: &App, count: usize) -> Vec<Guest> {
    let child = |nth| json!({ "name": format!("Child {nth}"), "class": "5B" });
    let players = laptop.call(
        "enrol",
        json!({ "children": Value::from_iter((0..count).map(child)) }),
    );
    let opened = open(laptop, &players);
    let join = |player: &Value| {
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .timeout_global(Some(Duration::from_secs(60)));
        let mut guest = Guest {
            agent: config.build().into(),
            url: opened["url"].as_str().expect("a url").into(),
            token: String::new(),
            player: player.clone(),
        };
        let joined = guest.call(
            "join_room",
            json!({ "code": opened["code"], "player": player }),
        );
        guest.token = joined.expect("a child joins")["token"]
            .as_str()
            .expect("a token")
            .into();
        guest
    };
    players.as_array().expect("ids").iter().map(join).collect()
}

pub fn open(laptop: &App, players: &Value) -> Value {
    laptop.call(
        "open_room",
        json!({ "players": players, "address": "127.0.0.1" }),
    )
}

/// Starts a Swiss of Morabaraba.
pub fn tournament(laptop: &App, guests: &[Guest]) -> Value {
    let plan = json!({ "game": "morabaraba", "rules": "morabaraba", "format": "swiss", "rounds": 15, "two_games": false, "minutes": 10 });
    let players = Value::from_iter(guests.iter().map(|guest| guest.player.clone()));
    laptop.call(
        "start_tournament",
        json!({ "name": "Cup", "plan": plan, "players": players }),
    )
}

impl Guest {
    /// The reply, if the command is acknowledged: it answers `ok`, with no notice.
    pub fn call(&self, name: &str, arguments: Value) -> Result<Value, String> {
        let request = self.agent.post(format!("{}call/{name}", self.url));
        let request = request.header("Authorization", format!("Bearer {}", self.token));
        let mut response = request
            .send(arguments.to_string())
            .map_err(|it| it.to_string())?;
        let text = response
            .body_mut()
            .read_to_string()
            .map_err(|it| it.to_string())?;
        let mut answer: Value = serde_json::from_str(&text).map_err(|it| it.to_string())?;
        match answer["error"].is_null() && answer["notices"] == json!([]) {
            true => Ok(answer["ok"].take()),
            false => Err(format!("{name}: {text}")),
        }
    }

    /// Keeps up with the lobby until the room closes.
    pub fn watch_lobby(&self) {
        let mut revision = Value::Null;
        while let Ok(mut lobby) = self.call("watch_lobby", json!({ "revision": revision })) {
            revision = lobby["revision"].take();
        }
    }

    /// Taps Play, and gives the game's view. It is null if this child has no table.
    pub fn sit_down(&self) -> Result<Value, String> {
        let round = self.call("watch_lobby", json!({}))?["round"].take();
        let pairing = &round["part"]["to_play"]["pairing"];
        if pairing.is_null() {
            return Ok(Value::Null);
        }
        let game = self.call(
            "play_pairing",
            json!({ "tournament": round["tournament"], "pairing": pairing }),
        )?;
        self.call("get_game", json!({ "game": game }))
    }

    pub fn is_to_move(&self, view: &Value) -> bool {
        let side = usize::from(view["board"]["turn"] == "o");
        view["setup"]["seats"][side]["person"] == self.player
    }

    pub fn act(&self, view: &Value, action: Value) -> Result<Value, String> {
        self.call(
            "act",
            json!({ "game": view["id"], "revision": view["revision"], "action": action }),
        )
    }

    /// Makes a move that `choice` picks, calling `before` ahead of each of its requests.
    pub fn make_move(
        &self,
        view: &Value,
        choice: usize,
        before: impl Fn(),
    ) -> Result<Value, String> {
        let mut now = view.clone();
        while now["revision"] == view["revision"] {
            let targets = now["board"]["targets"].as_array().expect("a list");
            let tap =
                json!({ "draft": now["board"]["draft"], "point": targets[choice % targets.len()] });
            before();
            now = self.act(&now, json!({ "tap": tap }))?;
        }
        Ok(now)
    }

    pub fn resign(&self, view: &Value) -> Result<Value, String> {
        self.act(view, json!({ "resign": view["board"]["turn"] }))
    }

    /// The view once the game has changed.
    pub fn await_change(&self, view: &Value) -> Result<Value, String> {
        loop {
            let now = self.call(
                "watch_game",
                json!({ "game": view["id"], "revision": view["revision"] }),
            )?;
            if now["revision"] != view["revision"] {
                return Ok(now);
            }
        }
    }
}

pub fn is_over(view: &Value) -> bool {
    !view["state"]["over"].is_null()
}

pub fn moves(view: &Value) -> &[Value] {
    view["moves"].as_array().expect("a list")
}

/// A number that differs from game to game and from move to move.
pub fn dice(view: &Value) -> usize {
    let id = usize::from_str_radix(&view["id"].as_str().expect("an id")[..7], 16);
    id.expect("hex digits") / 8 + moves(view).len() * 7
}
