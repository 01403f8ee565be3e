use crate::{any_rules, mangled, random_game, seeded};
use morris_rules::{Game, Player, Reason, Record};
use proptest::prelude::*;

const LETTERED: &str = include_str!("../data/lettered.pgn");
const PLAYOK: &str = include_str!("../data/playok.pgn");
const BARE: &str = include_str!("../data/bare.txt");

fn games(bytes: impl AsRef<[u8]>) -> Vec<Game> {
    Record::read_all(bytes.as_ref())
        .into_iter()
        .map(|record| record.unwrap().game)
        .collect()
}

fn error(text: &str) -> String {
    text.parse::<Record>().unwrap_err().to_string()
}

#[test]
fn a_record_as_people_save_it_gives_the_same_game() {
    let expected = games(BARE);
    assert_eq!(
        expected[0].position().to_string(),
        "white=a7,d7,g7,d6,e5,e4,f4,g4,e3 black=b4,g1 hand=0,0 turn=black quiet=0"
    );
    for text in [LETTERED, PLAYOK, BARE] {
        let utf16 = |unit: fn(u16) -> [u8; 2], mark: &str| {
            format!("{mark}{text}")
                .encode_utf16()
                .flat_map(unit)
                .collect::<Vec<u8>>()
        };
        for bytes in [
            utf16(u16::to_le_bytes, "\u{FEFF}"),
            utf16(u16::to_be_bytes, "\u{FEFF}"),
            utf16(u16::to_le_bytes, ""),
        ] {
            assert_eq!(games(bytes), expected);
        }
        let (tags, moves) = text
            .rsplit_once("]\n")
            .map_or((String::new(), text), |(tags, moves)| {
                (format!("{tags}]\n"), moves)
            });
        let bare_moves = moves.replace("1-0", "");
        for variant in [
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
            format!("\u{FEFF}{text}"),
            format!(
                "Club final (round 2), 2026-12-25\n9 Men's Morris\nVán 1\n\n{text}\nA fine game.\n"
            ),
            format!(
                "# exported\n{tags}{}",
                moves
                    .replace(". ", ". {a (short) note} $1 ")
                    .replace('\n', " ; aside\n")
            ),
            format!("{tags}{}", moves.replace("3. ", "3. (3. a1 {or} (3. g1)) ")),
            format!(
                "{tags}{}",
                bare_moves.replace('-', " - ").replace('x', " x ")
            ),
            format!("{}{bare_moves}", tags.replace("[Result \"1-0\"]", "")),
        ] {
            assert_eq!(games(&variant), expected, "{variant}");
        }
    }
}

#[test]
fn a_file_may_hold_several_games() {
    assert_eq!(
        games([LETTERED, PLAYOK, BARE, "\nGame 4\n", BARE, "\n", BARE].concat()).len(),
        5
    );
    assert_eq!(
        games("First\n1. a7 b6 2. d7\n\nSecond game\n1. d6 d2")
            .iter()
            .map(|game| game.moves().len())
            .collect::<Vec<_>>(),
        [3, 2]
    );
    let read = Record::read_all(format!("1. a7 a7 *\n{LETTERED}").as_bytes());
    assert!(read[0].is_err() && read[1].is_ok());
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
    assert!(error("[Game \"Morris\"]\n[Format \"2\"]\na7").contains("format 2"));
    assert!(error("Just a title").contains("no game"));
}

#[test]
fn a_result_before_the_end_is_kept() {
    let outcome = games("1. a7 b6 0-1")[0].outcome().unwrap();
    assert_eq!(
        (outcome.winner(), outcome.reason()),
        (Some(Player::Black), Reason::Adjudication)
    );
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
    assert_eq!(record.to_string(), text);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn writing_and_reading_loses_nothing(rules in any_rules(), seed: u64, plies in 0..90usize, skipped in 0..3usize, name: String) {
        let whole = random_game(rules, seed, plies + skipped);
        let mut record = Record::from(Game::from(whole.positions()[skipped]));
        whole.moves()[skipped..].iter().for_each(|&mv| record.game.play(mv).unwrap());
        _ = [Game::agree_draw, |game: &mut Game| game.forfeit(Player::White), |_: &mut Game| Ok(())][plies % 3](&mut record.game);
        record.tags.set("White", &format!("{name}\"]\n[\\")).unwrap();
        prop_assert_eq!(record.to_string().parse(), Ok(record));
    }

    #[test]
    fn a_damaged_record_gives_a_valid_game_or_an_error(text in prop_oneof![mangled(LETTERED), mangled(PLAYOK), mangled(BARE)], noise: Vec<u8>) {
        for record in Record::read_all(text.as_bytes()).into_iter().chain(Record::read_all(&noise)).flatten() {
            prop_assert_eq!(record.to_string().parse(), Ok(record));
        }
    }
}
