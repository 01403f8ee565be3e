//! The options that an engine lists.

use super::EngineError;
use crate::first_word;

/// An option, from a line such as `option name Move Overhead type spin min 0 max 5000`.
pub(super) struct Listed {
    name: String,
    /// The words from its type on.
    details: Vec<String>,
}

impl Listed {
    pub(super) fn read(line: &str) -> Option<Self> {
        let (first, rest) = first_word(line);
        let (second, rest) = first_word(rest);
        if first != "option" || second != "name" {
            return None;
        }
        let (name, details) = rest.split_once(" type ").unwrap_or((rest, ""));
        Some(Self {
            name: name.trim().into(),
            details: details.split_whitespace().map(String::from).collect(),
        })
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }

    /// Checks a value, because most engines pass over one that is out of range without a word.
    pub(super) fn check(&self, value: &str) -> Result<(), EngineError> {
        let refuse = |allowed: String| {
            Err(EngineError::OutOfRange {
                name: self.name.clone(),
                value: value.into(),
                allowed,
            })
        };
        let kind = self.details.first().map_or("", String::as_str);

        if kind == "check" && value.to_lowercase().parse::<bool>().is_err() {
            return refuse("true or false".into());
        }
        if kind == "spin"
            && let (Some(min), Some(max)) = (self.number_after("min"), self.number_after("max"))
            && !value
                .parse()
                .is_ok_and(|value| (min..=max).contains(&value))
        {
            return refuse(format!("from {min} to {max}"));
        }
        Ok(())
    }

    /// The number, wrapped round into its range. That does for a seed.
    pub(super) fn wrapped(&self, number: u64) -> i128 {
        let min = self.number_after("min").unwrap_or(0);
        let max = self.number_after("max").unwrap_or(u64::MAX.into());
        let number = i128::from(number);
        if (min..=max).contains(&number) || max < min {
            return number;
        }
        min + number % max.saturating_sub(min).saturating_add(1)
    }

    fn number_after(&self, key: &str) -> Option<i128> {
        let index = self.details.iter().position(|word| word == key)?;
        self.details.get(index + 1)?.parse().ok()
    }
}
