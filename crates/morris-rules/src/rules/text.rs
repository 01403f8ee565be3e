//! Rules as text, such as `lasker,no-flying,limit-30`.

use crate::{ParseError, Rules, Variant};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = Self::new(self.variant());

        let mut names: Vec<String> = Vec::new();
        if self.variant() != Variant::NineMens {
            names.push(self.variant().to_string());
        }
        if usual.flying() && !self.flying() {
            names.push("no-flying".into());
        }
        if self.repetition() {
            names.push("repetition".into());
        }
        if self.capture_in_mills() {
            names.push("capture-in-mills".into());
        }
        if self.double_capture() {
            names.push("double-capture".into());
        }
        if self.move_limit() != usual.move_limit() {
            names.push(match self.move_limit() {
                Some(moves) => format!("limit-{moves}"),
                None => "no-limit".into(),
            });
        }

        if names.is_empty() {
            f.pad("standard")
        } else {
            f.pad(&names.join(","))
        }
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut choices = Choices::default();
        for name in game_text::clean(text)?.split(',') {
            choices.add(name.trim())?;
        }
        choices.into_rules()
    }
}

/// What a list has named so far. The options wait here, because the variant may come last.
#[derive(Default)]
struct Choices {
    variant: Option<Variant>,
    /// `Some(None)` is `no-limit`.
    move_limit: Option<Option<u16>>,
    no_flying: bool,
    repetition: bool,
    capture_in_mills: bool,
    double_capture: bool,
}

impl Choices {
    fn add(&mut self, name: &str) -> Result<(), ParseError> {
        if let Some(moves) = parse_move_limit(name) {
            return choose_once(&mut self.move_limit, Some(moves), "move limit");
        }

        match name {
            "standard" => {}
            "no-flying" => self.no_flying = true,
            "repetition" => self.repetition = true,
            "capture-in-mills" => self.capture_in_mills = true,
            "double-capture" => self.double_capture = true,
            "no-limit" => choose_once(&mut self.move_limit, None, "move limit")?,
            _ => {
                let variant = name.parse().map_err(|_| unknown_rule(name))?;
                choose_once(&mut self.variant, variant, "variant")?;
            }
        }
        Ok(())
    }

    fn into_rules(self) -> Result<Rules, ParseError> {
        let variant = self.variant.unwrap_or_default();
        if self.double_capture && variant.first_mill_wins() {
            return Err(ParseError::new(format_args!(
                "double-capture does not go with {variant}, which has no captures"
            )));
        }

        let usual = Rules::new(variant);
        Ok(usual
            .with_flying(!self.no_flying)
            .with_repetition(self.repetition)
            .with_capture_in_mills(self.capture_in_mills)
            .with_double_capture(self.double_capture)
            .with_move_limit(self.move_limit.unwrap_or(usual.move_limit())))
    }
}

/// The `N` of `limit-N`, if it is in range.
fn parse_move_limit(name: &str) -> Option<u16> {
    let moves = name.strip_prefix("limit-")?.parse().ok()?;
    (1..=Rules::MAX_MOVE_LIMIT)
        .contains(&moves)
        .then_some(moves)
}

/// Makes a choice that a list may repeat, but not change.
fn choose_once<T: Copy + PartialEq>(
    choice: &mut Option<T>,
    value: T,
    what: &str,
) -> Result<(), ParseError> {
    if choice.is_some_and(|earlier| earlier != value) {
        let message = format!("the rules name more than one {what}");
        return Err(ParseError::new(message));
    }

    *choice = Some(value);
    Ok(())
}

fn unknown_rule(name: &str) -> ParseError {
    let expected = format!(
        "a rule (standard, three-mens, six-mens, twelve-mens, lasker, morabaraba, no-flying, \
         repetition, capture-in-mills, double-capture, no-limit, or limit-N for 1 to {} moves)",
        Rules::MAX_MOVE_LIMIT
    );
    ParseError::unexpected(name, expected)
}
