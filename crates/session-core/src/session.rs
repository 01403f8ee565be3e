//! The session: a game, with all that surrounds it.

mod acting;
mod buttons;
mod earlier;
mod puzzles;
mod reviewing;
mod rights;
mod study;
mod thinking;
mod viewing;

use crate::custom::{Agents, BoardGame, Computer, Transcript};
use crate::dice::Dice;
use crate::game::{Chooser, Game, Runs, Settings, Stored};
use crate::job::{Analysis, Jobs, Work};
use crate::picture::Spot;
use crate::refusal::{Done, require};
use crate::saves::{self, Saves, Unreadable};
use crate::viewer::Seen;
use crate::{
    Action, Answer, Export, GameSession, Guide, Job, Language, Level, Menu, Message, Notice,
    Refused, Seat, Status, Storage, View, Viewer, message,
};
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::time::Duration;
use core::{fmt, mem};
use earlier::Earlier;
use game_ai::kind::{Kind, Plain};
use game_ai::{Agent, Entrant, Rng};
use rights::Request;
use serde::{Deserialize, Serialize};
use study::{StoredStudy, Study};
use thinking::Findings;

/// A [`BoardGame`] with everything around it, as a [`GameSession`]. Each step is saved to the
/// storage.
///
/// `K` is the game's [kind](game_ai::kind), which the compiler can infer:
/// `Session::<Ur, _, _>::open(storage, seed)`.
#[derive(Clone)]
pub struct Session<G: BoardGame<K>, S = (), K: Kind = Plain> {
    /// The one on the board.
    game: Game<G, K>,
    /// Set while that is not the session's own.
    study: Option<Study<G, K>>,
    dice: Dice,
    /// For the computer's play. Jobs carry it, so it is only half of a word that no dice use.
    seed: u32,
    version: u64,
    /// The version since which only names, offers and requests have changed.
    still_since: u64,
    runs: Runs,
    puzzles: puzzles::Progress,
    request: Option<Request>,
    /// Who has declined a draw or a request, until something else happens.
    decliner: Option<usize>,
    /// The sides whose people the host has said to be away.
    away: Vec<usize>,
    /// The viewer of `view_in` and `act`.
    host: Viewer,

    jobs: Jobs,
    findings: Findings,

    saves: Saves<S>,
    earlier: Earlier,
    is_resumed: bool,
    /// Whether there is something new to save.
    is_changed: bool,
    /// How often time has passed since the session was opened.
    ticks: u32,
    /// What a player should know of how this game has arrived, until a person moves.
    arrival: Option<Notice>,
}

/// All that is saved. The names of the fields are part of the format.
#[derive(Serialize, Deserialize)]
struct Save {
    #[serde(flatten)]
    game: Stored,
    /// An export has none.
    dice: Option<Dice>,
    seed: u32,
    #[serde(default)]
    revision: u64,
    still_since: Option<u64>,
    #[serde(default)]
    runs: Runs,
    request: Option<Request>,
    /// These three are a [`Place`].
    #[serde(default)]
    chosen: Vec<String>,
    shown: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Analysis>,
    /// In version 2, the first of the taps that have been made.
    #[serde(skip_serializing)]
    selected: Option<Spot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    study: Option<StoredStudy>,
    #[serde(default, skip_serializing_if = "puzzles::Progress::is_empty")]
    puzzles: puzzles::Progress,
}

impl Save {
    fn place(&self) -> Place {
        Place {
            chosen: self.chosen.clone(),
            shown: self.shown,
            review: self.review.clone(),
        }
    }
}

/// Where the player at this device is in a game. The names of the fields are part of the format.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Place {
    /// The taps of a move that has been begun.
    chosen: Vec<String>,
    /// The number of steps that are shown, if that is not all of them.
    shown: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Analysis>,
}

