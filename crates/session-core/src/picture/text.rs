//! A picture as text. Characters carry all the meaning, and colour only adds to it.

use super::spot::round;
use super::{Colour, Form, Picture, Role, Shape, Spot};
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

/// A row and a column of characters, counted from the picture's spot (0, 0).
type Place = (i32, i32);

/// What lies more characters than this from the spot (0, 0) is drawn at that distance.
const REACH: i32 = 500;

/// The brackets of each mark. Where a place has several, the later one here shows.
const BRACKETS: [(Role, [char; 2]); 6] = [
    (Role::LastMove, ['(', ')']),
    (Role::Mill, ['*', '*']),
    (Role::Victim, ['!', '!']),
    (Role::Mistake, ['?', '?']),
    (Role::Suggestion, ['{', '}']),
    (Role::Selected, ['<', '>']),
];

/// One character of a [`TextPicture`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Character {
    /// What to print.
    pub symbol: char,
    /// What it is part of.
    pub role: Role,
    /// Whose that is.
    pub colour: Option<Colour>,
}

impl Character {
    const BLANK: Self = Self {
        symbol: ' ',
        role: Role::Board,
        colour: None,
    };
}

/// A picture as rows of characters, for a terminal to colour. `Display` prints it plain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextPicture {
    rows: Vec<Vec<Character>>,
    grid: Grid,
    /// The place of the first character of the first row.
    origin: Place,
}

impl TextPicture {
    /// The characters, row by row. The rows may differ in length.
    pub fn rows(&self) -> &[Vec<Character>] {
        &self.rows
    }

    /// The spot of the picture that a character shows, for turning a click into a tap.
    pub fn spot_at(&self, row: u16, column: u16) -> Spot {
        let (top, left) = self.origin;
        let x = (left + i32::from(column)) as f32 / self.grid.columns as f32;
        let y = (top + i32::from(row)) as f32 / self.grid.rows as f32;
        Spot::new(x, y)
    }

    /// The row and the column of the middle character of the cell that a spot is in.
    pub fn place_of(&self, spot: Spot) -> Option<(u16, u16)> {
        let (top, left) = self.origin;
        let (row, column) = self.grid.cell_of(spot);
        Some((
            (row - top).try_into().ok()?,
            (column - left).try_into().ok()?,
        ))
    }
}

impl fmt::Display for TextPicture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.rows.iter().enumerate() {
            if index > 0 {
                f.write_str("\n")?;
            }
            let line: String = row.iter().map(|character| character.symbol).collect();
            f.write_str(line.trim_end())?;
        }
        Ok(())
    }
}

impl Picture {
    /// The picture as text. Lines are drawn, and each other shape shows its glyph. Pieces that
    /// share a cell become one glyph, such as `Rx2` or `RG`. A glyph of one character is put in
    /// brackets by a mark:
    ///
    /// | Last move | Mill | Victim | Mistake | Suggestion | Selected |
    /// |---|---|---|---|---|---|
    /// | `(X)` | `*X*` | `!X!` | `?X?` | `{X}` | `<X>` |
    #[doc(alias = "ascii")]
    pub fn to_text(&self) -> TextPicture {
        let mut canvas = Canvas {
            characters: BTreeMap::new(),
            grid: Grid {
                columns: self.text_columns.max(1).into(),
                rows: self.text_rows.max(1).into(),
            },
        };

        let mut stacks: BTreeMap<Place, Vec<&Shape>> = BTreeMap::new();
        for shape in &self.shapes {
            let cell = canvas.grid.cell_of(shape.at);
            match (shape.role, &shape.form) {
                (Role::Line, Form::Path { spots }) => canvas.draw_path(spots),
                _ if shape.glyph.is_empty() => {}
                (Role::Piece, _) => stacks.entry(cell).or_default().push(shape),
                (Role::Coordinate, _) => canvas.draw_coordinate(shape),
                _ => canvas.fill_cell(cell, &shape.glyph, shape.role, shape.colour),
            }
        }
        for (cell, stack) in stacks {
            canvas.draw_stack(cell, &stack);
        }

        for (role, brackets) in BRACKETS {
            for shape in self.shapes.iter().filter(|shape| shape.role == role) {
                canvas.draw_mark(shape, brackets);
            }
        }
        canvas.finish()
    }
}

/// The characters from one of the picture's columns to the next, and from one row to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Grid {
    columns: i32,
    rows: i32,
}

impl Grid {
    fn place_of(self, spot: Spot) -> Place {
        let row = round(spot.y * self.rows as f32);
        let column = round(spot.x * self.columns as f32);
        (row.clamp(-REACH, REACH), column.clamp(-REACH, REACH))
    }

