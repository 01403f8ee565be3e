//! Records: our own, other programs', and what people make of them in an editor.

use crate::support::{any_rules, check_damaged, random_game, seeded};
use morris_rules::{Game, Player, Reason, Record, RecordError};
use proptest::prelude::*;

// One game, as three kinds of program write it.
const LETTERED: &str = include_str!("../data/lettered.pgn");
const PLAYOK: &str = include_str!("../data/playok.pgn");
const BARE: &str = include_str!("../data/bare.txt");
const SAMPLES: [&str; 3] = [LETTERED, PLAYOK, BARE];

const BYTE_ORDER_MARK: char = '\u{FEFF}';

fn games(bytes: impl AsRef<[u8]>) -> Vec<Game> {
    Record::read_all(bytes.as_ref())
        .into_iter()
        .map(|record| record.unwrap().game)
        .collect()
}

fn error(text: &str) -> String {
    text.parse::<Record>().unwrap_err().to_string()
}

fn utf16(text: &str, unit_to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit_to_bytes).collect()
}

/// The text with other line breaks, spaces, dashes and letter case.
fn retyped(text: &str) -> Vec<String> {
    vec![
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\n\n"),
        text.replace('\n', " "),
        text.replace(' ', "\n"),
        text.replace(' ', " \u{A0}\t"),
        text.replace(". ", "."),
        text.replace(". ", " . "),
        text.replace('-', "–").replace('x', "×"),
        text.to_uppercase(),
        format!("{BYTE_ORDER_MARK}{text}"),
    ]
}

/// The text with titles, comments or variations added, or with its result left out.
fn edited(text: &str) -> Vec<String> {
    const TITLES: &str = "Club final (round 2), 2026-12-25\n9 Men's Morris\nVán 1\n";
    const END_OF_TAG: &str = "]\n";

    let end_of_tags = text.rfind(END_OF_TAG).map_or(0, |at| at + END_OF_TAG.len());
    let (tags, moves) = text.split_at(end_of_tags);

    let with_comments = moves
        .replace(". ", ". {a (short) note} $1 ")
        .replace('\n', " ; aside\n");
    let with_variations = moves.replace("3. ", "3. (3. a1 {or} (3. g1)) ");
    let without_result = moves.replace("1-0", "");
    let spaced_out = without_result.replace('-', " - ").replace('x', " x ");
    let tags_without_result = tags.replace("[Result \"1-0\"]", "");

    vec![
        format!("{TITLES}\n{text}\nA fine game.\n"),
        format!("# exported\n{tags}{with_comments}"),
        format!("{tags}{with_variations}"),
        format!("{tags}{spaced_out}"),
        format!("{tags_without_result}{without_result}"),
    ]
}

#[test]
fn a_bare_list_reaches_its_final_position() {
    assert_eq!(
        games(BARE)[0].position().to_string(),
        "white=a7,d7,g7,d6,e5,e4,f4,g4,e3 black=b4,g1 hand=0,0 turn=black quiet=0"
    );
}

#[test]
fn a_record_in_utf16_gives_the_same_game() {
    let expected = games(BARE);
    for text in SAMPLES {
        let marked = format!("{BYTE_ORDER_MARK}{text}");
        for unit_to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(games(utf16(&marked, unit_to_bytes)), expected);
        }
    }
}

#[test]
fn a_record_as_people_save_it_gives_the_same_game() {
    let expected = games(BARE);
    for text in SAMPLES {
        for saved in [retyped(text), edited(text)].concat() {
            assert_eq!(games(&saved), expected, "{saved}");
        }
    }
}

#[test]
fn a_file_may_hold_several_games() {
    let file = [LETTERED, PLAYOK, BARE, "\nGame 4\n", BARE, "\n", BARE].concat();
    assert_eq!(games(file).len(), 5);

    let unfinished = games("First\n1. a7 b6 2. d7\n\nSecond game\n1. d6 d2");
    let lengths: Vec<usize> = unfinished.iter().map(|game| game.moves().len()).collect();
    assert_eq!(lengths, [3, 2]);
}

#[test]
fn a_fault_spoils_only_its_own_game() {
    let records = Record::read_all(format!("1. a7 a7 *\n{LETTERED}").as_bytes());

    assert!(records[0].is_err());
    assert!(records[1].is_ok());
}

