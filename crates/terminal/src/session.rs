use std::time::Duration;

use liars_rules::Record;
use liars_table::protocol::{Request, Update};

use crate::Result;

/// A table to play at, here or on a server.
pub trait Session {
    /// Asks something of the table. A refusal comes back as an update.
    fn send(&mut self, request: Request) -> Result<()>;

    /// The next thing that has happened, after waiting up to `wait` for one.
    fn receive(&mut self, wait: Duration) -> Result<Option<Event>>;

    /// The address that others can join at; `None` where everyone is at this keyboard.
    fn link(&self) -> Option<String>;

    /// Where the game is kept and how to come back to it, in a sentence or two.
    fn whereabouts(&self) -> String;

    /// The whole record, once the game is over, if it is kept here.
    fn finished_record(&self) -> Option<&Record> {
        None
    }

    /// Sets how fast the bots play. A server keeps its own pace.
    fn set_pace(&mut self, _pace: Pace) {}

    /// Has the bots make all their moves now, where nobody else is left to wait for.
    fn skip_to_end(&mut self) -> Result<()> {
        Ok(())
    }
}

/// How fast the bots of a game on this computer play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// They move at once, until a person must.
    Instant,
    /// The same, but they take their time while a person could call out of turn.
    TimeToCall,
    /// They take their time over every move, and wait for a reveal to be read.
    Natural,
}

/// Something that a [`Session`] reports.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly every event is an update")]
pub enum Event {
    /// A message from the table.
    Update(Update),
    /// The connection is lost, and is being made again. A `welcome` update follows when it is.
    Offline,
}
