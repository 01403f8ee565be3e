//! Compiles the translations. A page that has one game does not download the words of the other.

use session_po::{Error, compile_where, messages_in};
use std::env;

fn main() -> Result<(), Error> {
    println!("cargo::rerun-if-changed=src");
    let mut used = messages_in("src/label.rs")?;
    for game in ["morris", "ludo"] {
        if env::var_os(format!("CARGO_FEATURE_{}", game.to_uppercase())).is_some() {
            used.extend(messages_in(format!("src/{game}"))?);
        }
    }
    compile_where("po", |id| used.contains(id))
}
