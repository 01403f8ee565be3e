//! Morris's part of a view.

use super::diagram::piece;
use super::men::{Men, spot_of};
use super::state::State;
use super::wording::{self, announce};
use super::{Diagram, Stage, guide, reasons, rules_in_force, variant_name};
use crate::host::{Showing, Standing};
use crate::picture::{Motion, Picture, Role, Spot};
use crate::view::{Rule, Step, Target};
use crate::voice::Voice;
use crate::{Guide, Label, Language};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use morris_rules::{Player, Point, PointSet};

impl State {
    /// Follows the men through the game. The motions are those of the beats after so many.
    fn replay(&self, beats_seen: usize) -> (Men, Vec<Motion>) {
        let mut men = Men::of(self.game.start());
        let mut motions = Vec::new();

        let moves = self.game.moves().iter().copied().chain(self.capturing);
        for (step, (mv, before)) in moves.zip(self.game.positions()).enumerate() {
            let mover = before.turn();
            let movement = men.step(mover, mv.from(), mv.to());
            let capture = mv
                .capture()
                .and_then(|on| men.capture(mover.opponent(), on));

            let first_beat = 2 * step;
            motions.extend(movement.filter(|_| first_beat >= beats_seen));
            motions.extend(capture.filter(|_| first_beat + 1 >= beats_seen));
        }
        (men, motions)
    }

    /// The men in hand while anyone is placing, and afterwards those on the board.
    pub(super) fn counter(&self, player: Player) -> (usize, Label) {
        let position = self.position_on_show();
        match Player::ALL.map(|player| position.hand(player)) {
            [0, 0] => (position.men(player).len(), Label::OnBoard),
            _ => (position.hand(player).into(), Label::InHand),
        }
    }

    /// The board's points, in reading order.
    pub(super) fn points(&self) -> Vec<Point> {
        let mut points: Vec<Point> = self.game.rules().board().points().iter().collect();
        points.sort_unstable();
        points
    }

    /// In Lasker Morris a man can be placed even while another is selected.
    fn points_to_tap(&self) -> PointSet {
        let position = self.game.position();
        match self.stage() {
            Stage::Move(_) if position.hand(position.turn()) > 0 => {
                self.open_points() | position.empty_points()
            }
            _ => self.open_points(),
        }
    }

    fn point_label(&self, point: Point, voice: Voice<'_>) -> String {
        let position = self.position_on_show();
        let is_owner = |player: &Player| position.men(*player).contains(point);
        let content = match Player::ALL.into_iter().find(is_owner) {
            Some(owner) => voice.colour(owner.index()),
            None => Label::Empty.text(voice.language),
        };

        if self.selected == Some(point) {
            return format!(
                "{point}, {content}, {}",
                Label::Selected.text(voice.language)
            );
        }
        format!("{point}, {content}")
    }
}

impl Showing for State {
    fn title(&self, language: Language) -> String {
        variant_name(self.game.rules().variant(), language).into()
    }

    fn rules(&self, language: Language) -> Vec<Rule> {
        rules_in_force(self.game.rules(), language)
    }

    fn guide(&self, language: Language) -> Guide {
        guide::for_rules(self.game.rules(), language)
    }

    fn standing(&self, side: usize, voice: Voice<'_>) -> Standing {
        let player = Player::ALL[side];
        let (count, unit) = self.counter(player);
        let winner = self.game.outcome().and_then(|outcome| outcome.winner());
        Standing {
            piece: piece(player, Spot::default()),
            status: format!("{count} {}", unit.text(voice.language)),
            partner: None,
            place: winner.map(|winner| if winner == player { 1 } else { 2 }),
        }
    }

    fn picture(&self, arrows: &[(&str, Role)], marks_targets: bool) -> Picture {
        let mut diagram = Diagram::new(&self.position_on_show());
        (diagram.men, _) = self.replay(usize::MAX);
        if let Some(mv) = self.last_move() {
            diagram = diagram.with_last_move(mv);
        }
        for &(mv, role) in arrows {
            diagram.arrows.extend(mv.parse().ok().map(|mv| (mv, role)));
        }

        if marks_targets {
            diagram.selected = self.selected;
            match self.stage() {
                Stage::Capture => diagram.victims = self.next_points(),
                _ => diagram.targets = self.next_points(),
            }
        }
        diagram.picture()
    }

    fn targets(&self, voice: Voice<'_>) -> Vec<Target> {
        let open = self.points_to_tap();
        let target = |point: Point| Target {
            name: point.to_string(),
            label: self.point_label(point, voice),
            spots: vec![spot_of(point)],
            is_open: open.contains(point),
        };
        self.points().into_iter().map(target).collect()
    }

    fn motions(&self, beats_seen: usize) -> Vec<Motion> {
        let (_, motions) = self.replay(beats_seen);
        motions
    }

    fn prompt(&self, voice: Voice<'_>) -> String {
        wording::prompt(self, voice)
    }

    fn steps(&self, voice: Voice<'_>) -> Vec<Step> {
        let moves = self.game.moves().iter().zip(self.game.positions());
        let mut steps = Vec::new();
        for (ply, (&mv, before)) in moves.enumerate() {
            steps.push(Step {
                side: before.turn().index(),
                number: self.game.move_number(ply),
                notation: mv.to_string(),
                sentence: announce(before, mv, voice),
            });
        }
        steps
    }

    fn reason(&self, mv: &str, voice: Voice<'_>) -> Option<String> {
        let mv = mv.parse().ok()?;
        Some(reasons::reason(self.game.position(), mv, voice.language))
    }

    fn streak(&self, language: Language) -> Option<String> {
        let (_, opponent) = self.opponent()?;
        let run = self.runs.get(self.game.rules().variant(), opponent);
        let label = Label::WinsInARow.text(language);
        let text = format!("{label} ({}): {}", opponent.name(language), run.current);

        let best = run.best;
        if best == run.current {
            return Some(text);
        }
        Some(words!(
            language,
            "{text}, best {best}",
            "{text}, kỷ lục {best}"
        ))
    }
}
