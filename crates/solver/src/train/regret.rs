//! Counterfactual regret minimisation over the stored tree, for all hands at once.

use super::Training;
use crate::round::{ROOT, Round};
use crate::rows::{self, Lane, with_scratch};
use crate::threads::fan_out;
use crate::tree::Node;

/// What visiting a node costs beyond its rows, in lanes.
const VISIT_COST: u64 = 4;

/// One walk of the tree. It improves `seat`'s policy and adds the opponent's to their average.
pub struct Traversal<'a> {
    pub round: &'a Round,
    pub seat: usize,
    /// The weight of this iteration in the average.
    pub weight: f32,
    /// Whether the opponent is in part the [casual](super::casual) player.
    pub meets_casual: bool,
}

impl Traversal<'_> {
    /// Returns the work done, in lanes.
    pub fn run(&self, tree: &mut Node<Training>) -> u64 {
        let priors = &self.round.priors;
        let space = self.round.spots[ROOT].space;
        with_scratch(priors[self.seat].len(), |values| {
            self.visit(tree, space, &priors[1 - self.seat], values)
        })
    }

    fn visit(&self, node: &mut Node<Training>, space: usize, reach: &[Lane], values: &mut [Lane]) -> u64 {
        let spot = &self.round.spots[node.spot];
        let cost = VISIT_COST + (reach.len() + values.len()) as u64;
        if node.is_leaf() {
            self.round.show_down(self.seat, spot.default_ending, space, reach, values);
            if self.meets_casual && node.extra.casual {
                rows::add(values, &node.extra.winnings, 1.0);
            }
            return cost;
        }
        cost + self.round.narrow(self.seat, space, spot.space, reach, values, |reach, values| {
            if spot.mover == self.seat {
                self.improve(node, spot.space, reach, values)
            } else {
                self.follow(node, spot.space, reach, values)
            }
        })
    }

    fn improve(&self, node: &mut Node<Training>, space: usize, reach: &[Lane], values: &mut [Lane]) -> u64 {
        let mut work = 0;
        with_scratch(node.weights.len(), |block| {
            fan_out(
                node.heavy,
                node.children.iter_mut().zip(block.chunks_exact_mut(values.len())),
                |(child, values)| self.visit(child, space, reach, values),
                |done| work += done,
            );
            // Each node keeps its own clock, so a young one soon forgets its first guesses. The discount is
            // that of Discounted CFR, with α = 3/2.
            let Training { policy, regrets, visits, .. } = &mut node.extra;
            *visits += 1.0;
            let age = *visits * visits.sqrt();
            rows::match_regrets(block, policy, regrets, age / (age + 1.0), values);
        });
        work
    }

    fn follow(&self, node: &mut Node<Training>, space: usize, reach: &[Lane], values: &mut [Lane]) -> u64 {
        let mut work = 0;
        with_scratch(node.children.len() * (reach.len() + values.len()), |scratch| {
            let (reaches, block) = scratch.split_at_mut(node.weights.len());
            rows::play(reach, &node.extra.policy, self.weight, &mut node.weights, reaches);
            let rows = reaches.chunks_exact(reach.len()).zip(block.chunks_exact_mut(values.len()));
            let visit = |(child, (reach, values)): (&mut Node<Training>, (_, &mut [Lane]))| {
                if rows::any(reach) || (self.meets_casual && child.extra.casual) {
                    return self.visit(child, space, reach, values);
                }
                values.fill(Lane::ZERO);
                0
            };
            fan_out(node.heavy, node.children.iter_mut().zip(rows), visit, |done| work += done);
            rows::sum_rows(block, values);
        });
        work
    }
}
