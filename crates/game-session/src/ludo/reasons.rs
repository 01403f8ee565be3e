//! What speaks for a move, and what comes of it.

use super::wording::{name_of, token_called};
use crate::picture::Role;
use crate::shared::say;
use crate::{Language, Message, message};
use alloc::string::String;
use alloc::vec::Vec;
use ludo_rules::{Player, Ply, Position, Progress, Roll, Setup, Token, Variant};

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
    let (Some(token), Some(to)) = (ply.answer().token(), ply.to()) else {
        return message!("No token can move.");
    };
    let mover = ply.player();
    let before = ply.before();
    let after = ply.after();
    let board = before.rules().board();
    let is_clear = !is_threatened(after, mover, token);

    if after
        .outcome()
        .is_some_and(|it| it.winners().contains(mover))
    {
        message!("It wins the game.")
    } else if let Some(merit) = traditional_merit(ply, to) {
        merit
    } else if ply.reaches_home() {
        message!("It brings a token home.")
    } else if ply.leaves_yard() {
        message!("It brings a token out.")
    } else if ply.enters_stretch() {
        message!("It reaches the home stretch, where no enemy can follow.")
    } else if board.square(to, mover).is_none() {
        message!("It uses the roll where nothing can be lost.")
    } else if is_safe(after, mover, to) {
        message!("It reaches a safe square.")
    } else if after.rules().protects_pairs() && before.tokens(mover).contains(&to) {
        message!("It makes a pair, which cannot be captured.")
    } else if is_clear && is_threatened(before, mover, token) {
        message!("It gets out of an enemy's reach.")
    } else if is_chasing(after, mover, token) {
        message!("It gets within reach of an enemy.")
    } else if is_clear {
        message!("It advances without coming within any enemy's reach.")
    } else {
        message!("Its risk is the one most worth taking.")
    }
}

/// What only a move of cá ngựa or of Mensch ärgere dich nicht achieves.
fn traditional_merit(ply: &Ply, to: Progress) -> Option<Message> {
    let rules = ply.before().rules();
    let door = rules.board().last_on_track();
    let others_wait = ply.before().tokens(ply.player()).contains(&Progress::YARD);
    let clears_start = ply.from() == Some(Progress::START) && others_wait;

    match rules.variant() {
        Variant::Ludo => None,
        Variant::CaNgua if ply.enters_stretch() => {
            Some(message!("It enters the stall, where no enemy can follow."))
        }
        Variant::CaNgua if to > door => Some(message!("It climbs a step, and makes room below.")),
        Variant::CaNgua if to == door => Some(message!("It reaches the door of its stall.")),
        _ => clears_start.then(|| message!("It clears the start for the next token.")),
    }
}

/// The capture that a mistake allows, or that a suggestion allows none where another move would.
pub(super) fn consequence(ply: &Ply, role: Role) -> Option<Message> {
    if role == Role::Mistake {
        return worst_threat(ply).map(Threat::message);
    }
    let before = ply.before();
    let answers = before.legal_moves(ply.roll()).into_iter();
    let mut others = answers.filter_map(|mv| before.ply(ply.roll(), mv).ok());
    let is_safer = worst_threat(ply).is_none() && others.any(|it| worst_threat(&it).is_some());

    let name = name_of(ply.player());
    is_safer.then(|| message!("No single roll then captures a token of {name}'s.", name))
}

/// The rolls with which one enemy could capture a token.
struct Threat {
    enemy: Player,
    token: Token,
    rolls: Vec<Roll>,
}

impl Threat {
    fn message(self) -> Message {
        let or = |first: Message, next: Message| message!("{first} or {next}", first, next);
        let rolls = self.rolls.into_iter().map(Message::from).reduce(or);
        message!(
            "{name} can then capture {token} with a {rolls}.",
            name = name_of(self.enemy),
            token = token_called(self.token.into()),
            rolls = rolls.unwrap_or_default()
        )
    }
}

/// The threat to the mover after a ply that has the most rolls, and then the furthest token.
fn worst_threat(ply: &Ply) -> Option<Threat> {
    let mover = ply.player();
    let after = ply.after();
    let mut threats = Vec::new();
    for enemy in (after.playing() - after.team_of(mover)).iter() {
        let replies = plies_of(after, enemy);
        for token in Token::ALL {
            let takes_it = |reply: &&Ply| {
                reply
                    .captures()
                    .any(|it| it.player == mover && it.token == token)
            };
            let mut rolls: Vec<Roll> = replies.iter().filter(takes_it).map(Ply::roll).collect();
            rolls.dedup();
            threats.extend((!rolls.is_empty()).then_some(Threat {
                enemy,
                token,
                rolls,
            }));
        }
    }
    let progress = after.tokens(mover);
    threats
        .into_iter()
        .max_by_key(|it| (it.rolls.len(), progress[it.token.index()]))
}

/// Whether a token at some progress is where nothing captures it.
fn is_safe(position: &Position, player: Player, progress: Progress) -> bool {
    let rules = position.rules();
    let square = rules.board().square(progress, player);
    square.is_none_or(|square| rules.is_safe(square))
}

/// Whether an enemy could capture a token with one roll.
fn is_threatened(position: &Position, player: Player, token: Token) -> bool {
    let enemies = position.playing() - position.team_of(player);
    let plies = enemies.iter().flat_map(|enemy| plies_of(position, enemy));
    let mut captures = plies.flat_map(|ply| ply.captures());
    captures.any(|capture| capture.player == player && capture.token == token)
}

/// Whether a token could capture with one roll.
fn is_chasing(position: &Position, player: Player, token: Token) -> bool {
    let captures = |ply: &Ply| ply.answer() == token.into() && ply.captures().next().is_some();
    plies_of(position, player).iter().any(captures)
}

/// All that a player could do with any roll, if their turn began now.
fn plies_of(position: &Position, player: Player) -> Vec<Ply> {
    let mut setup = Setup::from(*position);
    setup.turn = player;
    setup.sixes = 0;
    let Ok(position) = Position::try_from(setup) else {
        return Vec::new();
    };

    let mut plies = Vec::new();
    for roll in Roll::ALL {
        let answers = position.legal_moves(roll).into_iter();
        plies.extend(answers.filter_map(|mv| position.ply(roll, mv).ok()));
    }
    plies
}