impl Place {
    /// Has a viewer go on with a move that it had begun, with looking back, or with a review.
    fn put<G: BoardGame<K>, K: Kind>(self, game: &Game<G, K>, viewer: &mut Viewer) {
        let log = &game.log;
        catch_up(game, viewer);
        viewer.shown = self.shown.map(|steps| log.mark(log.end_of_steps(steps)));
        viewer.seen = Seen {
            mark: viewer.shown.unwrap_or(log.mark(log.now())),
            taps: self.chosen.len(),
        };
        viewer.chosen = self.chosen;
        viewer.forget_advice();
        viewer.wants_review = self.review.is_some();
        viewer.analysis = self.review;
        catch_up(game, viewer);
    }
}

fn half_seed(seed: u64) -> u32 {
    Rng::new(seed).next_u64() as u32
}

impl<G: BoardGame<K>, S: Storage, K: Kind> Session<G, S, K> {
    /// Resumes the saved game with its dice, or else starts one in which a person has the first side
    /// against Hard. The seed fixes the dice, and varies the computer's play.
    pub fn open(storage: S, seed: u64) -> Self {
        let mut session = Self::open_remote(storage, seed);
        session.set_computer(Agents::new());
        session
    }

    /// As [`open`](Self::open), for a session whose jobs all go to a [`Thinker`](crate::Thinker)
    /// elsewhere. A program that has only such sessions links no computer player.
    pub fn open_remote(storage: S, seed: u64) -> Self {
        let mut session = Self {
            game: Game::new(G::start(), 0),
            study: None,
            dice: Dice::new(seed),
            seed: half_seed(seed),
            version: 0,
            still_since: 0,
            runs: Runs::default(),
            puzzles: puzzles::Progress::default(),
            request: None,
            decliner: None,
            away: Vec::new(),
            host: Viewer::host(),
            jobs: Jobs::new(seed),
            findings: Findings::default(),
            saves: Saves::new(storage, G::SAVE_NAME),
            earlier: Earlier::new(G::SAVE_NAME),
            is_resumed: false,
            is_changed: false,
            ticks: 0,
            arrival: None,
        };
        session.game.settle();
        if let Some((game, save)) = session.saves.open(Self::read_save) {
            let mut host = Viewer::host();
            session.resume(&mut host, game, save);
            session.host = host;
            session.is_resumed = true;
        }
        session.arrival.clone_from(&session.saves.notice);
        // Trouble with these shows when one is to be kept.
        _ = session.earlier.load(&mut session.saves.storage);
        catch_up(&session.game, &mut session.host);
        session
    }

    /// Replaces the computer that does the session's jobs.
    pub fn set_computer(&mut self, computer: impl Computer<G, K>) {
        self.jobs.set_work(None, Work::of_computer(computer));
    }

    /// Has one searcher play every level, and judge moves: one with a learned evaluation, say. Easy
    /// looks one ply ahead, Medium two, and any other level as far as it can.
    pub fn set_searcher(&mut self, searcher: impl Agent<G, K> + Clone + Send + Sync + 'static) {
        let mut searcher = Entrant::new(searcher);
        searcher.new_game(self.seed.into());
        self.set_computer(Agents::with_searcher(&searcher));
    }

    /// Seats a player of your own: a closure, a searcher, or any other [`Agent`]. It thinks within
    /// its own limits, and forfeits if it gives no legal move. In later games it has that side
    /// wherever the seat is [`Seat::Own`], and a seat that is empty now stays so.
    ///
    /// # Errors
    /// If no game has such a side.
    pub fn set_player(
        &mut self,
        side: usize,
        player: impl Agent<G, K> + Clone + Send + Sync + 'static,
    ) -> Result<(), Refused> {
        self.as_host(Self::end_study);
        let seat = self.game.details.seats.get(side);
        let is_taken = *seat.ok_or(message!("There is no such player."))? != Seat::Nobody;

        let mut player = Entrant::new(player);
        player.new_game(self.seed.into());
        let name = player.name();
        self.jobs
            .set_work(Some(side), Work::of_computer(Agents::with_player(player)));
        if is_taken {
            self.game.reseat(side, Seat::Own);
            self.game.details.names[side] = name;
            self.move_on();
            self.save();
        }
        Ok(())
    }

    /// Takes new dice, and new choices for the computer, from a seed.
    pub fn reseed(&mut self, seed: u64) {
        self.dice = Dice::new(seed);
        self.seed = half_seed(seed);
        self.is_changed = true;
        self.save();
    }

