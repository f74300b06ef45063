//! Trains one seat's strategy against an opponent who is free to do anything.
//!
//! Each seat has a tree of its own, in which its bids are held above a [`floor`] and the opponent's
//! are not. An epoch is some iterations of [`regret`] minimisation, then a [`prune`], an exact best
//! response for each player, and [`grow`]th where those responses leave the tree.

mod casual;
mod floor;
mod grow;
mod prune;
mod regret;

use crate::response::{Responder, best_response};
use crate::round::Round;
use crate::rows::{self, Lane};
use crate::solve::Learner;
use crate::tree::Node;
use casual::Casual;
use floor::Floor;
use grow::Expansion;
use prune::{Pruner, Size};
use regret::Traversal;

/// What the average keeps of itself from one epoch to the next. The tree keeps changing, so a short
/// memory beats the usual average over the whole run.
const AVERAGE_DISCOUNT: f32 = 0.65;

/// About what one epoch adds to the average.
const EPOCH_WEIGHT: f32 = (1.0 + AVERAGE_DISCOUNT) / 2.0;

/// How much the seat's own new moves count beside the opponent's. They are judged against an opponent
/// who has no answer yet, which flatters them.
const OWN_PRIORITY: f32 = 0.3;

/// An epoch adds the best new moves until they cover this share of what all would gain.
const GROWTH_SHARE: f32 = 0.85;

/// The floor is lowered when the gap above it is down to this share of the exploitability.
const SETTLED: f64 = 0.35;

/// How many epochs a tree goes on improving after it runs out of room.
const FULL_EPOCHS: u32 = 20;

/// How many epochs a solved strategy trains against the casual player.
const RESTRICTED_EPOCHS: u32 = 60;

/// What a node holds only while it is trained.
#[derive(Default)]
pub struct Training {
    policy: Vec<Lane>,
    regrets: Vec<Lane>,
    visits: f32,
    epochs: u32,
    /// Whether the casual player comes here.
    casual: bool,
    /// At a leaf, what the tree's owner wins from the casual player.
    winnings: Vec<Lane>,
}

pub struct Trainer<'a> {
    round: &'a Round,
    seat: usize,
    tree: Node<Training>,
    floor: Floor,
    size: Size,
    /// The most bytes that this seat may use.
    memory: usize,
    threaded: bool,
    epoch_length: u32,
    epoch_done: u32,
    /// The weight of all iterations in the average.
    total_weight: f32,
    /// The exploitability within the game above the floor.
    gap: f64,
    /// The best strategy so far, and what a best response earns against it.
    best: (Node, f64),
    /// In how many epochs the tree had no room to grow.
    full_epochs: u32,
    work: u64,
    iterations: u64,
}

impl<'a> Trainer<'a> {
    pub fn new(round: &'a Round, seat: usize, memory: usize, threaded: bool) -> Self {
        let (floor, tree) = Floor::new(round, seat);
        let best = (snapshot(round, seat, &tree), best_response(round, &tree, seat, false).0);
        Trainer {
            round,
            seat,
            tree,
            floor,
            size: Size::default(),
            memory,
            threaded,
            epoch_length: 1,
            epoch_done: 0,
            total_weight: 0.0,
            gap: 1.0,
            best,
            full_epochs: 0,
            work: 0,
            iterations: 0,
        }
    }

    /// Trains on against as much of the [`casual`] player as keeps the loss within `most`.
    pub fn train_restricted_response(&mut self, most: f64) {
        let allowance = most - self.best.1;
        let mut casual = Casual::new(self.round, self.seat);
        self.epoch_length = 25;
        self.epoch_done = 0;
        for _ in 0..RESTRICTED_EPOCHS {
            casual.join(self.round, self.seat, &mut self.tree, self.total_weight);
            while !self.iterate() {}
            self.prune(allowance);
            let (loss, expansions) = self.respond();
            if loss <= most {
                self.keep(loss);
            }
            self.grow(expansions);
            casual.share = (casual.share * if loss <= most { 1.06 } else { 0.93 }).min(1.0);
        }
    }

    /// Runs one iteration, and says whether it was the last of its epoch.
    fn iterate(&mut self) -> bool {
        self.iterations += 1;
        self.epoch_done += 1;
        let length = self.epoch_length as f32;
        let weight = (AVERAGE_DISCOUNT + (1.0 - AVERAGE_DISCOUNT) * self.epoch_done as f32 / length) / length;
        self.total_weight += weight;
        for seat in 0..2 {
            let traversal = Traversal { round: self.round, seat, weight, meets_casual: seat == self.seat };
            self.work += traversal.run(&mut self.tree);
        }
        self.epoch_done %= self.epoch_length;
        self.epoch_done == 0
    }

