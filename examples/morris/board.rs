//! Draws the board. Shapes carry all the meaning, and colour only adds to it.

use game_session::morris::{Session, Stage, level_name, variant_name};
use game_session::{Label, Language};
use morris_rules::{Player, Point, Variant};
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};

const MEN: [(&str, Color); 2] = [("X", Color::LightYellow), ("O", Color::LightCyan)];

/// A point's column and row in the drawing.
pub fn cell(point: Point) -> (u16, u16) {
    let (row, column) = point.coordinates();
    (4 + 6 * u16::from(column), 2 + 2 * u16::from(row))
}

pub fn draw<S>(
    session: &Session<S>,
    area: Rect,
    buffer: &mut Buffer,
    language: Language,
    with_cursor: bool,
) {
    let mut put = |(x, y): (u16, u16), text: &str, style: Style| {
        buffer.set_string(area.x + x, area.y + y, text, style)
    };
    let board = session.game().rules().board();
    for (from, to) in board.lines() {
        let ([x, y], [across, down]) = (
            <[u16; 2]>::from(cell(from)).map(i32::from),
            <[u16; 2]>::from(cell(to)).map(i32::from),
        );
        let (across, down) = (across - x, down - y);
        let (glyph, steps) = match (across, down) {
            (_, 0) => ("─", across),
            (0, _) => ("│", down),
            _ => (if across > 0 { "╲" } else { "╱" }, down),
        };
        (1..steps).for_each(|step| {
            put(
                (
                    (x + across * step / steps) as u16,
                    (y + down * step / steps) as u16,
                ),
                glyph,
                Style::new().dim(),
            )
        });
    }
    for line in 0..7 {
        put((0, 2 + 2 * line), &(7 - line).to_string(), Style::new());
        put(
            (4 + 6 * line, 16),
            &char::from(b'a' + line as u8).to_string(),
            Style::new(),
        );
    }
    let (stage, targets, mill) = (session.stage(), session.targets(), session.closed_mill());
    for point in board.points().iter() {
        let owner = Player::ALL
            .into_iter()
            .find(|&player| session.men(player).contains(point));
        let empty = (
            if targets.contains(point) && stage != Stage::Place {
                "+"
            } else {
                "·"
            },
            Color::Reset,
        );
        let (glyph, colour) = owner.map_or(empty, |player| MEN[player.index()]);
        let [left, right] = match point {
            _ if with_cursor && point == session.cursor() => ["[", "]"],
            _ if stage == Stage::Move(point) => ["<", ">"],
            _ if stage == Stage::Capture && targets.contains(point) => ["!", "!"],
            _ if mill.contains(point) => ["*", "*"],
            _ if session.last_move().is_some_and(|mv| mv.to() == point) => ["(", ")"],
            _ => [" ", " "],
        };
        let ((x, y), style) = (cell(point), Style::new().fg(colour).bold());
        put(
            (x - 1, y),
            &format!("{left}{glyph}{right}"),
            if stage == Stage::Move(point) {
                style.reversed()
            } else {
                style
            },
        );
    }
    let panel = Rect::new(area.x + 46, area.y + 2, 34, 16);
    Paragraph::new(panel_lines(session, language))
        .wrap(Wrap { trim: false })
        .render(panel, buffer);
}

fn panel_lines<S>(session: &Session<S>, language: Language) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for player in Player::ALL {
        let (to_move, (count, unit)) = (
            session.game().outcome().is_none() && session.game().position().turn() == player,
            session.counter(player),
        );
        let (glyph, colour) = MEN[player.index()];
        lines.push(
            Line::from(format!(
                "{} {glyph} {}",
                if to_move { '>' } else { ' ' },
                session.title(player, language)
            ))
            .fg(colour)
            .bold(),
        );
        lines.extend([
            format!("    {count} {}", unit.text(language)).into(),
            Line::default(),
        ]);
    }
    if let Some((_, level)) = session.settings().duel() {
        lines.push(
            format!(
                "{} ({}): {}",
                Label::WinsInARow.text(language),
                level_name(level, language),
                session.streak(level)
            )
            .into(),
        );
    }
    let variant = session.game().rules().variant();
    lines.extend((variant != Variant::NineMens).then(|| variant_name(variant, language).into()));
    lines.extend([Line::default(), session.announcement(language).into()]);
    lines
}
