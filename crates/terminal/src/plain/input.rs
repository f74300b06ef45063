use std::{
    io::{self, BufRead, BufReader, IsTerminal, Read},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::Duration,
};

use crate::text;

/// How much of a line is kept. No move or command is nearly so long.
const MAX_LINE_BYTES: u64 = 500;

/// Lines from a person or a script, which can be waited for while a remote table plays on.
pub struct Input {
    lines: Receiver<String>,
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
        Input { live: io::stdin().is_terminal(), ..Input::piped(io::stdin()) }
    }

    /// A script: each move waits for its turn, and nobody is asked to look away.
    pub fn piped(source: impl Read + Send + 'static) -> Input {
        let (sender, lines) = mpsc::sync_channel(1);
        let mut source = BufReader::new(source);
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_line(&mut source)).try_for_each(|line| sender.send(line))
        });
        Input { lines, held: None, live: false }
    }

    /// The next line, if one comes within `wait`.
    pub(super) fn next(&mut self, wait: Duration) -> Option<Line> {
        self.held.take().or_else(|| match self.lines.recv_timeout(wait) {
            Ok(line) => Some(Line::Text(line)),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Line::End),
        })
    }

    /// The next line, however long it takes; `None` at the end.
    pub(super) fn answer(&mut self) -> Option<String> {
        self.lines.recv().ok()
    }

    pub(super) fn hold(&mut self, line: Line) {
        self.held = Some(line);
    }
}

fn read_line(source: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    source.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).ok().filter(|&read| read > 0)?;
    if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        source.skip_until(b'\n').ok()?;
        // What is kept must not be taken for the whole.
        bytes.extend(b" and so on");
    }
    let line = String::from_utf8_lossy(&bytes).replace(['\t', '\u{feff}'], " ");
    Some(text::clean(&line).trim().to_owned())
}
