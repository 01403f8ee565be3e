//! Who met in a match, and under what conditions.

use super::fingerprint::{Difference, Fingerprint};

/// What the rounds of one match have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pairing {
    pub(super) title: String,
    pub(super) players: [Participant; 2],
    pub(super) conditions: Conditions,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Participant {
    pub(super) name: String,
    pub(super) limits: String,
    /// A contest with no logbook takes none, and version 1 of logbooks has none.
    pub(super) fingerprint: Option<Fingerprint>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Conditions {
    /// Version 1 of logbooks does not say.
    pub(super) max_plies: Option<u64>,
    pub(super) cancels_luck: bool,
    /// What may end a game early, in words.
    pub(super) adjudication: Option<String>,
    /// A checksum of the game's rules. It is taken when the players' fingerprints are.
    pub(super) rules: Option<String>,
}

/// The title of a match, and its players' names and limits. Matches that differ in these are simply
/// other matches. Those that differ only in the rest must not be taken for each other.
pub(super) type Label = [String; 5];

impl Pairing {
    pub(super) fn label(&self) -> Label {
        let [first, second] = &self.players;
        [
            &self.title,
            &first.name,
            &first.limits,
            &second.name,
            &second.limits,
        ]
        .map(String::clone)
    }

    pub(super) fn reversed(&self) -> Self {
        let mut reversed = self.clone();
        reversed.players.reverse();
        reversed
    }

    /// The most telling way in which the match differs `now`, under the same label.
    pub(super) fn difference(&self, now: &Self) -> Option<Difference> {
        if let Some(reason) = self.conditions.difference(&now.conditions) {
            return Some(Difference::Certain(reason));
        }
        let players = self.players.iter().zip(&now.players);
        let differences = players.filter_map(|(old, now)| old.difference(now));
        differences.min_by_key(|difference| matches!(difference, Difference::Possible(_)))
    }

    /// Whether its players can be recognised by their fingerprints.
    pub(super) fn has_fingerprints(&self) -> bool {
        self.players
            .iter()
            .all(|player| player.fingerprint.is_some())
    }
}

impl Participant {
    /// How the player differs `now`, as far as fingerprints tell.
    pub(super) fn difference(&self, now: &Self) -> Option<Difference> {
        let old = self.fingerprint.as_ref()?;
        old.difference(now.fingerprint.as_ref()?, &self.name)
    }
}

impl Conditions {
    /// How they differ `now`, in words that can follow "because".
    pub(super) fn difference(&self, now: &Self) -> Option<String> {
        if let (Some(old), Some(new)) = (self.max_plies, now.max_plies)
            && old != new
        {
            return Some(format!(
                "the limit on plies has changed from {old} to {new}"
            ));
        }
        if let (Some(old), Some(new)) = (&self.rules, &now.rules)
            && old != new
        {
            return Some("the game's rules or its first opening have changed".into());
        }
        if self.cancels_luck != now.cancels_luck {
            let switched = if now.cancels_luck { "on" } else { "off" };
            return Some(format!("the cancelling of luck has been turned {switched}"));
        }
        if self.adjudication != now.adjudication {
            let [old, new] =
                [self, now].map(|conditions| conditions.adjudication.as_deref().unwrap_or("none"));
            return Some(format!(
                "the adjudication has changed from {old:?} to {new:?}"
            ));
        }
        None
    }

    /// As settings of a report.
    pub(super) fn settings(&self) -> Vec<(&'static str, String)> {
        let mut settings = Vec::new();
        settings.extend(
            self.max_plies
                .map(|plies| ("Limit on plies", plies.to_string())),
        );
        if self.cancels_luck {
            settings.push(("Luck", "cancelled".into()));
        }
        settings.extend(self.adjudication.clone().map(|rule| ("Adjudication", rule)));
        settings
    }
}
