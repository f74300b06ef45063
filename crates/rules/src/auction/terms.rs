use crate::{Hand, Pieces, Selection};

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
    /// Whether high bids, 6s and bids on a digit that the bidder lacks win more.
    pub multipliers: bool,
}

/// Which bids beat which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Raise {
    /// Neither the quantity nor the face may fall.
    Climb,
    /// More of any face, or as many of a higher one.
    AnyFace,
    /// More of the same face, or any quantity of a higher one.
    AnyQuantity,
}

/// Whether and how the wild face is bid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WildBids {
    /// It cannot be bid.
    Off,
    /// Like any other face.
    Plain,
    /// At half the quantity.
    Half,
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
            multipliers: false,
        }
    }

    /// The face that is bid at half the quantity, if there is one.
    #[inline]
    pub fn halved_face(&self) -> Option<u8> {
        self.wild.filter(|_| self.wild_bids == WildBids::Half)
    }

    /// What a raise must do, as the end of a sentence, and the option that says so if the table chose it.
    pub(crate) fn raise_rule(&self) -> (&'static str, Option<&'static Selection>) {
        match self.raise {
            _ if self.sum => ("each sum must be higher than the last", None),
            _ if self.palifico => ("in a palifico round, a raise is more of the same face", None),
            _ if self.pieces == Pieces::Digits => {
                ("bid more of any digit, or as many of a higher-ranked one", None)
            }
            Raise::Climb => (
                "neither the quantity nor the face may fall, and one must rise",
                Some(&Selection { option: "raise", value: "climb" }),
            ),
            Raise::AnyFace => (
                "bid more of any face, or as many of a higher face",
                Some(&Selection { option: "raise", value: "any-face" }),
            ),
            Raise::AnyQuantity => (
                "bid more of that face, or any number of a higher face",
                Some(&Selection { option: "raise", value: "any-quantity" }),
            ),
        }
    }

    /// What is different about this round, if it is a special one.
    pub fn notice(&self) -> Option<&'static str> {
        match () {
            _ if self.sum => Some("One die each: bid on the sum of the two dice. Nothing is wild."),
            _ if self.palifico => {
                Some("Palifico: no wilds, no exact call, and every raise keeps the opening face.")
            }
            _ => None,
        }
    }
}
