//! A framed page of text, which may be longer than the screen.

use ratatui::{crossterm::event::KeyCode, text::Line};

use crate::screen::canvas::Canvas;

const PAGE_ROWS: usize = 15;

/// The first line that is shown.
#[derive(Default)]
pub struct Scroll(usize);

impl Scroll {
    /// Says whether the key was one that scrolls.
    pub fn press(&mut self, key: KeyCode) -> bool {
        self.0 = match key {
            KeyCode::Up => self.0.saturating_sub(1),
            KeyCode::PageUp => self.0.saturating_sub(PAGE_ROWS),
            KeyCode::Down => self.0 + 1,
            KeyCode::PageDown | KeyCode::Char(' ') => self.0 + PAGE_ROWS,
            _ => return false,
        };
        true
    }

    /// Draws the `lines` for the frame's width, and under them the page's own `keys`.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        title: &str,
        keys: &[(&str, &str)],
        lines: impl FnOnce(usize) -> Vec<Line<'static>>,
    ) {
        let height = canvas.height() - 1;
        let mut page = canvas.rows(0, height);
        let mut page = page.frame(title);
        let lines = lines(page.width());
        let last = lines.len().saturating_sub(page.height());
        self.0 = last.min(self.0);
        lines.into_iter().skip(self.0).enumerate().for_each(|(y, line)| page.put(0, y, line));
        let more = [(self.0 < last).then_some(("↓", "more")), (self.0 > 0).then_some(("↑", "earlier"))];
        let keys =
            more.into_iter().flatten().chain(keys.iter().copied()).chain([("Esc", "back to the table")]);
        canvas.keys(height, &keys.collect::<Vec<_>>());
    }
}
