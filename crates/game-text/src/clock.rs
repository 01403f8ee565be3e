//! Commands within comments, such as the clock's `[%clk 0:04:58.5]`.

use crate::Note;
use alloc::format;
use alloc::string::String;
use core::ops::Range;
use core::time::Duration;

const CLOCK: &str = "clk";
const ELAPSED: &str = "emt";

impl<M> Note<M> {
    /// The time that the mover had left, from a comment's `[%clk 0:04:58.5]`.
    ///
    /// ```
    /// use core::time::Duration;
    ///
    /// let mut note = game_text::Note::<()>::default();
    /// note.comments.push("Quickly played [%clk 0:04:58.5]".into());
    /// assert_eq!(note.clock(), Some(Duration::from_millis(298_500)));
    ///
    /// note.set_clock(Duration::from_secs(61));
    /// assert_eq!(note.comments, ["Quickly played [%clk 0:01:01]"]);
    /// ```
    pub fn clock(&self) -> Option<Duration> {
        parse_time(self.command(CLOCK)?)
    }

    /// Sets the time that the mover had left, to the millisecond.
    pub fn set_clock(&mut self, left: Duration) {
        self.set_command(CLOCK, &format_time(left));
    }

    /// The time that the move took, from a comment's `[%emt 0:00:01.5]`.
    pub fn elapsed(&self) -> Option<Duration> {
        parse_time(self.command(ELAPSED)?)
    }

    /// Sets the time that the move took, to the millisecond.
    pub fn set_elapsed(&mut self, time: Duration) {
        self.set_command(ELAPSED, &format_time(time));
    }

    /// The value of any command in the comments: for `eval`, the `0.3` of `[%eval 0.3]`.
    pub fn command(&self, name: &str) -> Option<&str> {
        let mut comments = self.comments.iter();
        comments.find_map(|comment| Some(comment[find_value(comment, name)?].trim()))
    }

    fn set_command(&mut self, name: &str, value: &str) {
        for comment in &mut self.comments {
            if let Some(range) = find_value(comment, name) {
                comment.replace_range(range, &format!(" {value}"));
                return;
            }
        }
        self.comments.push(format!("[%{name} {value}]"));
    }
}

/// The place of all between a command's name and its `]`.
fn find_value(comment: &str, name: &str) -> Option<Range<usize>> {
    comment.match_indices("[%").find_map(|(open, opening)| {
        let start = open + opening.len() + name.len();
        let found = comment.get(open + opening.len()..start)?;
        let rest = &comment[start..];
        if !found.eq_ignore_ascii_case(name) || !rest.starts_with(char::is_whitespace) {
            return None;
        }
        Some(start..start + rest.find(']')?)
    })
}

/// Reads `1:02:03.5`, where the hours and the minutes may be left out.
fn parse_time(text: &str) -> Option<Duration> {
    let mut seconds = 0.0;
    for part in text.split(':') {
        seconds = 60.0 * seconds + part.parse::<f64>().ok()?;
    }
    Duration::try_from_secs_f64(seconds)
        .ok()
        .map(round_to_milliseconds)
}

fn round_to_milliseconds(time: Duration) -> Duration {
    let time = time.saturating_add(Duration::from_micros(500));
    Duration::from_secs(time.as_secs()) + Duration::from_millis(time.subsec_millis().into())
}

fn format_time(time: Duration) -> String {
    let hours = time.as_secs() / 3600;
    let minutes = time.as_secs() / 60 % 60;
    let seconds = time.as_secs() % 60;
    let fraction = format!(".{:03}", time.subsec_millis());
    let fraction = fraction.trim_end_matches(['0', '.']);
    format!("{hours}:{minutes:02}:{seconds:02}{fraction}")
}
