//! The four colours, and sets of them.

use crate::ParseError;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::{BitAnd, BitOr, Sub};
use core::str::FromStr;

/// A player, by colour. Turns go in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "Color", alias = "Colour")]
pub enum Player {
    /// Has the yard at the top left.
    Red,
    /// Has the yard at the top right.
    Green,
    /// Has the yard at the bottom right.
    Yellow,
    /// Has the yard at the bottom left.
    Blue,
}

impl Player {
    /// All four, in the order of play.
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Yellow, Self::Blue];

    /// The place in [`Player::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The player opposite, who is the partner in a game of teams.
    #[doc(alias = "partner")]
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self.index() + 2) % 4]
    }
}

game_text::names!(Player, "a colour", {
    Red => "red",
    Green => "green",
    Yellow => "yellow",
    Blue => "blue",
});

/// A set of players. It combines with `|`, `&` and `-`, and reads and writes as `red,yellow`, or
/// `-` for none.
///
/// ```
/// use ludo_rules::{Player, PlayerSet};
///
/// let seated: PlayerSet = "red,yellow".parse()?;
/// assert!(seated.contains(Player::Yellow));
/// assert_eq!((PlayerSet::ALL - seated).to_string(), "green,blue");
/// # Ok::<(), ludo_rules::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PlayerSet(
    /// One bit for each player.
    ///
    /// ```text
    /// bit    3      2       1     0
    ///      blue  yellow  green   red
    /// ```
    pub(crate) u8,
);

impl PlayerSet {
    /// Nobody.
    pub const EMPTY: Self = Self(0);
    /// All four.
    pub const ALL: Self = Self(0b1111);

    /// The usual colours for two, three or four players: Red and Yellow, then Green, then Blue.
    pub const fn usual(players: usize) -> Option<Self> {
        match players {
            2 => Some(Self(0b0101)),
            3 => Some(Self(0b0111)),
            4 => Some(Self::ALL),
            _ => None,
        }
    }

    /// How many players it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds nobody.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `player`.
    #[inline]
    pub const fn contains(self, player: Player) -> bool {
        (self.0 >> player.index()) & 1 != 0
    }

    /// The players, in the order of play.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Player> + Clone {
        Player::ALL
            .into_iter()
            .filter(move |&player| self.contains(player))
    }

    /// The set's first player in the order of play. An empty set gives Red.
    pub(crate) fn first_to_play(self) -> Player {
        self.after(Player::Blue)
    }

    /// The set's next player after `player`, going round. An empty set gives the next colour.
    #[inline]
    pub(crate) fn after(self, player: Player) -> Player {
        // With the set written twice in a row, going round is a shift, and a bit scan finds the
        // next member without a loop.
        let two_rounds = u32::from(self.0) * 0b0001_0001;
        let next = player.index() + 1;
        let skipped = (two_rounds >> next).trailing_zeros() as usize;
        Player::ALL[(next + skipped) % 4]
    }
}

impl BitOr for PlayerSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for PlayerSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for PlayerSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl From<Player> for PlayerSet {
    #[inline]
    fn from(player: Player) -> Self {
        Self(1 << player.index())
    }
}

impl IntoIterator for PlayerSet {
    type Item = Player;
    type IntoIter = PlayerIter;

    fn into_iter(self) -> PlayerIter {
        PlayerIter { remaining: self }
    }
}

/// The players of a [`PlayerSet`], in the order of play.
///
/// ```
/// use ludo_rules::{Player, PlayerSet};
///
/// let seated: PlayerSet = "yellow,red".parse()?;
/// assert!(seated.into_iter().eq([Player::Red, Player::Yellow]));
/// # Ok::<(), ludo_rules::ParseError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct PlayerIter {
    remaining: PlayerSet,
}

impl Iterator for PlayerIter {
    type Item = Player;

    fn next(&mut self) -> Option<Player> {
        let player = self.remaining.iter().next()?;
        self.remaining = self.remaining - player.into();
        Some(player)
    }
}

impl FromIterator<Player> for PlayerSet {
    fn from_iter<I: IntoIterator<Item = Player>>(players: I) -> Self {
        let mut set = Self::EMPTY;
        for player in players {
            set = set | player.into();
        }
        set
    }
}

impl fmt::Display for PlayerSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            f.pad("-")
        } else {
            f.pad(&comma_separated(self.iter()))
        }
    }
}

impl fmt::Debug for PlayerSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

impl FromStr for PlayerSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = game_text::clean(text)?;
        if text == "-" {
            Ok(Self::EMPTY)
        } else {
            text.split(',').map(str::parse::<Player>).collect()
        }
    }
}

/// The items with commas between them.
pub(crate) fn comma_separated(items: impl IntoIterator<Item = impl fmt::Display>) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(",")
}
