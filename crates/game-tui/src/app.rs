//! A full-screen game: its state, and what goes on between keys.

mod drawing;
mod handling;

use crate::canvas::Hit;
use crate::keys::is_listed;
use crate::pages::Page;
use crate::pages::menu::MenuPage;
use crate::pages::sheet::Sheet;
use game_session::view::Target;
use game_session::{Action, Answer, GameSession, Language, View};
use ratatui::layout::Rect;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

/// How long a move stays in view before the computer rolls.
const PAUSE: Duration = Duration::from_millis(800);

pub(crate) struct App<'a> {
    session: &'a mut dyn GameSession,
    pub(crate) view: View,
    language: Language,
    /// Those that the menu goes through.
    languages: Vec<Language>,
    page: Page,
    /// Shown until the next key or click.
    message: Option<String>,
    /// The name of the target that the arrow keys have led to.
    cursor: String,
    shows_chances: bool,
    /// Whether to open the review when it is ready.
    awaits_review: bool,
    /// What the last drawing has put where.
    hits: Vec<(Rect, Hit)>,

    answers: Receiver<Answer>,
    answer_sender: Sender<Answer>,
    last_tick: Option<Instant>,
    /// When the game last moved on, or `None` if it just has.
    still_since: Option<Instant>,
    pub(crate) has_quit: bool,
}

impl<'a> App<'a> {
    pub(crate) fn new(session: &'a mut dyn GameSession, language: Language) -> Self {
        let (answer_sender, answers) = channel();
        let mut languages = Language::ALL.to_vec();
        languages.extend((!languages.contains(&language)).then_some(language));
        Self {
            languages,
            view: session.view_in(language),
            session,
            language,
            page: Page::Game,
            message: None,
            cursor: String::new(),
            shows_chances: false,
            awaits_review: false,
            hits: Vec::new(),
            answers,
            answer_sender,
            last_tick: None,
            still_since: None,
            has_quit: false,
        }
    }

    pub(crate) fn open_menu(&mut self) {
        self.page = Page::Menu(MenuPage::new(self.session.menu(self.language)));
    }

    /// Lets the computer and the clocks go on, but only while the board is in view. It never waits.
    pub(crate) fn tick(&mut self, now: Instant) {
        let last_tick = self.last_tick.replace(now).unwrap_or(now);
        if !matches!(self.page, Page::Game) {
            return;
        }

        while let Ok(answer) = self.answers.try_recv() {
            self.session.accept(answer);
            self.refresh();
        }
        if self.view.is_clock_running {
            self.act(Action::Elapse(now - last_tick));
        }
        if self.view.is_step_due && now >= *self.still_since.get_or_insert(now) + PAUSE {
            self.act(Action::Proceed);
        }

        if let Some(job) = self.session.next_job() {
            let sender = self.answer_sender.clone();
            thread::spawn(move || sender.send(job.run()));
            self.refresh();
        }
    }

    /// The hint says why an action is refused, so only a page that hides the hint needs the reason.
    fn act(&mut self, action: Action) -> Option<String> {
        let refused = self.session.act(action).err();
        self.refresh();
        refused.map(|refused| refused.text(self.language))
    }

    fn refresh(&mut self) {
        self.view = self.session.view_in(self.language);
        if !self.view.motions.is_empty() || !self.view.is_step_due {
            self.still_since = None;
        }
        if let Some(review) = self.view.review.as_ref().filter(|_| self.awaits_review) {
            self.page = Page::Sheet(Sheet::review(review, &self.view));
            self.awaits_review = false;
        }
    }

    /// The targets that the cursor can be on.
    fn stops(&self) -> Vec<&Target> {
        let is_listed = is_listed(&self.view);
        let targets = self.view.targets.iter();
        targets
            .filter(|target| target.is_open || !is_listed)
            .collect()
    }

    fn target_at_cursor(&self) -> Option<&Target> {
        let stops = self.stops();
        let named = stops.iter().find(|target| target.name == self.cursor);
        named.or(stops.first()).copied()
    }
}
