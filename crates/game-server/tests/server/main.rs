//! The server, through its calls and its WebSockets, on the loopback address.

mod calls;
mod client;
mod computer;
mod host;
mod limits;
mod own_game;
mod sockets;
mod storing;

#[path = "../../../../examples/ur/board.rs"]
mod board;
#[path = "../../../../examples/ur/rules.rs"]
mod rules;

/// Ur has no translations here.
fn catalogues() -> &'static [game_session::Catalogue] {
    &[]
}
