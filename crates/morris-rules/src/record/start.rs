//! The rules and the position that a record starts from, in our tags and in those of other
//! programs.

use super::notation::Replay;
use crate::{
    ParseError, Position, RecordError, RecordErrorKind, RecordWarning, RecordWarningKind, Rules,
    Tags, Variant,
};
use alloc::format;
use alloc::string::{String, ToString};
use game_text::record::RawGame;

/// What Sanmill calls any rules that have no name.
const CUSTOM: &str = "Custom";

/// The position that a game starts from, under `assumed` rules unless it names its own. Removes the
/// tags that only repeat it for other programs.
pub(super) fn read_start(raw: &mut RawGame, assumed: Rules) -> Result<Position, RecordError> {
    let rules = read_rules(raw, assumed)?;
    let mut fen = raw.tags.remove("FEN");
    if fen.is_none() && !raw.is_ours() {
        fen = raw.tags.remove("MFEN");
    }
    let set_up = raw.tags.remove("SetUp");

    let is_fen = raw.tags.get("Position").is_none() && fen.is_some();
    let tagged = raw.tags.get("Position").map(String::from).or(fen);
    let Some((text, line)) = raw.start::<Replay>(tagged)? else {
        check_not_set_up(set_up.as_deref(), raw.line)?;
        return Ok(Position::new(rules));
    };

    let parse = if is_fen {
        Position::from_fen
    } else {
        Position::parse_with
    };
    parse(&text, rules).map_err(|reason| {
        let error = RecordError::new(RecordErrorKind::BadPosition, reason);
        error.at_line(line).with_text(&text)
    })
}

/// Checks the tag `SetUp` of a game that gives no start. In PGN, only `0` is the usual one.
fn check_not_set_up(set_up: Option<&str>, line: usize) -> Result<(), RecordError> {
    let value = set_up.unwrap_or_default().trim();
    if matches!(value, "" | "0") {
        return Ok(());
    }

    let reason = "the tag SetUp announces a start position, but no tag FEN or Position gives it";
    let error = RecordError::new(RecordErrorKind::BadPosition, reason);
    Err(error.at_line(line).with_text(&format!("SetUp {value}")))
}

fn read_rules(raw: &mut RawGame, assumed: Rules) -> Result<Rules, RecordError> {
    let line = raw.line;
    let bad_rules = |text: &str, reason| {
        let error = RecordError::new(RecordErrorKind::BadRules, reason);
        error.at_line(line).with_text(text)
    };

    if let Some(text) = raw.tags.get("Rules") {
        let rules = text.parse().map_err(|reason| bad_rules(text, reason))?;
        remove_own_variant_tag(&mut raw.tags, rules);
        return Ok(rules);
    }
    let Some(name) = raw.tags.get("Variant") else {
        return Ok(assumed);
    };

    if name.trim().eq_ignore_ascii_case(CUSTOM) {
        let text = assumed.to_string();
        let warning = RecordWarning::new(RecordWarningKind::AssumedRules, line, &text);
        raw.warnings.push(warning);
        return Ok(assumed);
    }
    let variant = parse_variant_name(name).map_err(|reason| bad_rules(name, reason))?;
    Ok(Rules::new(variant))
}

/// We write `Variant` from the rules, and then before `Rules`. One that the user has set comes
/// after.
fn remove_own_variant_tag(tags: &mut Tags, rules: Rules) {
    let own = variant_name(rules).map(|name| ("Variant", name));
    if own.is_some() && tags.iter().next() == own {
        tags.remove("Variant");
    }
}

/// What Sanmill must be told in the tag `Variant`, unless the moves are those of the standard game,
/// or it has no such board.
pub(super) fn variant_name(rules: Rules) -> Option<&'static str> {
    let usual = Rules::new(rules.variant());
    let has_usual_moves =
        rules.flying() == usual.flying() && !rules.capture_in_mills() && !rules.double_capture();

    match rules.variant() {
        Variant::ThreeMens | Variant::SixMens => None,
        _ if !has_usual_moves => Some(CUSTOM),
        Variant::NineMens => None,
        Variant::TwelveMens => Some("Twelve Men's Morris"),
        Variant::Lasker => Some("Lasker Morris"),
        // Sanmill's game of that name has other rules.
        Variant::Morabaraba => Some(CUSTOM),
    }
}

/// The variant that another program's `Variant` tag names.
fn parse_variant_name(name: &str) -> Result<Variant, ParseError> {
    const PREFIXES: [(&str, Variant); 7] = [
        ("nine", Variant::NineMens),
        ("standard", Variant::NineMens),
        ("three", Variant::ThreeMens),
        ("six", Variant::SixMens),
        ("twelve", Variant::TwelveMens),
        ("lasker", Variant::Lasker),
        ("morabaraba", Variant::Morabaraba),
    ];

    let name = game_text::clean(name)?;
    for (prefix, variant) in PREFIXES {
        if name.starts_with(prefix) {
            return Ok(variant);
        }
    }
    Err(ParseError::unexpected(
        &name,
        "a variant that can be played here",
    ))
}
