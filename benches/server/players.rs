//! The people in one room, who choose at random.

use crate::client::call;
use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use game_ai::Rng;
use serde_json::{Value, json};
use std::net::SocketAddr;
use std::time::Duration;
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

const LANGUAGES: [&str; 4] = ["en", "vi", "de", "vi"];

/// The server has gone.
struct Gone;

#[derive(Default)]
pub struct Tally {
    /// For each move that counts, the time from when it was due until everyone had it.
    pub delays: Vec<Duration>,
    pub acknowledged: u64,
    /// The moves that were on their way when the server went.
    pub cut_off: u64,
    /// How often a room was found without something that a client had been told.
    pub losses: u64,
}

impl Tally {
    pub fn plus(mut self, other: Self) -> Self {
        self.delays.extend(other.delays);
        self.acknowledged += other.acknowledged;
        self.cut_off += other.cut_off;
        self.losses += other.losses;
        self
    }
}

pub struct Room {
    id: String,
    keys: Vec<String>,
    /// Where the proxy says that its people are.
    origin: String,
    rng: Rng,
    /// The last version that any of them has heard of.
    version: u64,
}

impl Room {
    pub fn create(address: SocketAddr, number: usize) -> Self {
        let origin = std::net::Ipv4Addr::from_bits((10 << 24) + number as u32).to_string();
        let post = |path: &str, body: &str, field: &str| {
            let header = [format!("X-Forwarded-For: {origin}")];
            let (_, answer) = call(address, &format!("POST /api/{path}"), &header, body).unwrap();
            answer[field].as_str().unwrap().to_owned()
        };

        // The callers take every 32nd number, and should each have both games.
        let (body, people) = if number.count_ones().is_multiple_of(2) {
            (r#"{"game":"morris"}"#, 2)
        } else {
            (
                r#"{"game":"ludo","choices":{"green":"person","blue":"person"}}"#,
                4,
            )
        };
        let id = post("rooms", body, "room");
        let sit = |side| post(&format!("rooms/{id}/seats/{side}"), "", "key");
        Self {
            keys: (0..people).map(sit).collect(),
            id,
            origin,
            rng: Rng::new(number as u64),
            version: 0,
        }
    }

    pub async fn connect(self, address: SocketAddr) -> Table {
        let mut people = Vec::new();
        for (key, lang) in self.keys.iter().zip(LANGUAGES) {
            let url = format!("ws://{address}/api/rooms/{}/socket", self.id);
            let mut request = url.into_client_request().unwrap();
            let origin = self.origin.parse().unwrap();
            request.headers_mut().insert("x-forwarded-for", origin);

            let stream = TcpStream::connect(address).await.unwrap();
            stream.set_nodelay(true).unwrap();
            let config = Some(WebSocketConfig::default().read_buffer_size(4096));
            let opening = tokio_tungstenite::client_async_with_config(request, stream, config);
            let mut person = Person {
                socket: opening.await.unwrap().0,
                view: json!({ "version": 0, "is_over": false, "buttons": [], "targets": [] }),
            };
            let greeted = person.send(json!({ "key": key, "lang": lang })).await;
            assert!(greeted.is_ok() && person.receive().await.is_ok());
            people.push(person);
        }

        let has_lost = people[0].version() < self.version;
        Table {
            room: self,
            people,
            tally: Tally {
                losses: has_lost.into(),
                ..Tally::default()
            },
        }
    }
}

/// A room whose people are connected.
pub struct Table {
    room: Room,
    people: Vec<Person>,
    tally: Tally,
}

impl Table {
    /// Moves once in each interval until the server has gone. A move that starts late, because the
    /// last was slow, counts from when it was due.
    pub async fn play(
        mut self,
        interval: Duration,
        is_counting: watch::Receiver<bool>,
    ) -> (Room, Tally) {
        let mut due = Instant::now() + interval * self.room.rng.below(10_000) as u32 / 10_000;
        loop {
            let listening = try_join_all(self.people.iter_mut().map(Person::listen));
            tokio::select! {
                () = sleep_until(due) => {}
                _ = listening => break,
            }
            if self.make_move().await.is_err() {
                self.tally.cut_off += 1;
                break;
            }
            if *is_counting.borrow() {
                self.tally.delays.push(due.elapsed());
            }
            due += interval;
        }

        let heard = self.people.iter().map(Person::version);
        self.room.version = heard.max().unwrap();
        (self.room, self.tally)
    }

