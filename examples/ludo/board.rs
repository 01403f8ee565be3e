//! Draws the board, three characters a cell. Letters carry all the meaning, and colour only adds to
//! it.

use game_session::ludo::{View, announcement, player_name, progress_name, seat_name};
use game_session::{Label, Language};
use ludo_rules::{Player, Ply, Progress, Square, Token};
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};
use std::collections::BTreeMap;

const COLOURS: [(char, Color); 4] = [
    ('R', Color::LightRed),
    ('G', Color::LightGreen),
    ('Y', Color::LightYellow),
    ('B', Color::LightBlue),
];
pub const PANEL_COLUMN: u16 = 47;
/// The row of the panel's first move.
pub const OPTIONS_ROW: u16 = 10;

/// Draws the game, with the option at index `chosen` marked.
pub fn draw(
    view: &View,
    chosen: Option<usize>,
    area: Rect,
    buffer: &mut Buffer,
    language: Language,
) {
    let mut put = |(row, column): (u8, u8), text: &str, style: Style| {
        buffer.set_string(
            area.x + 3 * u16::from(column),
            area.y + 1 + u16::from(row),
            format!("{text:^3}"),
            style,
        );
    };
    let (position, options) = (view.game().position(), view.options());
    for square in Square::all() {
        put(
            square.coordinates(),
            if position.rules().is_safe(square) {
                "*"
            } else {
                "·"
            },
            Style::new(),
        );
    }
    let mut stacks: BTreeMap<(u8, u8), Vec<(Player, Token)>> = BTreeMap::new();
    for (player, arrow) in Player::ALL.into_iter().zip([">", "v", "<", "^"]) {
        let style = Style::new().fg(COLOURS[player.index()].1);
        (51..=56)
            .filter_map(Progress::new)
            .for_each(|step| put(step.coordinates(player, Token::ALL[0]), arrow, style));
        for (token, progress) in Token::ALL.into_iter().zip(position.tokens(player)) {
            put(Progress::YARD.coordinates(player, token), "o", style.dim());
            if (position.players() - position.left()).contains(player) {
                stacks
                    .entry(progress.coordinates(player, token))
                    .or_default()
                    .push((player, token));
            }
        }
    }
    for (ply, token, to) in options
        .iter()
        .filter_map(|ply| Some((ply, ply.answer().token()?, ply.to()?)))
    {
        put(
            to.coordinates(ply.player(), token),
            &format!("({token})"),
            Style::new().bold(),
        );
    }
    for (cell, stack) in stacks {
        let mut letters: Vec<char> = stack
            .iter()
            .map(|(player, _)| COLOURS[player.index()].0)
            .collect();
        letters.dedup();
        let text = match (&stack[..], &letters[..]) {
            ([(_, token)], [letter]) => format!("{letter}{token}"),
            (_, [letter]) => format!("{letter}x{}", stack.len()),
            (_, [_, _, _, _]) => "all".into(),
            _ => letters.iter().collect(),
        };
        let movable = options.iter().any(|ply| {
            stack
                .iter()
                .any(|&(player, token)| (player, token.into()) == (ply.player(), ply.answer()))
        });
        let style = Style::new()
            .fg(if letters.len() == 1 {
                COLOURS[stack[0].0.index()].1
            } else {
                Color::Reset
            })
            .bold();
        put(cell, &text, if movable { style.reversed() } else { style });
    }
    Paragraph::new(panel(view, &options, chosen, language))
        .render(Rect::new(area.x + PANEL_COLUMN, area.y + 1, 33, 14), buffer);
    let plies: Vec<Ply> = view.game().plies().collect();
    let recent: Vec<Line<'_>> = plies[plies.len().saturating_sub(3)..]
        .iter()
        .map(|ply| announcement(ply, language).into())
        .collect();
    Paragraph::new(recent)
        .dim()
        .wrap(Wrap { trim: true })
        .render(Rect::new(area.x, area.y + 16, 80, 3), buffer);
}

fn panel(
    view: &View,
    options: &[Ply],
    chosen: Option<usize>,
    language: Language,
) -> Vec<Line<'static>> {
    let (position, mut lines) = (view.game().position(), Vec::new());
    for player in (position.players() - position.left()).iter() {
        let ((letter, colour), mark) = (
            COLOURS[player.index()],
            if player == position.turn() { '>' } else { ' ' },
        );
        let title = format!(
            "{mark} {letter} {} ({})",
            player_name(player, language),
            seat_name(view.settings().seat(player), language)
        );
        let tokens = position
            .tokens(player)
            .map(|progress| format!("{:7}", progress_name(progress, language)));
        lines.extend([
            Line::from(title).fg(colour).bold(),
            format!("    {}", tokens.concat()).into(),
        ]);
    }
    lines.resize(usize::from(OPTIONS_ROW) - 1, Line::default());
    for (index, ply) in options.iter().enumerate() {
        let [from, to] =
            [ply.from(), ply.to()].map(|place| progress_name(place.unwrap_or_default(), language));
        let capture = ply.captures().next().map_or(String::new(), |capture| {
            format!(" x{}", COLOURS[capture.player.index()].0)
        });
        let mark = if chosen == Some(index) { '>' } else { ' ' };
        lines.push(
            format!(
                "{mark} {} {}: {from} → {to}{capture}",
                Label::Token.text(language),
                ply.answer()
            )
            .into(),
        );
    }
    if chosen.is_some() && view.stage() == game_session::ludo::Stage::Roll {
        lines.push(Line::from(format!("> [ {} ]", Label::Roll.text(language))).bold());
    }
    lines
}
