//! The heart of a chat bot: many games of both kinds, each kept as JSON, played by text commands.
//!
//! Each line of the input is a sender at a room, and a message. It gets one line of JSON with words
//! to post and a board. Nothing stays in memory between messages but the computer's tables.
//!
//! ```text
//! $ printf 'an@club morris black=person\nan@club d6\nan@club f4\n' | chat_bot
//! {"board":"7   ·──…","room":"club","sender":"an","svg":"<svg …","text":"Place a man on an…"}
//! {"board":"7   ·──…","room":"club","sender":"an","svg":"<svg …","text":"White places on d6.…"}
//! {"board":"7   ·──…","room":"club","sender":"an","svg":"<svg …","text":"It is not your turn.…"}
//! ```

mod seats;

use clap::Parser;
use game_session::{
    Action, FileStorage, Label, Language, Notice, Storage, StorageError, Thinker, View, ludo,
    morris,
};
use game_tui::console::{self, Outcome};
use game_tui::say;
use seats::Sender;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead};
use std::path::PathBuf;
use std::process::ExitCode;

/// The file in a room's folder that has the name of the game that was last asked for.
const GAME_FILE: &str = "game.txt";
/// The one that has each sender's game, so that nobody switches another's.
const SENDERS_FILE: &str = "senders.json";
const MAX_ROOM: usize = 64;

/// Plays Morris and Ludo in any number of chat rooms. Each line is SENDER@ROOM and a message:
/// "morris" or "ludo", with any choices for a new game such as black=easy; a move; or a command such
/// as undo, suggest, roll, resign, review or help. A sender gets a free seat by playing, or by "join".
/// A room alone stands for its one nameless sender, who may play every seat until another has one.
#[derive(Parser)]
struct Arguments {
    /// The folder for the games, which gets one folder for each room
    #[arg(long, value_name = "DIR", default_value = "chat-games")]
    data: PathBuf,
    /// en, vi, de, or a PO file of your own
    #[arg(long, value_name = "LANGUAGE", default_value_t, value_parser = game_tui::read_language)]
    lang: Language,
    /// Repeats the computer's choices and the dice [default: new each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

struct Bot {
    arguments: Arguments,
    thinker: Thinker,
    /// Why a game could not be kept. Unlike a bad message, that makes the whole run a failure.
    fault: Option<String>,
}

fn main() -> ExitCode {
    let mut bot = Bot::new(Arguments::parse());
    console::run(|| bot.reply_to_lines(io::stdin().lock(), |reply| say!("{reply}")))
}

impl Bot {
    fn new(arguments: Arguments) -> Self {
        Self {
            arguments,
            thinker: Thinker::new(),
            fault: None,
        }
    }

    /// Every line gets a reply, even if that is an error.
    fn reply_to_lines(&mut self, input: impl BufRead, mut post: impl FnMut(Value)) -> Outcome {
        for line in game_text::Lines::new(input) {
            match line.map_err(Into::into).and_then(|line| self.reply(&line)) {
                Ok(reply) => post(reply),
                Err(error) => {
                    if error.is::<StorageError>() {
                        self.fault = Some(error.to_string());
                    }
                    post(json!({ "error": error.to_string() }));
                }
            }
        }

        match self.fault.take() {
            Some(fault) => Err(fault.into()),
            None => Ok(()),
        }
    }

