//! Watching a measurement, and ending it early.

use game_ai::kind::Playable;
use game_ai::solve::Solver;
use game_ai::{Agent, StopHandle};
use std::fmt::{self, Display};
use std::sync::Arc;

/// How far one step of a measurement has come: a match, a player's error rate, or a depth table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The rounds, positions or searches that are done. It equals the total when the step ends,
    /// even if it ends early.
    pub done: u64,
    /// How many there are in all.
    pub total: u64,
    /// What is being measured, or the results so far.
    pub note: String,
}

/// Watches a measurement as it runs, and can end it early. The result then holds what was finished.
///
/// ```
/// use game_ai::StopHandle;
/// use game_lab::Monitor;
///
/// let stop = StopHandle::new();
/// let monitor = Monitor::new()
///     .with_stop(stop.clone())
///     .with_progress(|progress| eprintln!("{} of {}", progress.done, progress.total));
/// stop.stop();
/// assert!(monitor.is_stopped());
/// ```
#[doc(alias("cancel", "interrupt"))]
#[derive(Clone, Default)]
pub struct Monitor {
    stop: StopHandle,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    on_warning: Option<Arc<Warn>>,
}

type Warn = dyn Fn(&str) + Send + Sync;

impl Monitor {
    /// A monitor that shows nothing and never stops.
    pub fn new() -> Self {
        Self::default()
    }

    /// A monitor for a command-line program. It draws a progress bar if standard error is a
    /// terminal, and prints warnings there. From now on Ctrl+C stops the monitor, and no longer ends the process.
    ///
    /// # Errors
    /// If the system refuses the handler for Ctrl+C.
    #[cfg(feature = "terminal")]
    pub fn terminal() -> std::io::Result<Self> {
        use indicatif::{ProgressBar, ProgressStyle};
        use std::io::Write;

        let interrupted = Arc::default();
        signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&interrupted))?;

        let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {eta} left  {wide_msg}");
        let bar = ProgressBar::new(0).with_style(style.map_err(std::io::Error::other)?);
        let same_bar = bar.clone();
        let warn = move |warning: &str| {
            let warning = crate::table::printable(warning);
            // The work goes on even if nobody is reading.
            _ = same_bar.suspend(|| writeln!(std::io::stderr(), "warning: {warning}"));
        };
        let draw = move |progress: Progress| {
            if progress.done == progress.total {
                return bar.finish_and_clear();
            }
            if bar.is_finished() {
                bar.reset();
            }
            bar.set_length(progress.total);
            bar.set_position(progress.done);
            bar.set_message(crate::table::printable(&progress.note));
        };
        Ok(Self::new()
            .with_stop(interrupted.into())
            .with_progress(draw)
            .with_warnings(warn))
    }

    /// Lets `stop` end the measurement at once.
    #[must_use]
    pub fn with_stop(self, stop: StopHandle) -> Self {
        Self { stop, ..self }
    }

    /// Calls `listener` after each round, position or search, from any thread.
    #[must_use]
    pub fn with_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self {
            listener: Some(Arc::new(listener)),
            ..self
        }
    }

    /// Tells `listener` whenever a player forfeits a game or fails to move: who, and why.
    #[must_use]
    pub fn with_warnings(self, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self {
            on_warning: Some(Arc::new(listener)),
            ..self
        }
    }

    /// Whether it has been stopped, so that a result may be short of what was asked for.
    pub fn is_stopped(&self) -> bool {
        self.stop.is_stopped()
    }

    /// The handle that stops it, for work of your own.
    pub fn stop_handle(&self) -> StopHandle {
        self.stop.clone()
    }

    /// Tells it how far work of your own has come. A step ends when `done` reaches `total`.
    pub fn report(&self, done: u64, total: u64, note: impl Display) {
        if let Some(listener) = &self.listener {
            listener(Progress {
                done,
                total,
                note: note.to_string(),
            });
        }
    }

    /// A solver on all cores, which this monitor watches and can stop.
    pub fn solver(&self) -> Solver {
        let monitor = self.clone();
        Solver::new()
            .with_threads(game_ai::threads::cores())
            .with_stop(self.stop_handle())
            .with_progress(move |it| monitor.report(it.solved as u64, it.found as u64, it))
    }

    pub(crate) fn warn(&self, warning: &str) {
        if let Some(listener) = &self.on_warning {
            listener(warning);
        }
    }

    /// Passes on why a player has just given no move, unless it was only interrupted.
    pub(crate) fn warn_of_failure<G: Playable<K>, K>(&self, player: &impl Agent<G, K>) {
        if let Some(reason) = player.failure()
            && !self.is_stopped()
        {
            self.warn(&format!("{} gave no move: {reason}", player.name()));
        }
    }

    pub(crate) fn finish(&self, total: u64) {
        self.report(total, total, "");
    }
}

impl fmt::Debug for Monitor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Monitor")
            .field("stop", &self.stop)
            .finish_non_exhaustive()
    }
}
