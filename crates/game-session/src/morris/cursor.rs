//! The keyboard's cursor.

use super::Session;
use morris_rules::Point;

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards rank 7.
    Up,
    /// Towards rank 1.
    Down,
    /// Towards file a.
    Left,
    /// Towards file g.
    Right,
}

impl<S> Session<S> {
    /// The point under the cursor. Enter or Space should [`choose`](Self::choose) it.
    pub fn cursor(&self) -> Point {
        self.state.cursor
    }

    /// Moves the cursor to the nearest point in a direction, if there is one. Straight ahead counts
    /// as nearer than aside.
    pub fn move_cursor(&mut self, direction: Direction) {
        let (row, column) = self.state.cursor.coordinates();
        let distance = |point: Point| {
            let (to_row, to_column) = point.coordinates();
            let (ahead, aside) = match direction {
                Direction::Up => (row.checked_sub(to_row)?, column.abs_diff(to_column)),
                Direction::Down => (to_row.checked_sub(row)?, column.abs_diff(to_column)),
                Direction::Left => (column.checked_sub(to_column)?, row.abs_diff(to_row)),
                Direction::Right => (to_column.checked_sub(column)?, row.abs_diff(to_row)),
            };
            (ahead > 0).then_some((ahead + 4 * aside, point))
        };
        let nearest = self
            .game()
            .rules()
            .board()
            .points()
            .iter()
            .filter_map(distance)
            .min();
        self.state.cursor = nearest.map_or(self.state.cursor, |(_, point)| point);
    }
}
