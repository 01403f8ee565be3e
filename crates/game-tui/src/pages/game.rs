//! The game's page: the board, a panel beside it, and the news below.

use crate::canvas::{Canvas, Hit, emphasis, player_lines, pointer, style_of, wrap};
use crate::keys::listed;
use game_session::picture::{Role, TextPicture};
use game_session::view::Target;
use game_session::{Action, View};
use ratatui::prelude::*;

/// The least room for a board, so that every game has its panel in the same place.
const BOARD_WIDTH: u16 = 46;
const BOARD_HEIGHT: u16 = 15;

pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, view: &View, cursor: Option<&Target>) {
    let text = view.picture.to_text();
    let width = text.rows().iter().map(Vec::len).max().unwrap_or(0) as u16;
    let height = text.rows().len() as u16;

    let rows = [
        Constraint::Length(height.max(BOARD_HEIGHT)),
        Constraint::Fill(1),
    ];
    let [top, news] = Layout::vertical(rows).areas(area);
    let columns = [
        Constraint::Length(width.max(BOARD_WIDTH)),
        Constraint::Fill(1),
    ];
    let [board, panel] = Layout::horizontal(columns).spacing(1).areas(top);

    draw_board(canvas, board, &text);
    if let Some(&spot) = cursor.and_then(|target| target.spots.first())
        && let Some((row, column)) = text.place_of(spot)
    {
        draw_cursor(
            canvas.buffer,
            Position::new(board.x + column, board.y + row),
        );
    }
    draw_panel(canvas, panel, view, cursor);
    draw_news(canvas, news, view);
}

fn draw_board(canvas: &mut Canvas<'_>, area: Rect, text: &TextPicture) {
    for (y, row) in (area.top()..area.bottom()).zip(text.rows()) {
        for (x, character) in (area.left()..area.right()).zip(row) {
            let style = match character.role {
                Role::Line | Role::Hollow => style_of(character.colour).dim(),
                Role::Point | Role::Square | Role::Coordinate => style_of(character.colour),
                _ => style_of(character.colour).bold(),
            };
            canvas.buffer[(x, y)]
                .set_char(character.symbol)
                .set_style(style);
        }
    }

    let width = text.rows().iter().map(Vec::len).max().unwrap_or(0) as u16;
    let picture = Rect::new(area.x, area.y, width, text.rows().len() as u16);
    canvas.hits.push((picture.intersection(area), Hit::Board));
}

/// Puts a cell in brackets, or where that would hide its glyph, in reversed colours.
fn draw_cursor(buffer: &mut Buffer, middle: Position) {
    let cell = Rect::new(middle.x.saturating_sub(1), middle.y, 3, 1);
    if cell.intersection(buffer.area) != cell {
        return;
    }

    let left = (cell.left(), cell.y);
    if buffer[left].symbol().contains(char::is_alphanumeric) {
        buffer.set_style(cell, Style::new().reversed());
    } else {
        buffer[left].set_char('[');
        buffer[(cell.right() - 1, cell.y)].set_char(']');
    }
}

fn draw_panel(canvas: &mut Canvas<'_>, mut area: Rect, view: &View, cursor: Option<&Target>) {
    for player in &view.players {
        let [title, facts] = player_lines(player);
        canvas.line(&mut area, &title, style_of(player.piece.colour).bold());
        canvas.line(&mut area, &facts, Style::new());
    }
    for line in wrap(view.streak.as_deref().unwrap_or_default(), area.width) {
        canvas.line(&mut area, &line, Style::new());
    }

    let mut choices = Vec::new();
    for target in listed(view) {
        choices.push((&target.label, target.action(), Some(target) == cursor));
    }
    for button in &view.buttons {
        if button.action == Action::Roll && button.is_enabled {
            choices.push((&button.label, Action::Roll, true));
        }
    }
    let rolls = view
        .buttons
        .iter()
        .filter(|it| it.key == "enter-roll" && it.is_enabled);
    if choices.is_empty() {
        choices.extend(rolls.map(|it| (&it.label, it.action.clone(), false)));
    }
    for (label, action, is_selected) in choices {
        let text = format!("{} {label}", pointer(is_selected));
        canvas.clickable_line(&mut area, &text, emphasis(is_selected), Hit::Act(action));
    }

    canvas.line(&mut area, "", Style::new());
    draw_moves(canvas, area, view);
}

/// As much of the list of moves as fits, round the one that is shown.
fn draw_moves(canvas: &mut Canvas<'_>, mut area: Rect, view: &View) {
    let room = usize::from(area.height);
    let end = (view.shown + room / 2).max(room).min(view.steps.len());

    for index in end.saturating_sub(room)..end {
        let step = &view.steps[index];
        let Some(player) = view.players.iter().find(|player| player.side == step.side) else {
            continue;
        };
        let is_shown = index + 1 == view.shown;
        let mut mistakes = view.review.iter().flat_map(|review| &review.mistakes);
        let is_mistake = mistakes.any(|mistake| mistake.step == index);
        let mark = if is_mistake { "?" } else { "" };

        let pointer = pointer(is_shown && view.shown < view.steps.len());
        let glyph = &player.piece.glyph;
        let text = format!(
            "{pointer}{:>3}. {glyph} {}{mark}",
            step.number, step.notation
        );
        // A mistake is explained in the position before it.
        let hit = Hit::Act(Action::Show(index + usize::from(!is_mistake)));
        canvas.clickable_line(&mut area, &text, emphasis(is_shown), hit);
    }
}

/// The latest of the news, as much as fits.
fn draw_news(canvas: &mut Canvas<'_>, mut area: Rect, view: &View) {
    let lines = wrap(&view.news.join(" "), area.width);
    let first = lines.len().saturating_sub(area.height.into());
    for line in &lines[first..] {
        canvas.line(&mut area, line, Style::new().dim());
    }
}
