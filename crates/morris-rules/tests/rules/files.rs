//! Files of many games: one bad game costs one game, and a stream reads as a whole file does.

use morris_rules::{Record, RecordErrorKind as Error, RecordReader};
use std::io::{self, Read};

const TAGGED: &str = "[White \"An\"]\n[Result \"*\"]\n\n1. d6 {good} f4 (1... b4) 2. d2 *\n\n";
const UNTAGGED: &str = "1. d6 {good} f4 (1... b4) 2. d2\n";
const BARE: &str = include_str!("../data/bare.txt");

/// The kind of each fault in a file, and the number of games that were read.
fn faults_and_games(file: &str) -> (Vec<Error>, usize) {
    let records = Record::read_all(file.as_bytes());
    let faults = records.iter().filter_map(|record| record.as_ref().err());
    let faults = faults.map(|error| error.kind()).collect();
    (faults, records.iter().flatten().count())
}

#[test]
fn a_bracket_that_never_closes_costs_one_game() {
    for (bad, fault) in [
        ("1. a7 {oops b6\n2. d7 *\n", Error::UnclosedComment),
        ("1. a7 (1. a1 b6\n2. d7 *\n", Error::UnclosedVariation),
        ("1. a7 (1. a1 {oops) b6 *\n", Error::UnclosedComment),
        ("{oops\n1. a7 b6\n", Error::UnclosedComment),
        (
            "[White \"An\n[Black \"Binh\"]\n1. a7 b6 *\n",
            Error::UnclosedTag,
        ),
        (
            "[White \"An\"]\n[Result \"*\"\n\n1. a7 b6 *\n",
            Error::UnclosedTag,
        ),
        (&format!("1. a7 {}\n", "(".repeat(100)), Error::OverLimit),
    ] {
        for good in [TAGGED, UNTAGGED] {
            let file = format!("{}{bad}{}", good.repeat(2), good.repeat(200));
            assert_eq!(faults_and_games(&file), (vec![fault], 202), "{bad}{good}");
        }
    }
}

#[test]
fn a_bracket_that_never_closes_costs_one_game_however_games_start() {
    for game in [
        "white=a7 black=d7 hand=8,8\nd6 f4 NOTE\n",
        "Game: 1. d6 f4 NOTE\n",
        "1,d6,f4\n2,d2,b4,NOTE\n",
        "Game 2: d6 f4 NOTE\n",
    ] {
        for open in ["{oops", "(oops"] {
            let file = game.replace("NOTE", open) + &game.replace("NOTE", "").repeat(3);
            let (faults, games) = faults_and_games(&file);
            assert_eq!((faults.len(), games), (1, 3), "{file}");
        }
    }
}

#[test]
fn a_bad_bare_list_costs_one_game() {
    let bad = BARE.replace("b6 b4", "b6 b6");
    let file = [BARE, &bad, BARE, BARE].join("\n");
    assert_eq!(faults_and_games(&file), (vec![Error::IllegalMove], 3));
}

#[test]
fn braces_nest_only_if_they_pair_up() {
    let comments = |text: &str| {
        let file = format!("1. a7 {text} b6 {{calm}} *\n{TAGGED}");
        let records: Vec<Record> = RecordReader::new(file.as_bytes()).flatten().collect();
        assert_eq!(records.len(), 2, "{text}");
        assert_eq!(records[0].game.moves().len(), 2, "{text}");
        records[0].notes.get(0).unwrap().comments.clone()
    };

    assert_eq!(comments("{sad :-{ }"), ["sad :-{"]);
    assert_eq!(comments("{one {within} another}"), ["one {within} another"]);
    assert_eq!(
        comments("{see\n1. d6 {best} too}"),
        ["see\n1. d6 {best} too"]
    );
}

#[test]
fn text_between_games_goes_to_the_one_that_it_stands_by() {
    let file = "First\n1. a7 b6 1-0 on time\nWell played\n\nSecond\n1. d6 d2\nThird\n1. f4";
    let records: Vec<Record> = RecordReader::new(file.as_bytes()).flatten().collect();

    let titles: Vec<_> = records
        .iter()
        .map(|record| &record.notes.introduction[..])
        .collect();
    assert_eq!(titles, [["First"], ["Second"], ["Third"]]);
    assert_eq!(
        records[0].notes.get(1).unwrap().comments,
        ["on time", "Well played"]
    );
    assert!(records.iter().all(|record| record.warnings.is_empty()));
}

#[test]
fn characters_and_line_breaks_survive_being_read_in_chunks() {
    let game = "[White \"Nguyễn 🙂\"]\r\n1. d6 {một\r\nhai} *\r\n";
    let expected: Record = game.parse().unwrap();
    assert_eq!(expected.notes.get(0).unwrap().comments, ["một\nhai"]);

    // Each padding puts the end of the first chunk at another place in a game.
    for padding in 0..game.len() {
        let text = " ".repeat((1 << 16) - padding) + game + "1. a7 a7";
        let marked = format!("\u{FEFF}{text}");
        let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into_bytes(), utf16] {
            let records = Record::read_all(&bytes);
            assert!(RecordReader::from_reader(&bytes[..]).eq(records.clone()));
            assert_eq!(records[0].as_ref(), Ok(&expected));
            assert_eq!(records[1].as_ref().unwrap_err().line(), 4);
        }
    }
}

/// Repeats a text for ever, and counts the bytes.
struct Endless<'a> {
    text: &'a str,
    served: &'a mut usize,
}

impl Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = (&self.text.as_bytes()[*self.served % self.text.len()..]).read(buffer)?;
        *self.served += len;
        Ok(len)
    }
}

#[test]
fn a_stream_is_read_only_as_far_as_its_games_are_asked_for() {
    for text in [TAGGED, UNTAGGED, "1. d6 * ", &format!("{BARE}\n")] {
        let mut served = 0;
        let stream = Endless {
            text,
            served: &mut served,
        };
        let games = RecordReader::from_reader(stream).take(100);

        assert_eq!(games.flatten().count(), 100, "{text}");
        assert!(served <= 1 << 17, "{served} bytes of {text}");
    }
}

#[test]
fn a_stream_that_fails_gives_its_whole_games_and_then_the_error() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk has gone"))
        }
    }

    let text = TAGGED.repeat(2000);
    let records: Vec<_> = RecordReader::from_reader(text.as_bytes().chain(Broken)).collect();
    let (last, games) = records.split_last().unwrap();

    assert_eq!(last.as_ref().unwrap_err().kind(), Error::Unreadable);
    assert!(games.len() > 1000);
    assert!(games.iter().all(|game| *game == TAGGED.parse()));
}

#[test]
fn a_game_of_too_many_words_costs_one_game() {
    let file = format!("1. a7 ({}) *\n{TAGGED}", "a1 ".repeat(1_000_001));
    assert_eq!(faults_and_games(&file), (vec![Error::OverLimit], 1));
}