    /// Makes a whole move, or a roll, and waits until everyone has it.
    async fn make_move(&mut self) -> Result<(), Gone> {
        let before = self.people[0].version();
        let mut version = before;
        let mut offered_before = Vec::new();
        while version == before {
            let mut choices = Vec::new();
            for (side, person) in self.people.iter().enumerate() {
                choices.extend(person.actions().into_iter().map(|action| (side, action)));
            }
            // Having taken a man up, a person puts it down, and does not try another.
            let offered = choices.clone();
            if choices
                .iter()
                .any(|choice| !offered_before.contains(choice))
            {
                choices.retain(|choice| !offered_before.contains(choice));
            }
            offered_before = offered;
            let (side, action) = choices.swap_remove(self.room.rng.below(choices.len()));

            let mover = &mut self.people[side];
            mover
                .send(json!({ "version": before, "action": action }))
                .await?;
            while !mover.receive().await? {}
            version = mover.version();
        }
        self.tally.acknowledged += 1;

        for person in &mut self.people {
            while person.version() < version {
                person.receive().await?;
            }
        }
        Ok(())
    }
}

struct Person {
    socket: WebSocketStream<TcpStream>,
    /// Only the fields that it needs for choosing.
    view: Value,
}

impl Person {
    fn version(&self) -> u64 {
        self.view["version"].as_u64().unwrap()
    }

    fn actions(&self) -> Vec<Value> {
        let items = |list: &str| self.view[list].as_array().unwrap().iter();
        let enabled =
            |key: &str| items("buttons").find(|it| it["key"] == key && it["is_enabled"] == true);
        let rematch = || {
            enabled("rematch")
                .filter(|_| self.view["is_over"] == true && enabled("decline").is_none())
        };
        if let Some(button) = enabled("accept").or(enabled("roll")).or_else(rematch) {
            return vec![button["action"].clone()];
        }
        let open = items("targets").filter(|target| target["is_open"] == true);
        open.map(|target| json!({ "type": "choose", "value": target["name"] }))
            .collect()
    }

    async fn send(&mut self, message: Value) -> Result<(), Gone> {
        self.socket
            .send(message.to_string().into())
            .await
            .map_err(|_| Gone)
    }

    async fn listen(&mut self) -> Result<(), Gone> {
        loop {
            self.receive().await?;
        }
    }

    /// Takes in a message, and returns whether it has a reply.
    async fn receive(&mut self) -> Result<bool, Gone> {
        let message = self.socket.next().await.ok_or(Gone)?.map_err(|_| Gone)?;
        if !message.is_text() {
            return Ok(false);
        }
        let mut message: Value = serde_json::from_slice(&message.into_data()).unwrap();
        assert!(
            message["error"].is_null() && message["reply"]["error"].is_null(),
            "{message}"
        );

        let changes = message["changes"].take();
        for (key, field) in self.view.as_object_mut().unwrap() {
            if let Some(whole) = changes.get("=") {
                *field = whole[key].clone();
            } else if let Some(change) = changes.get(key) {
                apply(field, change);
            }
        }
        Ok(message.get("reply").is_some())
    }
}

/// Follows the rules in the reference of `Changes`, as a client in any language would.
fn apply(value: &mut Value, change: &Value) {
    match change {
        Value::Object(fields) => match fields.get("=") {
            Some(whole) => *value = whole.clone(),
            None => fields
                .iter()
                .for_each(|(key, change)| apply(&mut value[key], change)),
        },
        Value::Array(pieces) => {
            let old = value.as_array().unwrap();
            let mut items = Vec::new();
            for piece in pieces {
                let Some(start) = piece[0].as_u64() else {
                    items.push(piece["="].clone());
                    continue;
                };
                let count = piece[1].as_u64();
                items.extend_from_slice(&old[start as usize..][..count.unwrap_or(1) as usize]);
                if count.is_none() {
                    apply(items.last_mut().unwrap(), &piece[1]);
                }
            }
            *value = items.into();
        }
        _ => *value = change.clone(),
    }
}
