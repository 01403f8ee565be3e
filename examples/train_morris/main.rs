//! Fits the evaluation to exact values: `train_morris TRAINING_SET NETWORK_FILE [EPOCHS]`.

#[path = "../../crates/morris-ai/src/network/inputs.rs"]
mod inputs;
mod model;
mod samples;

use game_ai::Rng;
use model::Model;
use morris_rules::{Position, Symmetry};
use std::error::Error;
use std::io::{Write, stderr};

const BATCH: usize = 1024;
const EPOCHS: u32 = 40;
const RATE: f32 = 0.004;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output, rest @ ..] = &arguments[..] else {
        return Err("usage: train_morris TRAINING_SET NETWORK_FILE [EPOCHS]".into());
    };
    let epochs = rest.first().map_or(Ok(EPOCHS), |epochs| epochs.parse())?;
    let samples = samples::decode(&std::fs::read(input)?)
        .ok_or_else(|| format!("{input} is not a training set"))?;
    let mut bytes = Vec::new();
    for network in 0..inputs::NETWORKS {
        let own = samples
            .iter()
            .copied()
            .filter(|(position, _)| inputs::network_for(position) == network);
        bytes.extend(train(own.collect(), epochs, network).bytes());
    }
    Ok(std::fs::write(output, bytes)?)
}

/// Each epoch shows every position in a new order and under a new symmetry, while the rate falls to nothing.
fn train(mut samples: Vec<(Position, u8)>, epochs: u32, network: usize) -> Model {
    let (mut rng, symmetries) = (Rng::new(network as u64), Symmetry::all().collect::<Vec<_>>());
    let mut model = Model::new(&mut rng);
    for epoch in 0..epochs {
        (1..samples.len()).for_each(|last| samples.swap(last, rng.below(last + 1)));
        let mut right = 0;
        for (number, batch) in samples.chunks(BATCH).enumerate() {
            for (position, result) in batch {
                right += usize::from(
                    model.observe(&position.transformed(symmetries[rng.below(16)]), *result),
                );
            }
            model.step(
                RATE * (1.0
                    - (epoch as f32 + (number * BATCH) as f32 / samples.len() as f32)
                        / epochs as f32),
            );
        }
        let _ = writeln!(
            stderr(),
            "network {network}, epoch {}: {:.2}% right",
            epoch + 1,
            100.0 * right as f64 / samples.len() as f64
        );
    }
    model
}
