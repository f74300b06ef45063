//! A finished strategy for both seats, and what can be done with one.

mod export;
mod file;
mod position;
mod rounding;
mod statistics;

pub use file::FileError;
#[cfg(feature = "built-in")]
pub use file::Header;
pub use position::Position;
pub use statistics::{Statistics, Tendency};

use crate::{Duel, response::best_response, round::Round, tree::Node};

/// How both seats play a round, with its exact exploitability.
pub struct Strategy {
    duel: Duel,
    round: Round,
    trees: [Node; 2],
    /// What a best response earns against each seat.
    losses: [f64; 2],
    value: f64,
}

impl Strategy {
    /// Rounds `trees` to multiples of `1 / steps`, and measures the result.
    pub(crate) fn new(duel: Duel, round: Round, trees: &[Node; 2], steps: u32) -> Strategy {
        let trees = [0, 1].map(|seat| rounding::rounded(&round, seat, &trees[seat], steps));
        let losses = [0, 1].map(|seat| best_response(&round, &trees[seat], seat, false).0);
        Strategy { duel, round, trees, losses, value: value(losses) }
    }

    /// Takes the round's value from another strategy, as far as this one's own bounds allow.
    pub(crate) fn with_value(self, value: f64) -> Strategy {
        Strategy { value: value.max(-self.losses[0]).min(self.losses[1]), ..self }
    }

    /// The strategy with each probability a multiple of `1 / steps`, and its exploitability measured
    /// afresh. Fewer steps make a smaller file.
    pub fn rounded(&self, steps: u32) -> Strategy {
        let round = Round::new(self.duel.auction());
        Strategy::new(self.duel, round, &self.trees, steps.clamp(1, 1 << 24)).with_value(self.value)
    }

    /// The round that it plays.
    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// The opener's value under perfect play, to within the exploitability of the run that found it.
    pub fn value(&self) -> f64 {
        self.value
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
pub fn value(losses: [f64; 2]) -> f64 {
    (losses[1] - losses[0]) / 2.0
}
