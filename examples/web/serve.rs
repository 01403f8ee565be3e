//! Serves the site, for trying it on this machine only. Any web server can host the same files.

use example_kit::{Outcome, say};
use std::fs;
use std::path::{Component, Path};
use tiny_http::{Header, Response, ResponseBox, Server};

pub fn serve(dist: &Path, port: u16) -> Outcome {
    let server = Server::http(("127.0.0.1", port));
    let server = server.map_err(|error| format!("port {port}: {error}"))?;
    say!("Open http://{}/", server.server_addr());

    for request in server.incoming_requests() {
        let response = find(dist, request.url()).unwrap_or_else(|| Response::empty(404).boxed());
        // A browser that has gone away is no reason to stop.
        _ = request.respond(response);
    }
    Ok(())
}

/// The file that a URL names, if it is one of the site's.
fn find(dist: &Path, url: &str) -> Option<ResponseBox> {
    let path = url.split('?').next()?.trim_start_matches('/');
    let path = Path::new(if path.is_empty() { "index.html" } else { path });
    let stays_inside = path
        .components()
        .all(|part| matches!(part, Component::Normal(_)));
    if !stays_inside {
        return None;
    }

    let bytes = fs::read(dist.join(path)).ok()?;
    let header = Header::from_bytes("Content-Type", content_type(path)).ok()?;
    Some(Response::from_data(bytes).with_header(header).boxed())
}

fn content_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    }
}
