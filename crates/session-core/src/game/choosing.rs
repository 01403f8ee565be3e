//! Choosing a move, one tap at a time.

use super::State;
use crate::custom::{BoardGame, Tap};
use crate::{Refused, message};
use alloc::string::String;
use alloc::vec::Vec;
use game_ai::kind::Kind;

/// The most moves that a refusal lists.
const MAX_LISTED: usize = 40;

/// Where some taps have led.
pub(crate) enum Progress<M> {
    /// To a move that is not complete, with the taps of these names.
    Begun(Vec<String>),
    Complete(M),
}

/// The legal moves of a position, each with its taps.
pub(crate) struct Chooser<'a, G: BoardGame<K>, K: Kind> {
    state: &'a State<G, K>,
    moves: Vec<(G::Move, Vec<Tap>)>,
}

impl<'a, G: BoardGame<K>, K: Kind> Chooser<'a, G, K> {
    pub(crate) fn new(state: &'a State<G, K>) -> Self {
        let with_taps = |mv| Some((mv, state.position.taps(state.roll?, mv)));
        let moves = state.legal_moves().into_iter().filter_map(with_taps);
        Self {
            state,
            moves: moves.collect(),
        }
    }

    /// The moves that begin with the taps of these names.
    fn beginning_with(&self, names: &[String]) -> impl Iterator<Item = &(G::Move, Vec<Tap>)> {
        self.moves.iter().filter(move |(_, taps)| {
            taps.len() >= names.len() && taps.iter().zip(names).all(|(tap, name)| tap.name == *name)
        })
    }

    /// The taps of these names, if they begin a move and do not complete it.
    pub(crate) fn taps(&self, names: &[String]) -> Option<&[Tap]> {
        let (_, taps) = self.beginning_with(names).next()?;
        (taps.len() > names.len()).then(|| &taps[..names.len()])
    }

    /// How many of them have happened on the board, and so stand until they are undone.
    pub(crate) fn settled(&self, names: &[String]) -> usize {
        let taps = self.taps(names).unwrap_or_default();
        let last = taps.iter().rposition(|tap| !tap.motions.is_empty());
        last.map_or(0, |index| index + 1)
    }

    /// Whether a move can still be played after these taps.
    pub(crate) fn allows(&self, names: &[String], mv: G::Move) -> bool {
        let settled = &names[..self.settled(names)];
        self.beginning_with(settled).any(|(own, _)| *own == mv)
    }

    /// The taps that take these a step further.
    pub(crate) fn next(&self, names: &[String]) -> Vec<Tap> {
        let taps = self
            .beginning_with(names)
            .filter_map(|(_, taps)| taps.get(names.len()));
        list_those_that_share_a_spot(distinct(taps.cloned()))
    }

    /// Those, and the taps that the selection can change to.
    pub(crate) fn open(&self, names: &[String]) -> Vec<Tap> {
        let lengths = (self.settled(names)..=names.len()).rev();
        distinct(lengths.flat_map(|length| self.next(&names[..length])))
    }

    /// Adds a tap. If it does not go on from the selection, it drops or changes that.
    pub(crate) fn choose(
        &self,
        names: &[String],
        name: &str,
    ) -> Result<Progress<G::Move>, Refused> {
        let refusal = match self.go_on(names, name) {
            Ok(progress) => return Ok(progress),
            Err(refusal) => refusal,
        };
        for length in (self.settled(names)..names.len()).rev() {
            if names[length] == name {
                return Ok(Progress::Begun(names[..length].into()));
            }
            if let Ok(progress) = self.go_on(&names[..length], name) {
                return Ok(progress);
            }
        }
        Err(refusal)
    }

    /// Adds a tap that must go on from the selection.
    pub(crate) fn go_on(&self, names: &[String], name: &str) -> Result<Progress<G::Move>, Refused> {
        let next = self.next(names).into_iter().map(|tap| tap.name);
        let name = super::log::find_written(next.map(|it| (it.clone(), it)).collect(), name)
            .unwrap_or_else(|| name.into());
        self.progress([names, &[name]].concat())
    }

    /// Reads a move that has been typed after some taps.
    pub(crate) fn read(&self, names: &[String], text: &str) -> Result<Progress<G::Move>, Refused> {
        let begun = &names[..self.settled(names)];
        let read = |roll| self.state.position.read_move(roll, text, begun);
        match self.state.roll.and_then(read) {
            Some(names) => self.progress(names?),
            None => match self.state.move_called(text) {
                Some(mv) => Ok(Progress::Complete(mv)),
                None => self
                    .choose(names, text)
                    .map_err(|refused| self.with_legal_moves(refused, text)),
            },
        }
    }

    /// Adds what could have been typed, unless the game has given its own reason.
    fn with_legal_moves(&self, refused: Refused, text: &str) -> Refused {
        if refused != Refused::illegal(text) {
            return refused;
        }
        let notation = |(mv, _): &(G::Move, _)| self.state.position.notation(*mv);
        let mut moves: Vec<String> = self.moves.iter().take(MAX_LISTED).map(notation).collect();
        if self.moves.len() > MAX_LISTED {
            moves.push("…".into());
        }
        let list = message!("You can play: {moves}.", moves = moves.join(", "));
        refused.0.then(list).into()
    }

    fn progress(&self, names: Vec<String>) -> Result<Progress<G::Move>, Refused> {
        match self
            .beginning_with(&names)
            .min_by_key(|(_, taps)| taps.len())
        {
            Some((mv, taps)) if taps.len() == names.len() => return Ok(Progress::Complete(*mv)),
            Some(_) => {}
            None => {
                let own = self
                    .state
                    .roll
                    .and_then(|roll| self.state.position.refusal(roll, &names));
                return Err(
                    own.unwrap_or_else(|| Refused::illegal(names.last().map_or("", |it| it)))
                );
            }
        }
        Ok(Progress::Begun(names))
    }
}

/// A spot cannot tell such taps apart, so they lose theirs, and are chosen from a list.
fn list_those_that_share_a_spot(mut taps: Vec<Tap>) -> Vec<Tap> {
    let places: Vec<_> = taps.iter().map(|tap| tap.spots.first().copied()).collect();
    for (tap, place) in taps.iter_mut().zip(&places) {
        if places.iter().filter(|other| *other == place).count() > 1 {
            tap.spots.clear();
        }
    }
    taps
}

/// The first tap of each name.
fn distinct(taps: impl Iterator<Item = Tap>) -> Vec<Tap> {
    let mut distinct: Vec<Tap> = Vec::new();
    for tap in taps {
        if distinct.iter().all(|earlier| earlier.name != tap.name) {
            distinct.push(tap);
        }
    }
    distinct
}
