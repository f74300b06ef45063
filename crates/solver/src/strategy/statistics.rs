//! How a strategy plays over all hands together: what it bids, and how often it bluffs.

use liars_rules::Move;

use super::{Position, Strategy};

/// Lines of play rarer than this are left out of a strategy's [`Statistics`].
const RAREST: f64 = 1e-8;

/// One move at a position, over all the hands that make it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tendency {
    /// The move.
    pub mv: Move,
    /// How often it is made.
    pub share: f64,
    /// How often the player holds none of the face, wilds included. For a call, that is the face called.
    pub empty_handed: f64,
    /// How often the bid, or the bid called, is true. `None` if the strategy never makes the opponent's
    /// moves.
    pub truth: Option<f64>,
}

/// How a round goes when both seats follow a strategy.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Statistics {
    /// The mean number of bids in a round.
    pub bids: f64,
    /// The share of bids that are false.
    pub false_bids: f64,
    /// The share of bids on a face of which the bidder holds none, wilds included.
    pub empty_handed_bids: f64,
    /// The share of challenges that catch a false bid.
    pub right_challenges: f64,
}

impl Position<'_> {
    /// Each move that the player on turn makes with any hand, the most frequent first.
    pub fn tendencies(&self) -> Vec<Tendency> {
        let auction = self.auction();
        let opponent = self.opponent_hands();
        // For each face, the chance that the opponent holds at least 0, 1, 2 and so on.
        let at_least = |&face: &u8| {
            let mut chances = vec![0.0; usize::from(auction.ceiling()) + 1];
            for (hand, chance) in opponent.iter().flatten() {
                chances[..=auction.count(hand, face).into()].iter_mut().for_each(|sum| *sum += chance);
            }
            (face, chances)
        };
        let at_least: Vec<(u8, Vec<f64>)> = auction.biddable().iter().map(at_least).collect();

        let blank =
            |mv| Tendency { mv, share: 0.0, empty_handed: 0.0, truth: opponent.as_ref().map(|_| 0.0) };
        let mut sums: Vec<Tendency> = auction.moves().into_iter().map(blank).collect();
        for (hand, held) in self.hands(auction.turn()).unwrap_or_default() {
            for (mv, chance) in self.moves(&hand).unwrap_or_default() {
                let bid = if let Move::Bid(bid) = mv { Some(bid) } else { auction.bid() };
                let Some((bid, sum)) = bid.zip(sums.iter_mut().find(|sum| sum.mv == mv)) else { continue };
                let own = auction.count(&hand, bid.face);
                let weight = held * chance;
                let on_face = at_least.iter().find(|(face, _)| *face == bid.face);
                let truth = on_face
                    .map_or(0.0, |(_, chances)| chances[usize::from(bid.quantity.saturating_sub(own))]);
                sum.share += weight;
                sum.empty_handed += weight * f64::from(own == 0);
                sum.truth = sum.truth.map(|sum| sum + weight * truth);
            }
        }
        sums.retain(|sum| sum.share > 0.0);
        sums.sort_by(|a, b| b.share.total_cmp(&a.share));
        let mean = |sum: Tendency| Tendency {
            empty_handed: sum.empty_handed / sum.share,
            truth: sum.truth.map(|truth| truth / sum.share),
            ..sum
        };
        sums.into_iter().map(mean).collect()
    }
}

impl Strategy {
    /// How a round goes when both seats follow this strategy.
    pub fn statistics(&self) -> Statistics {
        let mut sums = Statistics::default();
        let mut challenges = 0.0;
        let mut positions = vec![self.start()];
        while let Some(position) = positions.pop() {
            let likelihood = position.likelihood(0) * position.likelihood(1);
            for Tendency { mv, share, empty_handed, truth } in position.tendencies() {
                let weight = likelihood * share;
                let false_weight = weight * (1.0 - truth.unwrap_or(1.0));
                if let Move::Bid(_) = mv {
                    sums.bids += weight;
                    sums.false_bids += false_weight;
                    sums.empty_handed_bids += weight * empty_handed;
                } else if mv == Move::Liar {
                    challenges += weight;
                    sums.right_challenges += false_weight;
                }
                positions.extend((weight > RAREST).then(|| position.after(mv)).flatten());
            }
        }
        Statistics {
            bids: sums.bids,
            false_bids: sums.false_bids / sums.bids,
            empty_handed_bids: sums.empty_handed_bids / sums.bids,
            right_challenges: sums.right_challenges / f64::max(challenges, f64::MIN_POSITIVE),
        }
    }
}
