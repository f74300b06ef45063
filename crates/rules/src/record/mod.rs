//! Games as plain text.

mod line;
mod read;
mod redact;

use std::fmt;

pub use read::RecordError;

use crate::{Hand, Name, Referee, Rules, RulesError, Seat, Step};

/// A game's set-up and its log of rolls and moves. `FromStr` reads and referees one; `Display` writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game and its options.
    pub rules: Rules,
    /// The players, in seat order.
    pub players: Vec<Name>,
    /// Who opens the first round.
    pub first: Seat,
    /// What happened, in order.
    pub entries: Vec<Entry>,
}

/// One line of a record's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// `Ann has 1 3 3 4 5`.
    Roll {
        /// Who rolled.
        seat: Seat,
        /// Their hand or, in a cup game, the whole cup.
        hand: Hand,
    },
    /// `Ann: three 4s`.
    Move(Step),
    /// `#: key value`, a comment that programs read and the referee ignores.
    Note {
        /// One word.
        key: Box<str>,
        /// The rest of the line.
        value: Box<str>,
    },
}

impl Record {
    /// The largest record that is read, in bytes.
    pub const MAX_BYTES: usize = 64 << 20;

    /// A referee at the start of the game, to [`apply`](Referee::apply) the entries to.
    pub fn start(&self) -> Result<Referee, RulesError> {
        Referee::new(self.rules, self.players.len(), self.first)
    }

    /// A referee at the end of the record. This cannot fail on a record that was read and not changed.
    pub fn replay(&self) -> Result<Referee, Box<dyn std::error::Error + Send + Sync>> {
        let mut referee = self.start()?;
        self.entries.iter().try_for_each(|entry| referee.apply(entry))?;
        Ok(referee)
    }

    /// The values of the notes with this key, in order.
    pub fn notes<'a>(&'a self, wanted: &'a str) -> impl Iterator<Item = &'a str> {
        self.entries.iter().filter_map(move |entry| match entry {
            Entry::Note { key, value } if **key == *wanted => Some(&**value),
            _ => None,
        })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (about, names) = (self.rules.about(), &self.players);
        let players: Vec<&str> = names.iter().map(|name| &**name).collect();
        writeln!(f, "Game: {}\nPlayers: {}", about.name, players.join(", "))?;
        writeln!(f, "Rules: {}\nFirst: {}", self.rules, names[self.first])?;
        let mut referee = self.start().map_err(|_| fmt::Error)?;
        for entry in &self.entries {
            match entry {
                Entry::Roll { seat, hand } => {
                    let gap = if referee.is_between_rounds() { "\n" } else { "" };
                    writeln!(f, "{gap}{} has {}", names[*seat], about.pieces.write(*hand))?;
                }
                Entry::Move(Step { seat, mv }) => writeln!(f, "{}: {mv}", names[*seat])?,
                Entry::Note { key, value } => {
                    writeln!(f, "#: {key} {}", value.replace(char::is_control, " "))?
                }
            }
            // The referee only finds the gaps between rounds, so a refusal loses nothing.
            let _ = referee.apply(entry);
        }
        Ok(())
    }
}
