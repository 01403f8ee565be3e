//! Accepts connections. Unlike `axum::serve`, it limits how many there are, and how long each may
//! stay silent.

use crate::clients::Clients;
use crate::error::Refusal;
use axum::Router;
use axum::extract::ConnectInfo;
use axum::routing::any;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::io;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time;
use tower_http::add_extension::AddExtension;

/// How long a connection may take over the head of its next request.
const HEAD_TIME: Duration = Duration::from_secs(30);
const MOST_HEAD_BYTES: usize = 32 << 10;

/// So many connections at a time are told why they are refused, and the rest are just closed.
const MOST_REFUSALS: usize = 64;
const REFUSAL_TIME: Duration = Duration::from_secs(1);
/// The wait after the system has refused a connection, as when it has no files left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

pub(crate) async fn serve(
    listener: std::net::TcpListener,
    router: Router,
    clients: &Clients,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let refusals = Arc::new(Semaphore::new(MOST_REFUSALS));
    // This makes its routes ready once, and not for each connection.
    let router = router.with_state(());

    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(cause) => {
                tracing::warn!(%cause, "a connection could not be accepted");
                time::sleep(ACCEPT_PAUSE).await;
                continue;
            }
        };

        match clients.accept(peer) {
            Ok(connection) => {
                let service = AddExtension::new(router.clone(), ConnectInfo(peer));
                // Messages are small, and must not wait for one another.
                _ = stream.set_nodelay(true);
                let serving = http1::Builder::new()
                    .timer(TokioTimer::new())
                    .header_read_timeout(HEAD_TIME)
                    .max_buf_size(MOST_HEAD_BYTES)
                    .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
                    .with_upgrades();
                tokio::spawn(async move {
                    _ = serving.await;
                    drop(connection);
                });
            }
            Err(refusal) => {
                if let Ok(permit) = Arc::clone(&refusals).try_acquire_owned() {
                    tokio::spawn(async move {
                        refuse(stream, refusal).await;
                        drop(permit);
                    });
                }
            }
        }
    }
}

async fn refuse(stream: TcpStream, refusal: Refusal) {
    let service = TowerToHyperService::new(any::<_, _, ()>(async move || refusal));
    let serving = http1::Builder::new()
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), service);
    _ = time::timeout(REFUSAL_TIME, serving).await;
}
