//! Serves the site, for trying it on this machine only. Any web server can host the same files.

use game_tui::console::Outcome;
use game_tui::say;
use oxhttp::Server;
use oxhttp::model::header::CONTENT_TYPE;
use oxhttp::model::{Body, Response, StatusCode};
use std::fs;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Component, Path};

pub fn serve(dist: &Path, port: u16) -> Outcome {
    let refused = |error| format!("port {port}: {error}");
    // The server does not tell which port it was given for 0, so that is settled first.
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(refused)?;
    let address = listener.local_addr()?;
    drop(listener);

    // Each connection needs a thread of its own: a browser opens several at once, and keeps them.
    let dist = dist.to_owned();
    let server =
        Server::new(move |request| find(&dist, request.uri().path()).unwrap_or_else(not_found));
    let server = server.bind(address).spawn().map_err(refused)?;
    say!("Open http://{address}/");
    Ok(server.join()?)
}

/// The file that a URL's path names, if it is one of the site's.
fn find(dist: &Path, path: &str) -> Option<Response<Body>> {
    let path = path.trim_start_matches('/');
    let path = Path::new(if path.is_empty() { "index.html" } else { path });
    let stays_inside = path
        .components()
        .all(|part| matches!(part, Component::Normal(_)));
    if !stays_inside {
        return None;
    }

    let bytes = fs::read(dist.join(path)).ok()?;
    let response = Response::builder().header(CONTENT_TYPE, content_type(path));
    response.body(Body::from(bytes)).ok()
}

fn not_found() -> Response<Body> {
    let mut response = Response::new(Body::empty());
    *response.status_mut() = StatusCode::NOT_FOUND;
    response
}

fn content_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
