//! Which bids beat the standing one.

use std::{hint::select_unpredictable as select, ops::RangeInclusive};

use super::{Auction, Raise, WildBids, ranks::MOST_FACES};
use crate::{Bid, Move, Refusal};

/// The floor of a face that cannot be bid now.
const NEVER: u8 = u8::MAX;

/// The lowest quantity that may be bid, by how a face stands to that of the bid to beat.
#[derive(Clone, Copy)]
struct Floors {
    rank: u8,
    lower: u8,
    same: u8,
    higher: u8,
    /// The faces that go by none of those, a bit for each, and their floor.
    apart: u32,
    floor_apart: u8,
}

/// Every face that is marked zhai, a bit for each.
const ZHAI_FACES: u32 = !0 << Bid::zhai(0);

impl Floors {
    /// The floor of `face`, which has this place among the biddable ones.
    #[inline]
    fn of(&self, rank: usize, face: u8) -> u8 {
        let standing = usize::from(self.rank);
        let floor = select(rank < standing, self.lower, select(rank == standing, self.same, self.higher));
        select(self.apart >> face & 1 == 1, self.floor_apart, floor)
    }
}

impl Auction {
    #[inline]
    fn floors(&self) -> Floors {
        let terms = &self.terms;
        let wild = terms.wild.map_or(0, |wild| 1 << wild);
        let Some(Bid { quantity, face }) = self.bid else { return self.opening_floors(wild) };
        let (lower, higher) = match terms.raise {
            _ if self.is_face_locked() => (NEVER, NEVER),
            Raise::Climb => (NEVER, quantity),
            Raise::AnyFace => (quantity + 1, quantity),
            Raise::AnyQuantity => (NEVER, 1),
        };
        let on_wild = terms.wild == Some(face);
        let (apart, floor_apart) = match terms.wild_bids {
            WildBids::Half if on_wild => (!wild, 2 * quantity + 1),
            WildBids::Half => (wild, quantity.div_ceil(2)),
            WildBids::Stars if on_wild => (!wild, 2 * quantity),
            WildBids::Stars => (wild, quantity / 2 + 1),
            WildBids::Zhai if on_wild || face >= Bid::zhai(0) => (!(wild | ZHAI_FACES), 2 * quantity),
            _ => (0, NEVER),
        };
        Floors { rank: self.rank, lower, same: quantity + 1, higher, apart, floor_apart }
    }

    /// `wild` has a bit for the wild face.
    #[inline]
    fn opening_floors(&self, wild: u32) -> Floors {
        let terms = &self.terms;
        let (floor, without_wilds) = match () {
            _ if terms.sum => (self.total, self.total),
            _ if terms.minimum => {
                let players = self.seats.len() as u8;
                let with_wilds = if terms.wild.is_some() { (3 * players).div_ceil(2) } else { players };
                (with_wilds.min(self.total), players)
            }
            _ => (1, 1),
        };
        let floor_apart = if terms.wild_bids == WildBids::Half { NEVER } else { without_wilds };
        Floors { rank: 0, lower: floor, same: floor, higher: floor, apart: wild | ZHAI_FACES, floor_apart }
    }

    /// Whether the player on turn must keep the standing bid's face.
    #[inline]
    pub fn is_face_locked(&self) -> bool {
        self.terms.palifico && !(self.terms.loose && self.hand_size(self.turn()) == 1)
    }

    /// For each biddable face, the quantities that may be bid now. A range can be empty.
    #[inline]
    pub fn raises(&self) -> impl Iterator<Item = (u8, RangeInclusive<u8>)> + Clone {
        let floors = self.floors();
        let ceiling = self.ceiling();
        self.biddable().iter().enumerate().map(move |(rank, &face)| (face, floors.of(rank, face)..=ceiling))
    }

    /// A legal move drawn uniformly, without listing them.
    #[inline]
    pub fn random_move(&self, rng: &mut impl rand::Rng) -> Move {
        let floors = self.floors();
        let faces = self.biddable();
        let calls = self.calls();
        let ceiling = self.ceiling();
        // How many bids there are on the faces below each one.
        let mut starts = [0; MOST_FACES];
        let mut bids = 0;
        for (rank, &face) in faces.iter().enumerate() {
            starts[rank] = bids;
            bids += u16::from((ceiling + 1).saturating_sub(floors.of(rank, face)));
        }
        let drawn = rng.random_range(0..bids + calls.len() as u16);
        if drawn >= bids {
            return calls[usize::from(drawn - bids)];
        }
        let (rank, start) = (0..faces.len())
            .fold((0, 0), |found, rank| select(starts[rank] <= drawn, (rank, starts[rank]), found));
        Move::Bid(Bid { quantity: ceiling - (drawn - start) as u8, face: faces[rank] })
    }

    #[inline]
    pub(super) fn check_bid(&self, bid: Bid) -> Result<(), Refusal> {
        let rank = self.rank_of(bid.face);
        match (rank < self.biddable().len()).then(|| self.floors().of(rank, bid.face)) {
            Some(floor) if (floor..=self.ceiling()).contains(&bid.quantity) => Ok(()),
            floor => Err(self.fault(bid, floor)),
        }
    }
}
