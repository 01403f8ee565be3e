//! `cargo web` builds the browser games into `examples/web/dist`, and serves them.

mod boards;
mod bundle;
mod package;

use board_games::Hosting;
use clap::{Parser, Subcommand};
use game_tui::console;
use std::path::Path;
use std::process::ExitCode;

/// Builds the browser games into static files, and serves them with rooms for playing online.
#[derive(Parser)]
#[command(bin_name = "cargo web", args_conflicts_with_subcommands = true)]
struct Arguments {
    /// The port to serve on, or 0 for any that is free
    #[arg(default_value_t = 8080)]
    port: u16,
    #[command(flatten)]
    hosting: Hosting,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Only build
    Build,
    /// Build the WebAssembly of the npm package, as `npm pack` does
    Package,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    console::run(|| {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR"));
        match arguments.command {
            Some(Command::Package) => package::build(
                workspace,
                &[package::FOR_SESSIONS, package::FOR_RULES].concat(),
            ),
            Some(Command::Build) => bundle::build(workspace).map(drop),
            None => {
                let dist = bundle::build(workspace)?;
                let games = arguments.hosting.games()?;
                arguments.hosting.serve(games, arguments.port, Some(dist))
            }
        }
    })
}
