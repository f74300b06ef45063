//! Which bids beat the standing one.

use std::{hint::select_unpredictable as select, ops::RangeInclusive};

use super::{Auction, Raise, WildBids};
use crate::{Bid, Move, Refusal};

/// The floor of a face that cannot be bid now.
const NEVER: u8 = u8::MAX;

/// The lowest quantity that may be bid, by how a face stands to that of the bid to beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Floors {
    rank: u8,
    lower: u8,
    same: u8,
    higher: u8,
    /// The faces that go by none of those, a bit for each, and their floor. Only the wild face's can be lower than
    /// its rank would make it.
    apart: u32,
    floor_apart: u8,
}

/// Every face that is marked zhai, a bit for each.
const ZHAI_FACES: u32 = !0 << Bid::zhai(0);

impl Floors {
    /// The floor of `face`, which has this place among the biddable ones.
    #[inline]
    fn of(&self, rank: usize, face: u8) -> u8 {
        select(self.apart >> face & 1 == 1, self.floor_apart, self.by_rank(rank))
    }

    #[inline]
    fn by_rank(&self, rank: usize) -> u8 {
        let standing = usize::from(self.rank);
        select(rank < standing, self.lower, select(rank == standing, self.same, self.higher))
    }
}

impl Auction {
    /// The floors of the player on turn, which change only with a bid.
    #[inline(always)]
    pub(super) fn find_floors(&self) -> Floors {
        let terms = &self.terms;
        let wild = terms.wild.map_or(0, |wild| 1 << wild);
        let Some(Bid { quantity, face }) = self.bid else { return self.opening_floors(wild) };
        let on_wild = terms.wild == Some(face);
        let (lower, higher) = match (terms.raise, terms.wild_bids) {
            _ if self.is_face_locked() => (NEVER, NEVER),
            (_, WildBids::Half) if on_wild => (2 * quantity + 1, 2 * quantity + 1),
            (_, WildBids::Stars) if on_wild => (2 * quantity, 2 * quantity),
            (Raise::Climb, _) => (NEVER, quantity),
            (Raise::AnyFace, _) => (quantity + 1, quantity),
            (Raise::AnyQuantity, _) => (NEVER, 1),
        };
        let (apart, floor_apart) = match terms.wild_bids {
            WildBids::Half if !on_wild => (wild, quantity.div_ceil(2)),
            WildBids::Stars if !on_wild => (wild, quantity / 2 + 1),
            WildBids::Zhai if on_wild || face >= Bid::zhai(0) => (!(wild | ZHAI_FACES), 2 * quantity),
            _ => (0, NEVER),
        };
        Floors { rank: self.rank_of(face) as u8, lower, same: quantity + 1, higher, apart, floor_apart }
    }

    /// `wild` has a bit for the wild face.
    #[inline(always)]
    fn opening_floors(&self, wild: u32) -> Floors {
        let terms = &self.terms;
        let players = self.seats.len() as u8;
        let with_wilds = || (3 * players).div_ceil(2).min(self.total);
        let (floor, apart, floor_apart) = match (terms.minimum, terms.wild_bids) {
            _ if terms.sum => (self.total, 0, NEVER),
            (false, WildBids::Half) => (1, wild, NEVER),
            (false, _) => (1, 0, NEVER),
            (true, _) if terms.wild.is_none() => (players, 0, NEVER),
            (true, WildBids::Half) => (with_wilds(), wild, NEVER),
            (true, _) => (players, !(wild | ZHAI_FACES), with_wilds()),
        };
        Floors { rank: 0, lower: floor, same: floor, higher: floor, apart, floor_apart }
    }

    /// Whether the player on turn must keep the standing bid's face.
    #[inline]
    pub fn is_face_locked(&self) -> bool {
        self.terms.palifico && !(self.terms.loose && self.hand_size(self.turn()) == 1)
    }

    /// For each biddable face, the quantities that may be bid now. A range can be empty.
    #[inline]
    pub fn raises(&self) -> impl Iterator<Item = (u8, RangeInclusive<u8>)> + Clone {
        let floors = self.floors;
        let ceiling = self.ceiling();
        self.biddable().iter().enumerate().map(move |(rank, &face)| (face, floors.of(rank, face)..=ceiling))
    }

    /// A legal move drawn uniformly, without listing them. It draws among the bids that rank alone would allow,
    /// and any lower ones on the wild face, until one is legal.
    #[inline]
    pub fn random_move(&self, rng: &mut impl rand::Rng) -> Move {
        let floors = self.floors;
        let faces = self.biddable();
        let calls = self.calls();
        let ceiling = self.ceiling();
        let quantities = |floor: u8| u32::from((ceiling + 1).saturating_sub(floor));
        let standing = u32::from(floors.rank);
        let same_from = standing * quantities(floors.lower);
        let higher_from = same_from + quantities(floors.same);
        let wild_from = higher_from + (faces.len() as u32 - 1 - standing) * quantities(floors.higher);
        let wild = self.terms.wild.filter(|&wild| floors.apart >> wild & 1 == 1);
        let low_wilds = |wild| {
            quantities(floors.floor_apart).saturating_sub(quantities(floors.by_rank(self.rank_of(wild))))
        };
        let calls_from = wild_from + wild.map_or(0, low_wilds);
        loop {
            let drawn = rng.random_range(0..calls_from + calls.len() as u32);
            if drawn >= calls_from {
                return calls[(drawn - calls_from) as usize];
            }
            if let Some(face) = wild.filter(|_| drawn >= wild_from) {
                return Move::Bid(Bid { quantity: floors.floor_apart + (drawn - wild_from) as u8, face });
            }
            let (from, first, floor) = select(
                drawn < same_from,
                (0, 0, floors.lower),
                select(
                    drawn < higher_from,
                    (same_from, standing, floors.same),
                    (higher_from, standing + 1, floors.higher),
                ),
            );
            let rank = (first + (drawn - from) / quantities(floor)) as usize;
            let bid = Bid { quantity: floor + ((drawn - from) % quantities(floor)) as u8, face: faces[rank] };
            if floors.apart >> bid.face & 1 == 0 || bid.quantity >= floors.floor_apart {
                return Move::Bid(bid);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn check_bid(&self, bid: Bid) -> Result<(), Refusal> {
        let rank = self.rank_of(bid.face);
        match (rank < self.biddable().len()).then(|| self.floors.of(rank, bid.face)) {
            Some(floor) if (floor..=self.ceiling()).contains(&bid.quantity) => Ok(()),
            floor => Err(self.fault(bid, floor)),
        }
    }
}
