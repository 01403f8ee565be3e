//! The error rate: the share of moves that are worth less than the best, in solved positions.

use crate::Game;
use game_lab::{ErrorRates, ErrorTest, Monitor};
use game_tui::console::{Outcome, warn};
use morris_rules::Phase;

/// Which test positions to use.
#[derive(Clone, Copy)]
pub struct Positions {
    pub from_strong_play: bool,
    pub one_in: usize,
}

/// Tests `players`, or the usual ones.
pub fn measure(
    game: Game,
    players: &[String],
    positions: Positions,
    monitor: Monitor,
) -> Outcome<ErrorRates> {
    match game {
        Game::Morris => morris(players, positions, monitor),
        _ if positions.from_strong_play => Err("--strong-play is for morris only".into()),
        Game::Ludo => ludo(players, positions.one_in, monitor),
        _ => Err("--errors needs solved positions, which only morris and ludo have".into()),
    }
}

fn morris(players: &[String], positions: Positions, monitor: Monitor) -> Outcome<ErrorRates> {
    let all = if positions.from_strong_play {
        morris_ai::suite::strong_play_positions()
    } else {
        morris_ai::suite::solved_positions()
    };
    let mut test = ErrorTest::new("Morris", all.into_iter().step_by(positions.one_in));
    for phase in [Phase::Placing, Phase::Sliding, Phase::Flying] {
        test = test.with_group(phase.to_string(), |game| {
            let position = game.position();
            position.phase(position.turn()) == phase
        });
    }
    for player in or_usual(players, &[1, 2, 4, 6, 8, 10, 12], &[1, 10, 100]) {
        test = test.with_player(morris_uci::suite::player(&player, warn)?);
    }
    Ok(test.with_monitor(monitor).run()?)
}

fn ludo(players: &[String], sample: usize, monitor: Monitor) -> Outcome<ErrorRates> {
    let positions = ludo_ai::suite::solved_positions().into_iter();
    let mut test = ErrorTest::new("Ludo", positions.step_by(sample));
    for player in or_usual(players, &[1, 2, 3, 4, 5, 6], &[]) {
        test = test.with_player(ludo_ai::suite::player(&player, warn)?);
    }
    Ok(test.with_monitor(monitor).run()?)
}

/// The players, or if there are none the lower levels, and Hard at these depths and times.
fn or_usual(players: &[String], depths: &[u32], times: &[u32]) -> Vec<String> {
    if !players.is_empty() {
        return players.to_vec();
    }
    let mut usual = vec!["easy".into(), "medium".into()];
    usual.extend(depths.iter().map(|depth| format!("hard:depth={depth}")));
    usual.extend(times.iter().map(|ms| format!("hard:ms={ms}")));
    usual
}
