//! The session of Morris. Each game has a module of its own, so that a page's first board does not
//! wait for the other.

#[path = "../json.rs"]
mod json;
#[path = "../session.rs"]
mod session;

use game_session::morris as game;
