//! Training the Ludo networks into a folder.

use std::fs;
use std::path::Path;
use tempfile::tempdir;
use training::ludo::{self, Error, Progress, Recipe};

/// The shortest run of a recipe: one game in each stage.
fn shortest(name: &str) -> Recipe {
    name.parse::<Recipe>().unwrap().with_plies(0)
}

/// Trains the networks briefly. Returns what was reported, with the name of each report's network.
fn train(folder: &Path, names: &[&str]) -> Vec<(&'static str, Progress)> {
    let recipes: Vec<Recipe> = names.iter().map(|name| shortest(name)).collect();
    let mut reports = Vec::new();
    ludo::train(folder, 1, &recipes, |recipe, progress| {
        reports.push((recipe.name(), progress));
    })
    .unwrap();
    reports
}

#[test]
fn a_resumed_run_keeps_finished_networks_and_trains_the_rest() {
    let folder = tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    fs::write(file("four.bin"), "finished").unwrap();
    fs::write(file("two.part"), "cut off").unwrap();

    let reports = train(folder.path(), &["four", "two"]);

    assert_eq!(reports[0], ("four", Progress::Kept));
    assert_eq!(fs::read(file("four.bin")).unwrap(), b"finished");

    let last = reports.last();
    assert!(
        matches!(last, Some(("two", Progress::Trained { percent: 100, .. }))),
        "{last:?}"
    );
    let shipped = include_bytes!("../../ludo-ai/weights/two.bin");
    assert_eq!(fs::read(file("two.bin")).unwrap().len(), shipped.len());
    assert!(!file("two.part").exists());
}

#[test]
fn an_unknown_network_is_an_error_that_lists_the_known_ones() {
    assert_eq!(
        "five".parse::<Recipe>().unwrap_err().to_string(),
        r#""five" is not a network (four, two, three, teams, unsafe)"#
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
