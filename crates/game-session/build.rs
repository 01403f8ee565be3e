//! Compiles the translations.

fn main() -> Result<(), session_po::Error> {
    session_po::compile("po")
}
