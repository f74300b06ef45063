use std::{
    io::{self, BufRead, BufReader, IsTerminal, Read},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::Duration,
};

use crate::{Error, Result, text};

/// How much of a line is kept. No move or command is nearly so long.
const MAX_LINE_BYTES: u64 = 500;

/// A longer line may never end, and stops the game.
const ENDLESS_LINE_BYTES: u64 = 1 << 20;

/// So do more lines than this in a row that bring the game no further.
const MAX_IDLE_LINES: u32 = 10_000;

/// Lines from a person or a script, which can be waited for while a remote table plays on.
pub struct Input {
    lines: Receiver<Result<String>>,
    /// How many have been read since the game last went on.
    idle_lines: u32,
    /// A line that came before its turn.
    held: Option<Line>,
    /// Whether a person is typing them.
    pub(super) live: bool,
}

pub enum Line {
    Text(String),
    End,
}

impl Input {
    /// Standard input.
    pub fn stdin() -> Input {
        if io::stdin().is_terminal() { Input::live(io::stdin()) } else { Input::piped(io::stdin()) }
    }

    /// Lines that a person types as play goes on.
    pub fn live(source: impl Read + Send + 'static) -> Input {
        Input { live: true, ..Input::piped(source) }
    }

    /// A script: each move waits for its turn, and nobody is asked to look away.
    pub fn piped(source: impl Read + Send + 'static) -> Input {
        let (sender, lines) = mpsc::sync_channel(1);
        let mut source = BufReader::new(source);
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_line(&mut source)).try_for_each(|line| sender.send(line))
        });
        Input { lines, idle_lines: 0, held: None, live: false }
    }

    /// The next line, if one comes within `wait`.
    pub(super) fn next(&mut self, wait: Duration) -> Result<Option<Line>> {
        if self.held.is_some() {
            return Ok(self.held.take());
        }
        Ok(match self.lines.recv_timeout(wait) {
            Ok(line) => Some(Line::Text(self.count(line?)?)),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Line::End),
        })
    }

    /// The next line, however long it takes; `None` at the end.
    pub(super) fn answer(&mut self) -> Result<Option<String>> {
        self.lines.recv().ok().map(|line| self.count(line?)).transpose()
    }

    pub(super) fn note_progress(&mut self) {
        self.idle_lines = 0;
    }

    fn count(&mut self, line: String) -> Result<String> {
        self.idle_lines += 1;
        match self.idle_lines > MAX_IDLE_LINES {
            true => Err(Error::new(format!(
                "The input has had {MAX_IDLE_LINES} lines in a row with no legal move."
            ))),
            false => Ok(line),
        }
    }

    pub(super) fn hold(&mut self, line: Line) {
        self.held = Some(line);
    }
}

fn read_line(source: &mut impl BufRead) -> Option<Result<String>> {
    let mut bytes = Vec::new();
    source.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).ok().filter(|&read| read > 0)?;
    if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        if source.take(ENDLESS_LINE_BYTES).skip_until(b'\n').ok()? as u64 == ENDLESS_LINE_BYTES {
            return Some(Err(Error::new(format!(
                "A line of the input is over {} MiB long.",
                ENDLESS_LINE_BYTES >> 20
            ))));
        }
        // What is kept must not be taken for the whole.
        bytes.extend(b" and so on");
    }
    let line = String::from_utf8_lossy(&bytes).replace(['\t', '\u{feff}'], " ");
    Some(Ok(text::clean(&line).trim().to_owned()))
}
