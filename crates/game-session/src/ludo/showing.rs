//! Ludo's part of a view.

use super::diagram::{piece, token_name};
use super::history::{Happening, happenings};
use super::layout::{self, spot_of};
use super::state::State;
use super::wording::{self, Squares, announce, movement};
use super::{COLOURS, Diagram, Stage, board, guide, reasons, rules, rules_in_force};
use crate::host::{Showing, Standing};
use crate::picture::{Motion, Picture, Role, Spot};
use crate::view::{Die, Rule, Step, Target};
use crate::voice::Voice;
use crate::{Guide, Label, Language};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use ludo_rules::{Player, Ply, Progress, Token};

impl State {
    fn ply_called(&self, mv: &str) -> Option<Ply> {
        self.view.ply(mv.parse().ok()?)
    }

    /// The place that a player has finished in, from 1. Partners share theirs.
    fn place(&self, player: Player) -> Option<usize> {
        let position = self.game().position();
        let is_it = |other| other == player;
        match position.outcome() {
            Some(outcome) if outcome.winners().contains(player) => Some(1),
            Some(outcome) => Some(outcome.places().position(is_it)? + 1),
            None if position.team_of(player).len() > 1 => None,
            None => Some(position.finishers().position(is_it)? + 1),
        }
    }

    fn status(&self, player: Player, language: Language) -> String {
        let position = self.game().position();
        if position.left().contains(player) {
            return words!(language, "has left", "đã rời ván");
        }
        match self.place(player) {
            Some(1) => words!(language, "1st place", "về nhất"),
            Some(2) => words!(language, "2nd place", "về nhì"),
            Some(3) => words!(language, "3rd place", "về ba"),
            Some(_) => words!(language, "4th place", "về tư"),
            None => {
                let tokens = position.tokens(player).into_iter();
                let home = tokens
                    .filter(|&progress| progress == Progress::HOME)
                    .count();
                format!("{} {home}/4", Label::Home.text(language))
            }
        }
    }
}

impl Showing for State {
    fn title(&self, language: Language) -> String {
        Label::Ludo.text(language).into()
    }

    fn rules(&self, language: Language) -> Vec<Rule> {
        let mut in_force = rules_in_force(self.game().rules(), language);
        if self.view.settings().short {
            in_force.insert(0, rules::short_game(language));
        }
        in_force
    }

    fn guide(&self, language: Language) -> Guide {
        guide::for_rules(self.game().rules(), language)
    }

    fn standing(&self, side: usize, voice: Voice<'_>) -> Standing {
        let player = Player::ALL[side];
        let team = self.game().position().team_of(player);
        let partner = team
            .iter()
            .find(|&other| other != player)
            .map(Player::index);

        let mut status = self.status(player, voice.language);
        if let Some(partner) = partner.map(|partner| voice.name(partner)) {
            status += &words!(voice.language, ", with {partner}", ", cùng đội {partner}");
        }
        Standing {
            piece: piece(player, Spot::default(), 1.0),
            status,
            partner,
            place: self.place(player),
        }
    }

    fn picture(&self, arrows: &[(&str, Role)], marks_targets: bool) -> Picture {
        let mut diagram = Diagram::new(self.game().position());
        match self.game().pending_roll() {
            Some(roll) if marks_targets && self.view.stage() == Stage::Choose => {
                diagram = diagram.with_roll(roll);
            }
            _ => {
                if let Some(ply) = self.view.last_ply() {
                    diagram = diagram.with_last_move(ply);
                }
            }
        }

        for &(mv, role) in arrows {
            diagram
                .arrows
                .extend(self.ply_called(mv).map(|ply| (ply, role)));
        }
        diagram.picture()
    }

    /// The four tokens of the person who is to choose.
    fn targets(&self, voice: Voice<'_>) -> Vec<Target> {
        if self.view.stage() != Stage::Choose {
            return Vec::new();
        }
        let position = self.game().position();
        let mut tokens = layout::tokens(position);
        tokens.retain(|placed| placed.player == position.turn());
        tokens.sort_by_key(|placed| placed.token);

        let mut targets = Vec::new();
        for placed in tokens {
            let name = placed.token.to_string();
            let ply = self.view.ply(placed.token.into());
            let mut target = Target {
                label: Self::move_name(&name, voice.language),
                name,
                spots: vec![placed.centre],
                is_open: ply.is_some(),
            };
            if let Some(ply) = ply {
                target.label = movement(&ply, Squares::Unnamed, voice);
                target.spots.extend(layout::spots_of_destination(&ply));
            }
            targets.push(target);
        }
        targets
    }

