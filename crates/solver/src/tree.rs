//! The stored part of one seat's strategy: a tree of bid sequences.
//!
//! The tree is tiny beside the game, yet it defines a whole strategy. Wherever it stops, its owner
//! makes the default move, which is to challenge. The one exception is the [pool](Node::pools).

use crate::round::{ROOT, Round};
use crate::rows::Lane;

/// A bid sequence. `T` is what training keeps beside the strategy.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node<T = ()> {
    pub spot: usize,
    pub children: Vec<Node<T>>,
    /// A row for each child: how often each class of the mover's hands goes there, in any scale.
    pub weights: Vec<Lane>,
    /// Whether the children are big enough to be worth a thread each.
    pub heavy: bool,
    pub extra: T,
}

impl<T: Default> Node<T> {
    pub fn leaf(spot: usize) -> Self {
        Node { spot, ..Node::default() }
    }
}

impl<T> Node<T> {
    pub fn is_leaf(&self) -> bool {
        self.children.is_empty()
    }

    pub fn position(&self, spot: usize) -> Option<usize> {
        self.children.iter().position(|child| child.spot == spot)
    }

    /// The weights of the child at `index`.
    pub fn row(&self, index: usize) -> &[Lane] {
        let width = self.weights.len() / self.children.len();
        &self.weights[index * width..][..width]
    }

    /// Whether a leaf would play the same.
    pub fn only_defaults(&self, round: &Round) -> bool {
        matches!(&self.children[..], [only] if only.is_leaf() && only.spot == round.spots[self.spot].next[0])
    }

    pub fn count(&self) -> usize {
        1 + self.children.iter().map(Node::count).sum::<usize>()
    }

    /// Whether the second player, whose tree this is, answers the unstored `opening` just as it
    /// answers the first stored one.
    ///
    /// A very low opening is as good as a pass, and there are many of them. One answer serves them
    /// all, so long as it never challenges and each of its raises is legal after `opening` too.
    pub fn pools(&self, round: &Round, opening: usize) -> bool {
        let legal = |raise: &Node<T>| round.spots[opening].next.contains(&raise.spot);
        self.spot == ROOT
            && self.children.first().is_some_and(|pass| !pass.is_leaf() && pass.children.iter().all(legal))
    }
}
