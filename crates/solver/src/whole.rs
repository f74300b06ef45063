//! Discounted CFR on the whole tree, for rounds with one die or digit each.
//!
//! With so few hands a row is too short to pay for a visit to its node. So this goes spot by spot, and
//! runs through all the bid sequences that lead to each. Every array has a cell for each sequence, and what
//! describes a move is kept with the sequence that it makes.

use std::ops::Range;

use fearless_simd::{Level, dispatch, f32x8, prelude::*};

use crate::round::{ROOT, Round};
use crate::rows::{Lane, TINY};
use crate::solve::Learner;
use crate::tree::Node;

/// With more sequences than this, a growing tree is faster.
const MOST_SEQUENCES: usize = 1 << 15;

const HANDS: usize = 8;

/// A number for each hand.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Cell([f32; HANDS]);

impl Cell {
    fn cut_from(lane: &Lane) -> Cell {
        Cell(std::array::from_fn(|hand| lane.0[hand]))
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> f32x8<S> {
        f32x8::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    fn of<S: Simd>(vector: f32x8<S>) -> Cell {
        Cell(vector.to_array())
    }
}

/// Where a spot's sequences are in the arrays.
#[derive(Clone, Default)]
struct Block {
    at: Range<usize>,
    /// For each move, where the longer sequences start. They come in the same order. A spot with no choice
    /// left has no moves here, and counts as its showdown.
    moves: Vec<usize>,
}

pub struct Whole<'a> {
    round: &'a Round,
    /// The spots, each before all that it leads to.
    order: Vec<usize>,
    blocks: Vec<Block>,
    /// For each ending and seat, what its hands win against each of the opponent's.
    payoffs: Vec<[[Cell; HANDS]; 2]>,
    /// The opponent's reach on the way down, and then values on the way up.
    flow: Vec<Cell>,
    policy: Vec<Cell>,
    regrets: Vec<Cell>,
    average: Vec<Cell>,
    total_weight: f32,
    /// The average as a policy.
    trial: Vec<Cell>,
    /// The best policy so far, and what a best response earns against each seat.
    best: (Vec<Cell>, [f64; 2]),
    iterations: u64,
    target: f64,
    /// The iteration after which the average is next measured.
    due: u64,
}

impl<'a> Whole<'a> {
    /// `None` unless the round is small enough.
    pub fn new(round: &'a Round, target: f64) -> Option<Whole<'a>> {
        let space = round.spots[ROOT].space;
        if (0..2).any(|seat| round.classes(space, seat).len() > HANDS) {
            return None;
        }
        let (order, blocks, total) = lay_out(round)?;
        let against = |ending, seat, other: usize| {
            let (mut reach, mut values) = ([Lane::ZERO], [Lane::ZERO]);
            reach[0].0[other] = 1.0;
            round.show_down(seat, ending, space, &reach, &mut values);
            Cell::cut_from(&values[0])
        };
        let payoffs = |ending| [0, 1].map(|seat| std::array::from_fn(|other| against(ending, seat, other)));
        let array = || vec![Cell::default(); total];
        let mut whole = Whole {
            round,
            order,
            payoffs: (0..round.endings.len()).map(payoffs).collect(),
            flow: array(),
            policy: array(),
            regrets: array(),
            average: array(),
            total_weight: 0.0,
            trial: array(),
            best: (array(), [f64::INFINITY; 2]),
            iterations: 0,
            target,
            due: 8,
            blocks,
        };
        for Block { at, moves } in &whole.blocks {
            let even = Cell([1.0 / moves.len() as f32; HANDS]);
            moves.iter().for_each(|&to| whole.policy[to..][..at.len()].fill(even));
        }
        whole.measure(0.0);
        Some(whole)
    }

    /// Fills `flow` with the reach of `seat`'s opponent, and then the showdowns' part with their values.
    #[inline(always)]
    fn descend<S: Simd>(&self, s: S, seat: usize, policy: &[Cell], flow: &mut [Cell]) {
        flow[0] = Cell::cut_from(&self.round.priors[1 - seat][0]);
        for &id in &self.order {
            let (spot, Block { at, moves }) = (&self.round.spots[id], &self.blocks[id]);
            let (earlier, later) = flow.split_at_mut(at.end);
            let here = &mut earlier[at.start..];
            for &to in moves {
                let onward = &mut later[to - at.end..][..at.len()];
                if spot.mover == seat {
                    onward.copy_from_slice(here);
                    continue;
                }
                for (onward, (reach, share)) in onward.iter_mut().zip(here.iter().zip(&policy[to..])) {
                    *onward = Cell::of(reach.load(s) * share.load(s));
                }
            }
            if moves.is_empty() {
                let payoffs = self.payoffs[spot.default_ending][seat];
                for cell in here {
                    let mut values = f32x8::splat(s, 0.0);
                    for (payoff, reach) in payoffs.iter().zip(cell.0) {
                        values = payoff.load(s).mul_add_precise(reach, values);
                    }
                    *cell = Cell::of(values);
                }
            }
        }
    }

    /// Improves `seat`'s policy, and adds the opponent's to their average.
    #[inline(always)]
    fn improve<S: Simd>(&mut self, s: S, seat: usize, weight: f32, discount: f32) {
        let mut flow = std::mem::take(&mut self.flow);
        self.descend(s, seat, &self.policy, &mut flow);
        let zero = f32x8::splat(s, 0.0);
        for &id in self.order.iter().rev().filter(|&&id| !self.blocks[id].moves.is_empty()) {
            let Block { at, moves } = &self.blocks[id];
            let (earlier, later) = flow.split_at_mut(at.end);
            let (here, after) = (&mut earlier[at.start..], |to: usize| &later[to - at.end..]);
            if self.round.spots[id].mover != seat {
                for &to in moves {
                    for (sum, (reach, share)) in
                        self.average[to..].iter_mut().zip(here.iter().zip(&self.policy[to..]))
                    {
                        *sum = Cell::of(sum.load(s) + reach.load(s) * share.load(s) * weight);
                    }
                }
                here.copy_from_slice(&after(moves[0])[..at.len()]);
                for &to in &moves[1..] {
                    for (value, after) in here.iter_mut().zip(after(to)) {
                        *value = Cell::of(value.load(s) + after.load(s));
                    }
                }
                continue;
            }
            here.fill(Cell::default());
            for &to in moves {
                for (value, (after, share)) in here.iter_mut().zip(after(to).iter().zip(&self.policy[to..])) {
                    *value = Cell::of(value.load(s) + after.load(s) * share.load(s));
                }
            }
            // The trial is idle, and lends its room. With no regrets, a hand plays every move evenly.
            let sums = &mut self.trial[..at.len()];
            sums.fill(Cell::default());
            for &to in moves {
                let regrets = self.regrets[to..].iter_mut().zip(&mut *sums);
                for ((regret, sum), (after, value)) in regrets.zip(after(to).iter().zip(&*here)) {
                    let total = regret.load(s) + after.load(s) - value.load(s);
                    let kept = total.simd_gt(0.0).select(total * discount, total * 0.5);
                    *regret = Cell::of(kept.abs().simd_gt(TINY).select(kept, zero));
                    *sum = Cell::of(sum.load(s) + kept.max(TINY));
                }
            }
            for sum in &mut *sums {
                *sum = Cell::of(f32x8::splat(s, 1.0) / sum.load(s));
            }
            for &to in moves {
                for (policy, (regret, scale)) in
                    self.policy[to..].iter_mut().zip(self.regrets[to..].iter().zip(&*sums))
                {
                    let share = regret.load(s).max(TINY) * scale.load(s);
                    // Products of smaller shares would be subnormal, which is slow.
                    *policy = Cell::of(share.simd_gt(1e-9).select(share, zero));
                }
            }
        }
        self.flow = flow;
    }

    /// Tries the average, less the sequences that a hand plays to less often than `rarest`.
    fn measure(&mut self, rarest: f32) {
        let mut flow = std::mem::take(&mut self.flow);
        let losses = dispatch!(Level::new(), s => {
            let (zero, one) = (f32x8::splat(s, 0.0), f32x8::splat(s, 1.0));
            for (spot, Block { at, moves }) in self.round.spots.iter().zip(&self.blocks) {
                let least = Cell::cut_from(&self.round.priors[spot.mover][0]).load(s) * (rarest * self.total_weight);
                for index in (0..at.len()).take_while(|_| !moves.is_empty()) {
                    let mut sum = zero;
                    for to in moves {
                        let weight = self.average[to + index].load(s);
                        self.trial[to + index] = Cell::of(weight.simd_gt(least).select(weight, zero));
                        sum += self.trial[to + index].load(s);
                    }
                    let (played, scale) = (sum.simd_gt(TINY), one / sum);
                    for (nth, to) in moves.iter().enumerate() {
                        let default = if nth == 0 { one } else { zero };
                        self.trial[to + index] = Cell::of(played.select(self.trial[to + index].load(s) * scale, default));
                    }
                }
            }
            [self.exploit(s, 0, &mut flow), self.exploit(s, 1, &mut flow)]
        });
        self.flow = flow;
        if losses.iter().sum::<f64>() < self.best.1.iter().sum() {
            std::mem::swap(&mut self.best.0, &mut self.trial);
            self.best.1 = losses;
        }
    }

    /// What a best response earns against `owner`'s part of the trial.
    #[inline(always)]
    fn exploit<S: Simd>(&self, s: S, owner: usize, flow: &mut [Cell]) -> f64 {
        self.descend(s, 1 - owner, &self.trial, flow);
        for &id in self.order.iter().rev() {
            let (Block { at, moves }, chooses) = (&self.blocks[id], self.round.spots[id].mover != owner);
            let Some((first, rest)) = moves.split_first() else { continue };
            for (index, here) in at.clone().enumerate() {
                let mut value = flow[first + index].load(s);
                for to in rest {
                    value = if chooses {
                        value.max(flow[to + index].load(s))
                    } else {
                        value + flow[to + index].load(s)
                    };
                }
                flow[here] = Cell::of(value);
            }
        }
        let prior = Cell::cut_from(&self.round.priors[1 - owner][0]);
        (prior.load(s) * flow[0].load(s)).reduce_sum().into()
    }

    /// The part of `seat`'s best policy that it reaches from the sequence at `index` of `spot`.
    fn tree(&self, seat: usize, spot: usize, index: usize, present: &Lane) -> Node {
        let (mut node, own) = (Node::leaf(spot), self.round.spots[spot].mover == seat);
        for (&to, &start) in self.round.spots[spot].next.iter().zip(&self.blocks[spot].moves) {
            let (at, mut row) = (start + index, *present);
            if own {
                let shares = row.0.iter_mut().zip(self.best.0[at].0);
                shares.for_each(|(entry, share)| *entry = if *entry > 0.0 { share } else { 0.0 });
            }
            if row != Lane::ZERO {
                let child = self.tree(seat, to, at - self.blocks[to].at.start, &row);
                node.weights.extend(own.then_some(row));
                node.children.extend((own || !child.is_leaf()).then_some(child));
            }
        }
        if node.only_defaults(self.round) { Node::leaf(spot) } else { node }
    }
}

impl Learner for Whole<'_> {
    fn step(&mut self, exploitability: f64) {
        self.iterations += 1;
        let t = self.iterations as f32;
        let (weight, discount) = (t * t * t, t * t.sqrt() / (t * t.sqrt() + 1.0));
        self.total_weight += weight;
        dispatch!(Level::new(), s => for seat in 0..2 {
            self.improve(s, seat, weight, discount);
        });
        if self.iterations == self.due {
            self.measure(exploitability.min(0.01) as f32 * 0.3);
            // A measurement costs about an iteration, so they thin out while the target is far off.
            let distance = (self.loss(0) + self.loss(1)) / 2.0 / self.target;
            self.due += ((f64::from(t) * (distance.cbrt() - 1.0).clamp(0.03, 0.5)) as u64).clamp(4, 1000);
        }
    }

