//! The examples' own words have their translations.

use session_po::{check, messages_in};
use std::collections::BTreeSet;

#[test]
fn each_catalogue_of_the_examples_has_exactly_their_messages() {
    let used = &messages_in("examples").unwrap() - &messages_in("crates/session-core/src").unwrap();
    assert_eq!(check(&used, "examples/po").unwrap(), [""; 0]);
    assert_eq!(board_games::catalogues().len(), 2);
}

#[test]
fn each_catalogue_of_the_page_has_exactly_its_words() {
    let script = include_str!("../../examples/web/site/js/words.js");
    let (_, words) = script.split_once("const WORDS = {").unwrap();
    let (words, _) = words.split_once("};").unwrap();
    let used: BTreeSet<String> = words
        .split('"')
        .skip(1)
        .step_by(2)
        .map(Into::into)
        .collect();
    assert_eq!(check(&used, "examples/web/po").unwrap(), [""; 0]);
}