    /// The position on the board now.
    pub fn position(&self) -> &G {
        &self.game.present().position
    }

    /// The game so far.
    pub fn transcript(&self) -> Transcript<G> {
        let mut transcript = Transcript::of(&self.game);
        let settled = Chooser::new(self.game.present()).settled(&self.host.chosen);
        transcript.begun = self.host.chosen[..settled].into();
        transcript
    }

    /// Whether [`open`](Self::open) found a save.
    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    /// The storage.
    pub fn storage(&self) -> &S {
        &self.saves.storage
    }

    /// Trouble with the last save, or else with how the game has arrived.
    pub fn notice(&self) -> Option<&Notice> {
        self.saves.notice.as_ref().or(self.arrival.as_ref())
    }

    fn settings(&self) -> Settings<'_, G, K> {
        self.settings_of(self.main_game())
    }

    fn settings_of<'a>(&self, game: &'a Game<G, K>) -> Settings<'a, G, K> {
        let mut levels = G::levels();
        levels.retain(|&level| level != Level::Perfect || !self.jobs.lacks_tables());
        let counts = G::player_counts();

        let on_offer = |(side, &present): (usize, &Seat)| {
            let mut seats = vec![Seat::Person];
            seats.extend(levels.iter().copied().map(Seat::Computer));
            seats.extend((counts.start() < counts.end()).then_some(Seat::Nobody));
            seats.extend(self.jobs.has_own_player(side).then_some(Seat::Own));
            seats.extend((!seats.contains(&present)).then_some(present));
            seats
        };
        let seats = game
            .details
            .seats
            .iter()
            .enumerate()
            .map(on_offer)
            .collect();
        Settings { game, seats }
    }

    /// Notes that the game has changed, so that whatever was meant for it as it was is dropped.
    fn move_on(&mut self) {
        self.runs.follow(&mut self.game);
        self.jobs.cancel();
        if self.game.is_over() {
            self.jobs.forget_tables();
        }
        self.request = None;
        self.next_version();
        self.still_since = self.version;
    }

    fn next_version(&mut self) {
        self.version = self.version.wrapping_add(1);
        self.decliner = None;
        self.is_changed = true;
    }

    /// The number for the next game.
    fn next_number(&self) -> u64 {
        self.version.wrapping_add(1)
    }

    /// Leaves the game in hand for another. `taken` is its id, if it is one of the earlier games.
    fn begin(&mut self, game: Game<G, K>, taken: Option<u32>) {
        let on_board = mem::replace(&mut self.game, game);
        let left = self.study.take().map_or(on_board, |study| study.game);
        let unfinished = Some(&left).filter(|game| game.is_under_way());
        let kept = self
            .earlier
            .keep(&mut self.saves.storage, unfinished, taken);
        self.arrival = kept
            .err()
            .map(|error| Notice::EarlierNotSaved(error.to_string()));
        self.seed = half_seed(self.seed.into());
        self.jobs.forget_tables();
        self.move_on();
    }

    /// Does something with the viewer of `view_in` and `act`, and then saves.
    fn as_host<T>(&mut self, work: impl FnOnce(&mut Self, &mut Viewer) -> T) -> T {
        let mut host = mem::take(&mut self.host);
        let result = work(self, &mut host);
        self.host = host;
        self.save();
        result
    }

    /// Saves what is new, if anything is.
    fn save(&mut self) {
        catch_up(&self.game, &mut self.host);
        if mem::take(&mut self.is_changed) {
            let text = saves::write(&self.to_save(&self.host));
            self.saves.write(&text);
        }
    }

    fn to_save(&self, host: &Viewer) -> Save {
        let mut place = self.place_of(host);
        let study = self.study.as_ref().map(|study| StoredStudy {
            activity: study.activity.clone(),
            game: (&self.game).into(),
            place: mem::replace(&mut place, study.place.clone()),
        });
        Save {
            game: self.main_game().into(),
            dice: G::HAS_DICE.then(|| self.dice.clone()),
            seed: self.seed,
            revision: self.version,
            still_since: Some(self.still_since),
            runs: self.runs.clone(),
            request: self.request.clone(),
            chosen: place.chosen,
            shown: place.shown,
            review: place.review,
            selected: None,
            study,
            puzzles: self.puzzles.clone(),
        }
    }

    fn place_of(&self, viewer: &Viewer) -> Place {
        Place {
            chosen: viewer.chosen.clone(),
            shown: self.step_shown(viewer),
            review: self.findings.analysis(viewer).cloned(),
        }
    }

    fn read_save(bytes: &[u8]) -> Result<(Game<G, K>, Save), Unreadable> {
        let mut save: Save = saves::read(bytes, G::upgrade_save)?;
        save.chosen.extend(save.selected.map(Spot::name));
        let game = save.game.clone().restore().ok_or(Unreadable::Damaged)?;
        Ok((game, save))
    }

    /// Goes on from the session's own save.
    fn resume(&mut self, host: &mut Viewer, game: Game<G, K>, save: Save) {
        let mut place = save.place();
        self.game = game;
        self.seed = save.seed;
        self.version = save.revision;
        self.still_since = save.still_since.unwrap_or(save.revision);
        self.runs = save.runs;
        self.request = save.request;
        if let Some(dice) = save.dice {
            self.dice = dice;
        }
        self.puzzles = save.puzzles;

        // A study that cannot be played again is no reason to lose the game.
        self.study = save.study.and_then(|stored| {
            Some(Study {
                activity: stored.activity,
                game: mem::replace(&mut self.game, stored.game.restore()?),
                place: mem::replace(&mut place, stored.place),
            })
        });
        place.put(&self.game, host);
        self.keep_suggesting(host);
    }

    /// Takes what another session has saved. Moves that would be lost by that are kept.
    fn reload(&mut self, host: &mut Viewer) {
        let was_behind = self.saves.is_behind();
        let is_ours_alone = was_behind || self.saves.is_in_conflict();
        let Some((game, save)) = self.saves.reopen(Self::read_save) else {
            return;
        };

        let left = self.main_game().clone();
        let version = self.version;
        self.resume(host, game, save);
        self.version = self.version.max(version.wrapping_add(1));
        self.still_since = self.version;
        self.decliner = None;
        self.arrival = None;
        self.jobs.cancel();
        _ = self.earlier.load(&mut self.saves.storage);

        let is_contained = self.main_game().log.passes(left.log.mark(left.log.now()));
        if is_ours_alone && !is_contained && left.log.now() > 0 {
            _ = self
                .earlier
                .keep(&mut self.saves.storage, Some(&left), None);
            self.arrival = was_behind.then_some(Notice::Replaced);
        }
    }

    fn load(&mut self, file: &[u8]) -> Done {
        let (mut game, place, notice) = if saves::is_save(file) {
            // The dice stay the session's own, as whoever wrote the file could know its dice.
            let (game, save) = Self::read_save(file).map_err(|why| match why {
                Unreadable::Damaged => message!("The save is damaged, or is of another game."),
                Unreadable::Newer => message!("The save is from a newer version."),
            })?;
            (game, save.place(), saves::encoding_notice(file))
        } else {
            let record = G::read_record(file)?;
            let game = record.to_game(self.main_game(), self.next_number())?;
            let notice = (!record.warnings.is_empty()).then_some(Notice::Assumed(record.warnings));
            let place = Place {
                chosen: record.begun,
                ..Place::default()
            };
            (game, place, notice)
        };

        game.leave_out_of_runs();
        game.hold_clocks();
        self.begin(game, None);
        self.arrival = self.arrival.take().or(notice);
        place.put(&self.game, &mut self.host);
        Ok(())
    }

    fn go_back(&mut self, id: u32) -> Done {
        let found = self.earlier.games.iter().find(|earlier| earlier.id == id);
        let game = found.and_then(|earlier| earlier.game.clone().restore());
        let mut game: Game<G, K> =
            game.ok_or(message!("The save is damaged, or is of another game."))?;
        game.hold_clocks();
        self.begin(game, Some(id));
        Ok(())
    }

    fn check_has_earlier(&self, id: u32) -> Done {
        let is_kept = self.earlier.games.iter().any(|earlier| earlier.id == id);
        require(is_kept, message!("There is no such earlier game."))
    }

    fn question_before_leaving(&self) -> Option<Message> {
        self.main_game()
            .is_under_way()
            .then(|| message!("Leave the game that is under way?"))
    }
}

