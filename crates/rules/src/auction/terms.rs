use super::Payout;
use crate::{Hand, Pieces, Special, setting::choices};

/// The rules of one round of bidding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terms {
    /// Dice or digits.
    pub pieces: Pieces,
    /// The equally likely faces, from the lowest rank to the highest: a run of digits, in which 0 can follow 9.
    pub faces: Hand,
    /// Which bids beat which.
    pub raise: Raise,
    /// The face that also counts as any other: the first or the last of `faces`. [`Auction::wild`](super::Auction::wild)
    /// says whether it still does.
    pub wild: Option<u8>,
    /// The face that is drawn and spoken as a star, even in a round where it is not wild.
    pub star: Option<u8>,
    /// Whether and how the wild face is bid.
    pub wild_bids: WildBids,
    /// Whether a bid can be called exact.
    pub exact: bool,
    /// Whether it could, if more players were in.
    pub too_few_for_exact: bool,
    /// Which calls need not wait for the caller's turn.
    pub out_of_turn: OutOfTurn,
    /// Whether an opening bid has a minimum, which the number of players sets.
    pub minimum: bool,
    /// Whether raises must keep the face.
    pub palifico: bool,
    /// Whether a player with one die may change it all the same.
    pub loose: bool,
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
        /// Each between two quantities of the other faces, as Bluff's stars are.
        Stars = "stars",
        /// As the highest face, after which nothing is wild.
        Ends = "ends",
        /// As the highest face, and any other can be bid without wilds too.
        Zhai = "zhai",
    }

    /// Which calls need not wait for the caller's turn.
    pub enum OutOfTurn {
        /// None.
        Off = "off",
        /// The exact call.
        Exact = "exact",
        /// The challenge too.
        All = "all",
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
            star: None,
            wild_bids: WildBids::Plain,
            exact: false,
            too_few_for_exact: false,
            out_of_turn: OutOfTurn::Off,
            minimum: false,
            palifico: false,
            loose: false,
            sum: false,
            all_challenge: false,
            rebid: false,
            payout: None,
        }
    }

    /// The wild face, if it is bid in this way.
    #[inline]
    pub fn wild_bid_as(&self, way: WildBids) -> Option<u8> {
        self.wild.filter(|_| self.wild_bids == way)
    }

    /// What is different about this round, if it is a special one.
    pub fn special(&self) -> Option<Special> {
        match () {
            _ if self.sum => Some(Special::Sum),
            _ if self.loose => Some(Special::LoosePalifico),
            _ if self.palifico => Some(Special::Palifico),
            _ => None,
        }
    }
}
