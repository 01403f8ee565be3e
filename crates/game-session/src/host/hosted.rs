//! What a host needs from its game.
//!
//! A game's history is counted in two ways. A *step* is a line of the list of moves. A *beat* is
//! something to animate: a Morris move and its capture are two, and so are a roll and its answer.

use crate::job::{Library, Question, Task};
use crate::picture::{Colour, Motion, Picture, Role, Shape};
use crate::seat::Sitter;
use crate::view::{Die, Rule, Step, Target};
use crate::voice::Voice;
use crate::{Choices, Export, Field, Guide, Label, Language, Preset, Refused};
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::time::Duration;
use game_text::RecordWarning;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A game with its seats, as it is saved.
pub(crate) trait Hosted:
    Seating + Turns + History + Showing + Starting + Thinking + Clone + Serialize + DeserializeOwned
{
    const SAVE_NAME: &str;

    /// The game for someone who has chosen nothing yet.
    fn new(seed: u64) -> Self;

    /// Brings what has just been read up to date, and says whether it is sound.
    fn resume(&mut self) -> bool {
        true
    }

    /// Does what follows by itself from any change, such as passing a roll that cannot be played.
    fn settle(&mut self) {}
}

/// Who plays.
pub(crate) trait Seating {
    /// The colour of each side that a game may have.
    const COLOURS: &[Colour];

    fn sitter(&self, side: usize) -> Sitter;

    /// Gives a side that is in the game to another player.
    fn seat(&mut self, side: usize, sitter: Sitter);

    fn is_person(&self, side: usize) -> bool {
        self.sitter(side) == Sitter::Person
    }

    /// The sides that began the game.
    fn sides(&self) -> Vec<usize> {
        let all = 0..Self::COLOURS.len();
        all.filter(|&side| self.sitter(side) != Sitter::Nobody)
            .collect()
    }

    /// The side of the only person, if the computer has all the others.
    fn lone_person(&self) -> Option<usize> {
        let mut people = self.sides();
        people.retain(|&side| self.is_person(side));
        match people[..] {
            [side] => Some(side),
            _ => None,
        }
    }
}

/// Why a player stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Departure {
    Resigns,
    Forfeits,
    OutOfTime,
}

/// Playing. A method that fails changes nothing.
pub(crate) trait Turns {
    /// Whether the players can agree a draw. Only a game of two sides allows it.
    const HAS_DRAWS: bool;
    const HAS_DICE: bool = false;

    /// Whose turn it is, unless the game is over.
    fn turn(&self) -> Option<usize>;

    /// Whether a side still takes turns.
    fn is_playing(&self, _side: usize) -> bool {
        self.turn().is_some()
    }

    /// Whether the side on turn has a whole move to choose, and none of it is made yet.
    fn awaits_move(&self) -> bool {
        self.turn().is_some()
    }

    /// Whether a move, as jobs write it, can still be played.
    fn is_open(&self, mv: &str) -> bool;

    /// A person chooses a target.
    fn choose_target(&mut self, name: &str) -> Result<(), Refused>;

    /// Chooses the target on which a piece was let go. No other piece may go there in its place.
    fn drop_on(&mut self, name: &str) -> Result<(), Refused> {
        self.choose_target(name)
    }

    /// Puts down any piece that has been selected.
    fn deselect(&mut self) {}

    /// A person types a move.
    fn play_typed(&mut self, text: &str) -> Result<(), Refused>;

    /// Plays a move that is open, for whoever is on turn.
    fn play_for_computer(&mut self, mv: &str) -> Result<(), Refused>;

    fn leave(&mut self, side: usize, departure: Departure) -> Result<(), Refused>;

    fn awaits_roll(&self) -> bool {
        false
    }

    fn roll_die(&mut self) -> Result<(), Refused> {
        Err(Refused::unavailable())
    }

    /// Whether a step waits that needs nobody's choice.
    fn is_step_due(&self) -> bool {
        false
    }

    fn take_due_step(&mut self) -> Result<(), Refused> {
        Err(Refused::unavailable())
    }

    fn agree_draw(&mut self) -> Result<(), Refused> {
        Err(Refused::unavailable())
    }

    /// Whether the game has gone far enough for the computer to think of a draw.
    fn is_ripe_for_draw(&self) -> bool {
        true
    }
}

/// Going back and forth.
pub(crate) trait History: Sized {
    fn step_count(&self) -> usize;

    fn beat_count(&self) -> usize {
        self.step_count()
    }

    fn can_undo(&self) -> bool;

    fn undo(&mut self);

    fn can_redo(&self) -> bool;

    fn redo(&mut self);

