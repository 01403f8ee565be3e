//! A client's WebSocket: it greets, and then sends actions and is sent each change.
//!
//! Nothing is queued for a client. When the room has changed, the connection makes the changes since
//! its own last view, so one that is slow only gets fewer and larger messages.

use crate::clients::Client;
use crate::error::Refusal;
use crate::http::read_json;
use crate::room::{Attendance, Seat};
use crate::rooms::Rooms;
use crate::table::Table;
use axum::Extension;
use axum::body::{Body, Bytes};
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use session_core::Viewer;
use session_core::view::{Changes, Feed};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::{self, Instant, MissedTickBehavior};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message};

/// How long a client may take to greet, or to take a message.
const PATIENCE: Duration = Duration::from_secs(10);
/// How often each end hears from the other, even if nothing happens.
const HEARTBEAT: Duration = Duration::from_secs(15);
/// A client that has been silent for so long has gone.
const SILENCE: Duration = Duration::from_secs(40);
/// Most messages from a client are far shorter, and there are thousands of these buffers.
const READ_BUFFER_BYTES: usize = 512;
/// A socket keeps a buffer as large as the largest frame that it has sent. So a long message goes in
/// several, which `axum`'s own WebSocket cannot do.
const FRAME_BYTES: usize = 4 << 10;

/// A client's first message. The key is not in the address, where logs would keep it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Greeting {
    key: Option<String>,
    lang: Option<String>,
}

/// A message to a client. It has only what is new.
#[derive(Default, Serialize)]
struct Update<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seats: Option<&'a [Seat]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<Changes>,
    /// To the oldest action that has had none.
    #[serde(skip_serializing_if = "Option::is_none")]
    reply: Option<Value>,
}

/// Why a connection ends.
enum End {
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub(crate) async fn upgrade(
    State(rooms): State<Arc<Rooms>>,
    Extension(client): Extension<Client>,
    Path(id): Path<String>,
    request: Request,
) -> Result<Response, Refusal> {
    let response = create_response_with_body(&request, Body::empty).map_err(Refusal::malformed)?;
    let connection = rooms.clients.connect(Some(client))?;
    let limit = Some(rooms.settings().message_bytes);
    let config = WebSocketConfig::default()
        .max_message_size(limit)
        .max_frame_size(limit)
        .read_buffer_size(READ_BUFFER_BYTES);

    let upgrading = hyper::upgrade::on(request);
    tokio::spawn(async move {
        let Ok(stream) = upgrading.await else {
            return;
        };
        let stream = TokioIo::new(stream);
        let mut link = Link {
            socket: WebSocketStream::from_raw_socket(stream, Role::Server, Some(config)).await,
            rooms,
            client,
            heard_at: Instant::now(),
        };

        // A browser cannot read why an upgrade is refused, so it is told of its room in a message.
        if let Err(End::Refused(refusal)) = link.serve(&id).await {
            _ = link.send_json(&refusal).await;
            _ = link.send([Message::Close(None)]).await;
        }
        drop(connection);
    });
    Ok(response)
}

/// The server's end of a WebSocket.
struct Link {
    socket: WebSocketStream<TokioIo<Upgraded>>,
    rooms: Arc<Rooms>,
    client: Client,
    heard_at: Instant,
}

/// What a connection has in its room.
struct Guest {
    attendance: Attendance,
    viewer: Viewer,
    feed: Feed,
    /// As they were last sent.
    seats: Option<Vec<Seat>>,
}

impl Link {
    async fn serve(&mut self, id: &str) -> Result<Infallible, End> {
        let greeting = time::timeout(PATIENCE, self.receive()).await;
        let late = |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "No greeting has arrived.");
        let Greeting { key, lang } = read_json(&greeting.map_err(late)??)?;

        let room = self.rooms.find(id).await?;
        let side = room.greet(key.as_deref()).await?;
        let language = self.rooms.settings().language(lang.as_deref());
        let mut guest = Guest {
            attendance: room.connect(side)?,
            viewer: Viewer::players(side).with_language(language),
            feed: Feed::new(),
            seats: None,
        };
        self.update(&mut guest, None).await?;

