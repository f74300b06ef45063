use std::fmt;

use crate::{Hand, Seat, phrase::number_word};

/// A claim that the table holds at least `quantity` of `face`. Which bid is higher is a rule, so there is no
/// `Ord`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bid {
    /// How many, or the total for a bid on [`Bid::SUM`].
    pub quantity: u8,
    /// A die's face, a bill's digit, or [`Bid::SUM`].
    pub face: u8,
}

impl Bid {
    /// The face of a bid on the sum of the dice: a hand counts its pips towards it.
    pub const SUM: u8 = 10;

    /// The bid as people say it: "three 4s".
    pub fn words(self) -> String {
        match self {
            Bid { quantity, face: Bid::SUM } => format!("a sum of {quantity}"),
            Bid { quantity: 1, face } => format!("one {face}"),
            Bid { quantity, face } => format!("{} {face}s", number_word(quantity.into())),
        }
    }
}

/// One rung of a cup game's [`Ladder`](crate::cup::Ladder). Claims of one ladder compare by height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Claim(pub(crate) &'static crate::cup::Rung);

impl Claim {
    /// Its place on the ladder, from 0.
    #[inline]
    pub fn rung(self) -> usize {
        self.0.index
    }

    /// The claim as people say it: "a pair of 4s".
    pub fn words(self) -> &'static str {
        &self.0.words
    }
}

/// Anything that a player can do on their turn. `Display` gives the canonical text of records and JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Open or raise an auction.
    Bid(Bid),
    /// Say what the cup holds, and pass it.
    Claim(Claim),
    /// Challenge the last bid or claim.
    Liar,
    /// Say that the last bid is exactly right.
    Exact,
    /// Challenged by all, have the bid counted rather than rebid.
    Count,
    /// Take the cup and look under it.
    Accept,
    /// Throw none of the cup's dice again.
    Keep,
    /// Throw these faces again, ascending. Other players see only as many `?`.
    Reroll(Hand),
    /// Take the cup and throw it all, without looking first.
    Roll,
    /// Give up against the highest claim, leaving the cup closed.
    Concede,
}

impl Move {
    /// The move as a button or a list shows it: "three 4s", "reroll 2 dice".
    pub fn words(self) -> String {
        match self {
            Move::Bid(bid) => bid.words(),
            Move::Claim(claim) => claim.words().to_owned(),
            Move::Reroll(dice) if !dice.is_known() => {
                format!("reroll {}", crate::Noun::DICE.count(dice.len()))
            }
            other => other.to_string(),
        }
    }

    /// The move as the other players see it.
    #[inline]
    pub fn public(self) -> Move {
        match self {
            Move::Reroll(dice) => Move::Reroll(Hand::unseen(dice.len())),
            other => other,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Bid(Bid { quantity, face: Bid::SUM }) => write!(f, "sum {quantity}"),
            Move::Bid(Bid { quantity, face }) => write!(f, "{quantity}x{face}"),
            Move::Claim(claim) => f.write_str(&claim.0.text),
            Move::Liar => f.write_str("liar"),
            Move::Exact => f.write_str("exact"),
            Move::Count => f.write_str("count"),
            Move::Accept => f.write_str("accept"),
            Move::Keep => f.write_str("keep"),
            Move::Reroll(dice) => write!(f, "reroll {dice}"),
            Move::Roll => f.write_str("roll"),
            Move::Concede => f.write_str("concede"),
        }
    }
}

/// A move and who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// Who moved.
    pub seat: Seat,
    /// What they did.
    pub mv: Move,
}