    /// The game after fewer steps than it has.
    fn rewound(&self, steps: usize) -> Self;

    /// The game as it was when the move of a step was to be chosen: with its roll, if it had one.
    fn before_choice(&self, step: usize) -> Self {
        self.rewound(step)
    }
}

/// What a view says of a player, beyond the seat.
pub(crate) struct Standing {
    pub(crate) piece: Shape,
    pub(crate) status: String,
    pub(crate) partner: Option<usize>,
    pub(crate) place: Option<usize>,
}

/// The game's part of a view.
pub(crate) trait Showing {
    fn title(&self, language: Language) -> String;

    fn rules(&self, _language: Language) -> Vec<Rule> {
        Vec::new()
    }

    fn guide(&self, language: Language) -> Guide;

    fn standing(&self, side: usize, voice: Voice<'_>) -> Standing;

    /// The board, with an arrow for each of some moves, and with or without marks on what a person
    /// can choose.
    fn picture(&self, arrows: &[(&str, Role)], marks_targets: bool) -> Picture;

    fn targets(&self, voice: Voice<'_>) -> Vec<Target>;

    /// The motions of the beats after so many.
    fn motions(&self, beats_seen: usize) -> Vec<Motion>;

    fn dice(&self) -> Vec<Die> {
        Vec::new()
    }

    /// What is to happen next, or the result.
    fn prompt(&self, voice: Voice<'_>) -> String;

    fn steps(&self, voice: Voice<'_>) -> Vec<Step>;

    /// What a sentence calls a move.
    fn move_name(mv: &str, _language: Language) -> String {
        mv.into()
    }

    /// A sentence on what speaks for a move that is open.
    fn reason(&self, _mv: &str, _voice: Voice<'_>) -> Option<String> {
        None
    }

    fn streak(&self, _language: Language) -> Option<String> {
        None
    }
}

/// A game that has been read from a record.
pub(crate) struct Arrival<G> {
    pub(crate) game: G,
    /// By side.
    pub(crate) names: Vec<String>,
    pub(crate) warnings: Vec<RecordWarning>,
}

/// New games: from the menu, and from files.
pub(crate) trait Starting: Seating + Sized {
    /// Who may have a seat.
    fn sitters(_library: &Library) -> Vec<Sitter> {
        Sitter::USUAL.into()
    }

    /// The menu's fields, but for the seats, the names and the clock.
    fn fields(&self, _language: Language) -> Vec<Field> {
        Vec::new()
    }

    /// Each has only the choices that differ from those of a first game. By default they are games
    /// of two sides: against Easy, and against a person.
    fn presets(language: Language) -> Vec<Preset> {
        let against = |label: Label, sitter: Sitter| Preset {
            label: label.text(language).into(),
            choices: [(Self::COLOURS[1].to_string(), sitter)]
                .into_iter()
                .collect(),
        };
        vec![
            against(Label::PlayComputer, Sitter::Easy),
            against(Label::TwoPlayers, Sitter::Person),
        ]
    }

    /// The next game. There is a choice for each of the fields.
    fn start(&self, sitters: &[Sitter], choices: &Choices) -> Result<Self, Refused>;

    /// Takes those of the choices that can change during a game.
    fn adjust(&mut self, _choices: &Choices) -> Result<(), Refused> {
        Ok(())
    }

    /// The game as a record, if it has such a form.
    fn export(&self, _voice: Voice<'_>) -> Option<Export> {
        None
    }

    /// The first game in a file of records.
    fn read(&self, _file: &[u8]) -> Result<Arrival<Self>, Refused> {
        Err(refused!(
            "The file is not a saved game of this kind.",
            "Tệp này không phải là một ván đã lưu của trò chơi này.",
        ))
    }

    /// Makes a game from another save the next one here, by taking over what outlasts a game.
    fn inherit(&mut self, _last: &Self) {}
}

/// What a job is to do, and how long it may take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Order {
    pub(crate) task: Task,
    pub(crate) seed: u32,
    /// What the session's user has set, in place of a level's own time.
    pub(crate) thinking_time: Option<Duration>,
    /// The most that the mover's clock allows.
    pub(crate) clock_time: Option<Duration>,
}

impl Order {
    /// The time for a player whose own limit is `usual`, if there is any limit.
    pub(crate) fn time(&self, usual: Option<Duration>) -> Option<Duration> {
        let limits = [self.thinking_time.or(usual), self.clock_time];
        limits.into_iter().flatten().min()
    }
}

/// The game's part of a job.
pub(crate) trait Thinking {
    fn question(&self, order: Order) -> Question;
}
