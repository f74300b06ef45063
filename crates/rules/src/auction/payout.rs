//! What a showdown is worth. A game that plays for more than one stake gives its own rule here.

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use liars_words::Message;

use super::{Auction, Showdown};
use crate::Bid;

/// What a challenge has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// The bid that was challenged.
    pub bid: Bid,
    /// How much of it the table holds.
    pub total: u8,
    /// How much of that is the bidder's.
    pub own: u8,
    /// How many are in the round.
    pub players: usize,
}

/// A game's rule for the stakes that a challenged bid wins or loses. Two are the same if their names are.
pub struct Payout {
    /// Its name, which no other has.
    pub name: &'static str,
    /// Whether its game scores a round by the count itself, and not only by the stakes.
    pub reads_count: bool,
    /// The stakes that the bidder wins; less than 0 if they lose.
    pub(crate) stakes: fn(&Count) -> i32,
    /// Why, in a sentence, where that needs telling.
    pub(crate) explain: fn(&Count) -> Option<Message>,
}

impl Auction {
    /// The stakes that the bidder wins from each caller, or less than 0 for those that they lose, when the
    /// table holds `total` of the bid and the bidder `own` of those.
    #[inline]
    pub fn payoff(&self, showdown: &Showdown, total: u8, own: u8) -> i32 {
        let bid = showdown.bid;
        match self.terms.payout {
            _ if showdown.exact => {
                if total == bid.quantity {
                    -1
                } else {
                    1
                }
            }
            None => {
                if total < bid.quantity {
                    -1
                } else {
                    1
                }
            }
            Some(payout) => (payout.stakes)(&Count { bid, total, own, players: self.seats.len() }),
        }
    }

    /// Whether the smallest true bid on `face` wins more than one stake.
    pub fn pays_extra_on(&self, face: u8) -> bool {
        let count = Count { bid: Bid { quantity: 1, face }, total: 1, own: 1, players: self.seats.len() };
        self.terms.payout.is_some_and(|payout| (payout.stakes)(&count) > 1)
    }
}

impl PartialEq for Payout {
    fn eq(&self, other: &Payout) -> bool {
        self.name == other.name
    }
}

impl Eq for Payout {}

impl Hash for Payout {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Debug for Payout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}
