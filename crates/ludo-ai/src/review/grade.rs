//! A player's skill in a word.

/// How well a player chose, by the chance given up for each decision. A better grade is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[doc(alias = "rating")]
pub enum Grade {
    /// Not much better than moving any token, as Easy mostly does.
    Beginner,
    /// Between Easy and Medium.
    Casual,
    /// About as good as Medium's rules of thumb.
    Good,
    /// Between Medium and Hard.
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
/// winning. The reviews of the three levels have set them.
const BOUNDS: [(f32, Grade); 4] = [
    (0.002, Grade::Expert),
    (0.006, Grade::Strong),
    (0.014, Grade::Good),
    (0.024, Grade::Casual),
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
    pub(super) fn of(given_up: f32, players: usize) -> Self {
        let share = given_up * players as f32;
        let earned = BOUNDS.into_iter().find(|&(bound, _)| share <= bound);
        earned.map_or(Self::Beginner, |(_, grade)| grade)
    }
}