    /// The place of the centre of the cell that a spot is in.
    fn cell_of(self, spot: Spot) -> Place {
        self.place_of(Spot::new(round(spot.x) as f32, round(spot.y) as f32))
    }
}

struct Canvas {
    characters: BTreeMap<Place, Character>,
    grid: Grid,
}

impl Canvas {
    /// Writes text with its middle at a place.
    fn write(&mut self, (row, middle): Place, text: &str, role: Role, colour: Option<Colour>) {
        let first = middle - (text.chars().count() as i32 - 1) / 2;
        for (column, symbol) in (first..).zip(text.chars()) {
            let character = Character {
                symbol: if symbol.is_control() { ' ' } else { symbol },
                role,
                colour,
            };
            self.characters.insert((row, column), character);
        }
    }

    fn fill_cell(&mut self, cell: Place, glyph: &str, role: Role, colour: Option<Colour>) {
        self.write(cell, &format!("{glyph:^3.3}"), role, colour);
    }

    fn draw_coordinate(&mut self, shape: &Shape) {
        let glyph = format!("{:.3}", shape.glyph);
        self.write(self.grid.place_of(shape.at), &glyph, shape.role, None);
    }

    fn draw_path(&mut self, spots: &[Spot]) {
        for ends in spots.windows(2) {
            let (row, column) = self.grid.place_of(ends[0]);
            let (last_row, last_column) = self.grid.place_of(ends[1]);
            let down = last_row - row;
            let across = last_column - column;

            let (symbol, steps) = match (down, across) {
                (0, _) => ("─", across.abs()),
                (_, 0) => ("│", down.abs()),
                _ if down.signum() == across.signum() => ("╲", down.abs()),
                _ => ("╱", down.abs()),
            };
            for step in 1..steps {
                let place = (row + down * step / steps, column + across * step / steps);
                self.write(place, symbol, Role::Line, None);
            }
        }
    }

    fn draw_stack(&mut self, cell: Place, stack: &[&Shape]) {
        let mut initials: Vec<char> = Vec::new();
        for initial in stack.iter().filter_map(|piece| piece.glyph.chars().next()) {
            if !initials.contains(&initial) {
                initials.push(initial);
            }
        }

        let glyph = match initials[..] {
            _ if stack.len() == 1 => stack[0].glyph.clone(),
            [initial] => format!("{initial}x{}", stack.len()),
            [_, _] | [_, _, _] => initials.iter().collect(),
            _ => "###".into(),
        };
        let colour = stack[0].colour.filter(|_| initials.len() == 1);
        self.fill_cell(cell, &glyph, Role::Piece, colour);
    }

    /// A mill marks each of its points. Of an arrow only the head marks anything.
    fn draw_mark(&mut self, mark: &Shape, brackets: [char; 2]) {
        match &mark.form {
            Form::Path { spots } if mark.role == Role::Mill => {
                for &spot in spots {
                    self.bracket(spot, mark.role, brackets);
                }
            }
            Form::Path { .. } => {}
            _ => self.bracket(mark.at, mark.role, brackets),
        }
    }

    fn bracket(&mut self, spot: Spot, role: Role, [opening, closing]: [char; 2]) {
        let (row, middle) = self.grid.cell_of(spot);
        let is_free = |column| {
            let character = self.characters.get(&(row, column));
            character.is_some_and(|there| there.symbol == ' ' || is_mark(there.role))
        };
        if !is_free(middle - 1) || !is_free(middle + 1) {
            return;
        }
        self.write((row, middle - 1), &String::from(opening), role, None);
        self.write((row, middle + 1), &String::from(closing), role, None);
    }

    fn finish(self) -> TextPicture {
        let places = self.characters.keys();
        let top = places.clone().map(|&(row, _)| row).min().unwrap_or(0);
        let left = places.map(|&(_, column)| column).min().unwrap_or(0);

        // The characters come row by row, and from left to right.
        let mut rows: Vec<Vec<Character>> = Vec::new();
        for ((row, column), character) in self.characters {
            let row = (row - top) as usize;
            rows.resize(row + 1, Vec::new());
            rows[row].resize((column - left) as usize, Character::BLANK);
            rows[row].push(character);
        }
        TextPicture {
            rows,
            grid: self.grid,
            origin: (top, left),
        }
    }
}

fn is_mark(role: Role) -> bool {
    BRACKETS.iter().any(|&(mark, _)| mark == role)
}
