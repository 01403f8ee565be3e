//! Which enemy tokens a move meets, on the standard board.
//!
//! Each player counts progress from a start square of their own, so one square is a different
//! progress for each. A table translates the mover's progress into everyone else's, in the form
//! that [`Tokens`] compares with all four tokens at once.

use crate::tokens::Tokens;
use crate::{Board, HouseRule, Player, Position, Progress};
use core::hint::select_unpredictable;

/// The codes of [`Progress`], rounded up to a power of two. Taking a code `% CODES` changes
/// nothing, but drops a bounds check.
const CODES: usize = 64;

/// `SAME_SQUARE[mover][code][other]` is where the tokens of `other` share the square that `mover`
/// has reached at the progress `code`.
static SAME_SQUARE: [[[Tokens; 4]; CODES]; 4] = {
    let mut table = [[[Tokens::NOWHERE; 4]; CODES]; 4];
    let mut mover = 0;
    while mover < 4 {
        let mut code = 0;
        while code < CODES {
            let mut other = 0;
            while other < 4 {
                let progress = Progress(code as u8);
                table[mover][code][other] =
                    same_square(Player::ALL[mover], progress, Player::ALL[other]);
                other += 1;
            }
            code += 1;
        }
        mover += 1;
    }
    table
};

/// Where the tokens of `other` share the square that `mover` has reached at `progress`. It is
/// nowhere for the mover's own tokens, and for a square that either player's path leaves out.
const fn same_square(mover: Player, progress: Progress, other: Player) -> Tokens {
    let Some(square) = progress.square(mover) else {
        return Tokens::NOWHERE;
    };
    match Board::STANDARD.progress(square, other) {
        Some(place) if mover.index() != other.index() => Tokens::all_at(place),
        _ => Tokens::NOWHERE,
    }
}

/// A bit for each code of [`Progress`] that is on a star. They are the same for every player.
///
/// ```text
/// bit     48   40   35   27   22   14    9    1
/// steps   47   39   34   26   21   13    8    0
/// ```
const STARS: u64 = {
    let mut stars = 0;
    let mut code = 0;
    while code < CODES {
        if let Some(square) = Progress(code as u8).square(Player::Red)
            && square.is_star()
        {
            stars |= 1 << code;
        }
        code += 1;
    }
    stars
};

impl Position {
    /// For each player, the place at which tokens are captured when the mover lands on `to`.
    #[inline]
    pub(crate) fn capturable_at(&self, to: Progress) -> [Tokens; 4] {
        let on_star = (STARS >> (usize::from(to.0) % CODES)) & 1 != 0;
        let is_safe = on_star & !self.rules.has(HouseRule::NoSafeSquares);

        // Nobody is met in the yard, so looking there in place of a safe square saves a branch.
        self.enemies_at(select_unpredictable(is_safe, Progress::YARD, to))
    }

    /// For each player, the place at which tokens share the square that the mover has reached at
    /// `progress`. It is nowhere for the mover and the mover's partner.
    #[inline]
    pub(crate) fn enemies_at(&self, progress: Progress) -> [Tokens; 4] {
        let places = SAME_SQUARE[self.turn.index()][usize::from(progress.0) % CODES];
        if !self.rules.has(HouseRule::Teams) {
            return places;
        }

        // A new array stays in a vector register. Writing to `places[partner]` would not.
        let partner = self.turn.opposite().index();
        core::array::from_fn(|player| {
            if player == partner {
                Tokens::NOWHERE
            } else {
                places[player]
            }
        })
    }
}
