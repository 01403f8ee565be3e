//! What a session needs to know of a game, beyond its rules.

use super::{Draft, Puzzle, Standing, Tap, Transcript};
use crate::picture::{Colour, Motion, Picture, Role, Shape, Spot};
use crate::view::Rule;
use crate::{
    Catalogue, Choices, Export, Field, Guide, Language, Level, Message, Page, Preset, Refused,
    Seat, message,
};
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;
use game_ai::kind::{Kind, Plain, Playable};
use game_ai::{Chances, Entrant, Limits, MonteCarlo};

const RING_RADIUS: f32 = 0.46;

/// How a game looks, and how its moves are written and tapped. The [module](super) has an example.
///
/// `K` is the game's [kind](game_ai::kind): write `BoardGame<Dice>` for a `DiceGame`, and
/// `BoardGame<General>` for a `GeneralGame`. A method that takes a roll gets `()` in a plain game,
/// and in a general one `None` unless chance makes the move.
///
/// The first five items make a game that can be played. All the others have defaults.
///
/// | For | Write |
/// |---|---|
/// | Taps on the board | [`spots`](Self::spots), and for two taps a move [`origin`](Self::origin). For more, or for animation, [`taps`](Self::taps) |
/// | Dice | [`roll_notation`](Self::roll_notation) and [`is_pass`](Self::is_pass) |
/// | A menu of its own rules | [`fields`](Self::fields) and [`from_choices`](Self::from_choices) |
/// | More or fewer players | [`player_counts`](Self::player_counts), `from_choices` and [`without`](Self::without) |
/// | Better sentences | [`standing`](Self::standing), [`announcement`](Self::announcement), [`reason`](Self::reason), [`consequence`](Self::consequence) and [`guide`](Self::guide) |
/// | Puzzles, and setting up a position | [`puzzles`](Self::puzzles) or [`draft`](Self::draft), with [`to_choices`](Self::to_choices) |
/// | Other languages | [`catalogues`](Self::catalogues) |
/// | A stronger computer | [`computer`](Self::computer) |
/// | Records | [`read_record`](Self::read_record) and [`write_record`](Self::write_record) |
pub trait BoardGame<K: Kind = Plain>: Playable<K> + 'static {
    /// The name under which its session saves itself, such as `connect-four.json`.
    const SAVE_NAME: &str;

    /// The position that a game starts from, until the menu chooses another. It must always be the
    /// same.
    fn start() -> Self;

    /// The game's name.
    fn title(language: Language) -> String;

    /// The board. The session adds marks for the last move, a selection and a suggestion.
    fn picture(&self) -> Picture;

    /// How a legal move is written and typed. No two moves of a position may be written alike,
    /// whatever their letter case. Saves hold moves in this form, so keep it as it is.
    fn notation(&self, mv: Self::Move) -> String;

    // Moves and rolls.

    /// Whether anything is ever left to chance. Set it to `false` in a `GeneralGame` that has no
    /// rolls.
    const HAS_DICE: bool = Self::MAY_ROLL;

    /// Every move that the rules of a plain game allow, in the order in which to list them. Write
    /// this if `Game::moves` leaves out those that cannot be best.
    fn legal_moves(&self) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.rolls(|roll, _| self.moves(roll, |mv| moves.push(mv)));
        moves
    }

    /// As [`legal_moves`](Self::legal_moves), in a game of the other two kinds. Where `moves` has one
    /// order of a move's steps, add the others here.
    fn legal_answers(&self, roll: Self::Roll) -> Vec<Self::Move> {
        if !Self::MAY_ROLL {
            return self.legal_moves();
        }
        let mut moves = Vec::new();
        self.moves(roll, |mv| moves.push(mv));
        moves
    }

    /// How a roll is written and typed. Saves hold rolls in this form, and dice show it if it is
    /// a number such as `4`, or several such as `3+5`.
    ///
    /// By default the rolls are numbered from 1, in the order in which `rolls` lists them. A move
    /// that chance makes has its [`notation`](Self::notation).
    fn roll_notation(&self, roll: Self::Roll, index: usize) -> String {
        match Self::chance_move(roll) {
            Some(mv) => self.notation(mv),
            None => (index + 1).to_string(),
        }
    }

    /// Whether a move does nothing but end the turn. Where it is the only one, it plays itself.
    fn is_pass(&self, _mv: Self::Move) -> bool {
        false
    }

    /// The move for a player whose time has run out, where that does not lose. By default it is the
    /// first legal one.
    fn late_move(&self, roll: Self::Roll) -> Option<Self::Move> {
        self.legal_answers(roll).first().copied()
    }

    /// The game after a side has left it, if the rules say how that goes. Otherwise the last side
    /// that remains wins, and until then Easy moves for those that have left.
    fn without(&self, _side: usize) -> Option<Self> {
        None
    }

    // Choosing a move.

    /// Where a tap means a legal move. The first spot is where its piece lands, and is marked. Any
    /// others stand for it too, such as the rest of a column. A move with none is chosen from a
    /// list, and so are moves that have the same origin and the same first spot.
    fn spots(&self, _mv: Self::Move) -> Vec<Spot> {
        Vec::new()
    }

    /// Where the piece stands that a move takes up, if it is on the board. Such a move takes two
    /// taps: that spot, and then one of its [`spots`](Self::spots).
    fn origin(&self, _mv: Self::Move) -> Option<Spot> {
        None
    }

    /// The taps that make a legal move, in order. Those of one move must not be the start of
    /// another's: where a chain of jumps may stop early, end it with a tap of its own.
    ///
    /// By default they come from [`origin`](Self::origin) and [`spots`](Self::spots).
    fn taps(&self, _roll: Self::Roll, mv: Self::Move) -> Vec<Tap> {
        let notation = self.notation(mv);
        let mut taps = Vec::new();
        if let Some(spot) = self.origin(mv) {
            let label = message!("the piece for {notation}", notation = &notation);
            taps.push(Tap::new(spot.name(), label, vec![spot]));
        }

        let spots = self.spots(mv);
        let landing = spots.first().map(|&at| Motion::Appear { at });
        taps.push(Tap::new(notation, self.move_name(mv), spots).with_motions(landing));
        taps
    }

    /// What can be pointed at, even while it cannot be chosen: every point of the board, say. A
    /// cursor can rest there, and choosing it gets a [`refusal`](Self::refusal).
    fn places(&self, _scene: &Scene<'_, Self, K>) -> Vec<Tap> {
        Vec::new()
    }

    /// Why no legal move begins with the taps of these names, if the game can say.
    fn refusal(&self, _roll: Self::Roll, _taps: &[String]) -> Option<Refused> {
        None
    }

    /// The names of the taps that some typed text means, if the game reads more than its
    /// [`notation`](Self::notation). `begun` has those of a move that is under way.
    fn read_move(
        &self,
        _roll: Self::Roll,
        _text: &str,
        _begun: &[String],
    ) -> Option<Result<Vec<String>, Refused>> {
        None
    }

    // Pictures.

    /// The colours of the sides 0 and 1, which must differ.
    const COLOURS: [Colour; 2] = [Colour::White, Colour::Black];

    /// A side's colour, which no other may have. After [`COLOURS`](Self::COLOURS) come the rest of
    /// [`Colour::ALL`].
    fn colour(side: usize) -> Colour {
        let rest = Colour::ALL
            .iter()
            .filter(|colour| !Self::COLOURS.contains(colour));
        let colour = Self::COLOURS.iter().chain(rest).nth(side).copied();
        colour.unwrap_or(Colour::White)
    }

    /// One of a side's pieces, for the list of players. By default it is a disc, and `X`, `O` or
    /// another letter.
    fn piece(side: usize, centre: Spot) -> Shape {
        let glyph = "XOVSTNZH".chars().nth(side).unwrap_or('?');
        Shape::circle(Role::Piece, centre, 0.4)
            .with_colour(Self::colour(side))
            .with_glyph(glyph)
    }

    /// The board as it looks while a move is half made, with the taps of these names. By default
    /// it looks as before.
    fn after_taps(&self, _taps: &[String]) -> Option<Self> {
        None
    }

    /// The board with its marks. Write this to draw them in your own way.
    fn draw(&self, scene: &Scene<'_, Self, K>) -> Picture {
        scene.marked(self.picture())
    }

    /// The centre and the width of a side's die. By default the dice lie in a row below the
    /// [`picture`](Self::picture).
    fn die(&self, _side: usize) -> Option<(Spot, f32)> {
        None
    }

    // Words.

    /// The translations of the game's own messages.
    fn catalogues() -> &'static [Catalogue] {
        &[]
    }

    /// One of the game's messages in a language.
    fn say(language: Language, message: Message) -> String {
        message.with_catalogues(Self::catalogues()).text(language)
    }

    /// How things stand for a side, or `None` if its seat is empty.
    fn standing(&self, _side: usize) -> Option<Standing> {
        Some(Standing::default())
    }

    /// A legal move as a sentence, if the session's will not do: "White plays e4."
    fn announcement(&self, _roll: Self::Roll, _mv: Self::Move) -> Option<Message> {
        None
    }

    /// What a sentence or a list calls a legal move.
    fn move_name(&self, mv: Self::Move) -> Message {
        self.notation(mv).into()
    }

    /// A sentence on what speaks for a legal move, for suggestions and reviews.
    fn reason(&self, _roll: Self::Roll, _mv: Self::Move) -> Option<Message> {
        None
    }

    /// A sentence on what comes of a legal move, such as "Black then closes a mill on g7." `sequel`
    /// has the moves that the computer [expects](super::Computer::expected_line) after it. Say
    /// the harm if its role is [`Role::Mistake`], and the gain if it is [`Role::Suggestion`].
    fn consequence(
        &self,
        _roll: Self::Roll,
        _mv: Self::Move,
        _sequel: &[Self::Move],
        _role: Role,
    ) -> Option<Message> {
        None
    }

    /// What to tell a person who has made these taps, and is to make the next.
    fn instruction(&self, _taps: &[String]) -> Message {
        message!("Make your move.")
    }

    /// The sentence for a game that its own rules have ended. The headline is such as "You win" or
    /// "A draw".
    fn result(&self, headline: Message) -> Message {
        let is_drawn = self.outcome() == Some(Chances::equal(self.sides()));
        if is_drawn && self.plies_until_draw() == Some(0) {
            let cause = message!("too many moves without progress");
            return message!("{headline}: {cause}.", headline, cause);
        }
        message!("{text}.", text = headline)
    }

    /// The number that players know a step by, in a game from this start. Steps count from 0.
    fn step_number(&self, step: usize) -> usize {
        step + 1
    }

    /// How to play. By default there is nothing.
    fn guide(_language: Language) -> Guide {
        Guide::default()
    }

    /// How to play a game from this start. By default its [`rules`](Self::rules) come before the
    /// pages of the [`guide`](Self::guide).
    fn guide_for(&self, language: Language) -> Guide {
        let mut guide = Self::guide(language);
        let page = |rule: Rule| Page::new(rule.name, rule.explanation, None);
        guide
            .pages
            .splice(..0, self.rules(language).into_iter().map(page));
        guide
    }

    // The menu.

    /// How many may play. If that varies, the menu can leave seats empty.
    fn player_counts() -> RangeInclusive<usize> {
        let sides = Self::start().sides();
        sides..=sides
    }

    /// The game's own fields of the menu, set as for a game from this start.
    fn fields(&self, _language: Language) -> Vec<Field> {
        Vec::new()
    }

    /// The start for a value of each of those fields, and for the sides whose seats are taken.
    ///
    /// # Errors
    /// If no game can start so.
    fn from_choices(_choices: &Choices, _sides: &[usize]) -> Result<Self, Refused> {
        Ok(Self::start())
    }

    /// The choices that lead to this start again, which is how saves and jobs hold it. By default
    /// they are the values of its fields. A game that can start anywhere adds one of its own.
    fn to_choices(&self) -> Choices {
        Choices::of(&self.fields(Language::English))
    }

    /// Games for a newcomer to start with one tap. By default there is one against Easy, and one
    /// for people alone.
    fn presets(language: Language) -> Vec<Preset> {
        let sides = Self::start().sides();
        let against = |seat: Seat| {
            (1..sides)
                .map(|side| (Self::colour(side).to_string(), seat))
                .collect()
        };
        let people = match sides {
            2 => message!("Two players"),
            count => message!("{count} player" | "{count} players", count),
        };
        vec![
            Preset::new(
                message!("Play the computer").text(language),
                against(Seat::Computer(Level::Easy)),
            ),
            Preset::new(people.text(language), against(Seat::Person)),
        ]
    }

    /// How a game from this start differs from the usual one. By default that is each field whose
    /// value is not as for [`start`](Self::start).
    fn rules(&self, language: Language) -> Vec<Rule> {
        let usual = Choices::of(&Self::start().fields(language));
        let mut fields = self.fields(language);
        fields.retain(|field| usual.get(&field.key) != Some(&field.value));

        let rule = |field: &Field| {
            let name = message!(
                "{name}: {text}",
                name = &field.label,
                text = field.value_name(language)
            );
            Rule::new(name.text(language), &field.explanation)
        };
        fields.iter().map(rule).collect()
    }

    /// The key and the name of the relative that is played from this start, if the game has
    /// several. The name is the view's title, and each key has its own runs of wins.
    fn variant(&self) -> Option<(String, Message)> {
        None
    }

    // Puzzles and set-up positions. A save holds their starts by `to_choices`, so that must be able
    // to name any position.

    /// The puzzles of a game for two without dice, the shortest first. Saves hold the numbers of
    /// those that have been solved, so keep their order.
    fn puzzles() -> Vec<Puzzle<Self>> {
        Vec::new()
    }

    /// What the taps of these names have made of this position, if a player can set one up. Each
    /// tap was one that the draft before it offered.
    fn draft(&self, _taps: &[String]) -> Option<Draft<Self>> {
        None
    }

    // The computer.

    /// The levels that can be chosen. The menu has them on one scale.
    fn levels() -> Vec<Level> {
        vec![Level::Easy, Level::Medium, Level::Hard]
    }

    /// The computer at one of those levels. By default it is Monte Carlo tree search, which needs no
    /// evaluation. Hard also judges the moves for a review, with Monte Carlo's help where its
    /// scores are not chances.
    ///
    /// A searcher that is made as the program runs is given by
    /// [`set_searcher`](super::Session::set_searcher). For more control, give the session a
    /// [`Computer`](super::Computer).
    fn computer(level: Level) -> Entrant<'static, Self, K> {
        let player = Entrant::new(MonteCarlo::new(0));
        match level {
            Level::Easy => player.with_limits(Limits::nodes(20)),
            Level::Medium => player.with_limits(Limits::nodes(1000)),
            _ => player,
        }
    }

    // Files.

    /// The first game in a file of records.
    ///
    /// # Errors
    /// If it cannot be read. By default the game has no records, and only saves are imported.
    fn read_record(_file: &[u8]) -> Result<Transcript<Self>, Refused> {
        Err(message!("The file is not a saved game of this kind.").into())
    }

    /// A game as a record. By default there is none, and a save is exported.
    fn write_record(_transcript: Transcript<Self>, _language: Language) -> Option<Export> {
        None
    }

    /// Rewrites a save from before version 3 of the format, if the game's were of a form of their
    /// own. `None` means that it is damaged.
    fn upgrade_save(save: &str) -> Option<String> {
        Some(save.into())
    }
}

