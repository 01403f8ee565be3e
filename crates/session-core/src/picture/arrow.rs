//! Arrows, which are a path and a triangle.

use super::{Picture, Role, Shape, Spot};

const HEAD_LENGTH: f32 = 0.34;
/// An arrow begins at the edge of the piece that moves.
const START_GAP: f32 = 0.36;

impl Picture {
    /// Adds an arrow through some spots, from the edge of a piece on the first to a tip on the
    /// last.
    pub fn add_arrow(&mut self, role: Role, spots: &[Spot]) {
        let [.., before_tip, tip] = *spots else {
            return;
        };
        let neck = tip.towards(before_tip, HEAD_LENGTH);

        let mut shaft = spots.to_vec();
        shaft[0] = spots[0].towards(spots[1], START_GAP);
        shaft[spots.len() - 1] = neck;
        self.add(Shape::path(role, shaft));

        // The head's base lies across the shaft.
        let right = neck.x - tip.x;
        let down = neck.y - tip.y;
        let corners = [
            (0.0, 0.0),
            (right - 0.6 * down, down + 0.6 * right),
            (right + 0.6 * down, down - 0.6 * right),
        ];
        self.add(Shape::polygon(role, tip, corners));
    }
}
