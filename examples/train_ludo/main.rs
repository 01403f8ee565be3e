//! Trains the evaluation by self-play: `train_ludo FOLDER [SEED] [NETWORK...]`.
//!
//! The method is TD(λ), with the luck taken out: a position's target is the mean over all six rolls
//! of the best answer, plus the surprises that follow it in the game. Networks that are already in
//! the folder are kept, so a run resumes.

#[path = "../../crates/ludo-ai/src/network/inputs.rs"]
mod inputs;
mod model;

use game_ai::Rng;
use ludo_rules::{Player, PlayerSet, Position, Progress, Roll, Rules, Setup};
use model::{Model, Shares};
use std::error::Error;
use std::io::{Write, stderr};
use std::path::PathBuf;

/// Each network's name, its rules, the numbers of players that it meets in turn, and the plies that
/// it learns from.
const NETWORKS: [(&str, &str, &[usize], u64); 5] = [
    ("four", "standard", &[4], 70_000_000),
    ("two", "standard", &[2], 90_000_000),
    ("three", "standard", &[3], 35_000_000),
    ("teams", "teams", &[4], 12_000_000),
    ("unsafe", "no-safe-squares", &[4, 2, 4, 3], 25_000_000),
];
const LAMBDA: f32 = 0.8;
/// The learning rate falls geometrically from the first to the second.
const RATES: [f32; 2] = [0.02, 0.001];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(
        arguments
            .next()
            .ok_or("usage: train_ludo FOLDER [SEED] [four|two|three|teams|unsafe]...")?,
    );
    let seed: u64 = arguments.next().map_or(Ok(1), |seed| seed.parse())?;
    let chosen: Vec<String> = arguments.collect();
    std::fs::create_dir_all(&folder)?;
    for (name, rules, players, plies) in NETWORKS {
        let path = folder.join(name).with_extension("bin");
        if !path.exists() && (chosen.is_empty() || chosen.iter().any(|wanted| wanted == name)) {
            let model = train(name, rules.parse()?, players, plies, &mut Rng::new(seed))?;
            std::fs::write(path.with_extension("part"), model.to_bytes())?;
            std::fs::rename(path.with_extension("part"), path)?;
        }
    }
    Ok(())
}

fn train(
    name: &str,
    rules: Rules,
    players: &[usize],
    plies: u64,
    rng: &mut Rng,
) -> Result<Model, Box<dyn Error>> {
    let (mut model, mut players) = (Model::new(rng), players.iter().copied().cycle());
    for stage in 0..20 {
        let rate = RATES[0] * (RATES[1] / RATES[0]).powf(stage as f32 / 19.0);
        let (mut played, mut squared) = (0, 0.0);
        while played < plies / 20 {
            let mut later = [0.0; 4];
            for (position, value, mean) in play(
                &model,
                opening(rules, players.next().unwrap_or(4), rng)?,
                rng,
            )
            .into_iter()
            .rev()
            {
                later = std::array::from_fn(|colour| {
                    mean[colour] - value[colour] + LAMBDA * later[colour]
                });
                squared += f64::from(model.learn(
                    &position,
                    std::array::from_fn(|colour| value[colour] + later[colour]),
                    rate,
                ));
                played += 1;
            }
        }
        let _ = writeln!(
            stderr(),
            "{name}: {}%, error {:.4}",
            5 * (stage + 1),
            (squared / played as f64).sqrt()
        );
    }
    Ok(model)
}

/// Mostly the usual start. The rest are other seatings, and random positions, which cover endings
/// that games rarely reach.
fn opening(rules: Rules, players: usize, rng: &mut Rng) -> Result<Position, Box<dyn Error>> {
    let neighbours = players == 2 && rng.below(6) == 0;
    let seated = if neighbours {
        "red,green".parse()?
    } else {
        PlayerSet::usual(players).ok_or("no such game")?
    };
    let mut setup = Setup::new(rules, seated);
    let kind = rng.below(if players == 2 { 5 } else { 3 });
    for player in seated.iter().filter(|_| kind > 1) {
        let home = if kind == 2 {
            rng.below(4)
        } else {
            2 + rng.below(5) / 4
        };
        let mut anywhere = || {
            Progress::new(rng.below(62) as u8)
                .filter(|&place| place != Progress::HOME)
                .unwrap_or(Progress::YARD)
        };
        setup.tokens[player.index()] = std::array::from_fn(|token| {
            if token < home {
                Progress::HOME
            } else {
                anywhere()
            }
        });
    }
    Ok(setup.try_into()?)
}

/// Plays a game. Returns each position with its evaluation, and the mean over the rolls of the best
/// answer's.
fn play(model: &Model, mut position: Position, rng: &mut Rng) -> Vec<(Position, Shares, Shares)> {
    let (mut game, mut value) = (Vec::new(), model.evaluate(&position));
    while position.outcome().is_none() {
        let side = position.team_of(position.turn());
        let merit = |shares: &Shares| {
            side.iter()
                .map(|player: Player| shares[player.index()])
                .sum::<f32>()
        };
        let mut last: Option<(Position, Shares)> = None;
        let best = Roll::ALL.map(|roll| {
            let moves = position.distinct_moves(roll);
            let answers = moves.iter().map(|&mv| {
                // Several rolls in a row often pass, to the same position.
                let next = position.play_unchecked(roll, mv);
                *last.insert(
                    last.filter(|(seen, _)| *seen == next)
                        .unwrap_or_else(|| (next, model.evaluate(&next))),
                )
            });
            answers
                .max_by(|(_, a), (_, b)| merit(a).total_cmp(&merit(b)))
                .unwrap_or((position, value))
        });
        let mean = std::array::from_fn(|colour| {
            best.iter().map(|(_, shares)| shares[colour]).sum::<f32>() / 6.0
        });
        game.push((position, value, mean));
        // A random answer now and then shows the network positions that it would avoid.
        let rolled = rng.below(6);
        let stray = (rng.below(40) == 0)
            .then(|| rng.choose(&position.distinct_moves(Roll::ALL[rolled])))
            .flatten();
        let stray = stray.map(|mv| position.play_unchecked(Roll::ALL[rolled], mv));
        (position, value) = stray.map_or(best[rolled], |next| (next, model.evaluate(&next)));
    }
    game
}
