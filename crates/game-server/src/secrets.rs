//! Ids, keys and seeds, all from the system's randomness.

use crate::error::Refusal;
use sha2::{Digest, Sha256};

/// How much of a room's id may be logged: enough to tell rooms apart, and too little to enter one.
const LOGGED_CHARACTERS: usize = 8;

/// All that is kept of a seat's key, so that neither the database nor a backup gives one away.
pub(crate) type KeyHash = [u8; 32];

pub(crate) fn hash(key: &str) -> KeyHash {
    Sha256::digest(key).into()
}

/// 128 random bits, in hexadecimal.
pub(crate) fn token() -> Result<String, Refusal> {
    Ok(format!("{:016x}{:016x}", seed()?, seed()?))
}

pub(crate) fn seed() -> Result<u64, Refusal> {
    getrandom::u64().map_err(Refusal::internal)
}

/// The end of a room's id.
pub(crate) fn loggable(id: &str) -> &str {
    let start = id.len().saturating_sub(LOGGED_CHARACTERS);
    id.get(start..).unwrap_or_default()
}
