//! Decides whether a game's semicolons begin comments, as in PGN, or stand between moves, as in a
//! spreadsheet or a typed list.
//!
//! Only a semicolon that moves follow is in doubt. The move numbers settle it if they fit one
//! reading and not the other. Otherwise it is a comment if the game has two of PGN's three signs:
//! tags, move numbers with dots, and a space before the semicolon. `//` is treated alike.

use super::entry::MoveText;
use super::line::read_moves;
use super::token::{Kind, Token};
use super::{Notation, RecordWarning, RecordWarningKind};
use alloc::string::String;
use alloc::vec::Vec;

/// What follows a semicolon: any moves, and then any comment.
struct Cells {
    moves: Vec<Token>,
    comment: String,
}

impl Cells {
    /// Takes the cells between semicolons as moves, up to the first that is something else.
    fn of<N: Notation>(text: &str, line: usize) -> Self {
        let mut moves = Vec::new();
        let mut rest = text;
        while !rest.is_empty() {
            let (cell, after) = rest.split_once(';').unwrap_or((rest, ""));
            match read_moves::<N>(&cell.replace("//", " "), line) {
                Some(tokens) if tokens.iter().all(is_part_of_list::<N>) => moves.extend(tokens),
                _ => break,
            }
            rest = after;
        }
        let comment = rest.trim().into();
        Self { moves, comment }
    }
}

fn is_part_of_list<N: Notation>(token: &Token) -> bool {
    token.kind.fits::<N>() && !matches!(token.kind, Kind::Aside { .. })
}

/// Replaces each [`Kind::Aside`] with a comment or with moves.
pub(super) fn resolve<N: Notation>(
    tokens: Vec<Token>,
    game: &N,
    has_tags: bool,
    warnings: &mut Vec<RecordWarning>,
) -> Vec<Token> {
    let doubts = doubts_in::<N>(&tokens);
    let Some(first) = doubts.first() else {
        return as_comments(tokens, &[]);
    };

    let comments = as_comments(tokens.clone(), &[]);
    let moves = as_moves(tokens.clone(), &doubts);
    let fits_as_comments = numbers_fit(&comments, game);
    let fits_as_moves = numbers_fit(&moves, game);

    let has_numbers = |tokens: &[Token]| tokens.iter().any(|token| token.kind.is_number());
    let is_numbered_as_pgn =
        has_numbers(&comments) && !doubts.iter().any(|doubt| has_numbers(&doubt.cells.moves));
    let signs_of_pgn = [has_tags, is_numbered_as_pgn, first.after_space];
    let is_pgn = signs_of_pgn.iter().filter(|&&sign| sign).count() >= 2;

    if fits_as_comments && !fits_as_moves {
        comments
    } else if fits_as_comments == fits_as_moves && is_pgn {
        as_comments(tokens, &doubts)
    } else {
        let Token { line, kind } = &tokens[first.index];
        if let Kind::Aside { text, .. } = kind {
            warnings.push(RecordWarning::new(
                RecordWarningKind::CommentPlayed,
                *line,
                text,
            ));
        }
        moves
    }
}

/// A semicolon that moves follow.
struct Doubt {
    index: usize,
    after_space: bool,
    cells: Cells,
}

fn doubts_in<N: Notation>(tokens: &[Token]) -> Vec<Doubt> {
    let mut doubts = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if let Kind::Aside { text, after_space } = &token.kind {
            doubts.push(Doubt {
                index,
                after_space: *after_space,
                cells: Cells::of::<N>(text, token.line),
            });
        }
    }

    // Beside moves such as `d6`, a mere `12` is no move.
    let has_moves = |tokens: &[Token]| tokens.iter().any(|token| token.kind.is_move::<N>());
    let has_digits = |token: &Token| match &token.kind {
        Kind::Word(word) => word.contains(|c: char| c.is_ascii_digit()),
        _ => false,
    };
    let is_only_digits = !has_moves(tokens);
    doubts.retain(|Doubt { cells, .. }| {
        has_moves(&cells.moves) || (is_only_digits && cells.moves.iter().any(has_digits))
    });
    doubts
}

/// The tokens with each aside as a comment. Those of `doubts` get a warning.
fn as_comments(mut tokens: Vec<Token>, doubts: &[Doubt]) -> Vec<Token> {
    let mut doubts = doubts.iter().peekable();
    for (index, token) in tokens.iter_mut().enumerate() {
        if let Kind::Aside { text, .. } = &token.kind {
            let text = text.trim().into();
            token.kind = match doubts.next_if(|doubt| doubt.index == index) {
                Some(_) => Kind::Unplayed(text),
                None => Kind::Comment(text),
            };
        }
    }
    tokens
}

/// The tokens with each aside of `doubts` as moves. What is not moves may be a mistyped one, and
/// gets a warning.
fn as_moves(tokens: Vec<Token>, doubts: &[Doubt]) -> Vec<Token> {
    let mut doubts = doubts.iter().peekable();
    let mut read = Vec::new();
    for (index, token) in tokens.into_iter().enumerate() {
        let Kind::Aside { text, .. } = &token.kind else {
            read.push(token);
            continue;
        };

        let mut comment = text.trim_matches(|c: char| c == ';' || c.is_whitespace());
        if let Some(doubt) = doubts.next_if(|doubt| doubt.index == index) {
            read.extend_from_slice(&doubt.cells.moves);
            comment = &doubt.cells.comment;
        }
        let kind = match super::token::result(comment) {
            Some(result) => Kind::Result(result),
            None if comment.is_empty() => continue,
            None => Kind::Unplayed(comment.into()),
        };
        read.push(Token { kind, ..token });
    }
    read
}

fn numbers_fit<N: Notation>(tokens: &[Token], game: &N) -> bool {
    let text = MoveText::new(tokens.to_vec(), &mut game.branch(), &mut Vec::new());
    game.numbering().first_mismatch(&text.entries).is_none()
}