        let mut heartbeat = time::interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                message = self.receive() => self.obey(&mut guest, &message?).await?,
                _ = guest.attendance.changes.changed() => self.update(&mut guest, None).await?,
                _ = heartbeat.tick() => self.keep_alive().await?,
            }
        }
    }

    async fn obey(&mut self, guest: &mut Guest, message: &[u8]) -> Result<(), End> {
        let room = &guest.attendance.room;
        let done = match read_json(message) {
            Ok(choice) => {
                let act = |table: &mut Table| table.act(&mut guest.viewer, choice);
                room.with_table(act).await
            }
            Err(refusal) => Err(refusal),
        };
        let reply = match done {
            Ok(()) => json!({ "status": StatusCode::OK.as_u16() }),
            Err(refusal) => json!(refusal),
        };
        self.update(guest, Some(reply)).await
    }

    /// Sends what has changed, if anything has or a reply is due.
    async fn update(&mut self, guest: &mut Guest, reply: Option<Value>) -> Result<(), End> {
        guest.attendance.changes.mark_unchanged();
        let room = &guest.attendance.room;
        let mut update = Update {
            reply,
            ..Update::default()
        };
        let look = |table: &mut Table| {
            let changes = guest.feed.changes(&mut *table.session, &mut guest.viewer);
            update.changes = Some(changes).filter(|changes| !changes.is_empty());
            update.game = guest.seats.is_none().then(|| table.game().into());
            Ok(room.seats(table))
        };
        let seats = room.with_table(look).await?;

        if guest.seats.as_ref() != Some(&seats) {
            update.seats = Some(guest.seats.insert(seats));
        }
        if update.changes.is_none() && update.seats.is_none() && update.reply.is_none() {
            return Ok(());
        }
        self.send_json(&update).await
    }

    /// A browser answers pings by itself, but its scripts see only messages. So there is one of each.
    async fn keep_alive(&mut self) -> Result<(), End> {
        if self.heard_at.elapsed() > SILENCE {
            return Err(End::Gone);
        }
        self.send([Message::Ping(Bytes::new())]).await?;
        self.send_json(&Update::default()).await
    }

    /// The next message that has data.
    async fn receive(&mut self) -> Result<Bytes, End> {
        loop {
            let message = match self.socket.next().await {
                Some(Ok(message)) => message,
                Some(Err(Error::Capacity(_))) => {
                    return Err(Refusal::too_large(self.rooms.settings().message_bytes).into());
                }
                Some(Err(Error::Utf8(cause))) => return Err(Refusal::malformed(cause).into()),
                _ => return Err(End::Gone),
            };
            self.heard_at = Instant::now();
            self.rooms.clients.count_request(self.client)?;

            if let Message::Text(_) | Message::Binary(_) = message {
                return Ok(message.into_data());
            }
        }
    }

    async fn send_json(&mut self, value: &(impl Serialize + Sync)) -> Result<(), End> {
        let text = Bytes::from(serde_json::to_vec(value).map_err(Refusal::internal)?);
        let frame = |start: usize| {
            let end = text.len().min(start + FRAME_BYTES);
            let kind = if start == 0 {
                Data::Text
            } else {
                Data::Continue
            };
            Message::Frame(Frame::message(
                text.slice(start..end),
                OpCode::Data(kind),
                end == text.len(),
            ))
        };
        self.send((0..text.len()).step_by(FRAME_BYTES).map(frame))
            .await
    }

    async fn send(&mut self, messages: impl IntoIterator<Item = Message>) -> Result<(), End> {
        let deadline = Instant::now() + PATIENCE;
        for message in messages {
            let sent = time::timeout_at(deadline, self.socket.send(message)).await;
            if !matches!(sent, Ok(Ok(()))) {
                return Err(End::Gone);
            }
        }
        Ok(())
    }
}
