//! The coach's review of the game that has just ended: its summary, then a page for each round.

use liars_rules::Record;
use ratatui::{
    crossterm::event::KeyCode,
    text::{Line, Span},
};

use super::scroll::Scroll;
use crate::{
    Report, Tone,
    screen::{canvas::Canvas, theme},
};

pub struct Review {
    report: Report,
    /// 0 for the summary, else a round's number.
    page: usize,
    scroll: Scroll,
}

impl Review {
    pub fn new(record: &Record) -> Review {
        Review { report: Report::new(record), page: 0, scroll: Scroll::default() }
    }

    /// Acts on a key, and says whether the review stays open.
    pub fn press(&mut self, key: KeyCode) -> bool {
        let pages = self.report.rounds() + 1;
        let step = match key {
            KeyCode::Right | KeyCode::Enter | KeyCode::Tab => 1,
            KeyCode::Left | KeyCode::BackTab => pages - 1,
            _ => return self.scroll.press(key) || !matches!(key, KeyCode::Esc | KeyCode::Char('q')),
        };
        self.page = (self.page + step) % pages;
        self.scroll = Scroll::default();
        true
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let Review { report, page, scroll } = self;
        let title = match *page {
            0 => "Review".to_owned(),
            round => format!("Review: round {round} of {}", report.rounds()),
        };
        scroll.draw(canvas, &title, &[("←→", "round by round")], |width| {
            report.width = width;
            let rows = page.checked_sub(1).map_or_else(|| report.summary(), |round| report.round(round));
            rows.into_iter().map(|row| row.into_iter().map(span).collect::<Line>()).collect()
        });
    }
}

fn span((tone, words): (Tone, String)) -> Span<'static> {
    let style = match tone {
        Tone::Plain => theme::PLAIN,
        Tone::Strong => theme::STRONG,
        Tone::Quiet => theme::QUIET,
        Tone::Warning => theme::ACCENT,
        Tone::Alarm => theme::PROBLEM,
    };
    Span::styled(words, style)
}
