//! A table's log, and the right to add to it.

use liars_table::Event;

use super::Node;

/// The right to append to one table's log.
#[derive(Clone, Copy)]
pub struct Lease {
    /// The table's number, which is safe to log. Its code would let the reader in.
    pub table: i64,
    pub(super) epoch: i64,
    /// Where the log ends. An append that does not start there is refused.
    pub(super) end: i64,
}

/// Who may write to a table.
pub enum Claim {
    Ours(Lease, Log),
    Theirs(Node),
    Missing,
}

/// A table's appends, oldest first.
pub struct Log(pub(super) Vec<String>);

impl Log {
    pub fn bytes(&self) -> usize {
        self.0.iter().map(String::len).sum()
    }

    /// `None` if the log is damaged. The parser's error is dropped, since it could quote a hidden die.
    pub fn events(&self) -> Option<Vec<Event>> {
        self.0.iter().try_fold(Vec::new(), |mut events, body| {
            events.extend(serde_json::from_str::<Vec<Event>>(body).ok()?);
            Some(events)
        })
    }
}

pub struct Append {
    pub lease: Lease,
    pub body: String,
    /// Whether a game is in progress after it, so that the table must be kept.
    pub playing: bool,
}

/// One append, as it is stored.
pub fn encode(events: &[Event]) -> String {
    serde_json::to_string(events).expect("events are plain data")
}
