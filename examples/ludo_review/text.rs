//! A review for people to read.

use game_tui::console::printable;
use ludo_ai::{PlyReview, Review};
use ludo_rules::{Move, Player, Record};

/// How many of each player's mistakes are listed.
const WORST: usize = 3;

const COLUMNS: &str =
    "   start +    luck - given up +  others =     end  decisions  for each  grade     player";

pub fn game(number: usize, record: &Record, review: &Review) -> String {
    let game = &record.game;
    let result = game.outcome();
    let result = result.map_or("unfinished".into(), |outcome| outcome.to_string());
    let plies = review.plies.len();

    let mut lines = vec![
        format!(
            "Game {number} ({} rules, {plies} plies): {result}",
            game.rules()
        ),
        "Each player's chance of winning, in percent:".into(),
        COLUMNS.into(),
    ];
    for player in review.players.iter() {
        lines.push(summary(record, review, player));
    }
    for player in review.players.iter() {
        let worst = review.mistakes(player).into_iter().take(WORST);
        lines.extend(worst.map(mistake));
    }
    lines.join("\n") + "\n"
}

/// The colour, with the name that the record gives it.
pub fn name(record: &Record, player: Player) -> String {
    match record.tags.get(&player.to_string()) {
        Some(name) => printable(&format!("{player} ({name})")),
        None => player.to_string(),
    }
}

fn summary(record: &Record, review: &Review, player: Player) -> String {
    let totals = review.of(player);
    let for_each = totals.given_up_per_decision();
    format!(
        "{:8.1}  {:+8.1}  {:9.1}  {:+8.1}  {:8.1}  {:9}  {:>8}  {:8}  {}",
        100.0 * totals.start,
        100.0 * totals.luck,
        100.0 * totals.given_up,
        100.0 * totals.from_others,
        100.0 * totals.end,
        totals.decisions,
        for_each.map_or("-".into(), |chance| format!("{:.2}", 100.0 * chance)),
        totals.grade.map_or("-".into(), |grade| grade.to_string()),
        name(record, player),
    )
}

fn mistake(review: &PlyReview) -> String {
    format!(
        "ply {:3}: {} rolled {} and gave up {:.1}% with {}: better is {}",
        review.index + 1,
        review.ply.player(),
        review.ply.roll(),
        100.0 * review.given_up(),
        route(review, review.ply.answer()),
        route(review, review.best),
    )
}

/// An answer to the roll, such as `token 2 (17 to 21)`.
fn route(review: &PlyReview, answer: Move) -> String {
    let ply = review.ply.before().ply(review.ply.roll(), answer).ok();
    match ply.and_then(|ply| ply.from().zip(ply.to())) {
        Some((from, to)) => format!("token {answer} ({from} to {to})"),
        None => answer.to_string(),
    }
}
