//! Ludo as a game that a session can play.

use super::diagram::{piece, token_name};
use super::layout::{self, Placed, spot_of};
use super::wording::{self, Squares, name_of, token_called};
use super::{
    COLOURS, Diagram, Refusal, SAVE_NAME, draft, empty_board, guide, reasons, record, rules,
};
use crate::custom::{BoardGame, Draft, Scene, Standing, Tap, Transcript};
use crate::picture::{Colour, Motion, Picture, Role, Shape, Spot};
use crate::shared::{POSITION, say};
use crate::view::Rule;
use crate::{
    CATALOGUES, Catalogue, Choices, Export, Field, Guide, Language, Level, Message, Preset,
    Refused, message,
};
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;
use game_ai::kind::Dice;
use game_ai::{Chances, DiceGame, Rng};
use ludo_ai::{Baseline, SearchPosition};
use ludo_rules::{Move, Player, Ply, Position, Progress, Roll, Token, Variant};

/// A position in a [`Session`](super::Session). Each colour is a side, whether or not it plays.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    position: Position,
    /// How many tokens of each player's were home from the start, and so do not count.
    spare: usize,
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        let spare = if rules::is_short(&position) { 2 } else { 0 };
        Self { position, spare }
    }
}

impl Board {
    /// The position, as the rules have it.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn searched(&self) -> SearchPosition {
        self.position.into()
    }

    /// The place that a player has finished in, from 1. Partners share theirs.
    fn place(&self, player: Player) -> Option<usize> {
        let is_it = |other| other == player;
        match self.position.outcome() {
            Some(outcome) if outcome.winners().contains(player) => Some(1),
            Some(outcome) => Some(outcome.places().position(is_it)? + 1),
            None if self.position.team_of(player).len() > 1 => None,
            None => Some(self.position.finishers().position(is_it)? + 1),
        }
    }

    fn status(&self, player: Player) -> Message {
        let is_home = |progress: &&Progress| self.position.rules().board().is_home(**progress);
        let home = self.position.tokens(player).iter().filter(is_home).count();
        match self.place(player) {
            _ if self.position.left().contains(player) => message!("has left"),
            Some(1) => message!("1st place"),
            Some(2) => message!("2nd place"),
            Some(3) => message!("3rd place"),
            Some(_) => message!("4th place"),
            None => message!(
                "home {tokens}/{all}",
                tokens = home.saturating_sub(self.spare),
                all = Token::ALL.len() - self.spare
            ),
        }
    }

    /// The mover's tokens, in the order of their numbers.
    fn own_tokens(&self) -> Vec<Placed> {
        let mut tokens = layout::tokens(&self.position);
        tokens.retain(|placed| placed.player == self.position.turn());
        // The lowest in a pile has the highest number.
        tokens.reverse();
        tokens
    }
}

impl DiceGame for Board {
    type Roll = Roll;
    type Move = Move;

    fn sides(&self) -> usize {
        Player::ALL.len()
    }

    fn turn(&self) -> usize {
        self.position.turn().index()
    }

    fn rolls(&self, mut add: impl FnMut(Roll, u32)) {
        Roll::ALL.into_iter().for_each(|roll| add(roll, 1));
    }

    fn moves(&self, roll: Roll, add: impl FnMut(Move)) {
        self.position.distinct_moves(roll).into_iter().for_each(add);
    }

    fn play(&self, roll: Roll, mv: Move) -> Self {
        let position = self.position.play_unchecked(roll, mv);
        Self { position, ..*self }
    }

    fn outcome(&self) -> Option<Chances> {
        let winners = self.position.outcome()?.winners();
        Some(Chances::from_weights(
            &Player::ALL.map(|player| winners.contains(player).into()),
        ))
    }

    fn key(&self) -> u64 {
        self.position.key()
    }
}

impl BoardGame<Dice> for Board {
    const SAVE_NAME: &str = SAVE_NAME;

    fn start() -> Self {
        Position::default().into()
    }

    fn title(language: Language) -> String {
        say(language, rules::variant_name(Variant::Ludo))
    }