/// What one viewer is to see.
#[non_exhaustive]
pub struct Scene<'a, G: BoardGame<K>, K: Kind = Plain> {
    /// The position, without any half of a move. The roll and the arrows are of this one.
    pub position: &'a G,
    /// The position before the last move, its roll, and that move.
    pub last_move: Option<(&'a G, G::Roll, G::Move)>,
    /// The roll in hand, unless one is still to be made.
    pub roll: Option<G::Roll>,
    /// Whether the viewer is choosing a move now.
    pub is_choosing: bool,
    /// The taps that it has made for that.
    pub chosen: &'a [Tap],
    /// Those that would take it a step further.
    pub next: &'a [Tap],
    /// Legal moves to point out: a [suggestion](Role::Suggestion), or a [mistake](Role::Mistake).
    pub arrows: &'a [(G::Move, Role)],
}

impl<G: BoardGame<K>, K: Kind> Scene<'_, G, K> {
    /// A picture with the usual marks.
    pub fn marked(&self, mut picture: Picture) -> Picture {
        let ring = |role, spot| Shape::circle(role, spot, RING_RADIUS);

        if let Some((before, roll, mv)) = self.last_move {
            let landing = spots_of(&before.taps(roll, mv)).pop();
            picture
                .shapes
                .extend(landing.map(|spot| ring(Role::LastMove, spot)));
        }
        for spot in spots_of(self.chosen) {
            picture.add(ring(Role::Selected, spot));
        }
        // Where every piece and every point can be chosen, marks would only hide the board.
        if G::HAS_DICE || !self.chosen.is_empty() {
            for spot in spots_of(self.next) {
                picture.add(ring(Role::Target, spot));
            }
        }

        let Some(roll) = self.roll else {
            return picture;
        };
        for &(mv, role) in self.arrows {
            match spots_of(&self.position.taps(roll, mv))[..] {
                [spot] => picture.add(ring(role, spot)),
                ref path => picture.add_arrow(role, path),
            }
        }
        picture
    }
}

/// Where each tap is that has a place.
fn spots_of(taps: &[Tap]) -> Vec<Spot> {
    taps.iter()
        .filter_map(|tap| tap.spots.first().copied())
        .collect()
}

impl<G: BoardGame<K>, K: Kind> fmt::Debug for Scene<'_, G, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scene")
            .field("chosen", &self.chosen)
            .finish_non_exhaustive()
    }
}
