//! The position that a record starts from: it is read, or it is an error.

use morris_rules::{
    Player, Position, Record, RecordErrorKind as Error, RecordWarningKind as Warning, Rules,
};

const MFEN: &str = "MFEN/1.0 mill24-state-v1 W..B..../.W....B./........ w p p 7,7 - 0 4 -";
const POSITION: &str = "white=a7,d6 black=g4,b2 hand=7,7 turn=white quiet=0";

fn mfen(fields: &str) -> Result<Position, String> {
    let parsed = format!("MFEN/1.0 mill24-state-v1 {fields}").parse::<Position>();
    parsed.map_err(|error| error.to_string())
}

#[test]
fn an_mfen_serves_wherever_a_fen_does() {
    let start: Position = POSITION.parse().unwrap();
    for text in [MFEN, &MFEN.to_lowercase(), &format!("{MFEN} pc=2,2")] {
        assert_eq!(text.parse(), Ok(start));
        assert_eq!(Position::from_fen(text, Rules::STANDARD), Ok(start));

        for record in [
            format!("{text}\n1. c4 e3 2. f2 d1"),
            format!("Start: {text} 3. c4 e3 4. f2 d1"),
            format!("position fen {text} moves c4 e3 f2 d1"),
            format!("[FEN \"{text}\"] [SetUp \"1\"] c4 e3 f2 d1"),
            format!("[MFEN \"{text}\"] c4 e3 f2 d1"),
            format!("[Position \"{text}\"] c4 e3 f2 d1"),
        ] {
            let record: Record = record.parse().unwrap();
            assert_eq!(record.warnings, []);
            assert_eq!(
                record.game.position().to_string(),
                "white=a7,d6,c4,f2 black=g4,e3,b2,d1 hand=5,5 turn=white quiet=0"
            );
        }
    }
}

#[test]
fn an_mfen_has_its_squares_clockwise_from_the_outside_in() {
    let points = "a7 d7 g7 g4 g1 d1 a1 a4 b6 d6 f6 f4 f2 d2 b2 b4 c5 d5 e5 e4 e3 d3 c3 c4";
    for (index, point) in points.split(' ').enumerate() {
        let mut board = String::from("......../......../........");
        let place = index + index / 8;
        board.replace_range(place..=place, "W");

        let position = mfen(&format!("{board} b p p 8,9 - 1 1 -")).unwrap();
        let expected = format!("white={point} black=- hand=8,9 turn=black quiet=0");
        assert_eq!(position.to_string(), expected);
    }
}

#[test]
fn an_mfen_keeps_its_quiet_count_and_a_result_that_the_board_shows() {
    let moving = mfen("WW.W..../BB.B..../........ b m m 0,0 - 7 41 -").unwrap();
    assert!(moving.to_string().ends_with("turn=black quiet=7"));

    let over = mfen("WW....../BBB...../........ - o o 0,0 - 0 40 b:fewer-than-minimum").unwrap();
    assert_eq!(over.outcome().unwrap().winner(), Some(Player::Black));
}

