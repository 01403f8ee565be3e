//! The game's part of a view.

use super::BoardGame;
use super::state::{Deed, State};
use super::turns::origin_name;
use crate::host::{Seating, Showing, Standing};
use crate::picture::{Motion, Picture, Role, Shape, Spot};
use crate::view::{Step, Target};
use crate::voice::{Voice, addressed, departure_text, headline};
use crate::{Guide, Language};
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use game_ai::Outcome;

const RING_RADIUS: f32 = 0.46;

/// Where the piece of a move lands.
fn landing<G: BoardGame>(position: &G, mv: G::Move) -> Option<Spot> {
    position.spots(mv).first().copied()
}

impl<G: BoardGame> State<G> {
    fn winner(&self) -> Option<usize> {
        match self.outcome()? {
            Outcome::Winner(side) => Some(side),
            Outcome::Draw => None,
        }
    }

    fn result(&self, voice: Voice<'_>) -> String {
        let headline = headline(self.winner(), self.lone_person(), voice);
        match self.deeds.last() {
            Some(&Deed::Leave(side, departure)) => {
                format!("{headline}: {}.", departure_text(side, departure, voice))
            }
            _ => format!("{headline}."),
        }
    }

    /// The moves that one more tap would play.
    fn moves_in_hand(&self) -> Vec<G::Move> {
        let mut moves = self.legal_moves();
        moves.retain(|&mv| self.position().origin(mv) == self.selected);
        moves
    }
}

impl<G: BoardGame> Showing for State<G> {
    fn title(&self, language: Language) -> String {
        G::title(language)
    }

    fn guide(&self, language: Language) -> Guide {
        G::guide(language)
    }

    fn standing(&self, side: usize, _: Voice<'_>) -> Standing {
        Standing {
            piece: G::piece(side, Spot::default()),
            status: String::new(),
            partner: None,
            place: self
                .winner()
                .map(|winner| if winner == side { 1 } else { 2 }),
        }
    }

    fn picture(&self, arrows: &[(&str, Role)], marks_targets: bool) -> Picture {
        let position = self.position();
        let mut picture = position.picture();
        let ring = |role, spot| Shape::circle(role, spot, RING_RADIUS);

        if let Some((&mv, before)) = self.moves.iter().zip(&self.positions).next_back() {
            picture
                .shapes
                .extend(landing(before, mv).map(|spot| ring(Role::LastMove, spot)));
        }
        if let Some(spot) = self.selected.filter(|_| marks_targets) {
            picture.add(ring(Role::Selected, spot));
            let landings = self
                .moves_in_hand()
                .into_iter()
                .filter_map(|mv| landing(position, mv));
            picture
                .shapes
                .extend(landings.map(|spot| ring(Role::Target, spot)));
        }

        for &(text, role) in arrows {
            let Some(mv) = self.move_called(text) else {
                continue;
            };
            match (position.origin(mv), landing(position, mv)) {
                (Some(from), Some(to)) => picture.add_arrow(role, &[from, to]),
                (None, Some(to)) => picture.add(ring(role, to)),
                (_, None) => {}
            }
        }
        picture
    }

    fn targets(&self, voice: Voice<'_>) -> Vec<Target> {
        if !self.is_persons_turn() {
            return Vec::new();
        }
        let position = self.position();
        let mut targets = Vec::new();
        for mv in self.moves_in_hand() {
            let notation = position.notation(mv);
            targets.push(Target::new(&notation, &notation, position.spots(mv)));
        }

        for mv in self.legal_moves() {
            let Some(spot) = position.origin(mv) else {
                continue;
            };
            let name = origin_name(spot);
            if targets.iter().all(|target| target.name != name) {
                let example = position.notation(mv);
                let label = words!(
                    voice.language,
                    "the piece for {example}",
                    "quân đi {example}"
                );
                targets.push(Target::new(name, label, vec![spot]));
            }
        }
        targets
    }

    fn motions(&self, beats_seen: usize) -> Vec<Motion> {
        let moves = self.moves.iter().zip(&self.positions).skip(beats_seen);
        let landings = moves.filter_map(|(&mv, before)| landing(before, mv));
        landings.map(|at| Motion::Appear { at }).collect()
    }

    fn prompt(&self, voice: Voice<'_>) -> String {
        if self.outcome().is_some() {
            return self.result(voice);
        }
        let instruction = if self.is_persons_turn() {
            voice.language.pick("Make your move.", "Tới lượt bạn đi.")
        } else {
            voice
                .language
                .pick("The computer is thinking…", "Máy đang nghĩ…")
        };
        addressed(
            instruction,
            self.position().turn(),
            self.lone_person().is_some(),
            voice,
        )
    }

    fn steps(&self, voice: Voice<'_>) -> Vec<Step> {
        let mut steps = Vec::new();
        for (number, (&mv, before)) in (1..).zip(self.moves.iter().zip(&self.positions)) {
            let name = voice.name(before.turn());
            let notation = before.notation(mv);
            steps.push(Step {
                side: before.turn(),
                number,
                sentence: words!(
                    voice.language,
                    "{name} plays {notation}.",
                    "{name} đi {notation}."
                ),
                notation,
            });
        }
        steps
    }
}