    fn reply(&mut self, line: &str) -> Outcome<Value> {
        let (address, message) = first_word(line);
        let (sender, room) = address.rsplit_once('@').unwrap_or(("", address));
        let mut storage = self.storage_of(room)?;

        // A game's name alone goes on with that game, and with choices it starts a new one.
        let (word, choices) = first_word(message);
        let mut message = message.to_owned();
        let named = ["morris", "ludo"]
            .into_iter()
            .find(|game| word.eq_ignore_ascii_case(game));
        let game = game_of(sender, named, &mut storage)?;
        if named.is_some() {
            message = if choices.is_empty() {
                String::new()
            } else {
                format!("new {choices}")
            };
        }

        let seed = self
            .arguments
            .seed
            .unwrap_or_else(|| RandomState::new().hash_one(0));
        let (text, view) = if game == "ludo" {
            let mut session = ludo::Session::open(storage.clone(), seed);
            let mut sender = Sender::find(sender, &mut session, storage, "ludo")?;
            let obeyed = self.obey(&mut sender, &message)?;
            self.note_fault(session.notice());
            obeyed
        } else {
            let mut session = morris::Session::open(storage.clone(), seed);
            let mut sender = Sender::find(sender, &mut session, storage, "morris")?;
            let obeyed = self.obey(&mut sender, &message)?;
            self.note_fault(session.notice());
            obeyed
        };
        Ok(json!({
            "room": room,
            "sender": sender,
            "text": text.join("\n"),
            "board": view.picture.to_text().to_string(),
            "svg": view.picture.to_svg(),
        }))
    }

    fn note_fault(&mut self, notice: Option<&Notice>) {
        if let Some(Notice::NotSaved(why)) = notice {
            self.fault = Some(why.clone());
        }
    }

    /// A room's name becomes that of a folder, so it must not be a path.
    fn storage_of(&self, room: &str) -> Outcome<FileStorage> {
        let is_plain = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
        if !(1..=MAX_ROOM).contains(&room.len()) || !room.chars().all(is_plain) {
            let rule =
                format!("a room's name is up to {MAX_ROOM} bytes of letters, digits, - and _");
            return Err(rule.into());
        }
        Ok(FileStorage::new(
            self.arguments.data.join(room.to_lowercase()),
        ))
    }

    /// Returns the lines to post, and the view to draw.
    fn obey(&mut self, sender: &mut Sender<'_>, message: &str) -> Outcome<(Vec<String>, View)> {
        let language = self.arguments.lang;
        let before = sender.view(language);

        let mut text = Vec::new();
        match &*message.to_lowercase() {
            "" => {}
            "help" => {
                let guide = sender.session.guide(language);
                text.extend([
                    guide.about,
                    guide.typing,
                    Label::Commands.text(language).into(),
                ]);
            }
            "record" => text.extend(sender.session.export(language).map(|export| export.text)),
            "join" => {
                sender.join();
                let players = sender.view(language).players.into_iter();
                text.extend(players.map(|player| player.title));
            }
            _ => sender.obey(message, language),
        }

        let view = self.let_computer_play(sender);
        sender.save()?;
        let is_continued = view.steps.starts_with(&before.steps);
        let known = if is_continued {
            before.steps.len()
        } else {
            view.steps.len() - view.news.len()
        };
        text.extend(view.steps[known..].iter().map(|step| step.sentence.clone()));
        text.extend(words_of(&view));
        Ok((text, view))
    }

