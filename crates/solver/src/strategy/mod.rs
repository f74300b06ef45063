//! A finished strategy for both seats, and what can be done with one.

mod export;
mod file;
mod habits;
mod position;
mod rounding;

pub use file::{FileError, Header};
pub use habits::{Habits, Tendency};
pub use position::Position;

use crate::{Duel, response::exploit, round::Round, tree::Node};

/// How both seats play a round, with its exact exploitability.
pub struct Strategy {
    duel: Duel,
    round: Round,
    trees: [Node; 2],
    /// What a best response earns against each seat.
    losses: [f64; 2],
}

impl Strategy {
    /// Rounds `trees` to multiples of `1 / steps`, and measures the result.
    pub(crate) fn new(duel: Duel, round: Round, trees: &[Node; 2], steps: u32) -> Strategy {
        let trees = [0, 1].map(|seat| rounding::rounded(&round, seat, &trees[seat], steps));
        Strategy { duel, round, trees, losses: [0.0; 2] }.measured()
    }

    /// The same strategy, with its figures worked out afresh by a best response in each seat.
    pub fn measured(self) -> Strategy {
        Strategy { losses: [0, 1].map(|seat| exploit(&self.round, &self.trees[seat], seat, false).0), ..self }
    }

    /// A coarser strategy that makes a smaller file: each probability is a multiple of `1 / steps`.
    pub fn rounded(&self, steps: u32) -> Strategy {
        Strategy::new(self.duel, Round::new(self.duel.auction()), &self.trees, steps.max(1))
    }

    /// The round that it plays.
    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// The opener's value under perfect play, to within the exploitability.
    pub fn value(&self) -> f64 {
        value(self.losses)
    }

    /// The mean of what an exact best response gains in each seat: half of NashConv.
    pub fn exploitability(&self) -> f64 {
        ((self.losses[0] + self.losses[1]) / 2.0).max(0.0)
    }

    /// The bid sequences stored, for both seats together.
    pub fn nodes(&self) -> usize {
        self.trees.iter().map(Node::count).sum()
    }
}

/// The middle of what the opener can be sure of and what it can be held to.
fn value(losses: [f64; 2]) -> f64 {
    (losses[1] - losses[0]) / 2.0
}
