//! Puzzles, as a mode of the session.

use crate::helpers::{Driven, morris_with};
use game_session::Language::English;
use game_session::view::Mode;
use game_session::{Action, GameSession, MemoryStorage, Viewer, ludo, morris};
use morris_ai::Puzzle;

type Session = morris::Session<MemoryStorage>;

/// Plays White's moves of a puzzle from some ply on, and checks Black's.
fn solve(session: &mut Session, number: usize, from: usize) {
    let solution = Puzzle::all().nth(number - 1).unwrap().solution;
    for (ply, mv) in solution.iter().enumerate().skip(from) {
        assert!(session.next_job().is_none());
        let action = [Action::Play(mv.to_string()), Action::Proceed];
        session.act(action[ply % 2].clone()).unwrap();
        assert_eq!(session.game().moves()[ply], *mv);
    }
}

fn progress(session: &Session) -> Vec<(usize, usize)> {
    let sets = session.menu(English).puzzles.into_iter();
    sets.map(|set| (set.solved, set.next)).collect()
}

#[test]
fn a_puzzle_of_each_length_is_solved_against_its_longest_defence() {
    let mut session = morris_with("black=easy");
    let sets = session.menu(English).puzzles;
    assert_eq!(sets.iter().map(|set| set.count).sum::<usize>(), 300);
    assert_eq!(sets[5].label, "Win in 6 moves");

    for set in sets {
        session.obey(&format!("puzzle {}", set.next));
        solve(&mut session, set.next, 0);
        assert_eq!(session.look().result.unwrap(), "Solved!");
    }
    assert_eq!(session.look().streak.unwrap(), "Puzzles solved: 6");
    let expected = [2, 52, 102, 162, 222, 272].map(|next| (1, next));
    assert_eq!(
        progress(&morris::Session::open(session.storage().clone(), 0)),
        expected
    );
}

#[test]
fn any_other_move_is_refused_and_leaves_the_board_as_it_was() {
    let mut session = morris_with("black=easy");
    let before = session.obey("puzzle 190").look();
    assert_eq!(before.hint, "White wins in 4 moves. Find them.");

    let puzzle = Puzzle::all().nth(189).unwrap();
    for mv in puzzle.position.legal_moves() {
        if mv != puzzle.solution[0] {
            assert_eq!(
                session.refusal(&mv.to_string()),
                format!("{mv} is not the winning move.")
            );
            assert_eq!(session.look().picture, before.picture);
        }
    }
}

#[test]
fn the_last_move_may_capture_any_man() {
    let puzzle = Puzzle::all().next().unwrap();
    let moves = puzzle.position.legal_moves().into_iter();
    let captures: Vec<_> = moves.filter(|mv| mv.capture().is_some()).collect();
    assert_eq!(captures.len(), 3);
    for mv in captures {
        assert!(
            morris_with("black=easy")
                .obey(&format!("puzzle 1,{mv}"))
                .look()
                .is_over
        );
    }
}

#[test]
fn a_puzzle_that_took_a_hint_is_not_counted_even_after_a_restart() {
    let mut session = morris_with("black=easy");
    let first = Puzzle::all().nth(59).unwrap().solution[0];
    let view = session.obey("puzzle 60,hint").look();
    assert!(
        view.suggestion
            .unwrap()
            .starts_with(&format!("Suggestion: {first}."))
    );
    session.obey(&first.to_string());

    let mut session = morris::Session::open(session.storage().clone(), 0);
    solve(&mut session, 60, 1);
    assert!(session.look().hint.starts_with("Solved with a hint."));
    assert_eq!(progress(&session)[1], (0, 61));
    assert_eq!(session.obey("puzzle").look().title, "Puzzle 61");
}

#[test]
fn the_game_waits_with_its_settings_and_is_what_a_save_imports() {
    let mut session = morris_with("black=person variant=lasker clock=10s");
    let menu = session.obey("d6").menu(English).fields;
    session.obey("puzzle");
    assert_eq!(
        (session.look().mode, session.menu(English).fields),
        (Mode::Puzzle, menu)
    );

    let mut other = morris_with("black=easy");
    other
        .import(session.storage().get(morris::SAVE_NAME).unwrap())
        .unwrap();
    assert_eq!(other.notations(), "d6");

    assert_eq!(session.clone().obey("return").notations(), "d6");
    assert_eq!(session.obey("new,earlier").notations(), "d6");
}

#[test]
fn what_is_no_puzzle_is_refused() {
    let mut session = morris_with("black=easy");
    for command in ["puzzle 0", "puzzle 301", "puzzle x"] {
        assert_eq!(
            session.refusal(command),
            "The puzzles have the numbers 1 to 300."
        );
    }
    assert!(
        session
            .act_for(&mut Viewer::player(0), Action::Puzzle(None))
            .is_err()
    );
    assert_eq!(
        ludo::Session::open((), 1).refusal("puzzle"),
        "This game has no puzzles."
    );
}