    fn work(&self) -> u64 {
        self.iterations * self.flow.len() as u64
    }

    fn iterations(&self) -> u64 {
        self.iterations
    }

    fn nodes(&self) -> usize {
        self.flow.len()
    }

    fn loss(&self, seat: usize) -> f64 {
        self.best.1[seat]
    }

    fn take_best(&mut self, seat: usize) -> Node {
        self.tree(seat, ROOT, 0, &self.round.priors[seat][0])
    }
}

/// The spots in order, their blocks, and the length of an array.
fn lay_out(round: &Round) -> Option<(Vec<usize>, Vec<Block>, usize)> {
    let next = |id: usize| match &round.spots[id] {
        spot if spot.open_endings.iter().all(|endings| endings.len() == 1) => &[][..],
        spot => &spot.next,
    };
    let mut parents = vec![0; round.spots.len()];
    (0..round.spots.len()).flat_map(next).for_each(|&to| parents[to] += 1);
    let (mut order, mut blocks) = (vec![ROOT], vec![Block::default(); round.spots.len()]);
    let (mut lengths, mut total) = (vec![0; round.spots.len()], 0);
    lengths[ROOT] = 1;
    let mut done = 0;
    while let Some(&id) = order.get(done) {
        done += 1;
        blocks[id].at = total..total + lengths[id];
        total = Some(blocks[id].at.end).filter(|&total| total <= MOST_SEQUENCES)?;
        for &to in next(id) {
            blocks[id].moves.push(lengths[to]);
            lengths[to] += lengths[id];
            parents[to] -= 1;
            order.extend((parents[to] == 0).then_some(to));
        }
    }
    for &id in &order {
        for (index, &to) in next(id).iter().enumerate() {
            blocks[id].moves[index] += blocks[to].at.start;
        }
    }
    Some((order, blocks, total))
}
