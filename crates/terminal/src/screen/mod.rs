//! The full-screen table and menu.

mod app;
mod canvas;
mod draw;
mod faces;
mod menu;
mod pages;
mod picker;
#[cfg(test)]
mod tests;
mod theme;

use std::{
    env,
    io::{self, IsTerminal, Write},
    time::Duration,
};

use app::App;
use canvas::Canvas;
use ratatui::{
    DefaultTerminal,
    buffer::Buffer,
    crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers},
};

use crate::{Home, Result, Session, interrupt::Interrupt};

/// The fewest columns and rows that the table fits in, and the most that it spreads over.
const SMALLEST: (usize, usize) = (64, 20);
const LARGEST: (usize, usize) = (96, 30);
/// How long a key is waited for before the table is looked at again.
const TICK: Duration = Duration::from_millis(30);

/// Whether a person is at a terminal that can be drawn on.
pub fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Plays until the person leaves, then says where the game is kept.
pub fn play(session: &mut dyn Session) -> Result<()> {
    Screen::open()?.play(session)?;
    Ok(writeln!(io::stdout(), "{}", session.whereabouts())?)
}

/// Offers the games, the interrupted ones and joining a table, until the person leaves.
pub fn menu(home: &Home) -> Result<()> {
    let whereabouts = menu::run(&mut Screen::open()?, home)?;
    Ok(whereabouts.map_or(Ok(()), |line| writeln!(io::stdout(), "{line}"))?)
}

/// The terminal, which is put back as it was when this is dropped or anything panics.
struct Screen {
    terminal: DefaultTerminal,
    colour: bool,
    interrupt: Interrupt,
}

enum Input {
    Key(KeyCode),
    Redraw,
    Nothing,
    Interrupt,
}

impl Screen {
    fn open() -> Result<Screen> {
        let interrupt = Interrupt::listen()?;
        let colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Ok(Screen { terminal: ratatui::try_init()?, colour, interrupt })
    }

    fn play(&mut self, session: &mut dyn Session) -> Result<()> {
        let mut app = App::new(session);
        let mut changed = true;
        loop {
            if app.update()? || changed {
                self.draw(|canvas| app.draw(canvas))?;
            }
            if std::mem::take(&mut app.bell) {
                write!(io::stdout(), "\u{7}").and_then(|()| io::stdout().flush())?;
            }
            changed = match self.input()? {
                Input::Key(key) if !app.press(key)? => return Ok(()),
                Input::Key(_) | Input::Redraw => true,
                Input::Nothing => false,
                Input::Interrupt => return Ok(()),
            };
        }
    }

    fn draw(&mut self, page: impl FnOnce(&mut Canvas)) -> Result<()> {
        let colour = self.colour;
        Ok(self.terminal.draw(|frame| render(frame.buffer_mut(), colour, page)).map(drop)?)
    }

    fn input(&mut self) -> Result<Input> {
        if self.interrupt.is_raised() {
            return Ok(Input::Interrupt);
        }
        let key = match event::poll(TICK)?.then(event::read).transpose()? {
            Some(Event::Key(key)) if key.kind != KeyEventKind::Release => key,
            Some(Event::Resize(..)) => return Ok(Input::Redraw),
            _ => return Ok(Input::Nothing),
        };
        Ok(match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('c' | 'd'), true) => {
                self.interrupt.raise();
                Input::Interrupt
            }
            (KeyCode::Char('l'), true) => self.terminal.clear().map(|()| Input::Redraw)?,
            (KeyCode::Char('h'), true) => Input::Key(KeyCode::Backspace),
            (KeyCode::Char('j'), true) => Input::Key(KeyCode::Enter),
            (KeyCode::Char(_), true) => Input::Nothing,
            (code, _) => Input::Key(code),
        })
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // A panic has put it back already, to print its message. A terminal that is closed cannot be.
        if !std::thread::panicking() {
            let _ = ratatui::try_restore();
        }
    }
}

/// Draws a page in the middle of a screen of any size.
fn render(buffer: &mut Buffer, colour: bool, page: impl FnOnce(&mut Canvas)) {
    let mut canvas = Canvas::new(buffer);
    canvas.fill(theme::PAGE);
    if canvas.width() < SMALLEST.0 || canvas.height() < SMALLEST.1 {
        let advice = format!(
            "The table needs {} columns and {} rows. Enlarge the window, or use --plain.",
            SMALLEST.0, SMALLEST.1
        );
        canvas.middle(usize::MAX, 4).paragraph(0, &advice, theme::STRONG);
    } else {
        page(&mut canvas.middle(LARGEST.0, LARGEST.1));
    }
    canvas::end_right_to_left_runs(buffer);
    if !colour {
        theme::monochrome(buffer);
    }
}
