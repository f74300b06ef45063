//! Why a bid is not legal.

use super::{Auction, Raise};
use crate::{Bid, Pieces, Refusal, Selection};

const NO_WILD_BIDS: &Selection = &Selection::new("wild-bids", "off");
const HALF_WILD_BIDS: &Selection = &Selection::new("wild-bids", "half");
const SUM_ENDGAME: &Selection = &Selection::new("endgame", "sum");

impl Auction {
    /// `floor` is the lowest legal quantity of the bid's face, or `None` when that face can never be bid.
    #[cold]
    pub(super) fn fault(&self, bid: Bid, floor: Option<u8>) -> Refusal {
        let terms = &self.terms;
        let Bid { quantity, face } = bid;
        let half = terms.halved_face();
        let in_range = (self.total..=self.ceiling()).contains(&quantity);
        match (floor, self.bid) {
            _ if terms.sum && (floor.is_none() || !in_range) => Refusal::SumOnly { most: self.ceiling() },
            (None, _) if face == Bid::SUM => Refusal::NoSum { option: SUM_ENDGAME },
            (None, _) if terms.wild == Some(face) => Refusal::WildBid { face, option: NO_WILD_BIDS },
            (None, _) => Refusal::NoSuchFace { face: face.into(), faces: terms.faces },
            _ if quantity == 0 => Refusal::ZeroQuantity,
            _ if quantity > self.ceiling() => {
                Refusal::TooMany { noun: terms.pieces.noun(), count: self.total }
            }
            (_, None) => Refusal::WildOpening { face, option: HALF_WILD_BIDS },
            (_, Some(standing)) if terms.palifico && standing.face != face => {
                Refusal::FaceLocked { face: standing.face }
            }
            (Some(least), Some(standing)) if half == Some(face) || half == Some(standing.face) => {
                Refusal::WildRaise { standing, least: Bid { quantity: least, ..bid }, option: HALF_WILD_BIDS }
            }
            (_, Some(standing)) => self.too_low(bid, standing),
        }
    }

    fn too_low(&self, bid: Bid, standing: Bid) -> Refusal {
        let option = match self.terms.raise {
            Raise::Climb => &Selection { option: "raise", value: "climb" },
            Raise::AnyFace => &Selection { option: "raise", value: "any-face" },
            Raise::AnyQuantity => &Selection { option: "raise", value: "any-quantity" },
        };
        let rule = match () {
            _ if self.terms.sum => "sum",
            _ if self.terms.palifico => "palifico",
            _ if self.terms.pieces == Pieces::Digits => "digits",
            _ => option.value,
        };
        Refusal::TooLow { bid, standing, rule, option }
    }
}
