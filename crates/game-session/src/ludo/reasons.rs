//! What speaks for a move.

use super::COLOURS;
use crate::Language;
use crate::voice::Voice;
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
    reason_in(ply, Voice::plain(language, &COLOURS))
}

pub(super) fn reason_in(ply: &Ply, voice: Voice<'_>) -> String {
    let language = voice.language;
    if let Some(capture) = ply.captures().next() {
        let victim = voice.name(capture.player.index());
        return words!(
            language,
            "It captures {victim}.",
            "Nước này đá ngựa {victim}."
        );
    }
    let (english, vietnamese) = merit(ply);
    language.pick(english, vietnamese).into()
}

/// In English and in Vietnamese.
fn merit(ply: &Ply) -> (&'static str, &'static str) {
    let (Some(from), Some(to)) = (ply.from(), ply.to()) else {
        return ("No token can move.", "Không ngựa nào đi được.");
    };
    let mover = ply.player();
    let (before, after) = (ply.before(), ply.after());
    let is_clear = !is_threatened(after, mover, to);

    if ply.reaches_home() {
        ("It brings a token home.", "Nước này đưa một ngựa về đích.")
    } else if ply.leaves_yard() {
        (
            "It brings a token out.",
            "Nước này cho một ngựa xuất chuồng.",
        )
    } else if ply.enters_stretch() {
        (
            "It reaches the home stretch, where no enemy can follow.",
            "Nước này vào đường về đích, nơi đối phương không theo được.",
        )
    } else if to.square(mover).is_none() {
        (
            "It uses the roll where nothing can be lost.",
            "Nước này dùng số vừa gieo ở nơi không có rủi ro.",
        )
    } else if is_safe(after, mover, to) {
        ("It reaches a safe square.", "Nước này tới ô an toàn.")
    } else if after.rules().protects_pairs() && before.tokens(mover).contains(&to) {
        (
            "It makes a pair, which cannot be captured.",
            "Nước này tạo ngựa đôi, không bị đá.",
        )
    } else if is_clear && is_threatened(before, mover, from) {
        (
            "It gets out of an enemy's reach.",
            "Nước này thoát khỏi tầm đá của đối phương.",
        )
    } else if is_chasing(after, mover, to) {
        (
            "It gets within reach of an enemy.",
            "Nước này bám sát ngựa đối phương.",
        )
    } else if is_clear {
        (
            "It advances without coming within any enemy's reach.",
            "Nước này tiến lên mà không vào tầm đá của ai.",
        )
    } else {
        (
            "Its risk is the one most worth taking.",
            "Rủi ro của nước này đáng chịu nhất.",
        )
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