    fn picture(&self) -> Picture {
        Diagram::new(&self.position).picture()
    }

    fn notation(&self, mv: Move) -> String {
        mv.to_string()
    }

    /// A person may choose either of two tokens on one square.
    fn legal_answers(&self, roll: Roll) -> Vec<Move> {
        self.position.legal_moves(roll).to_vec()
    }

    fn is_pass(&self, mv: Move) -> bool {
        mv == Move::PASS
    }

    fn late_move(&self, roll: Roll) -> Option<Move> {
        Baseline::Mixed.choose(&self.position, roll, &mut Rng::new(self.position.key()))
    }

    fn without(&self, side: usize) -> Option<Self> {
        let position = self.position.without(Player::ALL[side]).ok()?;
        Some(Self { position, ..*self })
    }

    fn taps(&self, roll: Roll, mv: Move) -> Vec<Tap> {
        let Ok(ply) = self.position.ply(roll, mv) else {
            return Vec::new();
        };
        let token = self
            .own_tokens()
            .into_iter()
            .find(|placed| Some(placed.token) == mv.token());
        let mut spots = Vec::from_iter(token.map(|placed| placed.centre));
        spots.extend(layout::spots_of_destination(&ply));
        vec![
            Tap::new(mv, wording::movement(&ply, Squares::Unnamed), spots)
                .with_motions(motions(&ply)),
        ]
    }

    /// All four tokens of the person who is to choose.
    fn places(&self, scene: &Scene<'_, Self, Dice>) -> Vec<Tap> {
        let place = |placed: Placed| {
            let open = scene
                .next
                .iter()
                .find(|tap| tap.name == placed.token.to_string());
            let closed = || {
                Tap::new(
                    placed.token,
                    token_called(placed.token.into()),
                    vec![placed.centre],
                )
            };
            open.cloned().unwrap_or_else(closed)
        };
        let tokens = self.own_tokens().into_iter().filter(|_| scene.is_choosing);
        tokens.map(place).collect()
    }

    fn refusal(&self, roll: Roll, taps: &[String]) -> Option<Refused> {
        let name = taps.last()?;
        match name.parse() {
            Ok(mv) => self
                .position
                .ply(roll, mv)
                .err()
                .map(|error| Refusal::from(error).into()),
            Err(_) => Some(Refused::not_a_move(name)),
        }
    }

    fn colour(side: usize) -> Colour {
        COLOURS[side]
    }

    fn piece(side: usize, centre: Spot) -> Shape {
        piece(Player::ALL[side], centre, 1.0)
    }

    fn draw(&self, scene: &Scene<'_, Self, Dice>) -> Picture {
        let mut diagram = Diagram::new(&self.position);
        let last_ply = scene
            .last_move
            .and_then(|(before, roll, mv)| before.position.ply(roll, mv).ok());
        match (scene.roll, last_ply) {
            (Some(roll), _) if scene.is_choosing => diagram = diagram.with_roll(roll),
            (_, Some(ply)) => diagram = diagram.with_last_move(ply),
            _ => {}
        }
        let arrow = |&(mv, role)| Some((self.position.ply(scene.roll?, mv).ok()?, role));
        diagram.arrows = scene.arrows.iter().filter_map(arrow).collect();
        diagram.picture()
    }

    fn die(&self, side: usize) -> Option<(Spot, f32)> {
        Some(empty_board::die(
            self.position.rules().board(),
            Player::ALL[side],
        ))
    }

