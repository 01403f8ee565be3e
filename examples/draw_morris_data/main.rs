//! Draws everything that the project takes from the solved game: `draw_morris_data TABLES
//! WORKSPACE`.
//!
//! It writes the opening book, the drawn openings, the test set and the training set. All four
//! follow from fixed seeds.

#[path = "../train_morris/samples.rs"]
mod samples;

use game_ai::{Limits, Options, Rng, Searcher};
use morris_ai::internals::book as entry;
use morris_ai::{Heuristic, SearchPosition};
use morris_rules::{Move, Position};
use morris_solver::{Tables, Verdict};
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const OPENINGS: usize = 500;
const TESTS_PER_PHASE: usize = 700;
/// Training positions while placing, while both sides slide, and with a side flying.
const TRAINING: [usize; 3] = [2_700_000, 2_600_000, 500_000];

fn main() -> Outcome<()> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [tables, workspace] = &arguments[..] else {
        return Err("usage: draw_morris_data TABLES WORKSPACE".into());
    };
    let tables = Tables::open(tables)?;
    std::fs::write(
        workspace.join("crates/morris-ai/data/book.bin"),
        book(&tables)?,
    )?;
    std::fs::write(
        workspace.join("data/morris-openings.txt"),
        openings(&tables)?,
    )?;
    let (text, held_out) = test_set(&tables)?;
    std::fs::write(workspace.join("data/morris-test.txt"), text)?;
    Ok(std::fs::write(
        workspace.join("data/morris-training.bin"),
        training_set(&tables, &held_out)?,
    )?)
}

fn verdict(tables: &Tables, position: &Position) -> Outcome<Verdict> {
    Ok(tables
        .probe(position)?
        .ok_or("no table knows a position of the standard game")?
        .verdict())
}

/// The same for all images of a position, with either colour to move.
fn identity(position: &Position) -> u64 {
    samples::number(&position.canonical())
}

fn book(tables: &Tables) -> Outcome<Vec<u8>> {
    let (mut layer, mut entries) = (BTreeMap::from([(0, Position::default())]), BTreeSet::new());
    for _ in 0..entry::PLIES {
        let mut next = BTreeMap::new();
        for position in layer.values() {
            next.extend(
                position
                    .legal_moves()
                    .iter()
                    .map(|&mv| position.play_unchecked(mv))
                    .map(|after| (entry::key(&after), after)),
            );
        }
        for (key, position) in &next {
            let verdict = verdict(tables, position)?;
            entries.extend(
                (verdict != Verdict::Draw).then_some(key << 1 | u32::from(verdict == Verdict::Win)),
            );
        }
        layer = next;
    }
    Ok(entries.into_iter().flat_map(u32::to_le_bytes).collect())
}

fn openings(tables: &Tables) -> Outcome<String> {
    let mut text = String::from(
        "# Openings of four to six random plies. Every position on the way is a draw, and no two end alike.\n",
    );
    let (mut rng, mut seen) = (Rng::new(1), HashSet::new());
    while seen.len() < OPENINGS {
        let (mut position, mut moves) = (Position::default(), Vec::new());
        for _ in 0..4 + seen.len() % 3 {
            let ranked = tables.rank_moves(&position)?.unwrap_or_default();
            let drawing: Vec<Move> = ranked
                .iter()
                .filter(|(_, value)| value.verdict() == Verdict::Draw)
                .map(|&(mv, _)| mv)
                .collect();
            let mv = rng
                .choose(&drawing)
                .ok_or("a drawn position has no drawing move")?;
            position = position.play(mv)?;
            moves.push(mv.to_string());
        }
        if seen.insert(identity(&position)) {
            writeln!(text, "{}", moves.join(" "))?;
        }
    }
    Ok(text)
}

/// The unfinished positions of a game between two searches of up to `deepest` plies, which move at
/// random in the first few plies and then once in `steadiness` moves. A long run without a capture
/// ends it.
fn play(
    searcher: &mut Searcher<Heuristic>,
    deepest: usize,
    steadiness: usize,
    rng: &mut Rng,
) -> Vec<Position> {
    let limits = [(); 2]
        .map(|()| Limits::depth((deepest - rng.below(3)) as u32).with_nodes(40 << (2 * deepest)));
    let (mut position, mut game, random_plies) =
        (Position::default(), Vec::new(), 2 + rng.below(5));
    while position.outcome().is_none() && position.quiet() < 30 {
        game.push(position);
        let chosen = match game.len() <= random_plies || rng.below(steadiness) == 0 {
            true => rng.choose(&position.legal_moves()),
            false => searcher
                .search(
                    &SearchPosition::from(position),
                    &limits[position.turn().index()],
                )
                .best_move(),
        };
        position = chosen.map_or(position, |mv| position.play_unchecked(mv));
    }
    game
}

