//! Why a bid is not legal.

use super::{Auction, Raise, WildBids};
use crate::{Bid, Pieces, Refusal, Selection};

const NO_WILD_BIDS: &Selection = &Selection::new("wild-bids", "off");
const HALF_WILD_BIDS: &Selection = &Selection::new("wild-bids", "half");
const STARS: &Selection = &Selection::new("wild-bids", "stars");
const WILDS_END: &Selection = &Selection::new("wild-bids", "ends");
const ZHAI: &Selection = &Selection::new("wild-bids", "zhai");
const MINIMUM: &Selection = &Selection::new("minimum", "on");
const SUM_ENDGAME: &Selection = &Selection::new("endgame", "sum");

impl Auction {
    /// `floor` is the lowest legal quantity of the bid's face, or `None` when that face can never be bid.
    #[cold]
    pub(super) fn fault(&self, bid: Bid, floor: Option<u8>) -> Refusal {
        let terms = &self.terms;
        let Bid { quantity, face } = bid;
        let is_wild = |face| terms.wild == Some(face);
        let in_range = (self.total..=self.ceiling()).contains(&quantity);
        match (floor, self.bid) {
            _ if terms.sum && (floor.is_none() || !in_range) => Refusal::SumOnly { most: self.ceiling() },
            (None, _) if face == Bid::SUM => Refusal::NoSum { option: SUM_ENDGAME },
            (None, _) if is_wild(face) => Refusal::WildBid { face, option: NO_WILD_BIDS },
            (None, _) if bid.is_zhai() && terms.faces.contains(&bid.plain().face) => {
                Refusal::NoZhai { option: ZHAI }
            }
            (None, _) => Refusal::NoSuchFace { face: bid.plain().face.into(), faces: terms.faces },
            _ if quantity == 0 => Refusal::ZeroQuantity,
            _ if quantity > self.ceiling() => {
                Refusal::TooMany { noun: terms.pieces.noun(), count: self.total }
            }
            (_, None) if terms.wild_bid_as(WildBids::Half) == Some(face) => {
                Refusal::WildOpening { face, option: HALF_WILD_BIDS }
            }
            (Some(least), None) => {
                Refusal::BelowMinimum { least: Bid { quantity: least, face }, option: MINIMUM }
            }
            (_, Some(standing)) if self.is_face_locked() && standing.face != face => {
                Refusal::FaceLocked { face: standing.face }
            }
            (Some(least), Some(standing)) => {
                let least = Bid { quantity: least, face };
                let wild_bid = is_wild(face) || is_wild(standing.face);
                match terms.wild_bids {
                    WildBids::Half if wild_bid => {
                        Refusal::WildRaise { standing, least, option: HALF_WILD_BIDS }
                    }
                    WildBids::Stars if wild_bid => Refusal::WildRaise { standing, least, option: STARS },
                    WildBids::Zhai
                        if (standing.is_zhai() || is_wild(standing.face))
                            && self.wild_towards(face).is_some() =>
                    {
                        Refusal::Fly { standing, least, option: ZHAI }
                    }
                    WildBids::Ends if is_wild(standing.face) => {
                        Refusal::WildIsHighest { bid, standing, face: standing.face, option: WILDS_END }
                    }
                    WildBids::Zhai if is_wild(standing.face) => {
                        Refusal::WildIsHighest { bid, standing, face: standing.face, option: ZHAI }
                    }
                    _ => self.too_low(bid, standing),
                }
            }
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
            _ if self.is_face_locked() => "palifico",
            _ if self.terms.pieces == Pieces::Digits => "digits",
            _ => option.value,
        };
        Refusal::TooLow { bid, standing, rule, option }
    }
}
