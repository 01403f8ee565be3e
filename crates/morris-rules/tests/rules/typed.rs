//! Records as people type and paste them: each is read rightly, or says why it may not be.

use morris_rules::{
    Player, Position, Reason, Record, RecordErrorKind as Error, RecordReader,
    RecordWarningKind as Warning, Rules, Variant,
};

const GAME: &str = "d6 f4 d2 b4 g7 a1";
/// White closes a mill with the last move.
const MILL: &str = "a7 b6 d7 d2 g7xb6";

fn moves_of(record: &Record) -> String {
    let moves = record.game.moves().iter().map(ToString::to_string);
    moves.collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check(text: &str, moves: &str, warnings: &[Warning]) -> Record {
    let record: Record = text
        .parse()
        .unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let found: Vec<_> = record
        .warnings
        .iter()
        .map(|warning| warning.kind())
        .collect();
    assert_eq!(moves_of(&record), moves, "{text:?}");
    assert_eq!(found, warnings, "{text:?}");
    assert_eq!(record.to_string().parse().as_ref(), Ok(&record), "{text:?}");
    record
}

#[track_caller]
fn check_refused(text: &str, kind: Error, line: usize, move_number: usize) {
    let error = text.parse::<Record>().expect_err(text);
    let found = (error.kind(), error.line(), error.move_number());
    assert_eq!(found, (kind, line, Some(move_number)), "{text:?}: {error}");
}

#[test]
fn any_separator_may_stand_between_moves() {
    for text in [
        "1.d6 f4 / 2.d2 b4 / 3.g7 a1",
        "1.d6/f4/2.d2/b4/3.g7/a1",
        "d6/f4 d2/b4 g7/a1",
        "1) d6, f4 2) d2, b4 3) g7, a1.",
        "| # | White | Black |\n|---|---|---|\n| 1 | d6 | f4 |\n| 2 | d2 | b4 |\n| 3 | g7 | a1 |",
        "> 1. d6 f4\n> 2. d2 b4\n>> 3. g7 a1",
        "```text\n1. d6 f4 2. d2 b4 3. g7 a1\n```",
        "`1. d6 f4 2. d2 b4 3. g7 a1`",
    ] {
        check(text, GAME, &[]);
    }
}

#[test]
fn an_arrow_is_a_dash() {
    for slide in [
        "a7→a4",
        "a7 -> a4",
        "a7->a4",
        "a7=>a4",
        "a7 ➡\u{FE0F} a4",
        "a7>a4",
    ] {
        check(
            &format!("white=a7,d7,d1,g4 black=b6,b2,f2,e5\n1. {slide}"),
            "a7-a4",
            &[],
        );
    }
}

#[test]
fn move_numbers_need_no_dots() {
    for text in [
        "1 d6 f4 2 d2 b4 3 g7 a1",
        "1. d6 f4 2 d2 b4 3. g7 a1",
        "1: d6 f4\n2: d2 b4\n3: g7 a1",
        "Move,White,Black\n1,d6,f4\n2,d2,b4\n3,g7,a1\n4,,\n5,,",
        "\"1\"\t\"d6\"\t\"f4\"\n\"2\"\t\"d2\"\t\"b4\"\n\"3\"\t\"g7\"\t\"a1\"",
    ] {
        check(text, GAME, &[]);
    }

    let two_games = Record::read_all(b"1,d6,f4\n2,d2,b4\n1,a7,b6\n");
    let two_games: Vec<_> = two_games.iter().flatten().map(moves_of).collect();
    assert_eq!(two_games, ["d6 f4 d2 b4", "a7 b6"]);
}

#[test]
fn digits_that_may_be_numbers_or_points_get_a_warning() {
    check("5 14 20 11 3 22", GAME, &[]);
    check("1 5 14 2 20 11 3 3 22", GAME, &[Warning::ReadAsMoveNumbers]);
    check(
        "1,5,14\n2,20,11",
        "d6 f4 d2 b4",
        &[Warning::ReadAsMoveNumbers],
    );
    check("1 5 14 2 20", "a7 d6 f4 d7 d2", &[Warning::ReadAsPoints]);
}

#[test]
fn one_game_has_one_notation() {
    check_refused("1. d6 14 2. d2 b4", Error::MixedNotation, 1, 1);
    check_refused("d6 f4\n20 b4", Error::MixedNotation, 2, 2);
    check_refused("d6 f4\n20", Error::MixedNotation, 2, 2);
    check_refused("a7 b6 d7 d2 g7x4", Error::MixedNotation, 1, 3);
}

#[test]
fn move_numbers_show_a_move_that_is_missing_or_extra() {
    check_refused("1. d6 f4\n3. g7 a1", Error::MissingMove, 2, 2);
    check_refused("1,d6,f4\n3,g7,a1", Error::MissingMove, 2, 2);
    check_refused("1. d6 f4\n2. d2\n3. g7 a1", Error::MissingMove, 3, 2);
    check_refused("1. d6 f4\n2... b4", Error::MissingMove, 2, 2);
    check_refused("1. d6 f4\n2.\n3. g7 a1", Error::MissingMove, 3, 2);
    check_refused("2. d2 b4", Error::MissingMove, 1, 1);
    check_refused("1. d6 f4 a7\n2. d2 b4", Error::WrongMoveNumber, 2, 2);
    check_refused("1. d6 f4 2. d2 b4\n2. g7 a1", Error::WrongMoveNumber, 2, 3);
    // The first fault is the one that is named.
    check_refused("1. d6 d6\n3. g7 a1", Error::IllegalMove, 1, 1);
}

#[test]
fn moves_may_be_numbered_in_every_usual_way() {
    check("1. d6 1... f4 2. d2 2. ... b4 3. g7 3… a1 4.", GAME, &[]);
    check("1. d6 1. f4 2. d2 2. b4 3. g7 3. a1", GAME, &[]);
    check(
        "1. d6 2. f4 3. d2 4. b4 5. g7 6. a1",
        GAME,
        &[Warning::NumberedPlies],
    );

    let blacks_turn = "white=a7 hand=8,9 turn=black\n";
    for moves in ["1... d6 2. f4 d2", "1. d6 f4 2. d2", "17... d6 18. f4 d2"] {
        check(&format!("{blacks_turn}{moves}"), "d6 f4 d2", &[]);
    }
    check_refused(
        &format!("{blacks_turn}17... d6 18. d6"),
        Error::IllegalMove,
        2,
        18,
    );
}

#[test]
fn a_label_may_stand_before_the_moves() {
    for label in [
        "Tuesday at the club:",
        "Game 1:",
        "Ván 2 (12/05/2026):",
        "Moves",
    ] {
        let record = check(&format!("{label} 1. d6 f4\n2. d2 b4 3. g7 a1"), GAME, &[]);
        assert_eq!(record.notes.introduction, [label]);
    }
    check("Moves: d6 f4\nd2 b4 g7 a1", GAME, &[]);
    check("From the club final 1. 5 14\n2. 20 11 3. 3 22", GAME, &[]);
    check_refused("dd6 f4 d2 b4", Error::NotAMove, 1, 1);
}

#[test]
fn a_title_is_kept_and_warns_only_if_it_may_hold_moves() {
    for title in [
        "9 Men's Morris",
        "Round 2: 1-0",
        "An - Binh 12/05/2026",
        "White=An Black=Binh",
        "I lost :(",
    ] {
        let record = check(&format!("{title}\n{GAME}"), GAME, &[]);
        assert_eq!(record.notes.introduction, [title]);
    }
    for title in [
        "The d6 opening",
        "d6 is my favourite",
        "a77",
        "# a7 b6",
        "{white=a7 hand=8,9}",
    ] {
        check(&format!("{title}\n{GAME}"), GAME, &[Warning::NotPlayed]);
    }
}

#[test]
fn a_remark_in_an_unfinished_game_is_kept_with_a_warning() {
    let record = check(&format!("{GAME}\n\nWhat now?"), GAME, &[Warning::Remark]);
    assert_eq!(record.notes.get(5).unwrap().comments, ["What now?"]);

    check(&format!("{GAME} and I gave up"), GAME, &[Warning::Remark]);
    check(
        &format!("{GAME}\nWas c4 better?"),
        GAME,
        &[Warning::NotPlayed],
    );
    check(
        "1. d6 f4\nA long think\n2. d2 b4 3. g7 a1",
        GAME,
        &[Warning::Remark],
    );
    check(&format!("{GAME} 1-0 Black ran out of time"), GAME, &[]);
    check(&format!("{GAME}\n1-0 on time\n\nThanks"), GAME, &[]);
}

#[test]
fn a_sentence_may_quote_a_game() {
    check(
        "We played 1. d6 f4 2. d2 b4 3. g7 a1 and then stopped",
        GAME,
        &[Warning::Remark],
    );
    check(
        &format!("Notes on 1. d6 f4 for the club\n{GAME}"),
        GAME,
        &[Warning::NotPlayed],
    );
}

#[test]
fn a_table_may_have_remarks_and_warns_if_black_comes_first() {
    check(
        "1,d6,f4,\n2,d2,b4,checked\n3,g7,a1,",
        GAME,
        &[Warning::Remark],
    );
    check(
        "Black,White\nd6,f4\nd2,b4\ng7,a1",
        GAME,
        &[Warning::BlackFirst],
    );
}

#[test]
fn a_list_without_numbers_warns_where_a_move_or_a_new_game_may_hide() {
    check("d6,f4\nd2,\nb4,g7\na1", GAME, &[Warning::Gap]);
    check("d6 f4 ... d2 b4 g7 a1", GAME, &[Warning::Gap]);
    check("d6 f4 d2 b4\n\n# Ván 2\ng7 a1", GAME, &[Warning::SameGame]);
    check("d6 f4\n\nd2 b4\n\ng7 a1", GAME, &[]);

    for file in [
        "Ván 1:\nd6 f4\n\nVán 2:\na7 b6",
        "Game 1: d6 f4\nGame 2: a7 b6",
    ] {
        let records: Vec<Record> = RecordReader::new(file.as_bytes()).flatten().collect();
        assert_eq!(
            records.iter().map(moves_of).collect::<Vec<_>>(),
            ["d6 f4", "a7 b6"]
        );
        assert_eq!(records[1].warnings[0].kind(), Warning::NewGame);
    }
}

#[test]
fn a_title_that_seems_to_set_the_rules_or_to_hold_a_game_gets_a_warning() {
    for title in ["Rules: lasker", "rules = lasker", "turn=black", "4a 4b 7d"] {
        check(&format!("{title}\n{GAME}"), GAME, &[Warning::NotPlayed]);
    }
    check(
        "[Event \"Club\"]\nWhite takes the corner",
        "",
        &[Warning::Remark],
    );
}

#[test]
fn a_mistyped_move_is_not_a_remark() {
    check_refused("d6 f4\ndd2", Error::NotAMove, 2, 2);
    check_refused("d6 f4\nd2 bb4", Error::NotAMove, 2, 2);
    check_refused("1. d6 f4 2. banana split", Error::NotAMove, 1, 2);
    check_refused("1. d6 f4 2. d2 banana", Error::NotAMove, 1, 2);
    check_refused("d6 f4\nno idea\nd2", Error::NotAMove, 2, 2);
}

#[test]
fn semicolons_may_stand_between_moves() {
    for text in [
        "White;Black\nd6;f4\nd2;b4\ng7;a1",
        "1;d6;f4;\n2;d2;b4;\n3;g7;a1;",
        "d6 ; f4 ; d2 ; b4 ; g7 ; a1",
        "1. d6 f4 ; 2. d2 b4 ; 3. g7 a1",
        "1. d6 f4 // 2. d2 b4 // 3. g7 a1",
        "[Event \"Club\"]\n1. d6;f4\n2. d2;b4\n3. g7;a1",
        "5;14\n20;11\n3;22",
    ] {
        check(text, GAME, &[Warning::CommentPlayed]);
    }
    check(
        "d6;f4\nd2;bb4",
        "d6 f4 d2",
        &[Warning::CommentPlayed, Warning::NotPlayed],
    );
}

#[test]
fn a_semicolon_still_begins_a_comment() {
    check("d6 f4; c4 is also good\nd2 b4 g7 a1 ; 12", GAME, &[]);
    check("1. d6 f4;c4\n2. d2 b4 3. g7 a1", GAME, &[]);
    check(
        "1. d6 f4 2. d2 b4 3. g7 a1 ; c4",
        GAME,
        &[Warning::NotPlayed],
    );
    check(
        "[Event \"Club\"]\n1. d6 f4 2. d2 b4 3. g7 a1;c4",
        GAME,
        &[Warning::NotPlayed],
    );
}

#[test]
fn a_mark_may_stand_anywhere_in_a_move() {
    for last in [
        "g7!xb6",
        "g7! xb6",
        "g7 ! x b6",
        "g7$1xb6",
        "g7 $1 {a mill} xb6",
        "g7xb6$1+",
    ] {
        let record = check(&format!("a7 b6 d7 d2 {last}"), MILL, &[]);
        assert_eq!(record.notes.get(4).unwrap().marks, ["!".parse().unwrap()]);
    }
}

#[test]
fn a_game_that_stops_before_a_capture_is_read_up_to_that_move() {
    for end in ["g7", "g7x", "g7 *", "g7! {a mill}"] {
        let text = format!("1. a7 b6 2. d7 d2 3. {end}");
        let record = check(&text, "a7 b6 d7 d2", &[Warning::MissingCapture]);
        assert!(record.notes.get(3).unwrap().comments[0].starts_with("g7"));
    }
    check_refused("1. a7 b6 2. d7 d2 3. g7 f4", Error::IllegalMove, 1, 3);
}

const FEN: &str = "********/O*******/@******* w p p 1 8 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes";
const POSITION: &str = "white=d6 black=d7 hand=8,8 turn=white quiet=0";

#[test]
fn a_position_may_stand_before_the_moves() {
    for start in [FEN, POSITION, "WHITE = d6  BLACK = d7  HAND = 8, 8"] {
        for text in [
            format!("{start}\n1. f4 d2"),
            format!("Start: {start} 2. f4 d2"),
            format!("`{start}`\nf4 d2"),
            format!("position fen {start} moves f4 d2"),
            format!("[Position \"{start}\"]\nf4 d2"),
        ] {
            let record = check(&text, "f4 d2", &[]);
            assert_eq!(record.game.start().to_string(), POSITION);
        }
    }

    let one_game_a_line = Record::read_all(format!("{FEN}\n{POSITION}\n").as_bytes());
    assert_eq!(one_game_a_line.iter().flatten().count(), 2);

    let error = "Puzzle\nwhite=d6 blak=d7\nf4"
        .parse::<Record>()
        .unwrap_err();
    assert_eq!((error.kind(), error.line()), (Error::BadPosition, 2));
}

#[test]
fn the_fens_of_older_releases_keep_their_quiet_count() {
    let start = "OO*O****/@@*@****/O***@*** b m s 4 0 4 0";
    for rest in ["0 7 20", "0 0 7 20", "0 0 -1 -1 -1 -1 0 7 20"] {
        let position: Position = format!("{start} {rest}").parse().unwrap();
        assert!(
            position.to_string().ends_with("turn=black quiet=7"),
            "{rest}"
        );
    }
    for pending in ["1 7 20", "0 1 7 20"] {
        let error = format!("{start} {pending}")
            .parse::<Position>()
            .unwrap_err();
        assert!(error.to_string().contains("capture pending"));
    }
}

#[test]
fn the_callers_rules_hold_where_a_record_names_none() {
    let lasker = Rules::new(Variant::Lasker);
    let file = "d6 *\n[Variant \"Custom\"] d6 *\n[Variant \"Twelve Men's Morris\"] d6 *\n[Rules \"standard\"] d6";
    let records: Vec<Record> = RecordReader::new(file.as_bytes())
        .with_rules(lasker)
        .flatten()
        .collect();

    let rules: Vec<Rules> = records.iter().map(|record| record.game.rules()).collect();
    assert_eq!(
        rules,
        [
            lasker,
            lasker,
            Rules::new(Variant::TwelveMens),
            Rules::STANDARD
        ]
    );
    assert_eq!(records[1].warnings[0].kind(), Warning::AssumedRules);
    assert_eq!(records[1].warnings[0].text(), "lasker");

    let unknown = "[Variant \"Dooz\"] d6".parse::<Record>().unwrap_err();
    assert_eq!(unknown.kind(), Error::BadRules);
}

#[test]
fn a_win_on_a_full_board_is_read_as_a_draw_with_a_warning() {
    let start = "white=a7,g7,d6,c5,e5,a4,c4,f4,d3,b2,f2,d1 \
                 black=d7,b6,f6,d5,b4,e4,g4,c3,e3,d2,a1 hand=0,1 turn=black rules=twelve-mens";
    let record = check(
        &format!("{start}\n12... g1 0-1"),
        "g1",
        &[Warning::FullBoard],
    );

    let outcome = record.game.outcome().unwrap();
    assert_eq!(
        (outcome.winner(), outcome.reason()),
        (None::<Player>, Reason::FullBoard)
    );
    assert_eq!(record.tags.get("StatedResult"), Some("0-1"));
}
