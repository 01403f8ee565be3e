//! A player's skill in a word.

/// How well a player chose, by the chance given up for each decision. A better grade is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[doc(alias = "rating")]
pub enum Grade {
    /// Little better than moving any token. Easy mostly earns this.
    Beginner,
    /// Gives up less than half of what random moves do.
    Casual,
    /// Less than a quarter.
    Good,
    /// Less than an eighth.
    Strong,
    /// Hard to tell from Hard.
    Expert,
}

game_text::names!(Grade, "a grade", {
    Beginner => "beginner",
    Casual => "casual",
    Good => "good",
    Strong => "strong",
    Expert => "expert",
});

#[cfg(feature = "serde")]
game_text::serde_as_text!(Grade);

/// The most that each grade gives up for a decision, as a share of an equal player's chance of
/// winning. Random moves give up about 0.035, and Hard without any search less than 0.001.
const BOUNDS: [(f32, Grade); 4] = [
    (0.0015, Grade::Expert),
    (0.004, Grade::Strong),
    (0.008, Grade::Good),
    (0.016, Grade::Casual),
];

impl Grade {
    /// Every grade, the lowest first.
    pub const ALL: &[Self] = &[
        Self::Beginner,
        Self::Casual,
        Self::Good,
        Self::Strong,
        Self::Expert,
    ];

    /// The grade for giving up so much a decision. Among more players each has less to give up.
    pub fn of(given_up: f32, players: usize) -> Self {
        let share = given_up * players as f32;
        let earned = BOUNDS.into_iter().find(|&(bound, _)| share <= bound);
        earned.map_or(Self::Beginner, |(_, grade)| grade)
    }
}
