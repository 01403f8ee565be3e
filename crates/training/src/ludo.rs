//! Trains the Ludo networks by self-play.
