//! Prints the milliseconds that the search takes after a first run, and its signature.

use std::time::Instant;

fn main() {
    wasm_benchmark::search();

    let start = Instant::now();
    let signature = wasm_benchmark::search();
    println!("{} {signature}", start.elapsed().as_millis());
}
