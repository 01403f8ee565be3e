//! Players described on the command line, as `name` or `name:key=value,key=value`.

mod external;
mod ludo;
mod morris;

pub use ludo::{LUDO_PLAYERS, LudoPlayer};
pub use morris::{MORRIS_PLAYERS, MorrisPlayer};

use crate::Outcome;
use game_ai::Limits;
use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

/// A player's name, and the settings that have not been taken yet.
struct Description {
    name: String,
    settings: Vec<(String, String)>,
}

impl Description {
    fn parse(text: &str) -> Outcome<Self> {
        let (name, settings) = text.split_once(':').unwrap_or((text, ""));
        let setting = |text: &str| {
            let (key, value) = text
                .split_once('=')
                .ok_or_else(|| format!("{text:?} is not of the form key=value"))?;
            Ok((key.trim().into(), value.trim().into()))
        };
        let settings = settings
            .split(',')
            .filter(|text| !text.trim().is_empty())
            .map(setting)
            .collect::<Outcome<_>>()?;
        Ok(Self {
            name: name.trim().to_lowercase(),
            settings,
        })
    }

    fn take<T: FromStr<Err: Display>>(&mut self, key: &str) -> Outcome<Option<T>> {
        let Some(index) = self
            .settings
            .iter()
            .position(|(name, _)| name.eq_ignore_ascii_case(key))
        else {
            return Ok(None);
        };
        let (_, value) = self.settings.remove(index);
        Ok(Some(
            value
                .parse()
                .map_err(|error| format!("{key}={value}: {error}"))?,
        ))
    }

    /// Changes `value` by a setting, if it is given.
    fn apply<V: Copy, T: FromStr<Err: Display>>(
        &mut self,
        value: &mut V,
        key: &str,
        change: fn(V, T) -> V,
    ) -> Outcome {
        *value = self
            .take(key)?
            .map_or(*value, |setting| change(*value, setting));
        Ok(())
    }

    /// The limits given by `depth`, `nodes` and `ms`, if any.
    fn limits(&mut self) -> Outcome<Option<Limits>> {
        let (depth, nodes, ms) = (self.take("depth")?, self.take("nodes")?, self.take("ms")?);
        let limits = Limits::depth(depth.unwrap_or(u32::MAX)).with_nodes(nodes.unwrap_or(u64::MAX));
        let limits = ms.map_or(limits.clone(), |ms| {
            limits.with_time(Duration::from_millis(ms))
        });
        Ok((depth.is_some() || nodes.is_some() || ms.is_some()).then_some(limits))
    }

    fn finish(self) -> Outcome {
        self.settings.first().map_or(Ok(()), |(key, _)| {
            Err(format!("the player {} has no setting {key:?}", self.name).into())
        })
    }
}