/// Drops what a viewer holds that the game has left behind.
fn catch_up<G: BoardGame<K>, K: Kind>(game: &Game<G, K>, viewer: &mut Viewer) {
    let log = &game.log;
    let present = log.present();
    if viewer.present != present.hash {
        viewer.present = present.hash;
        viewer.chosen.clear();
        viewer.forget_advice();
        if game.is_over() || game.is_turn_of(viewer) {
            viewer.shown = None;
        }
    }

    if game.withholds_advice(viewer) {
        viewer.forget_advice();
    }

    viewer
        .shown
        .take_if(|mark| !log.passes(*mark) || log.state(mark.events).steps == present.steps);
    let is_begun =
        |chosen: &[String]| game.is_turn_of(viewer) && Chooser::new(present).taps(chosen).is_some();
    if !viewer.chosen.is_empty() && !is_begun(&viewer.chosen) {
        viewer.chosen.clear();
        viewer.seen.taps = 0;
    }
    if !log.passes(viewer.seen.mark) {
        viewer.seen = Seen {
            mark: log.mark(log.now()),
            taps: 0,
        };
    }
}

impl<G: BoardGame<K>, S: Storage, K: Kind> GameSession for Session<G, S, K> {
    fn view_in(&mut self, language: Language) -> View {
        self.host.language = language;
        self.as_host(Self::view)
    }