    fn motions(&self, beats_seen: usize) -> Vec<Motion> {
        let mut motions = Vec::new();
        for happening in happenings(self.game()).into_iter().skip(beats_seen) {
            match happening {
                Happening::Rolls(player, pips) => motions.push(Motion::Roll {
                    side: player.index(),
                    pips,
                }),
                Happening::Answers(ply) => add_motions(&mut motions, &ply),
                Happening::Resigns(_) | Happening::Forfeits(_) => {}
            }
        }
        motions
    }

    fn dice(&self) -> Vec<Die> {
        let mut last_rolls = [None; Player::ALL.len()];
        for happening in happenings(self.game()) {
            if let Happening::Rolls(player, pips) = happening {
                last_rolls[player.index()] = Some(pips);
            }
        }

        let position = self.game().position();
        let die = |player: Player| Die {
            side: player.index(),
            pips: last_rolls[player.index()],
            at: board::spot_of_die(player),
            size: board::DIE_SIZE,
        };
        (position.players() - position.left())
            .iter()
            .map(die)
            .collect()
    }

    fn prompt(&self, voice: Voice<'_>) -> String {
        wording::prompt(&self.view, voice)
    }

    fn steps(&self, voice: Voice<'_>) -> Vec<Step> {
        let mut steps = Vec::new();
        for happening in happenings(self.game()) {
            let Some(mut step) = step_of(happening, voice) else {
                continue;
            };
            if self.late_steps.binary_search(&steps.len()).is_ok() {
                let opening = voice.language.pick("Time ran out.", "Hết giờ.");
                step.sentence = format!("{opening} {}", step.sentence);
            }
            step.number = steps.len() + 1;
            steps.push(step);
        }
        steps
    }

    fn move_name(mv: &str, language: Language) -> String {
        format!("{} {mv}", Label::Token.text(language))
    }

    fn reason(&self, mv: &str, voice: Voice<'_>) -> Option<String> {
        Some(reasons::reason_in(&self.ply_called(mv)?, voice))
    }
}

/// A step, but for its number. A roll is none.
fn step_of(happening: Happening, voice: Voice<'_>) -> Option<Step> {
    let language = voice.language;
    let mut step = Step::default();
    match happening {
        Happening::Rolls(..) => return None,
        Happening::Answers(ply) => {
            step.side = ply.player().index();
            step.notation = format!("{}:{}", ply.roll(), ply.answer());
            step.sentence = announce(&ply, Squares::Unnamed, voice);
        }
        Happening::Resigns(player) => {
            let name = voice.name(player.index());
            step.side = player.index();
            step.notation = format!("{}:resigns", COLOURS[step.side]);
            step.sentence = words!(language, "{name} resigns.", "{name} xin thua và rời ván.");
        }
        Happening::Forfeits(player) => {
            let name = voice.name(player.index());
            step.side = player.index();
            step.notation = format!("{}:forfeits", COLOURS[step.side]);
            step.sentence = words!(
                language,
                "{name} forfeits.",
                "{name} bị xử thua và rời ván."
            );
        }
    }
    Some(step)
}

/// The mover goes first, and then each token that is captured, or that a third 6 puts back.
fn add_motions(motions: &mut Vec<Motion>, ply: &Ply) {
    let mover = ply.answer().token().map(|token| (ply.player(), token));
    if let Some((player, token)) = mover {
        motions.push(Motion::Move {
            piece: token_name(player, token),
            path: layout::route(ply),
        });
    }

    for player in Player::ALL {
        for token in Token::ALL {
            let from = ply.before().tokens(player)[token.index()];
            let to = ply.after().tokens(player)[token.index()];
            if from == to || Some((player, token)) == mover {
                continue;
            }

            let piece = token_name(player, token);
            let path = vec![spot_of(player, token, from), spot_of(player, token, to)];
            motions.push(match mover {
                Some(_) => Motion::Capture { piece, path },
                None => Motion::Move { piece, path },
            });
        }
    }
}
