//! PGN's escapes and line length, in each of our formats.

use crate::support::{any_rules, random_game, seeded};
use morris_rules::Record;
use proptest::prelude::*;

const FORMAT_1: &str = include_str!("../data/format-1-escapes.pgn");
const FORMAT_2: &str = include_str!("../data/format-2.pgn");

#[test]
fn a_tag_has_only_the_two_escapes_of_pgn() {
    for header in ["", "[Format \"1\"]", "[Game \"Morris\"] [Format \"2\"]"] {
        for (written, value) in [
            (r"C:\new\records", r"C:\new\records"),
            (r"C:\\new\\", r"C:\new\"),
            (r#"The \"Mill\" & co"#, r#"The "Mill" & co"#),
        ] {
            let record: Record = format!("{header}\n[Site \"{written}\"]").parse().unwrap();
            assert_eq!(record.tags.get("Site"), Some(value), "{header}");
        }
    }
}

#[test]
fn both_formats_open_as_they_were_written() {
    for text in [FORMAT_1, FORMAT_2] {
        let record: Record = text.parse().unwrap();
        let event = "Two\nlines\r, &#10; and \"quotes\"";
        assert_eq!(record.tags.get("Event"), Some(event));
        assert_eq!(record.tags.get("Site"), Some(r"C:\new\records"));

        let comments = &record.notes.get(1).unwrap().comments;
        assert_eq!(comments, &["Two lines,\n the second indented"]);
        assert_eq!(record.warnings, []);
        assert_eq!(record.to_string(), FORMAT_2);
    }
}

#[test]
fn a_format_holds_for_its_own_game_only() {
    let file = format!("{FORMAT_1}[Site \"C:\\new &#10;\"]\n1. d6 {{a\n b}} *");
    let foreign = Record::read_all(file.as_bytes()).remove(1).unwrap();

    assert_eq!(foreign.tags.get("Site"), Some(r"C:\new &#10;"));
    assert_eq!(foreign.notes.get(0).unwrap().comments, ["a\n b"]);
}

#[test]
fn the_longest_tag_survives_its_escapes() {
    let mut record = Record::default();
    record.tags.set("A", &"\n".repeat(4095)).unwrap();
    assert_eq!(record.to_string().parse(), Ok(record));
}

fn any_comment() -> impl Strategy<Value = String> {
    let word = prop_oneof![
        30 => "[a-zà-ư]{1,9}",
        1 => Just("1. so".into()),
        1 => Just("[%clk 0:05:00] so".into()),
        1 => Just("%".into()),
        1 => Just("end.\nNext".into()),
    ];
    prop::collection::vec(word, 1..60).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn lines_of_moves_stay_under_80_characters(
        rules in any_rules(),
        seed: u64,
        comments in prop::collection::vec(any_comment(), 0..5),
    ) {
        let mut record = Record::from(random_game(rules, seed, 60));
        for (ply, comment) in comments.into_iter().enumerate() {
            record.notes.edit(ply).comments.push(comment);
        }

        let text = record.to_string();
        for line in text.lines().skip_while(|line| !line.is_empty()) {
            assert!(line.len() < 80, "{line}");
            assert!(!line.trim_start().starts_with('[') && !line.starts_with('%'), "{line}");
            assert!(!line.ends_with("[%clk"), "{line}");
        }

        let reread: Record = text.parse().unwrap();
        assert_eq!(reread.warnings, []);
        assert_eq!(reread, record);
    }
}
