//! The faces that bids can name, from the lowest rank to the highest.

use std::hint::select_unpredictable;

use super::{Auction, WildBids};
use crate::{Bid, Hand};

/// The most that a round has: nine sides, of which all but the wild one can be zhai too.
const MOST_FACES: usize = 17;

/// A die's faces with the wild one last. A zhai face comes just above its plain one.
#[derive(Clone, Copy)]
struct WildLast {
    faces: [u8; MOST_FACES],
    len: usize,
}

impl WildLast {
    const fn new(sides: u8, wild: u8, zhai: bool) -> WildLast {
        let mut ranks = WildLast { faces: [0; MOST_FACES], len: 0 };
        let mut face = 1;
        while face <= sides {
            if face != wild {
                ranks.push(face);
                if zhai {
                    ranks.push(Bid::zhai(face));
                }
            }
            face += 1;
        }
        ranks.push(wild);
        ranks
    }

    const fn push(&mut self, face: u8) {
        self.faces[self.len] = face;
        self.len += 1;
    }
}

/// By the number of sides, whether 1s are wild rather than the top face, and whether bids can be zhai.
static WILD_LAST: [[[WildLast; 2]; 2]; Hand::MAX] = {
    let mut all = [[[WildLast::new(0, 0, false); 2]; 2]; Hand::MAX];
    let mut sides = 1;
    while sides < Hand::MAX as u8 {
        all[sides as usize] = [
            [WildLast::new(sides, sides, false), WildLast::new(sides, sides, true)],
            [WildLast::new(sides, 1, false), WildLast::new(sides, 1, true)],
        ];
        sides += 1;
    }
    all
};

impl Auction {
    /// The faces that bids can name in this round, lowest first.
    #[inline(always)]
    pub fn biddable(&self) -> &[u8] {
        let faces = &self.terms.faces;
        match (self.terms.wild, self.terms.wild_bids) {
            _ if self.terms.sum => &[Bid::SUM],
            (Some(wild), WildBids::Off) if wild == faces[0] => &faces[1..],
            (Some(_), WildBids::Off) => &faces[..faces.len() - 1],
            (Some(wild), way @ (WildBids::Ends | WildBids::Zhai)) => {
                let ranks =
                    &WILD_LAST[faces.len()][usize::from(wild == 1)][usize::from(way == WildBids::Zhai)];
                &ranks.faces[..ranks.len]
            }
            _ => faces,
        }
    }

    /// The place of `face` among the biddable ones, or a number past their end.
    #[inline(always)]
    pub(super) fn rank_of(&self, face: u8) -> usize {
        let first = self.terms.faces[0];
        let place = match face {
            10.. => usize::MAX,
            _ => usize::from(select_unpredictable(face < first, face + 10, face) - first),
        };
        match (self.terms.wild, self.terms.wild_bids) {
            _ if self.terms.sum => usize::from(face != Bid::SUM),
            (Some(wild), WildBids::Off) => place.wrapping_sub(usize::from(wild == first)),
            (Some(_), WildBids::Ends | WildBids::Zhai) => {
                self.biddable().iter().position(|&biddable| biddable == face).unwrap_or(usize::MAX)
            }
            _ => place,
        }
    }
}
