//! The puzzles. The tables say that no other move wins at all, and a search of every line says how
//! long the win takes.

use super::games::SelfPlay;
use crate::morris::Error;
use crate::morris::samples::identity;
use crate::morris::solved_game::SolvedGame;
use game_ai::{Rng, Searcher};
use morris_ai::Heuristic;
use morris_rules::{Move, Phase, Player, Position, Setup};
use morris_solver::Verdict;
use std::collections::{HashMap, HashSet};

const SEED: u64 = 5;
const MOST_MOVES: usize = 6;
/// How many there are of each length. The longest come up once in some thousand games.
const COUNTS: [usize; MOST_MOVES] = [50, 50, 60, 60, 50, 30];
/// A puzzle whose proof takes more is passed over, so that a quick test can prove them all.
const MOST_NODES: usize = 1_000_000;

struct Puzzle {
    position: Position,
    solution: Vec<Move>,
}

/// The file of puzzles, the shortest first. No two are from one game, and none begins where an
/// earlier one has passed.
pub(super) fn draw(solved: &SolvedGame) -> Result<String, Error> {
    let mut rng = Rng::new(SEED);
    let mut players = SelfPlay {
        searcher: Searcher::new(Heuristic::new()),
        depths: 3..=4,
        random_move_one_in: 20,
    };
    let mut by_length: [Vec<Puzzle>; MOST_MOVES] = Default::default();
    let mut seen = HashSet::new();

    while by_length.iter().map(Vec::len).ne(COUNTS) {
        let mut game = players.play(&mut rng);
        game.retain(|position| Setup::from(*position).hands == [0, 0]);

        for position in game.into_iter().map(with_white_to_move) {
            let Some(solution) = forced_line(solved, &position, MOST_MOVES)? else {
                continue;
            };
            let index = solution.len() / 2;
            let is_wanted =
                by_length[index].len() < COUNTS[index] && !seen.contains(&identity(&position));

            if is_wanted && Prover::default().proves(position, &solution) {
                let puzzle = Puzzle { position, solution };
                seen.extend(puzzle.positions().iter().map(identity));
                by_length[index].push(puzzle);
                break;
            }
        }
    }
    Ok(by_length.iter().flatten().map(Puzzle::line).collect())
}

impl Puzzle {
    /// The position before each move of the solution.
    fn positions(&self) -> Vec<Position> {
        let mut positions = Vec::new();
        let mut position = self.position;
        for &mv in &self.solution {
            positions.push(position);
            position = position.play_unchecked(mv);
        }
        positions
    }

    fn line(&self) -> String {
        let moves: Vec<String> = self.solution.iter().map(Move::to_string).collect();
        format!("{}: {}\n", self.position, moves.join(" "))
    }
}

fn with_white_to_move(position: Position) -> Position {
    let mut setup = Setup::from(position);
    if setup.turn == Player::Black {
        setup.men.reverse();
        setup.hands.reverse();
    }
    setup.turn = Player::White;
    setup.quiet = 0;
    setup.try_into().expect("the colours are alike")
}

/// A win within so many moves, if only one move wins at each step. The defence puts off the next
/// capture as long as it can. Whether that is also the longest defence, only a proof tells.
fn forced_line(
    solved: &SolvedGame,
    position: &Position,
    moves: usize,
) -> Result<Option<Vec<Move>>, Error> {
    let is_near = solved
        .distance(position)?
        .is_some_and(|plies| plies < 2 * moves);
    if !is_near || solved.verdict(position)? != Verdict::Win {
        return Ok(None);
    }
    let values = solved.with_values(position)?;
    let mut winning = position.legal_moves().to_vec();
    winning.retain(|&mv| values.given_up(Some(mv)) == 0.0);
    if !is_one_move(position, &winning) {
        return Ok(None);
    }

    let after = position.play_unchecked(winning[0]);
    if after.outcome().is_some() {
        return Ok(Some(vec![winning[0]]));
    }
    for reply in stubborn_replies(solved, &after)? {
        if let Some(rest) = forced_line(solved, &after.play_unchecked(reply), moves - 1)? {
            return Ok(Some([&[winning[0], reply], &rest[..]].concat()));
        }
    }
    Ok(None)
}

