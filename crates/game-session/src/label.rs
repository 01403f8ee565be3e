//! The fixed wording of menus, buttons and boards.

use crate::{CATALOGUES, Language, message};

macro_rules! labels {
    ($($name:ident: message!($english:literal);)+) => {
        /// A fixed piece of wording, for a front end's own buttons and headings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Label {
            $(#[doc = concat!("“", $english, "”")] $name,)+
        }

        impl Label {
            /// Every label.
            pub const ALL: &[Self] = &[$(Self::$name),+];

            /// The wording in a language.
            pub fn text(self, language: Language) -> &'static str {
                let message = match self {
                    $(Self::$name => message!($english),)+
                };
                message.with_catalogues(CATALOGUES).pattern(language)
            }

            /// The variant's name, as a key for a front end in another programming language.
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($name),)+
                }
            }
        }
    };
}

labels! {
    Morris: message!("Nine Men's Morris");
    Ludo: message!("Ludo");
    NewGame: message!("New game");
    Start: message!("Start");
    Back: message!("Back");
    Quit: message!("Quit");
    Undo: message!("Undo");
    Suggest: message!("Suggest a move");
    Resign: message!("Resign");
    HowToPlay: message!("How to play");
    Roll: message!("Roll the die");
    PlayComputer: message!("Play the computer");
    TwoPlayers: message!("Two players");
    Easy: message!("Easy");
    Medium: message!("Medium");
    Hard: message!("Hard");
    Perfect: message!("Perfect");
    You: message!("You");
    Computer: message!("Computer");
    Person: message!("Person");
    Nobody: message!("Nobody");
    OtherRules: message!("Other rules");
    Yes: message!("Yes");
    No: message!("No");
    Language: message!("Language");
    Export: message!("Export the game");
    Load: message!("Load a game");
    Exported: message!("The game was exported to");
    Board: message!("Board");
    TooSmall: message!("Make the window at least 80 × 24.");
    Redo: message!("Redo");
    First: message!("To the start");
    StepBack: message!("Step back");
    StepForward: message!("Step forward");
    Last: message!("To the end");
    PlayOn: message!("Play on from here");
    Review: message!("Review");
    Chances: message!("Chances");
    Moves: message!("Moves");
    OfferDraw: message!("Offer a draw");
    AcceptDraw: message!("Accept the draw");
    DeclineDraw: message!("Decline the draw");
    Rematch: message!("Play again");
    Adjust: message!("Continue this game with these players");
    Names: message!("Names");
    Clock: message!("Clock");
    NoClock: message!("No clock");
    Reload: message!("Take the other game");
    Overwrite: message!("Keep this game");
    Cancel: message!("Cancel");
    FileName: message!("The file's name");
    Commands: message!("You can also type: undo, redo, suggest, back, forward, play on, review, next mistake, retry, resign, draw, new, earlier, analyse, set up, puzzle, return, record, quit.");
    EarlierGames: message!("Earlier games");
    Practice: message!("Practice");
    Edit: message!("Other changes");
    NoSuchFile: message!("there is no such file");
    Unopened: message!("the file cannot be opened");
}
