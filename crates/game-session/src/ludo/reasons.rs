//! What speaks for a move.

use super::wording::name_of;
use crate::shared::say;
use crate::{Language, Message, message};
use alloc::string::String;
use ludo_rules::{Player, Ply, Position, Progress, Roll, Square};

/// The plainest thing that a move achieves, as a sentence. The search that chose the move may have
/// seen more.
///
/// ```
/// use game_session::{Language, ludo};
/// use ludo_rules::{Position, Token};
///
/// let position: Position = "red=5,30,yard,yard yellow=yard,yard,yard,10".parse()?;
/// let ply = position.ply("3".parse()?, Token::ALL[0].into())?;
/// assert_eq!(ludo::reason(&ply, Language::English), "It reaches a safe square.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "explain", alias = "why")]
pub fn reason(ply: &Ply, language: Language) -> String {
    say(language, merit(ply))
}

pub(super) fn merit(ply: &Ply) -> Message {
    if let Some(capture) = ply.captures().next() {
        return message!("It captures {victim}.", victim = name_of(capture.player));
    }
    let (Some(from), Some(to)) = (ply.from(), ply.to()) else {
        return message!("No token can move.");
    };
    let mover = ply.player();
    let (before, after) = (ply.before(), ply.after());
    let is_clear = !is_threatened(after, mover, to);

    if ply.reaches_home() {
        message!("It brings a token home.")
    } else if ply.leaves_yard() {
        message!("It brings a token out.")
    } else if ply.enters_stretch() {
        message!("It reaches the home stretch, where no enemy can follow.")
    } else if to.square(mover).is_none() {
        message!("It uses the roll where nothing can be lost.")
    } else if is_safe(after, mover, to) {
        message!("It reaches a safe square.")
    } else if after.rules().protects_pairs() && before.tokens(mover).contains(&to) {
        message!("It makes a pair, which cannot be captured.")
    } else if is_clear && is_threatened(before, mover, from) {
        message!("It gets out of an enemy's reach.")
    } else if is_chasing(after, mover, to) {
        message!("It gets within reach of an enemy.")
    } else if is_clear {
        message!("It advances without coming within any enemy's reach.")
    } else {
        message!("Its risk is the one most worth taking.")
    }
}

/// Whether a token at some progress is where nothing captures it.
pub(super) fn is_safe(position: &Position, player: Player, progress: Progress) -> bool {
    let square = progress.square(player);
    square.is_none_or(|square| position.rules().is_safe(square))
}

fn is_threatened(position: &Position, player: Player, progress: Progress) -> bool {
    let Some(square) = progress.square(player) else {
        return false;
    };
    let is_hunter = |(enemy, from)| can_land_on(enemy, from, square);
    !is_safe(position, player, progress) && enemies(position, player).any(is_hunter)
}

fn is_chasing(position: &Position, player: Player, progress: Progress) -> bool {
    enemies(position, player).any(|(enemy, at)| {
        let is_in_reach = |square| can_land_on(player, progress, square);
        !is_safe(position, enemy, at) && at.square(enemy).is_some_and(is_in_reach)
    })
}

/// Each token of the player's enemies, with its owner.
fn enemies(position: &Position, player: Player) -> impl Iterator<Item = (Player, Progress)> {
    let enemies = position.playing() - position.team_of(player);
    let tokens_of = |enemy| position.tokens(enemy).map(|progress| (enemy, progress));
    enemies.iter().flat_map(tokens_of)
}

/// Whether one roll can take a token on the board to a square.
fn can_land_on(player: Player, from: Progress, square: Square) -> bool {
    let landing = |roll: Roll| Progress::new(from.steps()? + roll.pips())?.square(player);
    Roll::ALL
        .into_iter()
        .any(|roll| landing(roll) == Some(square))
}
