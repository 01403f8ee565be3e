//! The plain calls, and the checks that every request goes through.

use crate::clients::Client;
use crate::error::Refusal;
use crate::room::{Room, Seat};
use crate::rooms::Rooms;
use crate::table::Table;
use crate::{RoomStorage, socket};
use axum::body::{self, Body, Bytes};
use axum::extract::{ConnectInfo, DefaultBodyLimit, FromRequestParts, Path, Query, Request, State};
use axum::http::header::{AUTHORIZATION, CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use session_core::{Choices, Export, Guide, Language, Menu, View, Viewer};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::time;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeader;

/// How long a client may take to send a body.
const BODY_TIME: Duration = Duration::from_secs(10);

type Answer<T> = Result<Json<T>, Refusal>;

pub(crate) fn router<S: Clone + Send + Sync + 'static>(rooms: Arc<Rooms>) -> Router<S> {
    let site = rooms.settings().site.clone();
    let api = Router::new()
        .route("/games", get(list_games))
        .route("/games/{game}/menu", get(first_menu))
        .route("/rooms", post(create_room))
        .route("/rooms/{room}", get(view))
        .route("/rooms/{room}/seats/{side}", post(take_seat))
        .route("/rooms/{room}/actions", post(act))
        .route("/rooms/{room}/menu", get(menu))
        .route("/rooms/{room}/guide", get(guide))
        .route("/rooms/{room}/record", get(record))
        .route("/rooms/{room}/socket", get(socket::upgrade))
        .fallback(async || Refusal::new(StatusCode::NOT_FOUND, "There is no such call."))
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::from_fn_with_state(Arc::clone(&rooms), guard))
        .with_state(rooms);

    let router = Router::new().nest("/api", api);
    let Some(site) = site else {
        return router;
    };
    // A browser then asks whether a file has changed, and does not mix two builds.
    let no_cache = HeaderValue::from_static("no-cache");
    let files = SetResponseHeader::overriding(ServeDir::new(site), CACHE_CONTROL, no_cache);
    router.fallback_service(files)
}

async fn guard(State(rooms): State<Arc<Rooms>>, request: Request, next: Next) -> Response {
    let mut response = answer(&rooms, request, next).await.into_response();
    let headers = response.headers_mut();
    headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// Holds a request to the limits, and gives every refusal the same form.
async fn answer(rooms: &Rooms, request: Request, next: Next) -> Result<Response, Refusal> {
    let (mut head, body) = request.into_parts();
    let peer = head.extensions.get::<ConnectInfo<SocketAddr>>();
    let client = rooms.clients.sender(peer.map(|it| it.0), &head.headers);
    rooms.clients.count_request(client)?;
    head.extensions.insert(client);

    let limit = rooms.settings().message_bytes;
    let body = time::timeout(BODY_TIME, body::to_bytes(body, limit))
        .await
        .map_err(|_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "The body has not arrived."))?
        .map_err(|_| Refusal::too_large(limit))?;

    // In a task of its own, a call is not cut short when its client hangs up.
    let call = tokio::spawn(next.run(Request::from_parts(head, Body::from(body))));
    let response = call.await.map_err(Refusal::internal)?;

    let status = response.status();
    let content_type = response.headers().get(CONTENT_TYPE);
    if !status.is_client_error() || content_type.is_some_and(|it| it == "application/json") {
        return Ok(response);
    }
    let text = body::to_bytes(response.into_body(), usize::MAX).await;
    let text = String::from_utf8_lossy(&text.unwrap_or_default()).into_owned();
    Err(Refusal::new(
        status,
        if text.is_empty() {
            status.to_string()
        } else {
            text
        },
    ))
}

/// Reads a body or a message, whatever its content type says.
pub(crate) fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(bytes).map_err(Refusal::malformed)
}

/// The language that the query's `lang` asks for.
struct Lang(Language);

impl FromRequestParts<Arc<Rooms>> for Lang {
    type Rejection = Refusal;

    async fn from_request_parts(head: &mut Parts, rooms: &Arc<Rooms>) -> Result<Self, Refusal> {
        let query = Query::<BTreeMap<String, String>>::try_from_uri(&head.uri);
        let query = query.map_err(Refusal::malformed)?;
        let locale = query.get("lang").map(String::as_str);
        Ok(Self(rooms.settings().language(locale)))
    }
}

/// Someone who has made a call to a room: the player of a side, or else a spectator.
struct Caller {
    room: Arc<Room>,
    side: Option<usize>,
    language: Language,
}

