//! A review as JSON.
//!
//! With `--json` each game is one line, with `rules`, `result`, `players` by colour, and `plies`.
//! Chances are from 0 to 1, and Reviews explains the terms. What a game lacks is `null`.
//!
//! | In | Fields |
//! |---|---|
//! | A player | `name`; `start`, `luck`, `given_up`, `from_others` and `end`; `decisions`, `given_up_per_decision` and `grade`; and `worst`, the numbers of up to five plies |
//! | A ply | `ply`, counted from 1; `player`, `roll`, `played` and `best`; `decision` and `exact`, true or false; `given_up`; and by colour, the roll's `luck` and the `chances` after the answer |

use ludo_ai::{PlyReview, Review};
use ludo_rules::{Player, Record};
use serde_json::{Map, Value, json};

/// How many of each player's mistakes are listed.
const WORST: usize = 5;

pub fn game(record: &Record, review: &Review) -> Value {
    json!({
        "rules": record.game.rules().to_string(),
        "result": record.game.outcome().map(|outcome| outcome.to_string()),
        "players": by_player(review, |player| summary(record, review, player)),
        "plies": Value::from_iter(review.plies.iter().map(|ply| one_ply(review, ply))),
    })
}

fn summary(record: &Record, review: &Review, player: Player) -> Value {
    let totals = review.of(player);
    let worst = review.mistakes(player).into_iter().take(WORST);
    json!({
        "name": record.tags.get(&player.to_string()),
        "start": rounded(totals.start),
        "luck": rounded(totals.luck),
        "given_up": rounded(totals.given_up),
        "from_others": rounded(totals.from_others),
        "end": rounded(totals.end),
        "decisions": totals.decisions,
        "given_up_per_decision": totals.given_up_per_decision().map(rounded),
        "grade": totals.grade.map(|grade| grade.to_string()),
        "worst": Value::from_iter(worst.map(|mistake| mistake.index + 1)),
    })
}

fn one_ply(review: &Review, ply: &PlyReview) -> Value {
    json!({
        "ply": ply.index + 1,
        "player": ply.ply.player().to_string(),
        "roll": ply.ply.roll().pips(),
        "played": ply.ply.answer().to_string(),
        "best": ply.best.to_string(),
        "decision": ply.is_decision,
        "exact": ply.exact,
        "luck": by_player(review, |player| rounded(ply.luck(player)).into()),
        "given_up": rounded(ply.given_up()),
        "chances": by_player(review, |player| rounded(ply.after.of(player)).into()),
    })
}

fn by_player(review: &Review, value_of: impl Fn(Player) -> Value) -> Map<String, Value> {
    let players = review.players.iter();
    players
        .map(|player| (player.to_string(), value_of(player)))
        .collect()
}

/// To six decimals, which is all that a chance has.
fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1e6).round() / 1e6
}
