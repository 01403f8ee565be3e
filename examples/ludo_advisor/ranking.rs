//! The answers to a roll, as a table or as JSON.

use ludo_ai::{Advice, Rollout};
use ludo_rules::{Move, PlayError, Ply, Position, Progress, Roll};

const EXACT_FIELD: &str = r#","exact":true"#;

/// The answers to a roll, best first.
pub struct Ranking(Vec<Entry>);

struct Entry {
    ply: Ply,
    chance: f32,
    source: Source,
}

/// Where a chance comes from.
#[derive(PartialEq)]
enum Source {
    Search,
    Endings,
    Rollout(Rollout<Move>),
}

impl Ranking {
    pub fn of(ranked: &[Advice]) -> Self {
        let entry = |advice: &Advice| Entry {
            ply: advice.ply,
            chance: advice.chance,
            source: if advice.exact {
                Source::Endings
            } else {
                Source::Search
            },
        };
        Self(ranked.iter().map(entry).collect())
    }

    pub fn of_rollouts(
        position: &Position,
        roll: Roll,
        ranked: &[Rollout<Move>],
    ) -> Result<Self, PlayError> {
        let mut entries = Vec::new();
        for &rollout in ranked {
            entries.push(Entry {
                ply: position.ply(roll, rollout.mv)?,
                chance: rollout.chance,
                source: Source::Rollout(rollout),
            });
        }
        Ok(Self(entries))
    }

    pub fn to_json(&self) -> String {
        let moves: Vec<String> = self.0.iter().map(Entry::to_json).collect();
        let is_exact = self.0.iter().all(|entry| entry.source == Source::Endings);
        let exact = if is_exact { EXACT_FIELD } else { "" };
        format!(r#"{{"moves":[{}]{exact}}}"#, moves.join(","))
    }

    pub fn to_table(&self) -> String {
        let rows: Vec<String> = self.0.iter().map(Entry::to_row).collect();
        format!("from    to  chance  after\n{}", rows.join("\n"))
    }
}

impl Entry {
    /// No field needs escaping: positions are made of letters, digits and `=,-/`.
    fn to_json(&self) -> String {
        let Self { ply, chance, .. } = self;
        let (decimals, more) = match self.source {
            Source::Search => (4, String::new()),
            Source::Endings => (6, EXACT_FIELD.into()),
            Source::Rollout(rollout) => (
                4,
                format!(
                    r#","margin":{:.4},"behind":{:.4},"behind_margin":{:.4}"#,
                    rollout.margin, rollout.behind, rollout.behind_margin
                ),
            ),
        };
        format!(
            r#"{{"from":"{}","to":"{}","chance":{chance:.decimals$},"after":"{}"{more}}}"#,
            place(ply.from()),
            place(ply.to()),
            ply.after()
        )
    }

    fn to_row(&self) -> String {
        let note = match self.source {
            Source::Search => String::new(),
            Source::Endings => "  (exact)".into(),
            Source::Rollout(rollout) if rollout.behind > 0.0 => format!(
                "  (behind by {:.2} ± {:.2}%)",
                100.0 * rollout.behind,
                100.0 * rollout.behind_margin
            ),
            Source::Rollout(rollout) => format!("  (± {:.2}%)", 100.0 * rollout.margin),
        };
        format!(
            "{:>4}  {:>4}  {:5.1}%  {}{note}",
            place(self.ply.from()),
            place(self.ply.to()),
            100.0 * self.chance,
            self.ply.after()
        )
    }
}

fn place(progress: Option<Progress>) -> String {
    progress.map_or("pass".into(), |progress| progress.to_string())
}
