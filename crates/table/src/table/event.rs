//! The events of a table's log. Their serde form is a storage format: what a release wrote, every later one
//! must read.

use std::sync::Arc;

use liars_rules::{Hand, Name, Rules, Seat};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::room::{Room, RoomChange};
use crate::{fair::Secret, protocol::MemberId};

/// One stored fact. It can hold hidden dice and secrets, so it has no `Debug`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Event {
    /// The members and the set-up, whole.
    Room(Arc<Room>),
    /// One change to them.
    Change(RoomChange),
    /// The next round's secret.
    Secret(Secret),
    /// A game begins.
    Start { rules: Text<Rules>, players: Vec<(MemberId, Text<Name>)>, first: Seat },
    /// A round begins, from the last secret and this randomness from each seat.
    Deal(Vec<String>),
    /// A seat's hand, or the whole cup.
    Roll(Seat, Text<Hand>),
    /// A move, as canonical text.
    Move(Seat, String),
    /// The game stops without a result.
    End,
}

/// A value of the rules crate, stored as the text that records use.
#[derive(Clone)]
pub struct Text<T>(pub T);

/// How a value is written in the log.
pub trait Stored: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

impl Stored for Name {
    fn write(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Name> {
        text.parse().ok()
    }
}

impl Stored for Hand {
    fn write(&self) -> String {
        self.iter().map(|face| char::from(b'0' + face)).collect()
    }

    fn read(text: &str) -> Option<Hand> {
        text.parse().ok()
    }
}

impl Stored for Rules {
    fn write(&self) -> String {
        format!("{}: {self}", self.about().name)
    }

    fn read(text: &str) -> Option<Rules> {
        let (game, rules) = text.split_once(": ")?;
        Rules::parse(liars_rules::game(game).ok()?, rules).ok()
    }
}

impl<T: Stored> PartialEq for Text<T> {
    fn eq(&self, other: &Text<T>) -> bool {
        self.0.write() == other.0.write()
    }
}

impl<T: Stored> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.write().serialize(serializer)
    }
}

impl<'de, T: Stored> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Text<T>, D::Error> {
        T::read(&String::deserialize(deserializer)?)
            .map(Text)
            .ok_or_else(|| D::Error::custom("unreadable value"))
    }
}
