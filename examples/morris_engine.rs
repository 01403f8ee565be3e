//! A UCI-style Morris engine on standard input and output. `docs/engines.md` has the protocol.

use game_tui::console;
use morris_uci::Server;
use std::io::{self, BufReader, ErrorKind};
use std::process::ExitCode;

fn main() -> ExitCode {
    let served = Server::new().serve(BufReader::new(io::stdin()), io::stdout());
    console::run(|| match served {
        // If nobody is reading any more, the engine's work is done.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    })
}
