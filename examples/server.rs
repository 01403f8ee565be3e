//! Rooms for Morris, Ludo and the Royal Game of Ur, over HTTP. The server knows Ur no better than it
//! would a game of yours.

#[path = "ur/board.rs"]
mod board;
#[path = "ur/rules.rs"]
mod rules;

use board_games::{Hosting, catalogues};
use clap::Parser;
use game_session::custom::Session;
use game_tui::console;
use rules::Ur;
use std::path::PathBuf;
use std::process::ExitCode;

/// Views are made of many small strings, and under load the system's allocator takes half the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Serves rooms in which people play each other, or the computer.
#[derive(Parser)]
struct Arguments {
    /// The port to listen on, or 0 for any that is free
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// A folder of files to serve too, such as the one that `cargo web build` makes
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    #[command(flatten)]
    hosting: Hosting,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    console::run(|| {
        let games = arguments.hosting.games()?;
        let games = games.with("ur", Session::<Ur, _, _>::open);
        arguments
            .hosting
            .serve(games, arguments.port, arguments.site)
    })
}
