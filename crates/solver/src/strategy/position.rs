//! A strategy at one point of a round.

use liars_rules::{Auction, Hand, Move};

use super::Strategy;
use crate::Duel;
use crate::response::Responder;
use crate::round::{ROOT, Spot};
use crate::rows::{self, Lane};
use crate::tree::Node;

/// A point in a round, as a [`Strategy`] sees it. Hands can be given in any order.
#[derive(Clone)]
pub struct Position<'a> {
    strategy: &'a Strategy,
    spot: usize,
    /// Where play is in each seat's tree; `None` once it has left.
    nodes: [Option<&'a Node>; 2],
    /// For each seat and hand, the chance of being dealt it and then making that seat's moves so far.
    reach: [Vec<f64>; 2],
}

impl Strategy {
    /// The position before the first bid.
    pub fn start(&self) -> Position<'_> {
        let reach =
            self.round.hands.each_ref().map(|hands| hands.iter().map(|&(_, chance)| chance).collect());
        Position { strategy: self, spot: ROOT, nodes: self.trees.each_ref().map(Some), reach }
    }

    /// The position after `history`; `None` if a move is illegal or ends the round.
    pub fn after(&self, history: impl IntoIterator<Item = Move>) -> Option<Position<'_>> {
        history.into_iter().try_fold(self.start(), |position, mv| position.after(mv))
    }
}