    /// Makes the average, which loses `loss`, the best strategy.
    fn keep(&mut self, loss: f64) {
        // The old copy goes first, so that there are never two.
        self.best.0 = Node::default();
        self.best = (snapshot(self.round, self.seat, &self.tree), loss);
    }

    fn prune(&mut self, precision: f64) {
        let precision = precision.clamp(1e-7, 0.1) as f32;
        self.total_weight *= AVERAGE_DISCOUNT;
        let pruner = Pruner {
            round: self.round,
            decay: AVERAGE_DISCOUNT,
            least_share: 0.02 * precision,
            least_weight: 0.001 * precision * self.total_weight,
            threaded: self.threaded,
        };
        self.size = pruner.visit(&mut self.tree, [true; 2]);
    }

    /// What the average strategy loses, and the moves that each player's best response lacks.
    fn respond(&mut self) -> (f64, Vec<Expansion>) {
        let round = self.round;
        let seat = self.seat;
        let (lost, deviations) = best_response(round, &self.tree, seat, true);
        let mut expansions = grow::expansions(round, 1 - seat, deviations, 1.0);
        let may_leave = |_, to| self.floor.allows(to);
        let (won, deviations) =
            Responder { round, seat, may_leave, finds_deviations: true }.earnings(&self.tree);
        expansions.extend(grow::expansions(round, seat, deviations, OWN_PRIORITY));
        self.work += 12 * (self.size.lanes + 4 * self.size.nodes) as u64;
        self.gap = (lost + won) / 2.0;
        (lost, expansions)
    }

    fn grow(&mut self, mut expansions: Vec<Expansion>) {
        expansions.sort_by(|a, b| b.gain.total_cmp(&a.gain));
        expansions.truncate(20 + self.size.nodes / 5);
        let mut wanted = GROWTH_SHARE * expansions.iter().map(|expansion| expansion.gain).sum::<f32>();
        for expansion in expansions {
            if wanted < 0.0 {
                break;
            }
            wanted -= expansion.gain;
            self.size.nodes += 2;
            self.size.lanes += 2 * self.round.widest();
            if self.bytes() > self.memory {
                self.full_epochs += 1;
                break;
            }
            self.tree.add_path(self.round, &expansion.path);
        }
    }

    /// The most memory that an epoch needs: three blocks for training, and as much again for the best
    /// strategy, the best responses and the allocator.
    fn bytes(&self) -> usize {
        self.size.lanes * 6 * size_of::<Lane>() + self.size.nodes * 4 * size_of::<Node<Training>>()
    }
}

impl Learner for Trainer<'_> {
    fn step(&mut self, exploitability: f64) {
        if self.iterate() {
            self.prune(self.gap.min(exploitability));
            let (loss, expansions) = self.respond();
            if loss < self.best.1 {
                self.keep(loss);
            }
            self.grow(expansions);
            if self.gap < SETTLED * exploitability {
                self.floor.lower();
            }
            // A finer result needs a longer average.
            self.epoch_length = (1.5 / self.gap.max(1e-7).sqrt()).clamp(8.0, 500.0) as u32;
        }
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn iterations(&self) -> u64 {
        self.iterations
    }

    fn nodes(&self) -> usize {
        self.size.nodes
    }

    fn is_out_of_memory(&self) -> bool {
        self.full_epochs >= FULL_EPOCHS
    }

    fn loss(&self, _: usize) -> f64 {
        self.best.1
    }

    fn take_best(&mut self, _: usize) -> Node {
        std::mem::take(&mut self.best.0)
    }
}

/// A copy of `seat`'s average strategy, without the opponent's or the moves that it never makes.
fn snapshot(round: &Round, seat: usize, node: &Node<Training>) -> Node {
    let mut copy = Node::leaf(node.spot);
    for (index, child) in node.children.iter().enumerate() {
        if round.spots[node.spot].mover == seat {
            if index > 0 && !rows::any(node.row(index)) {
                continue;
            }
            copy.weights.extend_from_slice(node.row(index));
        }
        copy.children.push(snapshot(round, seat, child));
    }
    copy.weights.shrink_to_fit();
    copy
}
