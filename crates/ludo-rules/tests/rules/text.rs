use crate::{any_start, mangled, random_game, seeded};
use ludo_rules::{Position, Record, Setup};
use proptest::prelude::*;

const FORMAT_1: &str = include_str!("../data/format-1.pgn");

#[test]
fn a_position_reads_in_any_order_case_and_spacing() {
    let position: Position = " YELLOW = Yard, 3,52 ,56\tred=yard,yard,0,14\r\n"
        .parse()
        .unwrap();
    assert_eq!(
        position.to_string(),
        "red=yard,yard,0,14 yellow=yard,3,52,56 turn=red sixes=0"
    );
}

#[test]
fn an_impossible_position_names_the_rule_it_breaks() {
    for (text, cause) in [
        ("", "two, three or four players"),
        ("green=1,2,3", "four tokens"),
        ("green=1,2,3,57", "not a progress"),
        ("green=1,2,3,4 turn=blue", "turn of blue"),
        ("green=1,2,3,4 sixes=3", "at most two sixes"),
        ("green=1,2,3,4 winner=red", "do not show"),
        ("green=1,2,3,4 rules=teams", "teams need four"),
        ("green=56,56,56,56 blue=56,56,56,56", "the game ends before"),
        ("green=1,2,3,4 turn-start=1,1,1,1/1,1,1,1", "take-back"),
    ] {
        let error = format!("red=0,0,0,0 {text}")
            .parse::<Position>()
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_record_of_format_1_still_opens_however_it_was_saved() {
    let record: Record = FORMAT_1.parse().unwrap();
    assert_eq!(
        record.game.position().to_string(),
        "red=4,yard,yard,yard yellow=yard,0,yard,yard turn=red sixes=0 left=green rules=one-or-six"
    );
    assert_eq!(record.to_string(), FORMAT_1);
    for text in [
        FORMAT_1.to_uppercase(),
        FORMAT_1.replace(':', " : "),
        FORMAT_1.replace(' ', "\r\n"),
        format!("\u{FEFF}Our game\n{FORMAT_1}{{the end}}"),
    ] {
        assert_eq!(text.parse::<Record>().unwrap().game, record.game, "{text}");
    }
    assert_eq!(
        Record::read_all(FORMAT_1.repeat(3).as_bytes())
            .into_iter()
            .flatten()
            .count(),
        3
    );
    let error = FORMAT_1
        .replace("4:1", "4:2")
        .parse::<Record>()
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 8, move 2: token 2 is in the yard, and a 4 does not bring it out"
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn writing_and_reading_loses_nothing(start in any_start(), seed: u64, events in 0..3000usize) {
        let record = Record::from(random_game(start, seed, events, true));
        for position in record.game.plies().map(|ply| *ply.after()).step_by(7).chain([*record.game.position()]) {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
        prop_assert_eq!(record.to_string().parse(), Ok(record));
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn damaged_text_gives_a_valid_value_or_an_error(
        text in mangled("red=1,2,3,56 green=56,56,56,56 blue=yard,5,5,5 sixes=1 left=yellow finished=green rules=places,take-back"),
        record in mangled(FORMAT_1),
    ) {
        let records = Record::read_all(record.as_bytes()).into_iter().flatten();
        for position in records.map(|record| *record.game.position()).chain(text.parse()) {
            prop_assert_eq!(Position::try_from(Setup::from(position)), Ok(position));
        }
    }
}
