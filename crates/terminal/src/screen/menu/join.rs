//! Asking for a table's link and a name.

use ratatui::crossterm::event::KeyCode;

use super::Outcome;
use crate::{
    Home, Remote, Result,
    screen::{canvas::Canvas, theme},
};

const LABELS: [&str; 2] = ["The table's link", "Your name"];

pub struct Join {
    fields: [String; 2],
    at: usize,
}

impl Join {
    pub fn new(name: String) -> Join {
        Join { fields: [String::new(), name], at: 0 }
    }

    pub fn press(&mut self, key: KeyCode) -> Outcome {
        match key {
            KeyCode::Esc => return Outcome::Back,
            KeyCode::Enter if self.at == 1 => return Outcome::Done,
            KeyCode::Enter | KeyCode::Tab | KeyCode::Up | KeyCode::Down => self.at = 1 - self.at,
            _ => super::edit(&mut self.fields[self.at], key),
        }
        Outcome::Stay
    }

    pub fn connect(&self, home: &Home) -> Result<Remote> {
        Remote::join(home, &self.fields[0].parse()?, &self.fields[1])
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.centre(1, "Join a table", theme::ACCENT);
        canvas.inset(2).paragraph(3, "To make a table for friends, run \"liars serve\".", theme::QUIET);
        let mut form = canvas.middle(64, 3);
        for (at, (label, text)) in LABELS.into_iter().zip(&self.fields).enumerate() {
            let value = if at == self.at { super::typing(text, 42) } else { text.clone() };
            super::field(&mut form, 20, 2 * at, label, &value, at == self.at);
        }
        canvas.keys(
            canvas.height() - 1,
            &[("Enter", ["next", "join"][self.at]), ("↑↓", "move"), ("Esc", "back")],
        );
    }
}
