//! Players described in text, as on a command line.

use crate::kind::Playable;
use crate::{Agent, Entrant, Limits, MonteCarlo, Options, Turn};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::ops::RangeInclusive;
use core::str::FromStr;
use core::time::Duration;

/// The longest description, in bytes.
const MAX_LENGTH: usize = 4096;

/// Why a description gives no player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SpecError(String);

impl SpecError {
    /// An error with this message.
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }
}

/// A player's name and settings, read from text such as `hard:ms=50,book=false`. Whoever makes the
/// player takes the settings that it knows, and any that are left over are an error.
///
/// Letter case and spaces do not matter in the name and the keys. A comma between double quotes
/// is part of a value, and so are the quotes.
///
/// ```
/// use game_ai::suite::PlayerSpec;
///
/// let mut spec: PlayerSpec = "Greedy: depth=3, caution=0.5".parse()?;
/// assert_eq!(spec.name(), "greedy");
/// assert_eq!(spec.take_limits()?.unwrap().depth_limit(), Some(3));
/// assert_eq!(spec.to_string(), "greedy:caution=0.5");
///
/// assert_eq!(spec.take("caution")?, Some(0.5));
/// spec.finish()?;
/// # Ok::<(), game_ai::suite::SpecError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerSpec {
    name: String,
    settings: Vec<(String, String)>,
}

impl PlayerSpec {
    /// The name, in lower case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a setting is there, and has not been taken.
    pub fn has(&self, key: &str) -> bool {
        self.position_of(key).is_some()
    }

    /// Takes a setting, if it is there.
    ///
    /// # Errors
    /// If its value is not a `T`.
    pub fn take<T: FromStr<Err: Display>>(&mut self, key: &str) -> Result<Option<T>, SpecError> {
        let Some(index) = self.position_of(key) else {
            return Ok(None);
        };
        let (_, value) = self.settings.remove(index);
        // `True` is as good as `true`, but a path keeps its letter case.
        match value.parse().or_else(|_| value.to_lowercase().parse()) {
            Ok(parsed) => Ok(Some(parsed)),
            Err(error) => Err(SpecError(format!("{key}={value:?}: {error}"))),
        }
    }

    /// Takes a number, if it is there.
    ///
    /// # Errors
    /// If it is not a `T`, or is outside the range.
    pub fn take_within<T: FromStr<Err: Display> + PartialOrd + Display>(
        &mut self,
        key: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, SpecError> {
        match self.take(key)? {
            Some(value) if !range.contains(&value) => {
                let (least, most) = range.into_inner();
                Err(SpecError(format!(
                    "{key}={value} is out of range: it must be from {least} to {most}"
                )))
            }
            value => Ok(value),
        }
    }

    /// Takes a name or a path, if it is there, without any double quotes round it.
    ///
    /// # Errors
    /// If it is empty.
    pub fn take_text(&mut self, key: &str) -> Result<Option<String>, SpecError> {
        let Some(value) = self.take::<String>(key)? else {
            return Ok(None);
        };
        let unquoted = value
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        match unquoted.unwrap_or(&value).trim() {
            "" => Err(SpecError(format!("the setting {key:?} has no value"))),
            text => Ok(Some(text.into())),
        }
    }

    /// Takes the settings `depth`, `nodes`, `ms` and `tc`, if any of them is there. The last is a
    /// game clock, as `SECONDS+INCREMENT` or `SECONDS`.
    ///
    /// # Errors
    /// If one has a wrong value.
    pub fn take_limits(&mut self) -> Result<Option<Limits>, SpecError> {
        let count = self.settings.len();
        let mut limits = self.take_game_clock(Limits::default())?;
        if let Some(depth) = self.take_within("depth", 1..=Limits::MAX_DEPTH)? {
            limits = limits.with_depth(depth);
        }
        if let Some(nodes) = self.take("nodes")? {
            limits = limits.with_nodes(nodes);
        }
        if let Some(ms) = self.take("ms")? {
            limits = limits.with_time(Duration::from_millis(ms));
        }
        Ok((self.settings.len() < count).then_some(limits))
    }

    /// The limits, with the game clock of the setting `tc` if that is there.
    fn take_game_clock(&mut self, limits: Limits) -> Result<Limits, SpecError> {
        let Some(text) = self.take_text("tc")? else {
            return Ok(limits);
        };
        let (time, increment) = text.split_once('+').unwrap_or((&text, "0"));
        let seconds = |text: &str| Duration::try_from_secs_f64(text.trim().parse().ok()?).ok();
        match (seconds(time), seconds(increment)) {
            (Some(time), Some(increment)) if !time.is_zero() => {
                Ok(limits.with_game_clock(time, increment))
            }
            _ => Err(SpecError(format!(
                "tc={text:?}: a clock is SECONDS+INCREMENT, such as 10+0.1, and starts above 0"
            ))),
        }
    }

    /// Takes all the settings that are left, as keys and values.
    pub fn take_rest(&mut self) -> Vec<(String, String)> {
        core::mem::take(&mut self.settings)
    }

    /// Takes the settings of a player that suits every game, if the name is that of one:
    ///
    /// - `random`, which has no settings;
    /// - `monte-carlo`, with limits, `threads` and `exploration`.
    ///
    /// # Errors
    /// If a setting has a wrong value.
    pub fn take_general_player<G: Playable<K> + 'static, K: 'static>(
        &mut self,
    ) -> Result<Option<Entrant<'static, G, K>>, SpecError> {
        let player = match self.name.as_str() {
            "random" => Entrant::new(|turn: Turn<'_, G, K>| turn.random_move()),
            "monte-carlo" => self.take_monte_carlo()?,
            _ => return Ok(None),
        };
        Ok(Some(player.with_name(&self.name)))
    }

    fn take_monte_carlo<G: Playable<K> + 'static, K: 'static>(
        &mut self,
    ) -> Result<Entrant<'static, G, K>, SpecError> {
        let mut search = MonteCarlo::new(0);
        if let Some(threads) = self.take_within("threads", 1..=Options::MAX_THREADS)? {
            search = search.with_threads(threads);
        }
        if let Some(exploration) = self.take_within("exploration", 0.0..=100.0)? {
            search = search.with_exploration(exploration);
        }

        let mut player = Entrant::new(search);
        if let Some(limits) = self.take_limits()? {
            player = player.with_limits(limits);
        }
        Ok(player)
    }

