//! Who plays a colour.

use serde::{Deserialize, Serialize};

/// Who plays a colour, in a game whose levels are `L`. Each game's module has a `Seat` with its
/// own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Seat<L> {
    /// Someone at this device, or a server's client.
    Person,
    /// The computer.
    Computer(L),
}
