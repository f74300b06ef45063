//! A round's rules, worked out once into tables. Nothing else in the solver asks what is legal or who wins.

mod classes;
mod graph;

use std::borrow::Cow;

use liars_rules::{Auction, Hand, Move};

use crate::rows::{self, Lane, with_scratch};
pub use classes::Classes;

/// The spot before the first bid.
pub const ROOT: usize = 0;

/// The most faces that can be bid.
pub const FACES: usize = Hand::MAX;

pub struct Round {
    pub spots: Vec<Spot>,
    pub endings: Vec<Ending>,
    /// Each seat's hands in ascending order, with their probabilities.
    pub hands: [Vec<(Hand, f64)>; 2],
    /// The probability of each seat's classes at the root.
    pub priors: [Vec<Lane>; 2],
    /// For each set of faces that can still be bid, each seat's classes of hand.
    spaces: Vec<[Classes; 2]>,
}

/// A public state. Many bid sequences lead to each.
pub struct Spot {
    pub auction: Auction,
    pub mover: usize,
    /// The calls, then the bids from the lowest quantity up. The first is the default move, and a
    /// showdown has none.
    pub moves: Vec<Move>,
    /// The spot that each move leads to.
    pub next: Vec<usize>,
    pub space: usize,
    /// The ending if both players make default moves from here.
    pub default_ending: usize,
    /// The endings that each seat can bring about if the other makes default moves.
    pub open_endings: [Vec<usize>; 2],
}

/// A showdown.
pub struct Ending {
    /// The face counted, as an index into the biddable faces.
    pub face: usize,
    /// What a seat wins, by the other seat's count and then its own.
    pub payoffs: [Vec<Lane>; 2],
}

impl Round {
    pub fn new(auction: &Auction) -> Round {
        let hands = [0, 1].map(|seat| Hand::all(auction.hand_size(seat), &auction.terms().faces));
        let counts = hands.each_ref().map(|hands| classes::counts(auction, hands));
        let kinds = counts.each_ref().map(|counts| classes::kinds(counts));
        let graph::Graph { mut spots, endings, face_sets, .. } = graph::Graph::new(auction, kinds);
        let space = |&faces: &u16| counts.each_ref().map(|counts| Classes::new(counts, faces));
        let spaces: Vec<_> = face_sets.iter().map(space).collect();
        // Merging hands pays only where it shortens a row.
        let root = spots[ROOT].space;
        let widths = |space: usize| spaces[space].each_ref().map(Classes::width);
        spots.iter_mut().filter(|spot| widths(spot.space) == widths(root)).for_each(|spot| spot.space = root);
        let priors = [0, 1].map(|seat| {
            spaces[spots[ROOT].space][seat].gather(hands[seat].iter().map(|&(_, chance)| chance))
        });
        Round { spots, endings, hands, priors, spaces }
    }

    pub fn classes(&self, space: usize, seat: usize) -> &Classes {
        &self.spaces[space][seat]
    }

    /// The classes of the player who moves at `spot`.
    pub fn movers(&self, spot: usize) -> &Classes {
        self.classes(self.spots[spot].space, self.spots[spot].mover)
    }

    /// The lanes in the longest row.
    pub fn widest(&self) -> usize {
        self.priors[0].len().max(self.priors[1].len())
    }

    /// Writes what `ending` is worth to each of `seat`'s classes, given the opponent's `reach`.
    pub fn show_down(&self, seat: usize, ending: usize, space: usize, reach: &[Lane], values: &mut [Lane]) {
        let Ending { face, payoffs } = &self.endings[ending];
        let classes = &self.spaces[space];
        let by_count = rows::bucket(reach, &classes[1 - seat].counts[*face], payoffs[seat].len());
        rows::spread(&rows::blend(&payoffs[seat], &by_count), &classes[seat].counts[*face], values);
    }

    /// `seat`'s `reach`, moved from one space to a later, coarser one.
    pub fn merged<'a>(&self, seat: usize, from: usize, to: usize, reach: &'a [Lane]) -> Cow<'a, [Lane]> {
        if from == to {
            return Cow::Borrowed(reach);
        }
        let mut merged = vec![Lane::ZERO; self.classes(to, seat).width()];
        self.classes(from, seat).merge(self.classes(to, seat), reach, &mut merged);
        Cow::Owned(merged)
    }

    /// Has `work` turn the opponent's reach into `seat`'s values in the space `to`, when the caller's
    /// rows are in the space `from`.
    pub fn narrow<T>(
        &self,
        seat: usize,
        from: usize,
        to: usize,
        reach: &[Lane],
        values: &mut [Lane],
        work: impl FnOnce(&[Lane], &mut [Lane]) -> T,
    ) -> T {
        if from == to {
            return work(reach, values);
        }
        let from = &self.spaces[from];
        let to = &self.spaces[to];
        with_scratch(to[0].width() + to[1].width(), |scratch| {
            let (merged, narrow_values) = scratch.split_at_mut(to[1 - seat].width());
            from[1 - seat].merge(&to[1 - seat], reach, merged);
            let result = work(merged, narrow_values);
            from[seat].unmerge(&to[seat], narrow_values, values);
            result
        })
    }
}
