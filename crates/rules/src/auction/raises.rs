//! Which bids beat the standing one.

use std::{
    hint::select_unpredictable as select,
    ops::{Range, RangeInclusive},
};

use super::{Auction, Raise, WildBids};
use crate::{Bid, Hand, Move, Refusal};

/// The floor of a face that cannot be bid now.
const NEVER: u8 = u8::MAX;

/// The lowest quantity that may be bid, by how a face stands to that of the bid to beat.
#[derive(Clone, Copy)]
struct Floors {
    rank: u8,
    lower: u8,
    same: u8,
    higher: u8,
    /// The face that is bid at half the quantity, and its floor.
    halved: Option<(u8, u8)>,
}

impl Floors {
    /// The floor of `face`, which has this place among the biddable ones.
    #[inline]
    fn of(&self, rank: usize, face: u8) -> u8 {
        let standing = usize::from(self.rank);
        let floor = select(rank < standing, self.lower, select(rank == standing, self.same, self.higher));
        self.halved.map_or(floor, |(halved, half)| select(face == halved, half, floor))
    }
}

impl Auction {
    /// The faces that bids can name in this round, lowest first.
    #[inline]
    pub fn biddable(&self) -> &[u8] {
        if self.terms.sum { &[Bid::SUM] } else { &self.terms.faces[self.biddable_places()] }
    }

    #[inline]
    fn biddable_places(&self) -> Range<usize> {
        let faces = &self.terms.faces;
        match self.terms.wild.filter(|_| self.terms.wild_bids == WildBids::Off) {
            Some(wild) if wild == faces[0] => 1..faces.len(),
            Some(_) => 0..faces.len() - 1,
            None => 0..faces.len(),
        }
    }

    /// The place of `face` among the biddable ones, or a number past their end.
    #[inline]
    pub(super) fn rank_of(&self, face: u8) -> usize {
        match self.terms.sum {
            true => usize::from(face != Bid::SUM),
            false => self.terms.faces.place(face).wrapping_sub(self.biddable_places().start),
        }
    }

    #[inline]
    fn floors(&self) -> Floors {
        let terms = &self.terms;
        let half = self.terms.halved_face();
        let Some(Bid { quantity, face }) = self.bid else {
            let floor = if terms.sum { self.total } else { 1 };
            return Floors {
                rank: 0,
                lower: floor,
                same: floor,
                higher: floor,
                halved: half.zip(Some(NEVER)),
            };
        };
        let (lower, higher) = match terms.raise {
            _ if terms.palifico => (NEVER, NEVER),
            _ if half == Some(face) => (2 * quantity + 1, 2 * quantity + 1),
            Raise::Climb => (NEVER, quantity),
            Raise::AnyFace => (quantity + 1, quantity),
            Raise::AnyQuantity => (NEVER, 1),
        };
        let halved = half.filter(|&half| half != face).zip(Some(quantity.div_ceil(2)));
        Floors { rank: self.rank, lower, same: quantity + 1, higher, halved }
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
        let mut starts = [0; Hand::MAX];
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