    fn catalogues() -> &'static [Catalogue] {
        CATALOGUES
    }

    fn standing(&self, side: usize) -> Option<Standing> {
        let player = self
            .position
            .players()
            .iter()
            .find(|player| player.index() == side)?;
        let partner = self
            .position
            .team_of(player)
            .iter()
            .find(|&other| other != player);
        let mut standing = Standing::new(match partner {
            Some(partner) => message!(
                "{status}, with {partner}",
                status = self.status(player),
                partner = name_of(partner)
            ),
            None => self.status(player),
        });
        standing.place = self.place(player);
        standing.is_out = !self.position.playing().contains(player);
        standing.partner = partner.map(Player::index);
        Some(standing)
    }

    fn announcement(&self, roll: Roll, mv: Move) -> Option<Message> {
        Some(wording::announce(
            &self.position.ply(roll, mv).ok()?,
            Squares::Unnamed,
        ))
    }

    fn move_name(&self, mv: Move) -> Message {
        token_called(mv)
    }

    fn reason(&self, roll: Roll, mv: Move) -> Option<Message> {
        Some(reasons::merit(&self.position.ply(roll, mv).ok()?))
    }

    fn consequence(&self, roll: Roll, mv: Move, _: &[Move], role: Role) -> Option<Message> {
        reasons::consequence(&self.position.ply(roll, mv).ok()?, role)
    }

    fn instruction(&self, _: &[String]) -> Message {
        message!("Choose a token.")
    }

    fn result(&self, _: Message) -> Message {
        self.position
            .outcome()
            .map(wording::places)
            .unwrap_or_default()
    }

    fn guide_for(&self, language: Language) -> Guide {
        guide::for_rules(self.position.rules(), self.rules(language), language)
    }

    fn player_counts() -> RangeInclusive<usize> {
        2..=Player::ALL.len()
    }

    fn fields(&self, language: Language) -> Vec<Field> {
        rules::fields(&self.position, language)
    }

    fn from_choices(choices: &Choices, sides: &[usize]) -> Result<Self, Refused> {
        let players = Player::ALL
            .into_iter()
            .filter(|player| sides.contains(&player.index()));
        Ok(Self::from(match choices.get(POSITION) {
            Some(_) => choices.parse(POSITION)?,
            None => rules::chosen(choices, players.collect())?,
        }))
    }

    fn to_choices(&self) -> Choices {
        Choices::from_iter([(POSITION, self.position)])
    }

    fn presets(language: Language) -> Vec<Preset> {
        Self::player_counts()
            .map(|count| rules::preset(count, language))
            .collect()
    }

    fn rules(&self, language: Language) -> Vec<Rule> {
        let short = rules::short_game(&self.position, language).into_iter();
        short
            .chain(rules::rules_in_force(self.position.rules(), language))
            .collect()
    }

    fn variant(&self) -> Option<(String, Message)> {
        let variant = self.position.rules().variant();
        (variant != Variant::Ludo).then(|| (variant.to_string(), rules::variant_name(variant)))
    }

    fn draft(&self, taps: &[String]) -> Option<Draft<Self>> {
        Some(draft::draft(&self.position, taps))
    }

    fn levels() -> Vec<Level> {
        let named = [Level::Easy, Level::Medium, Level::Hard];
        named.into_iter().chain(Level::strengths()).collect()
    }

    fn read_record(file: &[u8]) -> Result<Transcript<Self>, Refused> {
        record::read(file)
    }

    fn write_record(transcript: Transcript<Self>, _: Language) -> Option<Export> {
        Some(record::write(transcript))
    }

    fn upgrade_save(save: &str) -> Option<String> {
        record::upgrade_save(save)
    }
}

/// The mover goes first, and then each token that is captured, or that a third 6 puts back.
fn motions(ply: &Ply) -> Vec<Motion> {
    let board = ply.before().rules().board();
    let mut motions = Vec::new();
    let mover = ply.answer().token().map(|token| (ply.player(), token));
    if let Some((player, token)) = mover {
        let path = layout::route(ply);
        let home = path.last().copied().filter(|_| ply.reaches_home());
        let piece = token_name(player, token);
        motions.push(Motion::Move { piece, path });
        motions.extend(home.map(|at| Motion::Home { at }));
    }

    for player in Player::ALL {
        for token in Token::ALL {
            let from = ply.before().tokens(player)[token.index()];
            let to = ply.after().tokens(player)[token.index()];
            if from == to || Some((player, token)) == mover {
                continue;
            }

            let piece = token_name(player, token);
            let path = [from, to]
                .map(|it| spot_of(board, player, token, it))
                .into();
            motions.push(match mover {
                Some(_) => Motion::Capture { piece, path },
                None => Motion::Move { piece, path },
            });
        }
    }
    motions
}
