//! Prints the milliseconds that a game's search takes after a first run, and its signature.

use std::time::Instant;

fn main() {
    let search = match std::env::args().nth(1).as_deref() {
        Some("ludo") => wasm_benchmark::search_ludo,
        _ => wasm_benchmark::search_morris,
    };
    search();

    let start = Instant::now();
    let signature = search();
    println!("{} {signature}", start.elapsed().as_millis());
}
