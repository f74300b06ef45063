//! An opponent who is not perfect, for a strategy that is to be played rather than studied.
//!
//! A move that no perfect opponent makes can be answered with anything that deters it, however odd, and
//! people make such moves all the time. Mixing a little of a casual player into the opponent gives those
//! answers something to be right about. This is a restricted Nash response.

use liars_rules::{Auction, Hand, Move};

use super::Training;
use crate::round::{ROOT, Round};
use crate::rows::{self, Lane};
use crate::tree::Node;

/// A move of the casual player's is stored once it comes up in this share of rounds.
const COMMON: f32 = 1e-4;

/// A player who looks only at their own hand, and mostly bids what they hold.
pub struct Casual {
    /// For each spot at which it moves, a row for each move.
    policies: Vec<Vec<Lane>>,
    /// Its weight, where the perfect opponent's is 1.
    pub share: f32,
}

/// The casual player's probability for each of `moves`, of which the first is the default.
fn policy(auction: &Auction, moves: &[Move], hand: &Hand) -> Vec<f64> {
    let weights = |liking: fn(f64) -> f64| {
        let weight = |mv: &Move| match *mv {
            Move::Bid(bid) => {
                liking(auction.chance(hand, bid)) * (0.4 + f64::from(auction.count(hand, bid.face))).powi(2)
            }
            _ => 0.0,
        };
        let weights: Vec<f64> = moves.iter().map(weight).collect();
        let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        weights.into_iter().map(move |weight| weight / total)
    };
    // Half the time it plays safe, and half the time it pushes to a bid that is just likely.
    let safe = weights(|chance| chance.powi(6));
    let bold = weights(|chance| chance.powi(4) * (1.02 - chance));
    // It challenges a bid that looks unlikely, and also one that leaves it no likely raise.
    let truth = auction.bid().map_or(1.0, |bid| auction.chance(hand, bid));
    let chance = |mv: &Move| if let Move::Bid(bid) = *mv { auction.chance(hand, bid) } else { 0.0 };
    let room = moves.iter().map(chance).fold(0.0, f64::max);
    let raises =
        if truth == 1.0 { 1.0 } else { 1.0 / (1.0 + ((0.4 - (2.0 * truth + room) / 3.0) / 0.07).exp()) };
    let mut policy: Vec<f64> = safe.zip(bold).map(|(safe, bold)| raises * (safe + bold) / 2.0).collect();
    policy[0] += (1.0 - policy.iter().sum::<f64>()).max(0.0);
    policy
}

impl Casual {
    /// The casual opponent of `seat`.
    pub fn new(round: &Round, seat: usize) -> Casual {
        let block = |(id, spot): (usize, &crate::round::Spot)| {
            if spot.mover == seat || spot.moves.is_empty() {
                return Vec::new();
            }
            let classes = round.movers(id);
            let mut block = vec![Lane::ZERO; spot.moves.len() * classes.width()];
            for (class, hand) in classes.examples().enumerate() {
                let policy = policy(&spot.auction, &spot.moves, &round.hands[spot.mover][hand].0);
                for (row, chance) in block.chunks_exact_mut(classes.width()).zip(policy) {
                    *rows::at(row, class) = chance as f32;
                }
            }
            block
        };
        Casual { policies: round.spots.iter().enumerate().map(block).collect(), share: 0.25 }
    }

    /// Plays through `seat`'s tree ahead of an epoch. It stores its common moves, joins the opponent's
    /// average, and leaves at each leaf what `seat` wins from it there.
    pub fn join(&self, round: &Round, seat: usize, tree: &mut Node<Training>, total_weight: f32) {
        let walk = Walk { casual: self, round, seat, total_weight };
        walk.visit(tree, round.spots[ROOT].space, &round.priors[1 - seat], 1.0);
    }
}

struct Walk<'a> {
    casual: &'a Casual,
    round: &'a Round,
    seat: usize,
    total_weight: f32,
}

impl Walk<'_> {
    /// `reach` is the casual player's, and `presence` is how often the seat itself plays to `node`.
    fn visit(&self, node: &mut Node<Training>, space: usize, reach: &[Lane], presence: f32) {
        let round = self.round;
        let spot = &self.round.spots[node.spot];
        node.extra.casual = rows::total(reach) > COMMON / 10.0;
        node.extra.winnings = Vec::new();
        if !node.extra.casual {
            return;
        }
        let merged = round.merged(1 - self.seat, space, spot.space, reach);
        if spot.mover != self.seat && !spot.next.is_empty() {
            self.play(node, &merged, presence);
        } else {
            for index in 0..node.children.len() {
                let presence = rows::total(node.row(index)) / self.total_weight;
                self.visit(&mut node.children[index], spot.space, &merged, presence);
            }
        }
        if node.is_leaf() {
            let mut winnings = vec![Lane::ZERO; round.classes(space, self.seat).width()];
            let mut values = winnings.clone();
            round.show_down(self.seat, spot.default_ending, space, reach, &mut values);
            rows::add(&mut winnings, &values, self.casual.share);
            node.extra.winnings = winnings;
        }
    }

    fn play(&self, node: &mut Node<Training>, reach: &[Lane], presence: f32) {
        let round = self.round;
        let spot = &self.round.spots[node.spot];
        let width = reach.len();
        let mut moves = self.casual.policies[node.spot].clone();
        // Its rarer moves count as the first stored one: a challenge, or the pool of low openings.
        let mut stored = vec![Lane::ZERO; (spot.next.len() + 1) * width];
        for (&to, row) in spot.next.iter().zip(moves.chunks_exact_mut(width)) {
            rows::multiply(row, reach);
            let is_bid = round.spots[to].auction.bid() != spot.auction.bid();
            if is_bid && rows::total(row) * presence > COMMON && !node.pools(round, to) {
                node.add_path(round, &[to]);
            }
            rows::add(&mut stored[node.position(to).unwrap_or(0) * width..][..width], row, 1.0);
        }
        rows::add(&mut node.weights, &stored, self.casual.share * super::EPOCH_WEIGHT);
        for (child, reach) in node.children.iter_mut().zip(stored.chunks_exact(width)) {
            self.visit(child, spot.space, reach, presence);
        }
    }
}