    fn let_computer_play(&mut self, sender: &mut Sender<'_>) -> View {
        loop {
            while let Some(job) = sender.session.next_job() {
                sender.session.accept(self.thinker.run(job));
            }
            if !sender.session.status().is_step_due {
                return sender.view(self.arguments.lang);
            }
            _ = sender.session.act(Action::Proceed);
        }
    }
}

/// The game that a sender has just named, or else has played before, or else the room's.
fn game_of(sender: &str, named: Option<&str>, storage: &mut FileStorage) -> Outcome<String> {
    if let Some(game) = named {
        storage.save(GAME_FILE, game.as_bytes())?;
    }
    let rooms = storage.load(GAME_FILE)?.unwrap_or_default();
    let rooms = String::from_utf8_lossy(&rooms).into_owned();
    if sender.is_empty() {
        return Ok(rooms);
    }

    let mut games: BTreeMap<String, String> = seats::load(storage, SENDERS_FILE)?;
    if named.is_some() || !games.contains_key(sender) {
        games.insert(sender.into(), rooms);
        storage.save(SENDERS_FILE, &serde_json::to_vec(&games)?)?;
    }
    Ok(games[sender].clone())
}

fn words_of(view: &View) -> Vec<String> {
    let mut words: Vec<String> = view.notice.clone().into_iter().collect();
    if let Some(review) = &view.review {
        words.extend(review.verdicts.iter().map(|verdict| verdict.text.clone()));
        words.extend(review.mistakes.iter().map(|mistake| mistake.text.clone()));
    }
    words.push(view.hint.clone());
    words.extend(view.suggestion.clone());
    words
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

#[test]
fn each_room_keeps_its_own_games_between_messages() {
    let folder = tempfile::tempdir().unwrap();
    let say = |line: &str| {
        let flags = [
            "chat_bot",
            "--seed",
            "1",
            "--data",
            folder.path().to_str().unwrap(),
        ];
        let mut bot = Bot::new(Arguments::parse_from(flags));
        bot.reply(line).map_err(|error| error.to_string())
    };
    let text = |line: &str| say(line).unwrap()["text"].as_str().unwrap().to_owned();

    text("an morris black=easy white-name=An <b>");
    text("binh Ludo green=none blue=none yellow=easy");
    assert!(text("an D6").starts_with("An <b> places on d6.\nBlack places on"));
    assert!(text("an d6").starts_with("That point is taken."));
    assert!(text("binh roll").starts_with("Red roll"));

    assert!(text("an ludo").ends_with("Red: roll the die."));
    let reply = say("an morris").unwrap();
    assert_eq!(
        reply["svg"]
            .as_str()
            .unwrap()
            .matches("piece white")
            .count(),
        9
    );
    assert!(reply["board"].as_str().unwrap().contains('X'));
    assert!(say("../an d6").unwrap_err().contains("room's name"));
}

#[test]
fn nobody_moves_or_resigns_for_another() {
    let folder = tempfile::tempdir().unwrap();
    let text = |line: &str| {
        let flags = ["chat_bot", "--data", folder.path().to_str().unwrap()];
        let reply = Bot::new(Arguments::parse_from(flags)).reply(line).unwrap();
        reply["text"].as_str().unwrap().to_owned()
    };
    for (line, start) in [
        ("an@club morris black=person", "Place a man"),
        ("chi@club show 0", "Waiting for White…"),
        ("an@club d6", "White places on d6."),
        ("an@club f4", "It is not your turn."),
        ("an@club resign black", "You can do that only for yourself."),
        ("binh@club d6", "That point is taken."),
        ("binh@chat.example@club f4", "Black places on f4."),
        ("binh@club a1", "Only a player can do that."),
        ("club a1", "Only a player can do that."),
        ("chi@club resign white", "Only a player can do that."),
        ("chi@club morris black=easy", "Only a player can do that."),
        (
            "an@club undo",
            "White asks to take a move back. Waiting for Black…",
        ),
        ("binh@chat.example@club decline", "Waiting for White…"),
        ("dung@club ludo", "Red is about to roll…"),
        ("an@club resign", "You lose: White resigned."),
        ("chi@club new", "Place a man"),
        ("an@club join", "White\nBlack (You)\nWaiting for White…"),
    ] {
        let text = text(line);
        assert!(text.starts_with(start), "{line}: {text}");
    }
}

#[test]
fn a_game_that_cannot_be_kept_fails_the_run_but_a_bad_message_does_not() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("an"), "in the way of the room").unwrap();
    std::fs::create_dir_all(folder.path().join("binh/morris.json")).unwrap();
    let flags = ["chat_bot", "--data", folder.path().to_str().unwrap()];
    let mut bot = Bot::new(Arguments::parse_from(flags));

    assert!(bot.reply_to_lines(&b"../an d6\nchi z9"[..], |_| {}).is_ok());
    for input in ["an morris\nchi help", "binh morris black=easy\nchi help"] {
        let mut replies = 0;
        assert!(
            bot.reply_to_lines(input.as_bytes(), |_| replies += 1)
                .is_err()
        );
        assert_eq!(replies, 2);
    }
}
