//! What several of the examples have in common.

#[cfg(feature = "ludo")]
mod endings;
#[cfg(feature = "server")]
mod hosting;
#[cfg(feature = "lab")]
mod records;
#[cfg(feature = "lab")]
mod results;

#[cfg(feature = "ludo")]
pub use endings::{ENDINGS_FILE, EndingsFile};
#[cfg(feature = "server")]
pub use hosting::Hosting;
#[cfg(feature = "lab")]
pub use records::for_each_record;
#[cfg(feature = "lab")]
pub use results::{Output, measure, progress_bar, write_markup};

use game_session::Catalogue;
use std::sync::LazyLock;

/// The translations of the examples' own games.
pub fn catalogues() -> &'static [Catalogue] {
    static CATALOGUES: LazyLock<[Catalogue; 2]> = LazyLock::new(|| {
        let files = [include_str!("../po/de.po"), include_str!("../po/vi.po")];
        files.map(|file| Catalogue::from_po(file).expect("a test has read it"))
    });
    &*CATALOGUES
}

// Only a library has documentation tests, so this one also runs the code in the README and the
// docs.
#[cfg(doctest)]
#[path = "../../tests/documents/mod.rs"]
mod documents;

// Likewise those of the last release, which `scripts/released-docs` puts there.
#[cfg(all(doctest, feature = "released-docs"))]
#[doc = include_str!("../../target/released-docs.md")]
mod released {}