impl FromRequestParts<Arc<Rooms>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(head: &mut Parts, rooms: &Arc<Rooms>) -> Result<Self, Refusal> {
        let Lang(language) = Lang::from_request_parts(head, rooms).await?;
        let id = Path::<String>::from_request_parts(head, rooms).await;
        let room = rooms.find(&id.map_err(Refusal::malformed)?).await?;
        let side = room.greet(bearer(head)?).await?;
        Ok(Self {
            room,
            side,
            language,
        })
    }
}

fn bearer(head: &Parts) -> Result<Option<&str>, Refusal> {
    let Some(header) = head.headers.get(AUTHORIZATION) else {
        return Ok(None);
    };
    match header.to_str().unwrap_or_default().split_once(' ') {
        Some((scheme, key)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(key.trim())),
        _ => Err(Refusal::new(
            StatusCode::UNAUTHORIZED,
            "The header Authorization must be the word Bearer, and a key.",
        )),
    }
}

/// A room as one caller sees it.
#[derive(Serialize)]
struct Sight {
    game: String,
    version: u64,
    seats: Vec<Seat>,
    view: View,
}

impl Caller {
    async fn with_viewer<T>(
        &self,
        work: impl FnOnce(&mut Table, &mut Viewer) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let with_viewer = |table: &mut Table| table.with_viewer(self.side, self.language, work);
        self.room.with_table(with_viewer).await
    }

    fn sight(&self, table: &mut Table, viewer: &mut Viewer) -> Sight {
        let view = table.session.view_for(viewer);
        Sight {
            game: table.game().into(),
            version: view.version,
            seats: self.room.seats(table),
            view,
        }
    }
}

async fn list_games(State(rooms): State<Arc<Rooms>>) -> Json<Value> {
    Json(json!({ "games": rooms.services.games.names() }))
}

/// The choices for a new room.
async fn first_menu(
    State(rooms): State<Arc<Rooms>>,
    Path(game): Path<String>,
    Lang(language): Lang,
) -> Answer<Menu> {
    let storage = RoomStorage::new(BTreeMap::new());
    let session = rooms.services.games.start(&game, storage)?;
    Ok(Json(session.menu(language)))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewRoom {
    game: String,
    #[serde(default)]
    choices: Choices,
}

async fn create_room(
    State(rooms): State<Arc<Rooms>>,
    Extension(client): Extension<Client>,
    Lang(language): Lang,
    body: Bytes,
) -> Answer<Value> {
    let NewRoom { game, choices } = read_json(&body)?;
    rooms.clients.count_new_room(client)?;
    let id = rooms.create(&game, choices, language).await?;
    Ok(Json(json!({ "room": id })))
}

async fn take_seat(
    State(rooms): State<Arc<Rooms>>,
    Path((id, side)): Path<(String, usize)>,
) -> Answer<Value> {
    let room = rooms.find(&id).await?;
    let key = room.with_table(|table| table.take_seat(side)).await?;
    room.greet(Some(&key)).await?;
    Ok(Json(json!({ "key": key })))
}

async fn view(caller: Caller) -> Answer<Sight> {
    let sight = caller.with_viewer(|table, viewer| Ok(caller.sight(table, viewer)));
    sight.await.map(Json)
}

async fn act(caller: Caller, body: Bytes) -> Answer<Sight> {
    let choice = read_json(&body)?;
    let sight = caller.with_viewer(|table, viewer| {
        table.act(viewer, choice)?;
        Ok(caller.sight(table, viewer))
    });
    sight.await.map(Json)
}

async fn menu(caller: Caller) -> Answer<Menu> {
    let menu = caller.with_viewer(|table, _| Ok(table.session.menu(caller.language)));
    menu.await.map(Json)
}

async fn guide(caller: Caller) -> Answer<Guide> {
    let guide = caller.with_viewer(|table, _| Ok(table.session.guide(caller.language)));
    guide.await.map(Json)
}

/// A game that has no records is exported as a save, which no client may have.
async fn record(caller: Caller) -> Answer<Export> {
    let export = caller.with_viewer(|table, _| Ok(table.session.export(caller.language)));
    let record = export.await?;
    let record = record.filter(|export| !session_core::is_save(export.text.as_bytes()));
    let no_records = || Refusal::new(StatusCode::NOT_FOUND, "This game has no records.");
    record.map(Json).ok_or_else(no_records)
}