#[test]
fn a_fault_is_reported_with_its_line_its_move_and_its_reason() {
    assert_eq!(
        error(&LETTERED.replace("g7xb2", "g7")),
        "line 7, move 9: g7 closes a mill, so the move must capture a man"
    );
    assert_eq!(
        error("a7 b6\nh9 d2"),
        "line 2, move 2: \"h9\" is not a point of the board"
    );
    assert!(error("a7 b6\nwhat now\nd7").starts_with("line 2, move 2: \"what\" is not a move"));
    assert!(error(&format!("{BARE} a7-a4")).contains("the game is over"));
    assert!(error(&LETTERED.replace("1-0", "0-1")).contains("given as 0-1"));
    assert!(error("a7 {never closed").contains("never closes"));
    assert!(error(&"(".repeat(100_000)).contains("nest over 64"));
    assert!(error("[Game \"Morris\"]\n[Format \"3\"]\na7").contains("format 3"));
    assert!(error("Just a title").contains("no game"));
}

#[test]
fn a_result_before_the_end_is_kept() {
    let outcome = games("1. a7 b6 0-1")[0].outcome().unwrap();

    assert_eq!(outcome.winner(), Some(Player::Black));
    assert_eq!(outcome.reason(), Reason::Adjudication);
}

#[test]
fn a_record_of_format_1_still_opens() {
    let text = include_str!("../data/format-1.pgn");
    let record: Record = text.parse().unwrap();

    assert_eq!(record.tags.get("white"), Some("Người \"chơi\""));
    assert_eq!(
        record.game.outcome().unwrap().to_string(),
        "white wins (resignation)"
    );
    assert_eq!(
        record.game.position().to_string(),
        "white=a7,d7,g7 black=d6 hand=7,8 turn=black quiet=0 rules=lasker,repetition"
    );

    // It is written as it was, but for its format and the tags for other programs.
    let written = record.to_string().replace("Format \"2", "Format \"1");
    let is_added = |line: &str| {
        ["[Variant", "[FEN", "[SetUp"]
            .iter()
            .any(|tag| line.starts_with(tag))
    };
    assert!(
        written
            .lines()
            .filter(|line| !is_added(line))
            .eq(text.lines())
    );
}

fn check_round_trip(record: &Record) {
    assert_eq!(record.to_string().parse().as_ref(), Ok(record));
}

/// The games of a file that can be read, or else its faults.
fn readable_games(bytes: &[u8]) -> Result<Vec<Record>, Vec<RecordError>> {
    let mut records = Vec::new();
    let mut faults = Vec::new();
    for result in Record::read_all(bytes) {
        match result {
            Ok(record) => records.push(record),
            Err(fault) => faults.push(fault),
        }
    }

    if records.is_empty() {
        assert!(!faults.is_empty(), "a file gives a game or an error");
        return Err(faults);
    }
    Ok(records)
}

#[test]
fn a_damaged_record_gives_a_valid_game_or_an_error() {
    let read = |text: &str| readable_games(text.as_bytes());

    for text in SAMPLES {
        check_damaged(text, 500, read, |records| {
            for record in records {
                check_round_trip(record);
            }
        });
    }
}

/// The same game, started from the position after `skipped` plies.
fn without_opening(whole: &Game, skipped: usize) -> Game {
    let mut game = Game::from(whole.positions()[skipped]);
    for &mv in &whole.moves()[skipped..] {
        game.play(mv).unwrap();
    }
    game
}

/// What becomes of a game that is not over when its moves run out.
#[derive(Clone, Copy, Debug)]
enum EarlyEnd {
    Agreement,
    Forfeit,
    Unfinished,
}

impl EarlyEnd {
    const ALL: &[Self] = &[Self::Agreement, Self::Forfeit, Self::Unfinished];

    fn apply(self, game: &mut Game) {
        if game.outcome().is_some() {
            return;
        }
        match self {
            Self::Agreement => game.agree_draw().unwrap(),
            Self::Forfeit => game.forfeit(Player::White).unwrap(),
            Self::Unfinished => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn writing_and_reading_loses_nothing(
        rules in any_rules(),
        seed: u64,
        plies in 0..90usize,
        skipped in 0..3usize,
        end in prop::sample::select(EarlyEnd::ALL),
        name: String,
    ) {
        let mut game = without_opening(&random_game(rules, seed, skipped + plies), skipped);
        end.apply(&mut game);

        let mut record = Record::from(game);
        let needs_escaping = format!("{name}\"]\n[\\");
        record.tags.set("White", &needs_escaping).unwrap();

        check_round_trip(&record);
    }

    #[test]
    fn noise_gives_a_valid_game_or_an_error(noise: Vec<u8>) {
        for record in readable_games(&noise).unwrap_or_default() {
            check_round_trip(&record);
        }
    }
}
