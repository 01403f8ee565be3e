//! Fits the evaluation to exact values: `train_morris TRAINING_SET NETWORK_FILE [EPOCHS]`.

mod model;
mod samples;

use game_ai::Rng;
use model::Model;
use morris_ai::internals::network as inputs;
use morris_rules::{Position, Symmetry};
use std::error::Error;
use std::io::{Write, stderr};
use std::ops::Range;

const BATCH: usize = 1024;
const EPOCHS: u32 = 160;
const RATE: f32 = 0.004;
/// One position in so many is kept out of training, to measure with.
const HELD_OUT: usize = 100;
/// The networks for placing, sliding and flying. Those of a phase first learn as one, from all its
/// positions.
const PHASES: [Range<usize>; 3] = [0..5, 5..9, 9..inputs::STAGES];

type Sample = (Position, u8);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output, rest @ ..] = &arguments[..] else {
        return Err("usage: train_morris TRAINING_SET NETWORK_FILE [EPOCHS]".into());
    };
    let epochs = rest.first().map_or(Ok(EPOCHS), |epochs| epochs.parse())?;
    let samples = samples::decode(&std::fs::read(input)?)
        .ok_or_else(|| format!("{input} is not a training set"))?;
    let select = |networks: Range<usize>, held_out: bool| -> Vec<Sample> {
        let wanted = |&(nth, (position, _)): &(usize, &Sample)| {
            (nth % HELD_OUT == 0) == held_out && networks.contains(&inputs::stage(position))
        };
        samples
            .iter()
            .enumerate()
            .filter(wanted)
            .map(|(_, &sample)| sample)
            .collect()
    };
    let (mut rng, mut bytes) = (Rng::new(0), Vec::new());
    for phase in PHASES {
        let mut general = Model::new(&mut rng);
        train(
            &mut general,
            select(phase.clone(), false),
            epochs / 4,
            &mut rng,
        );
        for network in phase {
            let (mut model, own) = (general.clone(), network..network + 1);
            train(&mut model, select(own.clone(), false), epochs, &mut rng);
            let unseen = select(own, true);
            let [before, after] = [&general, &model].map(|model| percent_right(model, &unseen));
            _ = writeln!(
                stderr(),
                "network {network}: {after:.1}% right on unseen positions, from {before:.1}%"
            );
            bytes.extend(model.bytes());
        }
    }
    Ok(std::fs::write(output, bytes)?)
}

/// Each epoch shows every position in a new order and under a new symmetry, while the rate falls to
/// nothing.
fn train(model: &mut Model, mut samples: Vec<Sample>, epochs: u32, rng: &mut Rng) {
    let symmetries: Vec<_> = Symmetry::all().collect();
    for epoch in 0..epochs {
        (1..samples.len()).for_each(|last| samples.swap(last, rng.below(last + 1)));
        for (number, batch) in samples.chunks(BATCH).enumerate() {
            for (position, result) in batch {
                model.observe(&position.transformed(symmetries[rng.below(16)]), *result);
            }
            let done = epoch as f32 + (number * BATCH) as f32 / samples.len() as f32;
            model.step(RATE * (1.0 - done / epochs as f32));
        }
    }
}

fn percent_right(model: &Model, samples: &[Sample]) -> f64 {
    let mut model = model.clone();
    let right = samples
        .iter()
        .filter(|(position, result)| model.observe(position, *result));
    100.0 * right.count() as f64 / samples.len() as f64
}
