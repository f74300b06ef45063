use super::Payout;
use crate::{Hand, Pieces, Special, setting::choices};

/// The rules of one round of bidding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terms {
    /// Dice or digits.
    pub pieces: Pieces,
    /// The equally likely faces, from the lowest rank to the highest.
    pub faces: Hand,
    /// Which bids beat which.
    pub raise: Raise,
    /// The face that also counts as any other: the first or the last of `faces`.
    pub wild: Option<u8>,
    /// Whether and how the wild face is bid.
    pub wild_bids: WildBids,
    /// Whether a bid can be called exact.
    pub exact: bool,
    /// Whether raises must keep the opening face.
    pub palifico: bool,
    /// Whether bids are on the sum of the dice.
    pub sum: bool,
    /// Whether the round goes on until everyone has challenged the same bid.
    pub all_challenge: bool,
    /// Whether a bidder challenged by all may raise once.
    pub rebid: bool,
    /// What a challenged bid wins or loses, if not one stake.
    pub payout: Option<&'static Payout>,
}

choices! {
    /// Which bids beat which.
    pub enum Raise {
        /// Neither the quantity nor the face may fall.
        Climb = "climb",
        /// More of any face, or as many of a higher one.
        AnyFace = "any-face",
        /// More of the same face, or any quantity of a higher one.
        AnyQuantity = "any-quantity",
    }

    /// Whether and how the wild face is bid.
    pub enum WildBids {
        /// It cannot be bid.
        Off = "off",
        /// Like any other face.
        Plain = "plain",
        /// At half the quantity.
        Half = "half",
    }
}

impl Terms {
    /// More of any face or as many of a higher one, with nothing wild and no special calls.
    #[inline]
    pub fn plain(pieces: Pieces, faces: Hand) -> Terms {
        Terms {
            pieces,
            faces,
            raise: Raise::AnyFace,
            wild: None,
            wild_bids: WildBids::Plain,
            exact: false,
            palifico: false,
            sum: false,
            all_challenge: false,
            rebid: false,
            payout: None,
        }
    }

    /// The face that is bid at half the quantity, if there is one.
    #[inline]
    pub fn halved_face(&self) -> Option<u8> {
        self.wild.filter(|_| self.wild_bids == WildBids::Half)
    }

    /// What is different about this round, if it is a special one.
    pub fn special(&self) -> Option<Special> {
        match () {
            _ if self.sum => Some(Special::Sum),
            _ if self.palifico => Some(Special::Palifico),
            _ => None,
        }
    }
}
