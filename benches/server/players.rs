//! The people in one room, who choose at random.

use crate::client::call;
use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use game_ai::Rng;
use serde::Deserialize;
use serde_json::{Value, json};
use std::mem;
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
                view: Fields::default(),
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

/// Those fields of a view that choosing needs, or the changes to them.
#[derive(Default, Deserialize)]
struct Fields {
    #[serde(rename = "=")]
    whole: Option<Box<Fields>>,
    version: Option<u64>,
    is_over: Option<bool>,
    buttons: Option<Value>,
    targets: Option<Value>,
}

#[derive(Deserialize)]
struct Update {
    #[serde(default)]
    changes: Fields,
    reply: Option<Value>,
    error: Option<String>,
}

struct Person {
    socket: WebSocketStream<TcpStream>,
    view: Fields,
}

impl Person {
    fn version(&self) -> u64 {
        self.view.version.unwrap()
    }

    fn actions(&self) -> Vec<Value> {
        let enabled = |key: &str| {
            items(&self.view.buttons).find(|it| it["key"] == key && it["is_enabled"] == true)
        };
        let may_ask_again = self.view.is_over == Some(true) && enabled("decline").is_none();
        let rematch = enabled("rematch").filter(|_| may_ask_again);
        if let Some(button) = enabled("accept").or(enabled("roll")).or(rematch) {
            return vec![button["action"].clone()];
        }

        let open = items(&self.view.targets).filter(|target| target["is_open"] == true);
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
        let Update {
            changes,
            reply,
            error,
        } = serde_json::from_slice(&message.into_data()).unwrap();
        assert_eq!(error, None);
        assert!(
            reply.iter().all(|reply| reply["status"] == 200),
            "{reply:?}"
        );

        let view = &mut self.view;
        view.version = changes.version.or(view.version);
        view.is_over = changes.is_over.or(view.is_over);
        for (list, change) in [
            (&mut view.buttons, changes.buttons),
            (&mut view.targets, changes.targets),
        ] {
            if let (Some(list), Some(change)) = (list, change) {
                apply(list, change);
            }
        }
        if let Some(whole) = changes.whole {
            *view = *whole;
        }
        Ok(reply.is_some())
    }
}

fn items(list: &Option<Value>) -> impl Iterator<Item = &Value> {
    list.iter().filter_map(Value::as_array).flatten()
}

/// Follows the rules in the reference of `Changes`, as a client in any language would.
fn apply(value: &mut Value, change: Value) {
    match change {
        Value::Object(mut fields) => match fields.remove("=") {
            Some(whole) => *value = whole,
            None => fields
                .into_iter()
                .for_each(|(key, change)| apply(&mut value[key], change)),
        },
        Value::Array(pieces) => {
            let mut old = mem::take(value.as_array_mut().unwrap());
            let mut items = Vec::new();
            for (number, piece) in pieces.iter().enumerate() {
                let Some(range) = range_of(piece) else {
                    items.push(piece["="].clone());
                    continue;
                };
                for index in range {
                    // Moving an item is far quicker than copying it.
                    let mut later = pieces[number + 1..].iter().filter_map(range_of);
                    let is_needed = later.any(|range| range.contains(&index));
                    items.push(if is_needed {
                        old[index].clone()
                    } else {
                        old[index].take()
                    });
                }
                if !piece[1].is_number() {
                    apply(items.last_mut().unwrap(), piece[1].clone());
                }
            }
            *value = items.into();
        }
        change => *value = change,
    }
}

/// The items of the old list that a piece is made from, if any.
fn range_of(piece: &Value) -> Option<std::ops::Range<usize>> {
    let start = piece[0].as_u64()? as usize;
    Some(start..start + piece[1].as_u64().unwrap_or(1) as usize)
}