fn stubborn_replies(solved: &SolvedGame, position: &Position) -> Result<Vec<Move>, Error> {
    let mut replies = Vec::new();
    for reply in position.legal_moves() {
        replies.push((reply, solved.distance(&position.play_unchecked(reply))?));
    }
    let longest = replies.iter().map(|&(_, distance)| distance).max();
    replies.retain(|&(_, distance)| Some(distance) == longest);
    Ok(replies.into_iter().map(|(reply, _)| reply).collect())
}

/// Whether these are one move. Those that end the game may differ in the man that they capture.
fn is_one_move(position: &Position, moves: &[Move]) -> bool {
    let ends_alike = |mv: &Move| {
        let is_same_step = mv.from() == moves[0].from() && mv.to() == moves[0].to();
        is_same_step && position.play_unchecked(*mv).outcome().is_some()
    };
    moves.len() == 1 || (!moves.is_empty() && moves.iter().all(ends_alike))
}

/// Searches every line for a win of White's, with no evaluation and no tables. Once it has used
/// [`MOST_NODES`] it finds no more wins, and proves nothing.
#[derive(Default)]
struct Prover {
    /// By a position's key and the moves that White has left.
    known: HashMap<(u64, usize), bool>,
    nodes: usize,
}

impl Prover {
    /// Whether White, who is to move, wins within so many moves.
    fn wins(&mut self, position: &Position, moves: usize) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome.winner() == Some(Player::White);
        }
        if moves == 0 || self.nodes > MOST_NODES {
            return false;
        }
        // Flying men cannot be hemmed in, so the last move against them closes a mill.
        if moves == 1 && position.phase(Player::Black) == Phase::Flying {
            return !position.threats(Player::White).is_empty();
        }
        if let Some(&known) = self.known.get(&(position.key(), moves)) {
            return known;
        }
        let mut legal = position.legal_moves().into_iter();
        let wins = legal.any(|mv| self.wins_with(position, mv, moves));
        self.known.insert((position.key(), moves), wins);
        wins
    }

    /// Likewise, if this move is the first.
    fn wins_with(&mut self, position: &Position, mv: Move, moves: usize) -> bool {
        self.nodes += 1;
        let after = position.play_unchecked(mv);
        if let Some(outcome) = after.outcome() {
            return outcome.winner() == Some(Player::White);
        }
        if moves == 1 {
            return false;
        }

        // A capture or a block is the likeliest reply to end the search.
        let threats = after.threats(Player::White);
        let mut replies = after.legal_moves();
        replies.sort_by_key(|it| (it.capture().is_none(), !threats.contains(it.to())));
        let mut replies = replies.into_iter();
        replies.all(|reply| self.wins(&after.play_unchecked(reply), moves - 1))
    }

    /// Whether at each step of a solution White cannot win sooner, nor as soon by another move,
    /// and Black cannot hold out longer.
    fn proves(&mut self, mut position: Position, solution: &[Move]) -> bool {
        for (ply, &mv) in solution.iter().enumerate() {
            if position.turn() == Player::White {
                let moves = (solution.len() - ply).div_ceil(2);
                let mut winning = position.legal_moves().to_vec();
                winning.retain(|&other| self.wins_with(&position, other, moves));

                let is_only = winning.contains(&mv) && is_one_move(&position, &winning);
                if !is_only || self.wins(&position, moves - 1) {
                    return false;
                }
            }
            let Ok(next) = position.play(mv) else {
                return false;
            };
            position = next;
        }
        let winner = position.outcome().and_then(|outcome| outcome.winner());
        winner == Some(Player::White) && self.nodes <= MOST_NODES
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use morris_ai::Puzzle;

    #[test]
    fn an_exact_search_proves_every_shipped_puzzle() {
        let mut counts = [0; MOST_MOVES];
        for puzzle in Puzzle::all() {
            let is_proved = Prover::default().proves(puzzle.position, &puzzle.solution);
            assert!(is_proved, "{}", puzzle.position);
            counts[puzzle.moves() - 1] += 1;
        }
        assert_eq!(counts, COUNTS);
    }

    #[test]
    fn a_second_winning_move_or_a_quicker_loss_is_no_puzzle() {
        let two_mills = "white=a7,d7,g4,b2,d2,f4 black=c5,e3,a1 hand=0,0";
        let solution = ["g4-g7xa1".parse().unwrap()];
        assert!(!Prover::default().proves(two_mills.parse().unwrap(), &solution));

        let puzzle = Puzzle::all().find(|it| it.moves() == 3).unwrap();
        assert!(!Prover::default().proves(puzzle.position, &puzzle.solution[..3]));
    }
}
