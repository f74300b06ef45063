//! Writing a record, at once or as its game goes on.

use std::fmt::{self, Write};

use super::{Entry, Record, redact::Redactor};
use crate::{Referee, Seat, Step};

/// The text of a record that is still growing. Keeping it up to date costs only as much as what has changed.
pub struct Transcript {
    /// Only finds the gaps between rounds, so its refusals lose nothing.
    referee: Option<Referee>,
    redactor: Option<Redactor>,
    text: String,
    /// Where each entry's line starts, and whether a blank line leads it.
    lines: Vec<(usize, bool)>,
}

impl Transcript {
    /// An empty transcript of all of `record`.
    pub fn whole(record: &Record) -> Transcript {
        Transcript { referee: record.start().ok(), redactor: None, text: String::new(), lines: Vec::new() }
    }

    /// An empty transcript of `record` [as seen by](Record::as_seen_by) a seat or a spectator. Its text only
    /// changes by growing, and by a digit taking the place of a `?`.
    pub fn seen_by(record: &Record, seat: Option<Seat>) -> Transcript {
        Transcript { redactor: Some(Redactor::new(record, seat)), ..Transcript::whole(record) }
    }

    /// The text, as of the last [`update`](Self::update).
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Takes in the entries that have been added to `record`. Gives how many bytes of the text are unchanged.
    pub fn update(&mut self, record: &Record) -> usize {
        let mut unchanged = self.text.len();
        let mut first = self.lines.len();
        if self.text.is_empty() {
            self.text = header(record);
        }
        for entry in &record.entries[first..] {
            let between = self.referee.as_ref().is_some_and(Referee::is_between_rounds);
            self.lines.push((self.text.len(), between && matches!(entry, Entry::Roll { .. })));
            self.referee.iter_mut().for_each(|referee| drop(referee.apply(entry)));
            first = self.redactor.as_mut().map_or(first, |redactor| first.min(redactor.push(entry)));
        }
        if let Some(&(start, _)) = self.lines.get(first) {
            unchanged = unchanged.min(start);
            self.text.truncate(start);
        }
        let entries = self.redactor.as_ref().map_or(&record.entries, |redactor| &redactor.shown);
        for (entry, (start, gap)) in entries[first..].iter().zip(&mut self.lines[first..]) {
            *start = self.text.len();
            self.text.extend(gap.then_some('\n'));
            write_line(&mut self.text, record, entry).expect("a string can be written to");
        }
        unchanged
    }
}

fn header(record: &Record) -> String {
    let Record { rules, players, first, .. } = record;
    let names = players.iter().map(|name| &**name).collect::<Vec<_>>().join(", ");
    format!("Game: {}\nPlayers: {names}\nRules: {rules}\nFirst: {}\n", rules.about().name, players[*first])
}

fn write_line(text: &mut String, record: &Record, entry: &Entry) -> fmt::Result {
    let pieces = record.rules.about().pieces;
    let names = &record.players;
    match entry {
        Entry::Roll { seat, hand } => writeln!(text, "{} has {}", names[*seat], pieces.write(*hand)),
        Entry::Move(Step { seat, mv }) => writeln!(text, "{}: {mv}", names[*seat]),
        Entry::Note { key, value } => writeln!(text, "#: {key} {}", value.replace(char::is_control, " ")),
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut transcript = Transcript::whole(self);
        transcript.update(self);
        f.write_str(transcript.text())
    }
}
