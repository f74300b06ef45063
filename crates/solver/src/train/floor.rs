//! The bids that a seat allows itself.
//!
//! Each safer bid roughly doubles the tree and is seldom worth much. So a seat starts with the bids
//! that are likely to be false, and admits one more whenever it has made the most of those.

use liars_rules::{Bid, Hand, Move};

use super::Training;
use crate::round::{ROOT, Round, Spot};
use crate::tree::Node;

/// A seat starts with the bids that are at most this likely to be true.
const BOLD: f64 = 0.45;

pub struct Floor {
    /// By spot: whether the seat may move there.
    allowed: Vec<bool>,
    /// The spots still to be admitted, a bid at a time, the next one last.
    waiting: Vec<Vec<usize>>,
}

impl Floor {
    /// The floor for `seat`, and the smallest tree that respects it.
    pub fn new(round: &Round, seat: usize) -> (Floor, Node<Training>) {
        let bids = bids_by_chance(round);
        let bold = bids.iter().filter(|&&(_, chance)| chance <= BOLD).count();
        let mut waiting: Vec<Vec<usize>> =
            bids.iter().skip(bold).rev().map(|&(bid, _)| made(round, bid)).collect();

        let mut tree = Node::leaf(ROOT);
        let mut first = &mut tree;
        if seat == 1 && !waiting.is_empty() {
            // The opening that leaves the most room stands for all that it pools. It may be
            // challenged only when there are no others.
            let openings = round.spots[ROOT].next.iter().rev();
            let pass = *openings.max_by_key(|&&spot| round.spots[spot].next.len()).expect("a bid opens");
            let calls = round.spots[pass].moves.iter().zip(&round.spots[pass].next);
            waiting[0].extend(calls.filter(|(call, _)| !matches!(call, Move::Bid(_))).map(|(_, &spot)| spot));
            first.add_move(round, pass);
            first = &mut first.children[0];
        }
        let mut allowed = vec![true; round.spots.len()];
        waiting.iter().flatten().for_each(|&spot| allowed[spot] = false);
        let mut floor = Floor { allowed, waiting };
        loop {
            if let Some(&to) = round.spots[first.spot].next.iter().find(|&&to| floor.allows(to)) {
                first.add_move(round, to);
                return (floor, tree);
            }
            floor.lower();
        }
    }

    pub fn allows(&self, spot: usize) -> bool {
        self.allowed[spot]
    }

    pub fn lower(&mut self) {
        for spot in self.waiting.pop().unwrap_or_default() {
            self.allowed[spot] = true;
        }
    }
}

/// Every bid and its chance of being true, the least likely first. Among equals, the highest is first.
fn bids_by_chance(round: &Round) -> Vec<(Bid, f64)> {
    let auction = &round.spots[ROOT].auction;
    let mut bids = Vec::new();
    for &face in auction.biddable().iter().rev() {
        let chances = auction.chances(&Hand::EMPTY, face);
        bids.extend(
            (1..=auction.ceiling())
                .rev()
                .map(|quantity| (Bid { quantity, face }, chances[usize::from(quantity)])),
        );
    }
    bids.sort_by(|a, b| a.1.total_cmp(&b.1));
    bids
}

/// The spots in which `bid` has just been made.
fn made(round: &Round, bid: Bid) -> Vec<usize> {
    let is_fresh = |spot: &Spot| spot.auction.bid() == Some(bid) && spot.moves.contains(&Move::Liar);
    (0..round.spots.len()).filter(|&spot| is_fresh(&round.spots[spot])).collect()
}