#[test]
fn an_mfen_that_cannot_be_read_names_its_fault() {
    for (old, new, cause) in [
        ("1.0", "2.0", "must begin MFEN/1.0"),
        ("-v1", "-v2", "must begin MFEN/1.0"),
        (" 0 4 -", "", "has 8 fields, and needs 11"),
        ("W..B", "W.B", "three groups of eight"),
        ("W..B", "W..b", "still blocks"),
        ("w p p", "x p p", "a side"),
        ("w p p", "w x p", "a phase"),
        ("p 7,7 -", "r 7,7 w:mill:b:b:1:000008:b", "capture pending"),
        ("7,7", "9,7", "more than 9 men"),
        ("4 -", "4 w:resignation", "that the board of the MFEN shows"),
        ("4 -", "4 - d6", "a field of an MFEN"),
    ] {
        let error = MFEN.replace(old, new).parse::<Position>().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_fen_may_have_the_phase_n() {
    let fen = "********/********/******** w n p 0 9 0 9 0 0 -1 -1 -1 -1 0 0 1";
    assert_eq!(fen.parse(), Ok(Position::new(Rules::STANDARD)));
}

#[test]
fn a_start_that_cannot_be_read_is_an_error() {
    for start in [
        &MFEN.replace("1.0", "2.0"),
        &MFEN.replace("MFEN/1.0", "MFEN 1.0"),
        &MFEN.replace(" 0 4 -", ""),
        "W..B..../.W....B./........ w p p 7,7 - 0 4 -",
        "********/W*******/B******* w p p 1 8 1 8",
        "********/W*******/B*******",
        "......../O......./@....... w p p 1 8 1 8",
        "******** / O******* / @******* w p p 1 8 1 8",
        "********O*******@******* w p p 1 8 1 8",
        "/O/@ w p p 1 8 1 8",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "white=aa7,d7,g1 black=bb6,b2,f2",
        "white=1,2,24 black=4,19,21",
        "w=a7,d7,g1 b=b6,b2,f2",
        "white:a7 black:b6 hand:8,8",
        "white＝a7 black＝b6 hand＝8,8",
        "Puzzle #3: white=a7 black=b6 hand=8,8",
        "Start (move 2): white=a7 black=b6 hand=8,8",
        "white=a7 d7 black=b6 hand=7,8",
        "Puzzle #3: ********/O*******/@******* w p p 1 8 1 8 0 0 -1 -1 -1 -1 0 0 2",
        "FEN: lost 1 8 1 8 0 0",
        "FEN: see the picture",
        "Position: unknown",
        "position fen unknown",
        "[Position=\"white=a7 black=b6 hand=8,8\"]",
        "[Position \"\"]",
        "[FEN \"?\"]",
        "[MFEN \"?\"]",
        "[SetUp \"1\"]",
        "[Setup \"white=a7 black=b6 hand=8,8\"]",
    ] {
        // Both moves are legal on the empty board.
        let records = Record::read_all(format!("1. a1 *\n\n{start}\n1. c4 e3").as_bytes());
        assert_eq!(records.len(), 2, "{start}");

        let error = records[1].as_ref().expect_err(start);
        assert_eq!(error.kind(), Error::BadPosition, "{start}: {error}");
        assert_eq!(error.line(), 3, "{start}");
    }
}

#[test]
fn a_start_that_runs_over_several_lines_is_an_error() {
    let records = Record::read_all(b"white=a7\nblack=b6\nhand=8,8\n1. c4 e3");
    assert_eq!(records.len(), 1);
    assert_eq!(records[0].as_ref().unwrap_err().kind(), Error::BadPosition);

    let one_a_line = Record::read_all(format!("{POSITION}\nhand=9,9\n{MFEN}").as_bytes());
    assert_eq!(one_a_line.iter().flatten().count(), 3);
}

#[test]
fn other_fields_on_its_line_do_not_hide_a_start() {
    let record: Record = format!("Round=2 from {POSITION}\nc4").parse().unwrap();
    assert_eq!(record.game.start().to_string(), POSITION);
}

#[test]
fn a_title_is_not_taken_for_a_start() {
    for title in [
        "White=An2 Black=Binh3",
        "White: An, Black: Binh",
        "White=1 Black=0",
        "Fen - Binh, 12/05/2026 B league",
        "Position 5",
        "Start: 19:00",
        "https://example.org/games/000000/123456",
        "position startpos moves",
        "[SetUp \"0\"]",
    ] {
        let record: Record = format!("{title}\nc4 e3").parse().expect(title);
        assert_eq!(*record.game.start(), Position::new(Rules::STANDARD));
    }
}

#[test]
fn a_position_in_a_tag_of_another_name_gets_a_warning() {
    let record: Record = format!("[Board \"{POSITION}\"] c4").parse().unwrap();
    assert_eq!(record.warnings[0].kind(), Warning::NotPlayed);
}
