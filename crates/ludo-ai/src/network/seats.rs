//! The players as the network sees them.
//!
//! The player to roll has seat 0, and the others follow in the order of play. The board looks the same
//! from each colour's side, so one network serves all four.

use ludo_rules::{HouseRule, Player, Position};

/// The seats round the board, taken or not.
pub const SEATS: usize = Player::ALL.len();

/// The player in each seat.
#[inline(always)]
pub fn players_by_seat(position: &Position) -> [Player; SEATS] {
    let first = position.turn().index();
    core::array::from_fn(|seat| Player::ALL[(first + seat) % SEATS])
}

/// The seat that a player has.
#[inline(always)]
pub(super) fn seat_of(player: Player, position: &Position) -> usize {
    (SEATS + player.index() - position.turn().index()) % SEATS
}

/// Whether each seat can still win. A partner who has finished can.
#[inline(always)]
pub fn contending_seats(position: &Position) -> [bool; SEATS] {
    let contenders = if position.rules().has(HouseRule::Teams) {
        position.players() - position.left()
    } else {
        position.playing()
    };
    let players = players_by_seat(position);
    core::array::from_fn(|seat| contenders.contains(players[seat]))
}
