use super::*;
use morris_rules::{Board, Point, Position, Rules, Setup};
use morris_solver::Verdict;
use std::fs;

/// Sliding positions on random points, in the order of the training set's file. Their verdicts
/// follow a rule that is quick to learn: the side with more men wins.
fn samples_decided_by_material(count: usize, rng: &mut Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    for index in 0..count {
        let (own_men, verdict) = match index % 3 {
            0 => (4, Verdict::Loss),
            1 => (6, Verdict::Draw),
            _ => (8, Verdict::Win),
        };
        let position = scatter(own_men, 12 - own_men, rng);
        samples.push(Sample { position, verdict });
    }
    samples.sort_by_key(|sample| samples::number(&sample.position));
    samples
}

fn scatter(white_men: usize, black_men: usize, rng: &mut Rng) -> Position {
    let mut points: Vec<Point> = Board::STANDARD.points().iter().collect();
    points.sort_by_cached_key(|_| rng.next_u64());
    let (white, black) = points[..white_men + black_men].split_at(white_men);

    let mut setup = Setup::new(Rules::STANDARD);
    setup.men = [white, black].map(|men| men.iter().copied().collect());
    Position::try_from(setup).unwrap()
}

fn write_training_set(path: &Path) {
    let samples = samples_decided_by_material(30, &mut Rng::new(1));
    fs::write(path, samples::encode(&samples)).unwrap();
}

#[test]
fn a_short_run_learns_a_rule_that_holds_for_unseen_positions() {
    let mut rng = Rng::new(1);
    let seen = samples_decided_by_material(90, &mut rng);
    let unseen = samples_decided_by_material(90, &mut rng);

    let untrained = Model::new(&mut rng);
    let stage = network::stage(&seen[0].position);
    let trained = Trainer::new(seen, 30, |_| {}).fine_tune(&untrained, stage);

    let before = percent_right(&untrained, &unseen);
    let after = percent_right(&trained, &unseen);
    assert!(before < 50.0, "{before}% before training");
    assert!(after > 85.0, "{after}% after training");
}

#[test]
fn a_run_reports_its_progress_and_writes_a_network_for_each_stage() {
    let folder = tempfile::tempdir().unwrap();
    let training_set = folder.path().join("training.bin");
    let network_file = folder.path().join("network.bin");
    write_training_set(&training_set);

    let mut stages = Vec::new();
    let mut last_epoch = None;
    let on_progress = |progress| match progress {
        Progress::Epoch { .. } => last_epoch = Some(progress),
        Progress::Network { stage, .. } => stages.push(stage),
    };
    train(&training_set, &network_file, 4, on_progress).unwrap();

    // One sample of the 30 is held out, and pre-training adds a fifth epoch.
    let total = 29 * 5;
    let shown = total;
    assert_eq!(last_epoch, Some(Progress::Epoch { shown, total }));
    assert_eq!(stages, Vec::from_iter(0..network::STAGES));

    let weights = network::STAGES * network::ROWS * network::FIRST_UNITS;
    let written = fs::read(&network_file).unwrap();
    assert_eq!(written.len(), weights * size_of::<i16>());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

/// Asserts that training does not begin, and that the error names `culprit`.
fn assert_refused(training_set: &Path, network_file: &Path, culprit: &Path) {
    let result = train(training_set, network_file, 1, |_| panic!("it has begun"));
    let message = result.unwrap_err().to_string();
    assert!(message.contains(culprit.to_str().unwrap()), "{message}");
}

#[test]
fn a_wrong_path_is_named_before_training_begins() {
    let folder = tempfile::tempdir().unwrap();
    let training_set = folder.path().join("training.bin");
    let network_file = folder.path().join("network.bin");
    let missing = folder.path().join("missing/file.bin");
    write_training_set(&training_set);
    fs::write(&network_file, "the last network").unwrap();

    assert_refused(&missing, &network_file, &missing);
    assert_refused(&training_set, &missing, &missing);
    assert_refused(&training_set, folder.path(), folder.path());
    assert_refused(&network_file, &training_set, &network_file);

    assert_eq!(fs::read(&network_file).unwrap(), b"the last network");
}
