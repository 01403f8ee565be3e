//! Positions in the FEN of the Sanmill program.

use crate::{ParseError, Player, Point, PointSet, Position, Rules, Setup, Variant};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use game_text::number;

/// The points of each square in FEN order: the inner square first, each clockwise from its top
/// midpoint.
fn squares() -> [[Point; 8]; 3] {
    [16, 8, 0].map(|first| core::array::from_fn(|step| Point(first + (step as u8 + 1) % 8)))
}

fn check_board(rules: Rules) -> Result<(), ParseError> {
    if rules.board().points().len() == Point::ALL.len() {
        return Ok(());
    }
    Err(ParseError::new(format_args!(
        "FEN describes boards of 24 points, and {} has fewer",
        rules.variant()
    )))
}

impl Position {
    /// Reads Sanmill's FEN, which does not name the rules.
    ///
    /// ```
    /// # use morris_rules::{Position, Rules};
    /// let fen = "********/O*******/@******* w p p 1 8 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes";
    /// let position = Position::from_fen(fen, Rules::STANDARD)?;
    /// assert_eq!(position.to_string(), "white=d6 black=d7 hand=8,8 turn=white quiet=0");
    /// assert_eq!(position.to_fen(2)?, fen);
    /// # Ok::<(), morris_rules::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If the text cannot be read, the position is impossible, or a capture is pending: here a move
    /// includes its capture.
    pub fn from_fen(text: &str, rules: Rules) -> Result<Self, ParseError> {
        check_board(rules)?;
        let text = game_text::clean(text)?;
        let fields: Vec<&str> = text.split(' ').collect();
        let [
            board,
            side,
            phase,
            action,
            white,
            white_hand,
            black,
            black_hand,
            ref rest @ ..,
        ] = fields[..]
        else {
            return Err(ParseError::unexpected(
                &text,
                "a FEN: it needs a board, a side, a phase, an action and four counts",
            ));
        };
        let mut setup = Setup::new(rules);
        setup.men = read_board(board)?;
        setup.turn = game_text::named(
            side,
            "a side",
            &[("w", Player::White), ("b", Player::Black)],
        )?;
        game_text::named(
            phase,
            "a phase",
            &[("p", ()), ("m", ()), ("r", ()), ("o", ())],
        )?;
        if action == "r" || rest.iter().take(2).any(|&pending| pending != "0") {
            return Err(ParseError::new(
                "the FEN has a capture pending: give the position before the move or after its capture",
            ));
        }
        for (side, (stated, hand)) in [(white, white_hand), (black, black_hand)]
            .into_iter()
            .enumerate()
        {
            let (player, found) = (Player::ALL[side], setup.men[side].len());
            if number::<usize>(stated, "a number of men")? != found {
                return Err(ParseError::new(format_args!(
                    "the FEN counts {stated} {player} men, but shows {found}"
                )));
            }
            setup.hands[side] = number(hand, "a number of men in hand")?;
        }
        let quiet = rest
            .get(7)
            .map_or(Ok(0), |quiet| number(quiet, "a count of quiet plies"))?;
        if setup.hands == [0, 0] || rules.variant() == Variant::Lasker {
            setup.quiet = quiet;
        }
        Self::try_from(setup).map_err(ParseError::new)
    }

    /// Writes Sanmill's FEN. A position does not know its `move_number`, which counts from 1.
    ///
    /// # Errors
    /// In Three and Six Men's Morris, whose boards FEN cannot describe.
    pub fn to_fen(&self, move_number: usize) -> Result<String, ParseError> {
        check_board(self.rules)?;
        let Setup {
            men: [white, black],
            hands: [white_hand, black_hand],
            turn,
            quiet,
            ..
        } = Setup::from(*self);
        let mark = |&point: &Point| match (white.contains(point), black.contains(point)) {
            (true, _) => 'O',
            (_, true) => '@',
            _ => '*',
        };
        let board = squares()
            .map(|square| square.iter().map(mark).collect::<String>())
            .join("/");
        let side = if turn == Player::White { 'w' } else { 'b' };
        let stage = if self.hand(turn) > 0 { "p p" } else { "m s" };
        let men = format!("{} {white_hand} {} {black_hand}", white.len(), black.len());
        Ok(format!(
            "{board} {side} {stage} {men} 0 0 -1 -1 -1 -1 0 {quiet} {move_number} ids:nodes"
        ))
    }
}

fn read_board(text: &str) -> Result<[PointSet; 2], ParseError> {
    let unreadable = || {
        ParseError::unexpected(
            text,
            "a FEN board: three groups of eight of O, @ and *, with / between",
        )
    };
    let groups: Vec<&str> = text.split('/').collect();
    if groups.len() != 3 || groups.iter().any(|group| group.len() != 8) {
        return Err(unreadable());
    }
    let mut men = [PointSet::EMPTY; 2];
    for (mark, &point) in groups.concat().chars().zip(squares().as_flattened()) {
        match mark {
            'o' => men[0] = men[0] | point.into(),
            '@' => men[1] = men[1] | point.into(),
            '*' => {}
            _ => return Err(unreadable()),
        }
    }
    Ok(men)
}
