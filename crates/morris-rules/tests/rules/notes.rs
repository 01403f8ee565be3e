//! Marks, comments and variations.

use crate::support::{any_rules, random_game, seeded};
use morris_rules::{
    Game, Mark, Move, Notes, Position, Record, RecordWarningKind, Rules, Variant, Variation,
};
use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::time::Duration;

const ANNOTATED: &str = include_str!("../data/annotated.pgn");

fn moves(text: &str) -> Vec<Move> {
    Move::parse_list(text).unwrap()
}

fn move_text(record: &Record) -> String {
    let text = record.to_string();
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn an_annotated_record_is_written_as_it_was_read() {
    let record: Record = ANNOTATED.parse().unwrap();
    assert_eq!(
        record.to_string(),
        ANNOTATED.replace("Format \"1", "Format \"2")
    );
    assert_eq!(record.notes.introduction, ["A short lesson"]);

    let first = record.notes.get(0).unwrap();
    assert_eq!(first.clock(), Some(Duration::from_millis(298_500)));
    assert_eq!(first.elapsed(), Some(Duration::from_millis(1500)));

    let mistake = record.notes.get(3).unwrap();
    assert_eq!(mistake.marks, [Mark::BLUNDER, Mark::new(18)]);
    assert_eq!(mistake.comments, ["Sad :-{", "Happy :-}"]);

    let better = &mistake.variations[0];
    assert_eq!(better.moves, moves("g7 d6 d5"));
    assert_eq!(better.notes.introduction, ["Better is"]);
    assert_eq!(
        better.notes.get(1).unwrap().variations[0].moves,
        moves("a4")
    );
}

#[test]
fn what_is_in_parentheses_and_no_variation_is_a_comment() {
    for (text, warns) in [
        ("(a guess)", false),
        ("(12)", false),
        ("(1... a7)", true),
        ("(2. d7)", true),
        ("(d6 is better)", true),
    ] {
        let record: Record = format!("1. a7 b6 {text}").parse().unwrap();
        assert_eq!(record.notes.get(1).unwrap().comments, [text]);

        let kinds: Vec<_> = record
            .warnings
            .iter()
            .map(|warning| warning.kind())
            .collect();
        assert_eq!(
            kinds,
            [RecordWarningKind::BadVariation][..usize::from(warns)]
        );
    }
}

#[test]
fn notes_follow_a_game_that_is_taken_back_and_played_on() {
    let after = |undone: usize, played: &str| {
        let mut record: Record = "1. a7! b6 2. d7 d2? 3. g7xb6".parse().unwrap();
        let mut game = record.game.clone();
        for _ in 0..undone {
            game.undo();
        }
        for mv in moves(played) {
            game.play(mv).unwrap();
        }
        record.set_game(game);
        move_text(&record)
    };

    assert_eq!(after(0, "f4"), "1. a7! b6 2. d7 d2? 3. g7xb6 f4 *");
    assert_eq!(after(1, "f4"), "1. a7! b6 2. d7 d2? 3. f4 *");
    assert_eq!(after(2, "g7"), "1. a7! b6 2. d7 g7 (2... d2? 3. g7xb6) *");
    assert_eq!(after(2, ""), "1. a7! b6 2. d7 (2. d7 d2? 3. g7xb6) *");
}

#[test]
fn tags_about_the_end_go_when_the_end_does() {
    let mut record: Record = "[Termination \"time\"]\n1. a7 1-0".parse().unwrap();
    let mut game = record.game.clone();
    record.set_game(game.clone());
    assert_eq!(record.tags.get("Termination"), Some("time"));

    game.undo();
    record.set_game(game);
    assert_eq!(record.tags.get("Termination"), None);
}

#[test]
fn other_programs_are_told_the_variant_and_the_start() {
    let start = Position::parse_with("white=d6 black=d7 hand=9,9", Rules::new(Variant::Lasker));
    let record = Record::from(Game::from(start.unwrap()));

    let text = record.to_string();
    let is_ours = |line: &&str| {
        ["[Rules", "[Position", "[Format"]
            .iter()
            .any(|tag| line.starts_with(tag))
    };
    let theirs: Vec<&str> = text.lines().filter(|line| !is_ours(line)).collect();
    assert_eq!(
        theirs.join("\n").parse::<Record>().unwrap().game,
        record.game
    );
}

/// Text that is hard to keep in a comment.
fn awkward_comment(rng: &mut ChaCha8Rng) -> String {
    const PIECES: [&str; 24] = [
        "\n ",
        "\\n",
        "&#10;",
        "a sentence that  takes [%clk 0:05:00] most of 1. a line, % and must be folded ",
        "{",
        "}",
        "(",
        ")",
        ";",
        "\n",
        "\r",
        "\n\n",
        "\n1. a7",
        "\n[Event \"x\"]",
        "&#125;",
        "&",
        " ",
        "d6",
        "1-0",
        "%",
        "\\",
        "\"",
        "ván",
        "white=a7 hand=8,9",
    ];
    let text: String = (0..rng.random_range(1..6))
        .map(|_| *PIECES.choose(rng).unwrap())
        .collect();
    match text.trim() {
        "" => "plain".into(),
        text => text.into(),
    }
}

/// Notes on the moves that were played in these positions.
fn random_notes(positions: &[Position], depth: u32, rng: &mut ChaCha8Rng) -> Notes<Move> {
    let mut notes = Notes::default();
    while rng.random_ratio(1, 4) {
        notes.introduction.push(awkward_comment(rng));
    }
    for (ply, &before) in positions.iter().enumerate() {
        let note = notes.edit(ply);
        while rng.random_ratio(1, 5) {
            let marks = [
                Mark::GOOD,
                Mark::MISTAKE,
                Mark::DUBIOUS,
                Mark::new(rng.random()),
            ];
            note.marks.push(*marks.choose(rng).unwrap());
        }
        while rng.random_ratio(1, 5) {
            note.comments.push(awkward_comment(rng));
        }
        while depth > 0 && rng.random_ratio(1, 5) {
            note.variations
                .push(random_variation(before, depth - 1, rng));
        }
    }
    notes
}

fn random_variation(start: Position, depth: u32, rng: &mut ChaCha8Rng) -> Variation<Move> {
    let mut game = Game::from(start);
    for _ in 0..rng.random_range(1..5) {
        if let Some(&mv) = game.legal_moves().choose(rng) {
            game.play(mv).unwrap();
        }
    }
    let mut variation = Variation::new(game.moves().iter().copied());
    variation.notes = random_notes(&game.positions()[..game.moves().len()], depth, rng);
    variation
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn annotated_games_survive_writing_and_reading(rules in any_rules(), seed: u64, plies in 0..40usize) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut record = Record::from(random_game(rules, seed, plies));
        let played = record.game.moves().len();
        record.notes = random_notes(&record.game.positions()[..played], 3, &mut rng);
        record.tags.set("Event", &awkward_comment(&mut rng)).unwrap();

        let file = format!("{record}\n{record}");
        let read = Record::read_all(file.as_bytes());
        let texts: Vec<String> = read.iter().flatten().map(Record::to_string).collect();
        assert_eq!(texts.join("\n"), file);
        assert_eq!(read, vec![Ok(record); 2]);
    }
}
