//! Positions and records as text.

use crate::support::{Leaving, any_start, damaged_copies, position, random_game, seeded};
use ludo_rules::{Game, Position, Record, Setup};
use proptest::prelude::*;

const FORMAT_1: &str = include_str!("../data/format-1.pgn");

#[test]
fn a_position_reads_in_any_order_case_and_spacing() {
    let untidy = " YELLOW = Yard, 3,52 ,56\tred=yard,yard,0,14\r\n";
    let tidy = "red=yard,yard,0,14 yellow=yard,3,52,56 turn=red sixes=0";
    assert_eq!(position(untidy).to_string(), tidy);
}

#[test]
fn an_impossible_position_names_the_rule_it_breaks() {
    for (fields, cause) in [
        ("", "two, three or four players"),
        ("green=1,2,3", "four tokens"),
        ("green=1,2,3,57", "this board ends at 56"),
        ("green=1,2,3,62", "not a progress"),
        ("green=1,2,3,4 turn=blue", "turn of blue"),
        ("green=1,2,3,4 sixes=3", "at most two sixes"),
        ("green=1,2,3,4 winner=red", "do not show"),
        ("green=1,2,3,4 rules=teams", "teams need four"),
        ("green=56,56,56,56 blue=56,56,56,56", "the game ends before"),
        ("green=1,2,3,4 turn-start=1,1,1,1/1,1,1,1", "take-back"),
        ("green=1,2,3,4 left=green", "green is not in the game"),
        ("green=1,2,3,4 finished=green", "order of finishing"),
    ] {
        let text = format!("red=0,0,0,0 {fields}");
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_record_of_format_1_still_opens() {
    let record: Record = FORMAT_1.parse().unwrap();
    assert_eq!(
        record.game.position().to_string(),
        "red=4,yard,yard,yard yellow=yard,0,yard,yard turn=red sixes=0 left=green rules=one-or-six"
    );
    assert_eq!(
        record.to_string(),
        FORMAT_1.replace("Format \"1", "Format \"2")
    );
}

#[test]
fn both_formats_keep_the_line_breaks_and_backslashes_of_their_text() {
    let format_2 = include_str!("../data/format-2.pgn");
    for text in [include_str!("../data/format-1-escapes.pgn"), format_2] {
        let record: Record = text.parse().unwrap();
        assert_eq!(record.tags.get("Site"), Some(r"C:\new\records"));
        assert_eq!(record.tags.get("Event"), Some("Two\nlines"));
        assert_eq!(record.to_string(), format_2);
    }
}

#[test]
fn a_record_opens_however_it_was_saved() {
    let record: Record = FORMAT_1.parse().unwrap();
    for text in [
        FORMAT_1.to_uppercase(),
        FORMAT_1.replace(':', " : "),
        FORMAT_1.replace(' ', "\r\n"),
        format!("\u{FEFF}Our game\n{FORMAT_1}{{the end}}"),
    ] {
        assert_eq!(text.parse::<Record>().unwrap().game, record.game, "{text}");
    }
}

#[test]
fn a_file_holds_several_records() {
    let record: Record = FORMAT_1.parse().unwrap();
    let file = FORMAT_1.repeat(3);
    assert_eq!(Record::read_all(file.as_bytes()), vec![Ok(record); 3]);
}

#[test]
fn an_illegal_move_in_a_record_is_located_and_explained() {
    let text = FORMAT_1.replace("4:1", "4:2");
    assert_eq!(
        text.parse::<Record>().unwrap_err().to_string(),
        "line 8, move 2: token 2 is in the yard, and a 4 does not bring it out"
    );
}

#[test]
fn a_record_whose_result_the_game_does_not_show_is_refused() {
    let text = FORMAT_1.replace('*', "red");
    assert_eq!(
        text.parse::<Record>().unwrap_err().to_string(),
        "line 8: the result is given as red, but the game is not over"
    );
}

/// Checks what was read from damaged texts. If the damage spoiled all or none of them, it would
/// test only one half of the reader.
#[track_caller]
fn assert_valid_or_refused<E>(results: &[Result<Position, E>]) {
    assert!(results.iter().any(Result::is_ok), "nothing was accepted");
    assert!(results.iter().any(Result::is_err), "nothing was refused");

    for &position in results.iter().flatten() {
        assert_eq!(Position::try_from(Setup::from(position)), Ok(position));
    }
}

#[test]
fn a_damaged_position_gives_a_valid_value_or_an_error() {
    let text = "red=1,2,3,56 green=56,56,56,56 blue=yard,5,5,5 sixes=1 left=yellow \
                finished=green rules=places,take-back";

    let results: Vec<_> = damaged_copies(text, 5000)
        .iter()
        .map(|text| text.parse())
        .collect();
    assert_valid_or_refused(&results);
}

#[test]
fn a_damaged_record_gives_a_valid_value_or_an_error() {
    let mut results = Vec::new();
    for text in damaged_copies(FORMAT_1, 5000) {
        for result in Record::read_all(text.as_bytes()) {
            results.push(result.map(|record| *record.game.position()));
        }
    }
    assert_valid_or_refused(&results);
}

/// Writes and reads back the game's record, its last position, and a sample of the others.
fn assert_round_trips(game: Game) {
    let sample = game.plies().step_by(7).map(|ply| *ply.after());
    for position in sample.chain([*game.position()]) {
        assert_eq!(position.to_string().parse(), Ok(position));
    }

    let record = Record::from(game);
    assert_eq!(record.to_string().parse(), Ok(record));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn writing_and_reading_loses_nothing(start in any_start(), seed: u64, events in 0..3000usize) {
        assert_round_trips(random_game(start, seed, events, Leaving::NowAndThen));
    }
}
