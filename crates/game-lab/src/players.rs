//! The players of a measurement: their names, and whether they can play.

use crate::Error;
use game_ai::kind::Playable;
use game_ai::suite::PlayerSpec;
use game_ai::{Agent, Entrant};
use std::time::Duration;

/// The players, each with a name of its own. Namesakes are told apart by their limits, and failing
/// that by a number.
pub(crate) fn with_distinct_names<'a, G: Playable<K>, K>(
    players: &[Entrant<'a, G, K>],
) -> Vec<Entrant<'a, G, K>> {
    let limits_of = |player: &Entrant<'a, G, K>| player.limits().to_string();

    let mut named: Vec<Entrant<'a, G, K>> = Vec::new();
    for player in players {
        let mut stem = player.name();
        let mut namesakes = players.iter().filter(|other| other.name() == stem);
        if namesakes.any(|other| limits_of(other) != limits_of(player)) {
            stem = format!("{stem} ({})", player.limits());
        }

        let mut name = stem.clone();
        let mut number = 1;
        while named.iter().any(|earlier| earlier.name() == name) {
            number += 1;
            name = format!("{stem} #{number}");
        }
        named.push(player.clone().with_name(name));
    }
    named
}

/// Checks that every player can play `game`.
pub(crate) fn check_players<G: Playable<K>, K>(
    players: &[Entrant<'_, G, K>],
    game: &G,
) -> Result<(), Error> {
    for player in players {
        player
            .check_game(game)
            .map_err(|reason| Error::Unplayable {
                player: player.name(),
                reason,
            })?;
    }
    Ok(())
}

/// A name without the limits in it. `hard:depth=2` and `hard:depth=4` are one player in a plot.
pub(crate) fn without_limits(name: &str) -> String {
    if let Ok(mut spec) = name.parse::<PlayerSpec>()
        && let Ok(Some(_)) = spec.take_limits()
    {
        return spec.to_string();
    }
    name.into()
}

pub(crate) fn milliseconds(time: Duration) -> f64 {
    1000.0 * time.as_secs_f64()
}

/// The mean time of a move, in milliseconds.
pub(crate) fn ms_per_move(time: Duration, moves: u64) -> f64 {
    milliseconds(time) / moves.max(1) as f64
}
