//! The games to choose from, for a screen that is shown before any game's module has arrived.

use game_session::picture::{Picture, Role, Shape};
use game_session::{Action, GameSession, Input, Language, Offer, ludo, morris};
use game_tui::console::Outcome;
use serde::Serialize;
use std::collections::BTreeMap;

/// One relative of a game.
#[derive(Serialize)]
pub struct Board {
    game: &'static str,
    /// Its value in the menu, its name and a line on it, by language.
    offers: BTreeMap<&'static str, Offer>,
    picture: Picture,
}

/// Every relative of both games.
pub fn all() -> Outcome<Vec<Board>> {
    let mut boards = relatives("ludo", &mut ludo::Session::open((), 1), 0)?;
    boards.extend(relatives("morris", &mut morris::Session::open((), 1), 4)?);
    Ok(boards)
}

/// The picture of each is taken after so many taps.
fn relatives(
    game: &'static str,
    session: &mut dyn GameSession,
    taps: usize,
) -> Outcome<Vec<Board>> {
    let mut boards = Vec::new();
    for (index, variant) in variants(session, Language::English).iter().enumerate() {
        let fields = session.menu(Language::English).fields;
        let seats = fields.iter().filter(|field| field.value == "hard");
        let mut choices: Vec<(&str, &str)> = seats.map(|seat| (&*seat.key, "person")).collect();
        choices.push(("variant", &variant.value));
        session.act(Action::NewGame(choices.into_iter().collect()))?;

        for tap in 0..taps {
            let mut targets = session.view_in(Language::English).targets;
            targets.retain(|target| target.is_open);
            session.act(targets[(index + 7 * tap) % targets.len()].action())?;
        }

        let offer =
            |&language: &Language| (language.code(), variants(session, language).remove(index));
        boards.push(Board {
            game,
            offers: Language::ALL.iter().map(offer).collect(),
            picture: without_marks(session.view_in(Language::English).picture),
        });
    }
    Ok(boards)
}

fn variants(session: &dyn GameSession, language: Language) -> Vec<Offer> {
    let mut fields = session.menu(language).fields.into_iter();
    match fields
        .find(|field| field.key == "variant")
        .map(|field| field.input)
    {
        Some(Input::List(offers)) => offers,
        _ => Vec::new(),
    }
}

/// Leaves out what a small picture cannot show.
fn without_marks(mut picture: Picture) -> Picture {
    use Role::{Coordinate, Heading, Inscription, LastMove, Target};
    let is_mark = |role| matches!(role, Coordinate | Heading | Inscription | LastMove | Target);
    // Men beside the board have no glyph.
    let is_beside = |shape: &Shape| shape.role == Role::Piece && shape.glyph.is_empty();
    picture
        .shapes
        .retain(|shape| !is_mark(shape.role) && !is_beside(shape));
    for shape in &mut picture.shapes {
        shape.glyph.clear();
    }
    picture
}
