//! Training the Ludo networks into a folder.

use ludo_ai::internals::{Encoding, Weights};
use ludo_rules::Variant;
use std::fs;
use std::panic;
use std::path::Path;
use std::sync::Mutex;
use tempfile::tempdir;
use training::ludo::{self, Error, Progress, Recipe};

/// The shortest run of a recipe: one game in each stage.
fn shortest(name: &str) -> Recipe {
    name.parse::<Recipe>().unwrap().with_plies(0)
}

/// Trains one network briefly, and returns what was reported.
fn train(folder: &Path, name: &str) -> Result<Vec<Progress>, Error> {
    let reports = Mutex::new(Vec::new());
    ludo::train(folder, 1, &[shortest(name)], |_, progress| {
        reports.lock().unwrap().push(progress);
    })?;
    Ok(reports.into_inner().unwrap())
}

#[test]
#[ignore = "slow"]
fn a_stopped_run_resumes_to_the_bytes_of_an_unbroken_one_and_is_then_kept() {
    let unbroken = tempdir().unwrap();
    let all_stages = train(unbroken.path(), "house").unwrap();
    let expected = fs::read(unbroken.path().join("house.bin")).unwrap();
    assert!(Weights::new(&expected, Encoding::of(Variant::Ludo).inputs()).is_some());

    let folder = tempdir().unwrap();
    let stopped = panic::catch_unwind(|| {
        ludo::train(folder.path(), 1, &[shortest("house")], |_, progress| {
            assert!(!matches!(progress, Progress::Trained { percent: 50, .. }));
        })
    });
    assert!(stopped.is_err());

    assert_eq!(train(folder.path(), "house").unwrap(), all_stages[10..]);
    assert_eq!(train(folder.path(), "house").unwrap(), [Progress::Kept]);
    assert!(fs::read(folder.path().join("house.bin")).unwrap() == expected);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_file_that_is_no_network_is_refused_and_left() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("four.bin");
    fs::write(&file, "something else").unwrap();

    let error = train(folder.path(), "four").unwrap_err().to_string();

    assert!(error.contains("four.bin: this is not"), "{error}");
    assert_eq!(fs::read(file).unwrap(), b"something else");
}

#[test]
fn an_unknown_network_is_an_error_that_lists_the_known_ones() {
    assert_eq!(
        "five".parse::<Recipe>().unwrap_err().to_string(),
        "\"five\" is not a network (four, two, house, three, unsafe, teams, ending, ca-ngua, \
         maedn, ca-ngua-teams, maedn-teams)"
    );
}

#[test]
fn a_folder_that_cannot_be_made_is_named_before_any_training() {
    let folder = tempdir().unwrap();
    let taken = folder.path().join("a-file");
    fs::write(&taken, "").unwrap();

    let result = ludo::train(&taken, 1, &[shortest("two")], |_, _| {
        panic!("training began")
    });

    let error = result.unwrap_err();
    assert!(matches!(error, Error::File(_)));
    assert!(error.to_string().contains("a-file"), "{error}");
}
