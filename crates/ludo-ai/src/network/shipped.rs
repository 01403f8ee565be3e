//! The networks that come with the crate.

use super::inputs::Encoding;
use super::layout::{ALIGNMENT, Weights};
use crate::endings;
use ludo_rules::{HouseRule, Position, Variant};

#[repr(C, align(64))]
struct Aligned<Bytes: ?Sized>(Bytes);

const _: () = assert!(align_of::<Aligned<u8>>() == ALIGNMENT);

macro_rules! include_weights {
    ($name:literal, $variant:ident) => {{
        static FILE: &Aligned<[u8]> =
            &Aligned(*include_bytes!(concat!("../../weights/", $name, ".bin")));
        Weights::new(&FILE.0, Encoding::of(Variant::$variant).inputs())
            .expect("the weights fit the inputs")
    }};
}

static ENDING: Weights = include_weights!("ending", Ludo);
static TWO: Weights = include_weights!("two", Ludo);
static THREE: Weights = include_weights!("three", Ludo);
static FOUR: Weights = include_weights!("four", Ludo);
static HOUSE: Weights = include_weights!("house", Ludo);
static TEAMS: Weights = include_weights!("teams", Ludo);
static NO_SAFE_SQUARES: Weights = include_weights!("unsafe", Ludo);
static CA_NGUA: Weights = include_weights!("ca-ngua", CaNgua);
static CA_NGUA_TEAMS: Weights = include_weights!("ca-ngua-teams", CaNgua);
static MAEDN: Weights = include_weights!("maedn", Maedn);
static MAEDN_TEAMS: Weights = include_weights!("maedn-teams", Maedn);

/// The house rules under which three or four players do at least as well with `HOUSE` as with the
/// standard networks. Under the others, and for two players, matches favour the standard ones,
/// which have trained far longer.
const QUICKENING_RULES: [HouseRule; 3] = [
    HouseRule::CaptureBonus,
    HouseRule::HomeBonus,
    HouseRule::OneOrSix,
];

/// The weights that play games like this one best.
#[inline]
pub(super) fn weights_for(position: &Position) -> Weights<'static> {
    let rules = position.rules();
    let has_teams = rules.has(HouseRule::Teams);
    match rules.variant() {
        Variant::CaNgua if has_teams => CA_NGUA_TEAMS,
        Variant::CaNgua => CA_NGUA,
        Variant::Maedn if has_teams => MAEDN_TEAMS,
        Variant::Maedn => MAEDN,
        _ if has_teams => TEAMS,
        _ => ludo_weights_for(position),
    }
}

#[inline]
fn ludo_weights_for(position: &Position) -> Weights<'static> {
    let rules = position.rules();
    if rules.has(HouseRule::NoSafeSquares) {
        return NO_SAFE_SQUARES;
    }
    match position.playing().len() {
        3 | 4 if QUICKENING_RULES.into_iter().any(|rule| rules.has(rule)) => HOUSE,
        4 => FOUR,
        3 => THREE,
        _ if endings::has_few_tokens(position) => ENDING,
        _ => TWO,
    }
}
