//! A part of the screen, which nothing can draw outside of.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
    text::{Line, Span},
    widgets::{Block, BorderType, Padding, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::theme::{self, EDGES};
use crate::text;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
}

fn cells(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer) -> Canvas<'a> {
        Canvas { area: buffer.area, buffer }
    }

    pub fn width(&self) -> usize {
        self.area.width.into()
    }

    pub fn height(&self) -> usize {
        self.area.height.into()
    }

    /// The part that begins at this column and row, cut to fit.
    pub fn part(&mut self, x: usize, y: usize, width: usize, height: usize) -> Canvas<'_> {
        let x = x.min(self.width());
        let y = y.min(self.height());
        let width = width.min(self.width() - x);
        let height = height.min(self.height() - y);
        let area = Rect::new(self.area.x + cells(x), self.area.y + cells(y), cells(width), cells(height));
        Canvas { buffer: self.buffer, area }
    }

    /// Whole rows, from `y`.
    pub fn rows(&mut self, y: usize, height: usize) -> Canvas<'_> {
        self.part(0, y, usize::MAX, height)
    }

    /// The middle, at most this large.
    pub fn middle(&mut self, width: usize, height: usize) -> Canvas<'_> {
        self.part(
            self.width().saturating_sub(width) / 2,
            self.height().saturating_sub(height) / 2,
            width,
            height,
        )
    }

    /// All but a margin at each side.
    pub fn inset(&mut self, margin: usize) -> Canvas<'_> {
        self.middle(self.width().saturating_sub(2 * margin), usize::MAX)
    }

    pub fn fill(&mut self, style: Style) {
        self.buffer.set_style(self.area, style);
    }

    pub fn put<'t>(&mut self, x: usize, y: usize, line: impl Into<Line<'t>>) {
        let row = self.part(x, y, usize::MAX, 1);
        if !row.area.is_empty() {
            row.buffer.set_line(row.area.x, row.area.y, &line.into(), row.area.width);
        }
    }

    /// Text from column `x`, with an ellipsis if it does not fit.
    pub fn write(&mut self, x: usize, y: usize, words: &str, style: Style) {
        self.put(x, y, Span::styled(text::fit(words, self.width().saturating_sub(x)), style));
    }

    pub fn centre(&mut self, y: usize, words: &str, style: Style) {
        self.write(self.width().saturating_sub(words.width()) / 2, y, words, style);
    }

    pub fn right(&mut self, y: usize, words: &str, style: Style) {
        self.write(self.width().saturating_sub(words.width()), y, words, style);
    }

    /// Centred text on as many rows as it needs. Gives the row after it.
    pub fn paragraph(&mut self, y: usize, words: &str, style: Style) -> usize {
        let lines = text::wrap(words, self.width());
        (y..).zip(&lines).for_each(|(y, line)| self.centre(y, line, style));
        y + lines.len()
    }

    /// What each key does, centred. The last ones are left out where there is no room.
    pub fn keys(&mut self, y: usize, keys: &[(&str, &str)]) {
        let mut line = Line::default();
        for (key, effect) in keys {
            let gap = if line.spans.is_empty() { "" } else { "   " };
            let key = format!("{gap}{key}");
            let effect = format!(" {effect}");
            if line.width() + key.width() + effect.width() <= self.width() {
                line.extend([Span::styled(key, theme::STRONG), Span::styled(effect, theme::QUIET)]);
            }
        }
        self.put((self.width() - line.width()) / 2, y, line);
    }

    /// Draws a border, and gives what is inside it.
    pub fn frame(&mut self, title: &str) -> Canvas<'_> {
        let block =
            Block::bordered().border_type(BorderType::Rounded).border_style(theme::PLAIN.fg(theme::SLATE));
        let block =
            block.title(Span::styled(format!(" {title} "), theme::QUIET)).padding(Padding::horizontal(1));
        let area = block.inner(self.area);
        block.render(self.area, self.buffer);
        Canvas { buffer: self.buffer, area }
    }

    /// Fills this canvas as a raised tile, such as a die or a button, and gives its face.
    pub fn tile(&mut self, colour: Color, ink: Color) -> Canvas<'_> {
        let width = self.width().saturating_sub(2);
        let height = self.height().saturating_sub(2);
        let [top_left, top, top_right, left, right, low_left, low, low_right] = EDGES;
        let edge = |text: String| Span::styled(text, Style::new().fg(colour));
        self.put(0, 0, edge(format!("{top_left}{}{top_right}", top.repeat(width))));
        self.put(0, height + 1, edge(format!("{low_left}{}{low_right}", low.repeat(width))));
        for y in 1..=height {
            self.put(0, y, edge(format!("{left}{}{right}", " ".repeat(width))));
        }
        let mut face = self.part(1, 1, width, height);
        face.fill(Style::new().fg(ink).bg(colour));
        face
    }
}

/// Ends each run of Hebrew or Arabic with a left-to-right mark, so that a terminal which reorders such text
/// does not take the digits after a name along with it.
pub fn end_right_to_left_runs(buffer: &mut Buffer) {
    let leftward = |symbol: &str| {
        symbol.starts_with(
            |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'),
        )
    };
    for row in buffer.content.chunks_mut(usize::from(buffer.area.width).max(1)) {
        for x in 0..row.len() {
            if leftward(row[x].symbol()) && !row[x + 1..].iter().take(2).any(|next| leftward(next.symbol())) {
                let marked = format!("{}\u{200e}", row[x].symbol());
                row[x].set_symbol(&marked);
            }
        }
    }
}
