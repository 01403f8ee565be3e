//! Puts a review into words.

use super::viewing::Sight;
use crate::custom::{BoardGame, Grade};
use crate::game::Game;
use crate::job::{Account, Analysis, Fault};
use crate::message::percent;
use crate::picture::Role;
use crate::view::{Mistake, Review, Verdict};
use crate::{Message, Storage, message};
use game_ai::kind::Kind;

/// Without dice, a chance above this counts as a win, and one below `1 - WON` as a loss.
const WON: f32 = 0.75;
/// Luck within this, up or down, is about even.
const EVEN_LUCK: f32 = 0.05;

impl<G: BoardGame<K>, S: Storage, K: Kind> Sight<'_, G, S, K> {
    pub(super) fn review(&self) -> Option<Review> {
        let analysis = self.session.findings.analysis(self.viewer)?;
        let mistake = |fault: &Fault| {
            Some(Mistake {
                step: fault.step,
                side: fault.side,
                cost: fault.cost(),
                text: self.say(self.mistake_message(fault)?),
            })
        };
        let sides = self.game.details.sides().into_iter();
        Some(Review {
            verdicts: sides.map(|side| self.verdict(side, analysis)).collect(),
            mistakes: analysis.mistakes.iter().filter_map(mistake).collect(),
        })
    }

    pub(super) fn mistake_message(&self, fault: &Fault) -> Option<Message> {
        let log = &self.game.log;
        let entry = log.entry(log.choice_of_step(fault.step))?;
        let (roll, played) = entry.ply()?;
        let better = entry.before.move_called(&fault.better)?;
        let position = &entry.before.position;

        let fault_found = message!(
            "Move {number}: {name} played {played}, which {harm}.",
            number = log.start().step_number(entry.before.steps),
            name = Game::<G, K>::name(entry.side()),
            played = position.move_name(played),
            harm = harm(fault, G::HAS_DICE),
        );
        let advice = message!("Better was {better}.", better = position.move_name(better));
        let reason = position.reason(roll, better);

        // What comes of both moves explains nothing.
        let of_better = |role| entry.before.consequence(better, &fault.better_sequel, role);
        let outcome = entry
            .before
            .consequence(played, &fault.sequel, Role::Mistake);
        let outcome = outcome.filter(|it| Some(it) != of_better(Role::Mistake).as_ref());
        let better_outcome = of_better(Role::Suggestion);

        let sentences = [
            Some(fault_found),
            outcome,
            Some(advice),
            reason,
            better_outcome,
        ];
        sentences.into_iter().flatten().reduce(Message::then)
    }

    fn verdict(&self, side: usize, analysis: &Analysis) -> Verdict {
        let name = Game::<G, K>::name(side);
        let account = analysis.accounts.get(side).filter(|_| G::HAS_DICE);
        let count = analysis
            .mistakes
            .iter()
            .filter(|it| it.side == side)
            .count();
        let text = match account {
            Some(account) => skill(account)
                .into_iter()
                .fold(luck(name, account.luck), Message::then),
            None if count == 0 => {
                message!("{name} made no mistake that the review could find.", name)
            }
            None => message!(
                "{name} made one mistake." | "{name} made {count} mistakes.",
                name,
                count
            ),
        };

        let chances = analysis.course.iter().filter_map(|all| all.get(side));
        Verdict {
            side,
            text: self.say(text),
            course: chances.copied().collect(),
            luck: account.map(|account| account.luck),
            given_up: account.map(|account| account.given_up),
        }
    }
}

fn harm(fault: &Fault, has_dice: bool) -> Message {
    let in_figures = message!("gave up {cost} of a win", cost = percent(fault.cost()));
    if has_dice {
        return in_figures;
    }
    let was_won = fault.better_chance > WON;
    let is_lost = fault.chance < 1.0 - WON;
    let harm = match (was_won, is_lost) {
        (true, true) => message!("turned a win into a loss"),
        (true, false) if fault.chance <= WON => message!("let a win slip"),
        (false, true) => message!("led to a lost game"),
        _ => in_figures,
    };
    if fault.is_exact {
        harm
    } else {
        message!("probably {harm}", harm)
    }
}

fn luck(name: Message, luck: f32) -> Message {
    let size = percent(luck.abs());
    if luck > EVEN_LUCK {
        message!(
            "{name} was lucky: the dice added {size} of a win.",
            name,
            size
        )
    } else if luck < -EVEN_LUCK {
        message!(
            "{name} was unlucky: the dice took {size} of a win.",
            name,
            size
        )
    } else {
        message!("{name} had about even luck.", name)
    }
}

fn skill(account: &Account) -> Option<Message> {
    let count = account.decisions;
    let given_up = percent(account.given_up);
    let grade = match account.grade {
        None if count == 0 => return None,
        None => {
            return Some(message!(
                "One choice gave up {given_up}." | "{count} choices gave up {given_up} in all.",
                count,
                given_up
            ));
        }
        Some(Grade::Beginner) => message!("a beginner"),
        Some(Grade::Casual) => message!("a casual player"),
        Some(Grade::Good) => message!("a good player"),
        Some(Grade::Strong) => message!("a strong player"),
        Some(Grade::Expert) => message!("an expert"),
    };
    Some(message!(
        "{count} choices gave up {given_up} in all: the level of {grade}.",
        count,
        given_up,
        grade
    ))
}
