//! Records as people type them, and their notes.

use crate::support::{Leaving, any_start, random_game, seeded};
use ludo_rules::{
    Event, Game, Mark, Notes, Record, RecordErrorKind as Error, RecordReader,
    RecordWarningKind as Warning, Roll, Rules, Variation,
};
use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const START: &str = "red=1,2,3,4 yellow=5,6,7,8";

fn read(moves: &str) -> Result<Record, ludo_rules::RecordError> {
    format!("[Position \"{START}\"]\n{moves}").parse()
}

#[test]
fn a_typed_record_gives_the_same_game() {
    let expected = read("3:1 5:4 2:2").unwrap().game;
    for (moves, warnings) in [
        ("Friday's game: 3:1 5:4\n2:2", &[][..]),
        ("No.,Red,Yellow\n1,3:1,5:4\n2,2:2", &[]),
        ("1. 3:1! / 2. 5 : 4$6 / 3. 2:2", &[]),
        ("```\n3:1/5:4/2:2\n```", &[]),
        ("3:1;5:4\n2:2", &[Warning::CommentPlayed]),
        ("3:1 5:4 2:2 ; 4:1", &[Warning::NotPlayed]),
        ("3:1 5:4 2:2\n\nWho is ahead?", &[Warning::Remark]),
    ] {
        let record = read(moves).unwrap();
        let found: Vec<_> = record
            .warnings
            .iter()
            .map(|warning| warning.kind())
            .collect();
        assert_eq!(record.game, expected, "{moves}");
        assert_eq!(found, warnings, "{moves}");
    }
}

#[test]
fn a_fault_has_its_kind_and_its_line() {
    for (moves, kind) in [
        ("1. 3:1 5:4\n3. 2:2", Error::MissingMove),
        ("1,3:1,5:4\n3,2:2", Error::MissingMove),
        ("3:1 5:4\n5.1", Error::MissingMove),
        ("3:1\n5 2:2", Error::IllegalMove),
        ("3:1\n7:1", Error::NotAMove),
        ("red:resigns\n3:1", Error::MoveAfterEnd),
        ("3:1\n5:4 (5:3", Error::UnclosedVariation),
    ] {
        let error = read(moves).unwrap_err();
        assert_eq!((error.kind(), error.line()), (kind, 3), "{moves}: {error}");
    }
    assert_eq!(
        "3:1".parse::<Record>().unwrap_err().kind(),
        Error::NoPosition
    );
}

#[test]
fn a_position_on_a_line_starts_a_game_under_the_callers_rules() {
    let rules: Rules = "blockades".parse().unwrap();
    let file = format!("{START}\n3:1\nNext: {START} rules=standard\n3:2 5:1");
    let games = RecordReader::new(file.as_bytes()).with_rules(rules);

    let found: Vec<Rules> = games.map(|record| record.unwrap().game.rules()).collect();
    assert_eq!(found, [rules, Rules::STANDARD]);
}

#[test]
fn a_start_that_cannot_be_read_is_an_error_that_names_it() {
    for start in [
        "[Position \"red=1,2,3 yellow=5,6,7,8\"]",
        "red=yrd,yrd,yrd,yrd yellow=yrd,yrd,yrd,yrd",
        "red:1,2,3,4 yellow:5,6,7,8 to begin with, as we had agreed on it",
        "[Position: \"red=yard,yard,yard,yard yellow=yard,yard,yard,yard\"]",
        "Position: as last week",
    ] {
        let records = Record::read_all(format!("{START}\n3:1\n\n{start}\n6:1").as_bytes());
        let error = records.last().unwrap().as_ref().expect_err(start);
        assert_eq!(error.kind(), Error::BadPosition, "{start}: {error}");
        assert_eq!(error.line(), 4, "{start}");
    }
}

#[test]
fn a_long_comment_is_folded_and_costs_no_warning() {
    let mut record = read("3:1 5:4 2:2 1:1 2:3 1:2").unwrap();
    record.notes.edit(7).comments.push(["slow"; 60].join(" "));

    let text = record.to_string();
    assert!(text.lines().all(|line| line.len() < 80), "{text}");
    let reread: Record = text.parse().unwrap();
    assert_eq!(reread, record);
    assert_eq!(reread.warnings, []);
}

#[test]
fn a_variation_replaces_the_answer_unless_it_has_a_roll() {
    let record = read("3:1? (move:2) (4:1 1:1)").unwrap();
    let events = |index: usize| {
        let variation = &record.notes.get(index).unwrap().variations[0];
        variation
            .moves
            .iter()
            .map(Event::to_string)
            .collect::<Vec<_>>()
    };

    assert_eq!(events(0), ["roll 4", "move 1", "roll 1", "move 1"]);
    assert_eq!(events(1), ["move 2"]);
    assert_eq!(record.notes.get(1).unwrap().marks, [Mark::MISTAKE]);
}

fn random_event(game: &Game, rng: &mut ChaCha8Rng) -> Event {
    match game.legal_moves().choose(rng) {
        _ if rng.random_ratio(1, 10) => Event::Resign(game.position().turn()),
        Some(&mv) => Event::Move(mv),
        None => Event::Roll(*Roll::ALL.choose(rng).unwrap()),
    }
}

/// Notes on the events that follow in `game`.
fn random_notes(
    mut game: Game,
    events: &[Event],
    depth: u32,
    rng: &mut ChaCha8Rng,
) -> Notes<Event> {
    let mut notes = Notes::default();
    for (index, &event) in events.iter().enumerate() {
        let note = notes.edit(index);
        if rng.random_ratio(1, 6) {
            note.marks.push(Mark::INTERESTING);
        }
        if rng.random_ratio(1, 6) {
            note.comments.push("lucky :-} 6:1".into());
        }
        while depth > 0 && rng.random_ratio(1, 5) {
            let mut other = game.clone();
            for _ in 0..rng.random_range(1..5) {
                _ = other.apply(random_event(&other, rng));
            }
            let mut variation =
                Variation::new(other.events()[game.events().len()..].iter().copied());
            variation.notes = random_notes(game.clone(), &variation.moves, depth - 1, rng);
            note.variations.push(variation);
        }
        game.apply(event).unwrap();
    }
    notes
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn annotated_games_survive_writing_and_reading(start in any_start(), seed: u64) {
        let mut record = Record::from(random_game(start, seed, 20, Leaving::NowAndThen));
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        record.notes = random_notes(start.into(), record.game.events(), 2, &mut rng);

        let text = record.to_string();
        assert_eq!(text.parse(), Ok(record), "{text}");
    }
}
