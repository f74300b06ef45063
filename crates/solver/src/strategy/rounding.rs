//! Turns a trained tree's weights into whole numbers, and drops what is then never played.

use crate::round::{ROOT, Round};
use crate::rows::{self, Lane};
use crate::tree::Node;

/// `seat`'s `tree`, with weights that add up to `steps` for each hand that gets there and 0 for the rest.
pub fn rounded(round: &Round, seat: usize, tree: &Node, steps: u32) -> Node {
    Rounding { round, seat, steps }.visit(tree, round.spots[ROOT].space, &round.priors[seat])
}

struct Rounding<'a> {
    round: &'a Round,
    seat: usize,
    steps: u32,
}

impl Rounding<'_> {
    /// `present` is positive for the classes that get to `node`.
    fn visit(&self, node: &Node, space: usize, present: &[Lane]) -> Node {
        let mut copy = Node::leaf(node.spot);
        if node.is_leaf() {
            return copy;
        }
        let spot = &self.round.spots[node.spot];
        let present = self.round.merged(self.seat, space, spot.space, present);
        if spot.mover != self.seat {
            let answers = node.children.iter().map(|child| self.visit(child, spot.space, &present));
            copy.children = answers.filter(|answer| !answer.is_leaf()).collect();
            return copy;
        }
        let weights = self.apportion(node, &present);
        for (child, row) in node.children.iter().zip(weights.chunks_exact(present.len())) {
            if rows::any(row) {
                copy.children.push(self.visit(child, spot.space, row));
                copy.weights.extend_from_slice(row);
            }
        }
        if copy.only_defaults(self.round) { Node::leaf(node.spot) } else { copy }
    }

    /// Shares out the steps by largest remainder.
    fn apportion(&self, node: &Node, present: &[Lane]) -> Vec<Lane> {
        let mut weights = node.weights.clone();
        rows::divide(&vec![Lane::splat(1.0); present.len()], &node.weights, &mut weights);
        let stride = present.len() * rows::WIDTH;
        let steps = f64::from(self.steps);
        let mut remainders = Vec::new();
        for class in 0..stride {
            let column = (0..node.children.len()).map(|child| child * stride + class);
            if rows::get(present, class) == 0.0 {
                column.for_each(|index| *rows::at(&mut weights, index) = 0.0);
                continue;
            }
            let total: f64 = column.clone().map(|index| f64::from(rows::get(&weights, index))).sum();
            let mut left = self.steps;
            remainders.clear();
            for index in column {
                let share = f64::from(rows::get(&weights, index)) / total * steps;
                *rows::at(&mut weights, index) = share as u32 as f32;
                left -= share as u32;
                remainders.push((share - f64::from(share as u32), index));
            }
            if left > 0 {
                remainders.sort_by(|a, b| b.0.total_cmp(&a.0));
                remainders
                    .iter()
                    .take(left as usize)
                    .for_each(|&(_, index)| *rows::at(&mut weights, index) += 1.0);
            }
        }
        weights
    }
}
