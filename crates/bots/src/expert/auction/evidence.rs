//! What one move says about the hand of the player who made it.

use liars_rules::{Bid, Move, Step};

use super::{PublicOdds, Reading, at_stake, size_features};
use crate::{
    expert::net::{LANES, Net, Pass, Shape},
    features::{centered, flag, log_odds, tamed},
};

/// The shape of the network that gives, for one face, the log-likelihood of a move for each count of it.
pub const READER: Shape = Shape { shared: 66, widths: &[19, 128, 64, LANES] };

/// How many of the reader's outputs, the last ones, say what sort of player made the move: whether they play
/// like the expert, ignore others' bids, never bluff, and bid as safely as they can.
pub const TRAITS: usize = 4;

/// No count is ever ruled out by a move, since anyone can bid anything.
const LEAST: f32 = 1e-3;

impl Reading {
    /// Catches up with `history`, the moves of the round so far.
    pub fn follow(&mut self, history: &[Step], reader: &Net) {
        let mut pass = Pass::default();
        for step in &history[self.moves..] {
            pass.clear();
            self.observe(step.mv, reader, &mut pass);
        }
    }

    /// Follows a move that does not end the round. It adds a row to `pass` for each biddable face.
    pub fn observe(&mut self, mv: Move, reader: &Net, pass: &mut Pass) {
        let me = self.auction.turn();
        let bid = at_stake(&self.auction, mv);
        let size = self.auction.hand_size(me);
        let named = self.rank(bid.face);
        let floor = self.auction.raises().nth(named).map_or(0, |(_, quantities)| *quantities.start());
        let jump = tamed(bid.quantity.saturating_sub(floor).into());
        let caution = log_odds(self.public_chances(bid).1);
        self.describe(mv, bid, jump, pass);

        let player = &mut self.players[me];
        let rows = reader.run(pass);
        player.traits = std::array::from_fn(|at| rows[named][LANES - TRAITS + at].tanh());
        for (rank, row) in rows.iter().enumerate() {
            let counts = player.belief.0.iter_mut().zip(&self.fair[size].0).zip(row);
            let update = |((chance, fair), likelihood): ((&mut [f32; _], &[f32; _]), &f32)| {
                chance[rank] = chance[rank].max(LEAST * fair[rank]) * likelihood.clamp(-8.0, 8.0).exp();
                chance[rank]
            };
            let sum: f32 = counts.map(update).sum();
            player.belief.0.iter_mut().for_each(|chance| chance[rank] /= sum);
        }
        let mean = player.belief.mean();
        player.excess = std::array::from_fn(|rank| mean[rank] - size as f32 * self.per_die[rank]);
        player.moves += 1.0;
        self.challengers += 1;
        if let Move::Bid(_) = mv {
            player.named[named] += 1.0;
            player.jump = jump;
            player.caution = caution;
            self.challengers = 0;
        }
        self.moves += 1;
        self.auction.apply(mv);
        self.odds = PublicOdds::new(&self.auction, &self.fair, &self.players);
    }

    fn describe(&self, mv: Move, bid: Bid, jump: f32, Pass { shared, inputs: rows, .. }: &mut Pass) {
        let auction = &self.auction;
        let me = self.auction.turn();
        let player = &self.players[me];
        let named = self.rank(bid.face);
        let (read, blind) = self.public_chances(bid);
        let standing =
            auction.bid().map(|standing| (self.rank(standing.face), self.public_chances(standing).0));
        let lowest = |(face, quantities): (u8, std::ops::RangeInclusive<u8>)| {
            quantities.min().map(|quantity| (quantity, self.public_chances(Bid { quantity, face })))
        };
        let open = auction.raises().filter(|(_, quantities)| !quantities.is_empty()).count();
        shared.extend(self.table);
        shared.extend(size_features(auction.hand_size(me)));
        shared.extend(player.profile.features());
        shared.extend(player.traits);
        shared.extend(self.odds.traits);
        shared.extend([
            flag(mv == Move::Liar),
            flag(standing.is_none()),
            flag(auction.bidder() == Some(me)),
            flag(standing.is_some_and(|(rank, _)| rank == named)),
            standing.map_or(0.0, |(_, chance)| log_odds(chance)),
            log_odds(read),
            centered(read),
            log_odds(blind),
            centered(blind),
            jump,
            flag(jump == 0.0),
            flag(usize::from(bid.quantity) <= auction.hand_size(me)),
            2.0 / f32::from(bid.quantity),
            open as f32 / 4.0,
            tamed(self.challengers as f32),
            tamed(player.moves),
            player.jump,
            player.caution,
            player.excess[named],
            tamed(self.odds.excess[named]),
            3.0 * self.per_die[named].min(0.6),
        ]);
        for (rank, raise) in auction.raises().enumerate() {
            let lowest = lowest(raise);
            rows.extend(self.face_features(rank));
            rows.extend([
                flag(rank == named),
                flag(rank > named),
                tamed(rank as f32 - named as f32),
                flag(standing.is_some_and(|(standing, _)| rank == standing)),
                flag(standing.is_some_and(|(standing, _)| rank < standing)),
                flag(lowest.is_some()),
                lowest.map_or(0.0, |(quantity, _)| tamed(f32::from(quantity) - f32::from(bid.quantity))),
                lowest.map_or(0.0, |(_, (read, _))| log_odds(read)),
                lowest.map_or(0.0, |(_, (_, blind))| log_odds(blind)),
                player.excess[rank],
                tamed(player.named[rank]),
                flag(player.named[rank] > 0.0),
                tamed(self.odds.excess[rank]),
                flag(auction.pays_extra_on(auction.biddable()[rank])),
            ]);
        }
    }
}