    fn act(&mut self, action: Action) -> Done {
        self.as_host(|session, host| session.take_action(host, action))
    }

    fn view_for(&mut self, viewer: &mut Viewer) -> View {
        self.view(viewer)
    }

    fn act_for(&mut self, viewer: &mut Viewer, action: Action) -> Done {
        let done = self.take_action(viewer, action);
        self.save();
        done
    }

    fn status(&mut self) -> Status {
        let game = &self.game;
        let clock = game.side_on_clock().zip(game.details.clocks.as_ref());
        Status {
            version: self.version,
            people: game.people(),
            is_over: game.is_over(),
            is_step_due: self.is_step_due(),
            time_left: clock.map(|(side, clocks)| clocks.left[side]),
        }
    }

    fn next_job(&mut self) -> Option<Job> {
        Self::next_job(self)
    }

    fn accept(&mut self, answer: Answer) -> bool {
        Self::accept(self, answer)
    }

    fn set_thinking_time(&mut self, time: Duration) {
        Self::set_thinking_time(self, time);
    }

    fn menu(&self, language: Language) -> Menu {
        let first_game = Game::new(G::start(), 0);
        let usual = self.settings_of(&first_game).preset_choices();
        let mut presets = G::presets(language);
        for preset in &mut presets {
            preset.choices = usual.with(&preset.choices);
        }
        Menu {
            fields: self.settings().fields(language),
            presets,
            puzzles: self.puzzle_sets(language),
            question: self.question_before_leaving().map(|it| it.text(language)),
        }
    }

    fn guide(&self, language: Language) -> Guide {
        self.game.log.start().guide_for(language)
    }

    /// A game that has no records is exported as its save, without the dice.
    fn export(&self, language: Language) -> Option<Export> {
        G::write_record(self.transcript(), language).or_else(|| {
            let save = Save {
                dice: None,
                request: None,
                study: None,
                ..self.to_save(&self.host)
            };
            Some(Export::new(G::SAVE_NAME, saves::write(&save)))
        })
    }

    fn import(&mut self, file: &[u8]) -> Done {
        let done = self
            .load(file)
            .map_err(|refused| refused.with_catalogues(G::catalogues()));
        self.save();
        self.host.refusal = done.clone().err().map(|refused| (self.version, refused));
        done
    }
}

impl<G: BoardGame<K>, S, K: Kind> fmt::Debug for Session<G, S, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (events, _) = self.game.log.written();
        f.debug_struct("Session")
            .field("game", &G::SAVE_NAME)
            .field("events", &events)
            .finish_non_exhaustive()
    }
}
