use super::*;
use crate::morris::samples::{self, Sample};
use morris_ai::internals::network::Family;
use morris_ai::internals::network::{Row, Stage};
use morris_rules::{Board, Point, Position, Rules, Setup};
use morris_solver::Verdict;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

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

fn write_training_set(path: &Path) -> Source {
    let samples = samples_decided_by_material(30, &mut Rng::new(1));
    fs::write(path, samples::encode(&samples)).unwrap();
    Source::from(path.to_owned())
}

#[test]
#[ignore = "slow"]
fn a_short_run_learns_a_rule_that_holds_for_unseen_positions() {
    let mut rng = Rng::new(1);
    let mut pupil = Pupil::new(Family::Standard, &mut rng);
    let stage = Stage::of(&scatter(6, 6, &mut rng)).unwrap().index;
    let mut new_examples = || {
        let teacher = Teacher::TrainingSet(samples_decided_by_material(150, &mut rng));
        let mut lesson = teacher.lesson(&pupil, 0, &mut rng).unwrap();
        lesson.swap_remove(stage)
    };
    let seen = new_examples();
    let unseen = new_examples();

    let model = &mut pupil.models[stage];
    let before = percent_right(model, &unseen);
    for _ in 0..60 {
        fit(model, seen.clone(), 0.05, &mut rng);
    }
    let after = percent_right(model, &unseen);
    assert!(before < 50.0, "{before}% before training");
    assert!(after > 80.0, "{after}% after training");
}

#[test]
#[ignore = "slow"]
fn self_play_gives_every_stage_of_a_relative_wins_and_losses_to_learn() {
    for name in ["no-flying", "lasker", "twelve-mens"] {
        let source = Source::from(PathBuf::from(name));
        let mut rng = Rng::new(1);
        let pupil = Pupil::new(source.family(), &mut rng);

        let teacher = Teacher::open(&source).unwrap();
        for examples in teacher.lesson(&pupil, 160, &mut rng).unwrap() {
            assert!(
                examples.iter().any(|example| example.target < 0.5),
                "{name}"
            );
            assert!(
                examples.iter().any(|example| example.target > 1.5),
                "{name}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_run_that_is_stopped_goes_on_from_its_last_epoch_and_writes_every_network() {
    let folder = tempfile::tempdir().unwrap();
    let source = write_training_set(&folder.path().join("training.bin"));
    let network_file = folder.path().join("network.bin");

    let stop_after_two = |progress: &Progress| assert!(progress.epochs_done < 2);
    let stopped = AssertUnwindSafe(|| train(&source, &network_file, 4, stop_after_two));
    assert!(panic::catch_unwind(stopped).is_err());

    let longer_run = train(&source, &network_file, 5, |_| {});
    let refusal = longer_run.unwrap_err().to_string();
    assert!(refusal.contains("this is a checkpoint of"), "{refusal}");

    let mut epochs = Vec::new();
    train(&source, &network_file, 4, |progress| {
        epochs.push(progress.epochs_done)
    })
    .unwrap();
    assert_eq!(epochs, [3, 4]);

    let rows = Family::Standard.stages() * Family::Standard.rows();
    let written = fs::read(&network_file).unwrap();
    assert_eq!(written.len(), rows * size_of::<Row>());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

/// Asserts that training does not begin, and that the error names `culprit`.
fn assert_refused(source: &Path, network_file: &Path, culprit: &Path) {
    let source = Source::from(source.to_owned());
    let result = train(&source, network_file, 1, |_| panic!("it has begun"));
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
    assert_refused(folder.path(), &network_file, folder.path());

    assert_eq!(fs::read(&network_file).unwrap(), b"the last network");
}
