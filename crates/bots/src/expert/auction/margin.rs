//! Values under a margin. A wild bid or call can lose far more than training often saw, so what it would lose
//! by is worked out from the beliefs.

use liars_rules::{Bid, Move, auction::Showdown};

use super::{AuctionChoices, at_stake};
use crate::{
    expert::rating::Rating,
    stakes::{Stakes, blend, over_counts},
};

impl AuctionChoices<'_> {
    /// Puts the size of the margin into the values of `mv`.
    pub fn add_margin(&self, mv: Move, stakes: &Stakes, rating: &mut Rating) {
        let auction = self.beliefs.auction();
        let me = auction.turn();
        let bid = at_stake(auction, mv);
        let shown = |bidder, caller, holds| {
            self.mean_value(stakes, &Showdown { bid, bidder, caller, exact: false }, holds)
        };
        match (mv, auction.bidder()) {
            (Move::Liar, Some(bidder)) => {
                for (value, holds) in rating.values.iter_mut().zip([false, true]) {
                    *value = shown(bidder, me, holds).map_or(*value, |shown| shown as f32);
                }
            }
            _ => {
                // The less likely than even a bid looks to the table, the surer its challenge.
                let (_, blind) = self.beliefs.public_chances(bid);
                let challenged = f64::from(1.0 - 2.0 * blind).max(0.0);
                let rated = f64::from(rating.values[0]);
                let caught = shown(me, auction.after(me), false).map_or(rated, |caught| caught.min(rated));
                rating.values[0] = blend(challenged, caught, rated) as f32;
            }
        }
    }

    /// What `end` is worth to the player on turn, given whether its bid `holds`. `None` if that is too unlikely.
    fn mean_value(&self, stakes: &Stakes, end: &Showdown, holds: bool) -> Option<f64> {
        let auction = self.beliefs.auction();
        let Bid { quantity, face } = end.bid;
        let rank = self.beliefs.rank(face);
        let sum = |value: &dyn Fn(u8) -> f64| {
            let counted = |total| if (total >= quantity) == holds { value(total) } else { 0.0 };
            over_counts(auction.ceiling(), |total| self.chance(total.into(), rank).into(), counted)
        };
        let chance = sum(&|_| 1.0);
        (chance > 0.0)
            .then(|| sum(&|total| stakes.value(auction.turn(), &auction.verdict(end, total, 0))) / chance)
    }
}