/// Returns the text, and the identities of its positions and of all that follow them by one move.
fn test_set(tables: &Tables) -> Outcome<(String, HashSet<u64>)> {
    let mut text =
        String::from("# position | moves that win | moves that draw | moves that lose\n");
    let (mut rng, mut searcher, mut held_out, mut counts) = (
        Rng::new(2),
        Searcher::new(Heuristic::new()),
        HashSet::new(),
        [0; 3],
    );
    while counts != [TESTS_PER_PHASE; 3] {
        for position in play(&mut searcher, 6, 30, &mut rng) {
            let phase = position.phase(position.turn()) as usize;
            if counts[phase] == TESTS_PER_PHASE
                || rng.below(6) != 0
                || held_out.contains(&identity(&position))
            {
                continue;
            }
            let mut ranked = tables.rank_moves(&position)?.unwrap_or_default();
            if ranked
                .iter()
                .all(|(_, value)| value.verdict() == ranked[0].1.verdict())
            {
                continue;
            }
            ranked.sort();
            let list = |verdict| {
                ranked
                    .iter()
                    .filter(|(_, value)| value.verdict() == verdict)
                    .map(|(mv, _)| format!(" {mv}"))
                    .collect::<String>()
            };
            writeln!(
                text,
                "{position} |{} |{} |{}",
                list(Verdict::Win),
                list(Verdict::Draw),
                list(Verdict::Loss)
            )?;
            held_out.extend(
                ranked
                    .iter()
                    .map(|&(mv, _)| position.play_unchecked(mv))
                    .chain([position])
                    .map(|held| identity(&held)),
            );
            counts[phase] += 1;
        }
    }
    Ok((text, held_out))
}

/// Positions of quick games, and what a search meets around them: those up to three random plies
/// away.
fn training_set(tables: &Tables, held_out: &HashSet<u64>) -> Outcome<Vec<u8>> {
    let mut searcher =
        Searcher::with_options(Heuristic::new(), Options::default().with_table_bytes(0))?;
    let (mut rng, mut numbers, mut counts) = (Rng::new(3), HashSet::new(), [0; 3]);
    while counts != TRAINING {
        for mut position in play(&mut searcher, 4, 12, &mut rng) {
            for _ in 0..=rng.below(4) {
                let flying = morris_rules::Player::ALL
                    .iter()
                    .any(|&player| position.men_left(player) == 3);
                let kind = if position.hand(position.turn()) > 0 {
                    0
                } else {
                    1 + usize::from(flying)
                };
                let number = identity(&position);
                counts[kind] += usize::from(
                    counts[kind] < TRAINING[kind]
                        && !held_out.contains(&number)
                        && numbers.insert(number),
                );
                let next = rng
                    .choose(&position.legal_moves())
                    .map(|mv| position.play_unchecked(mv));
                position = next
                    .filter(|next| next.outcome().is_none())
                    .unwrap_or(position);
            }
        }
    }
    let mut numbers: Vec<u64> = numbers.into_iter().collect();
    numbers.sort_unstable();
    let label = |&number: &u64| {
        Ok((
            number,
            verdict(tables, &samples::position(number).ok_or("not a position")?)? as u8,
        ))
    };
    let labelled = std::thread::scope(|scope| {
        let share = numbers
            .len()
            .div_ceil(std::thread::available_parallelism().map_or(1, usize::from));
        let workers: Vec<_> = numbers
            .chunks(share)
            .map(|part| scope.spawn(|| part.iter().map(label).collect::<Outcome<Vec<_>>>()))
            .collect();
        workers
            .into_iter()
            .map(|worker| worker.join().map_err(|_| "a worker failed")?)
            .collect::<Outcome<Vec<_>>>()
    })?;
    Ok(samples::encode(labelled.into_iter().flatten()))
}