    /// Makes the player that `text` describes, and names it: by its setting `name`, or else by the
    /// text. `take_player` takes all its other settings, but may leave `tc` to a player that has no
    /// limits.
    ///
    /// # Errors
    /// If the text cannot be read, if `take_player` fails, or if a setting is left over.
    pub fn make_player<'a, G: Playable<K>, K>(
        text: &str,
        take_player: impl FnOnce(&mut Self) -> Result<Entrant<'a, G, K>, SpecError>,
    ) -> Result<Entrant<'a, G, K>, SpecError> {
        let mut spec: Self = text.parse()?;
        let name = spec.take_text("name")?;
        let player = take_player(&mut spec)?;
        let limits = spec.take_game_clock(player.limits())?;
        spec.finish()?;
        let name = name.as_deref().unwrap_or(text.trim());
        Ok(player.with_limits(limits).with_name(name))
    }

    /// Checks that every setting has been taken.
    ///
    /// # Errors
    /// If one is left. The message names it.
    pub fn finish(self) -> Result<(), SpecError> {
        match self.settings.first() {
            None => Ok(()),
            Some((key, _)) => Err(SpecError(format!(
                "the player {} has no setting {key:?}",
                self.name
            ))),
        }
    }

    fn position_of(&self, key: &str) -> Option<usize> {
        let mut keys = self.settings.iter().map(|(key, _)| key);
        keys.position(|other| other.eq_ignore_ascii_case(key))
    }

    fn add_setting(&mut self, text: &str) -> Result<(), SpecError> {
        let Some((key, value)) = text.split_once('=') else {
            return Err(SpecError(format!("{text:?} is not of the form key=value")));
        };
        let key = key.trim();
        if self.has(key) {
            return Err(SpecError(format!("the setting {key:?} is given twice")));
        }
        self.settings.push((key.into(), value.trim().into()));
        Ok(())
    }
}

impl FromStr for PlayerSpec {
    type Err = SpecError;

    fn from_str(text: &str) -> Result<Self, SpecError> {
        if text.len() > MAX_LENGTH {
            return Err(SpecError(format!(
                "a player's description is over the limit of {MAX_LENGTH} bytes"
            )));
        }
        let (name, settings) = text.split_once(':').unwrap_or((text, ""));
        let mut spec = Self {
            name: name.trim().to_lowercase(),
            settings: Vec::new(),
        };
        for setting in split_outside_quotes(settings) {
            if !setting.trim().is_empty() {
                spec.add_setting(setting)?;
            }
        }
        Ok(spec)
    }
}

/// The name, and the settings that have not been taken.
impl Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        for (nth, (key, value)) in self.settings.iter().enumerate() {
            let separator = if nth == 0 { ':' } else { ',' };
            write!(f, "{separator}{key}={value}")?;
        }
        Ok(())
    }
}

/// Splits at each comma that is not between double quotes.
fn split_outside_quotes(text: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split(move |c| {
        if c == '"' {
            is_quoted = !is_quoted;
        }
        c == ',' && !is_quoted
    })
}