impl<'a> Position<'a> {
    /// The round that it is in.
    pub fn duel(&self) -> &'a Duel {
        self.strategy.duel()
    }

    /// The public state. Seat 0 is the opener.
    pub fn auction(&self) -> &'a Auction {
        &self.spot().auction
    }

    /// The position after `mv`; `None` if it is illegal or ends the round.
    pub fn after(&self, mv: Move) -> Option<Position<'a>> {
        let Spot { mover, moves, next, .. } = self.spot();
        let to = next[moves.iter().position(|&legal| legal == mv)?];
        if self.strategy.round.spots[to].next.is_empty() {
            return None;
        }
        let mut reach = self.reach.clone();
        for (hand, reach) in reach[*mover].iter_mut().enumerate().filter(|(_, reach)| **reach > 0.0) {
            *reach *= self.policy(hand).find(|&(spot, _)| spot == to).map_or(0.0, |(_, chance)| chance);
        }
        Some(Position {
            strategy: self.strategy,
            spot: to,
            nodes: [0, 1].map(|seat| self.child(seat, to)),
            reach,
        })
    }

    /// What the player on turn does with `hand`: each move that it makes, with its probability.
    ///
    /// Every move by the opponent has an answer. `None` means that the hand does not fit the round, or
    /// that the strategy would not have made this player's earlier moves with it.
    pub fn moves(&self, hand: &Hand) -> Option<Vec<(Move, f64)>> {
        let Spot { mover, moves, next, .. } = self.spot();
        let hand = self.index(hand).filter(|&hand| self.reach[*mover][hand] > 0.0)?;
        let mut played: Vec<(usize, f64)> = (self.policy(hand).filter(|&(_, chance)| chance > 0.0))
            .filter_map(|(to, chance)| Some((next.iter().position(|&spot| spot == to)?, chance)))
            .collect();
        played.sort_by_key(|&(index, _)| index);
        Some(played.into_iter().map(|(index, chance)| (moves[index], chance)).collect())
    }

    /// [`moves`](Self::moves), for a player who has something else to fall back on.
    ///
    /// A strategy answers a move that no good opponent makes with whatever is enough to punish it on
    /// average, and that can be to challenge a bid that its own hand makes true. This gives `None`
    /// there. Any other play does at least as well, so the exploitability still holds.
    pub fn advice(&self, hand: &Hand) -> Option<Vec<(Move, f64)>> {
        let mut moves = self.moves(hand)?;
        let auction = self.auction();
        if auction.bid().is_some_and(|bid| auction.chance(hand, bid) == 1.0) {
            moves.retain(|&(mv, _)| mv != Move::Liar);
            let total: f64 = moves.iter().map(|&(_, chance)| chance).sum();
            moves.iter_mut().for_each(|(_, chance)| *chance /= total);
        }
        (!moves.is_empty()).then_some(moves)
    }

    /// The hands that `seat` can hold here if it follows the strategy, with their probabilities. `None`
    /// if the strategy never makes that seat's moves.
    pub fn hands(&self, seat: usize) -> Option<Vec<(Hand, f64)>> {
        let total = Some(self.likelihood(seat)).filter(|&total| total > 0.0)?;
        let hands = self.strategy.round.hands[seat].iter().zip(&self.reach[seat]);
        Some(
            hands
                .filter(|(_, reach)| **reach > 0.0)
                .map(|(&(hand, _), reach)| (hand, reach / total))
                .collect(),
        )
    }

    /// The [`hands`](Self::hands) of the player who is not on turn.
    pub fn opponent_hands(&self) -> Option<Vec<(Hand, f64)>> {
        self.hands(1 - self.spot().mover)
    }

    /// The chance that the strategy makes all of `seat`'s moves so far.
    pub fn likelihood(&self, seat: usize) -> f64 {
        self.reach[seat].iter().sum()
    }

    /// What each legal move is worth to the player on turn, who holds `hand` and goes on perfectly,
    /// against an opponent who follows the strategy. `None` if the hand does not fit the round, or the
    /// strategy never makes the opponent's moves. The calls come first, and then the bids.
    pub fn move_values(&self, hand: &Hand) -> Option<Vec<(Move, f64)>> {
        let round = &self.strategy.round;
        let Spot { mover: seat, moves, next, space, .. } = self.spot();
        let own = round.classes(*space, *seat);
        let other = 1 - seat;
        let class = own.of(self.index(hand)?);
        let total = Some(self.likelihood(other)).filter(|&total| total > 0.0)?;
        let reach = round.classes(*space, other).gather(self.reach[other].iter().map(|reach| reach / total));
        let responder = Responder { round, seat: *seat, may_leave: |_, _| true, finds_deviations: false };
        let mut values = vec![Lane::ZERO; own.width()];
        let mut last: Option<&Node> = None;
        let value = |(&mv, &to): (&Move, &usize)| {
            let child = self.child(other, to);
            // Pooled openings share a node, which is walked once for a run of them.
            if !child.zip(last).is_some_and(|(child, last)| std::ptr::eq(child, last)) {
                responder.visit(child.unwrap_or(&Node::leaf(to)), *space, &reach, &mut values);
            }
            last = child;
            (mv, f64::from(rows::get(&values, class)))
        };
        Some(moves.iter().zip(next).map(value).collect())
    }

    /// Whether `seat` has nothing stored from here on, and so makes default moves.
    pub(super) fn has_left(&self, seat: usize) -> bool {
        self.nodes[seat].is_none_or(Node::is_leaf)
    }

    fn spot(&self) -> &'a Spot {
        &self.strategy.round.spots[self.spot]
    }

    fn index(&self, hand: &Hand) -> Option<usize> {
        self.strategy.round.hands[self.spot().mover]
            .binary_search_by_key(&hand.sorted(), |&(hand, _)| hand)
            .ok()
    }

    /// Where `seat`'s tree goes on a move to the spot `to`.
    fn child(&self, seat: usize, to: usize) -> Option<&'a Node> {
        let node = self.nodes[seat]?;
        let pooled = || (seat == 1 && node.pools(&self.strategy.round, to)).then_some(0);
        Some(&node.children[node.position(to).or_else(pooled)?])
    }

    /// The spots that the mover goes to with the hand at `index`, and their probabilities.
    fn policy(&self, index: usize) -> impl Iterator<Item = (usize, f64)> {
        let spot = self.spot();
        let node = self.nodes[spot.mover].filter(|node| !node.is_leaf());
        let stored = node.map(|node| {
            let class = self.strategy.round.movers(node.spot).of(index);
            let weight = move |child| f64::from(rows::get(node.row(child), class));
            let total: f64 = (0..node.children.len()).map(weight).sum();
            let chance = move |child| if total > 0.0 { weight(child) / total } else { f64::from(child == 0) };
            node.children.iter().enumerate().map(move |(child, to)| (to.spot, chance(child)))
        });
        stored.into_iter().flatten().chain(node.is_none().then_some((spot.next[0], 1.0)))
    }
}
