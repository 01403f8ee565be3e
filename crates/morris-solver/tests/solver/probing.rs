//! What the tables say about positions and moves.

use crate::{SMALL, position, reference_endings};
use morris_rules::{Move, Position};
use morris_solver::{Error, Tables, Verdict};

fn verdict(position: &Position) -> Verdict {
    SMALL.probe(position).unwrap().unwrap().verdict()
}

fn perfect_moves(position: &Position) -> Vec<Move> {
    SMALL.perfect_moves(position).unwrap().unwrap()
}

/// Plays perfectly for both sides, and returns the result for the player to move at the start.
fn play_out(start: Position) -> Verdict {
    let mut position = start;
    while let Some(&mv) = perfect_moves(&position).first() {
        position = position.play(mv).unwrap();
    }

    match position.outcome().unwrap().winner() {
        None => Verdict::Draw,
        Some(winner) if winner == start.turn() => Verdict::Win,
        Some(_) => Verdict::Loss,
    }
}

#[test]
fn the_reference_endings_agree_and_perfect_play_realises_them() {
    for ending in reference_endings() {
        let position = ending.position;
        assert_eq!(verdict(&position).to_string(), ending.result, "{position}");
        assert_eq!(play_out(position), verdict(&position), "{position}");
    }
}

#[test]
fn a_win_stands_if_it_arrives_on_the_last_ply_of_the_move_limit() {
    let win_in_3 = |quiet| position(&format!("white=a7,f2,d1 black=f4,e3,a1 quiet={quiet}"));

    assert_eq!(verdict(&win_in_3(97)), Verdict::Win);
    assert_eq!(verdict(&win_in_3(98)), Verdict::Draw);
}

/// How many of the opponent's replies to a move lose.
fn losing_replies(position: &Position, mv: Move) -> usize {
    let after = position.play(mv).unwrap();
    let replies = SMALL.rank_moves(&after).unwrap().unwrap();
    replies
        .iter()
        .filter(|(_, value)| value.verdict() == Verdict::Loss)
        .count()
}

#[test]
fn in_a_draw_perfect_play_leaves_the_most_replies_that_lose() {
    let mut moves_passed_over = 0;
    for ending in reference_endings() {
        if ending.result != "draw" {
            continue;
        }
        let position = ending.position;
        let chosen = losing_replies(&position, perfect_moves(&position)[0]);

        for (mv, value) in SMALL.rank_moves(&position).unwrap().unwrap() {
            if value.verdict() == Verdict::Draw {
                let other = losing_replies(&position, mv);
                assert!(other <= chosen, "{mv} in {position}");
                moves_passed_over += usize::from(other < chosen);
            }
        }
    }
    assert!(moves_passed_over > 0, "no ending has a choice to make");
}

#[test]
fn what_no_table_can_know_is_not_guessed() {
    let other_rules = position("white=a7,f2,d1 black=f4,e3,a1 rules=no-flying");
    assert!(matches!(SMALL.probe(&other_rules), Ok(None)));

    let impossible_hands = position("white=a7,f2,d1 hand=0,3");
    assert!(matches!(SMALL.probe(&impossible_hands), Ok(None)));

    let error = SMALL.probe(&position("hand=9,9")).unwrap_err();
    assert_eq!(error.to_string(), "table 0v0+9v9 is missing");

    assert!(matches!(Tables::in_memory(18), Err(Error::TooLarge(18))));
}
