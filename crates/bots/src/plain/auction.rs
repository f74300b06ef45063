use liars_rules::{Auction, Bid, Hand, Move, View, auction::Showdown};

use super::{Style, Values};
use crate::stakes::{Stakes, blend, over_counts, stakes_follow_count};

/// The chance that a raise is not the one that gets challenged.
const ESCAPE: f64 = 0.25;
/// A bid likelier than this puts no pressure on anyone, and is valued a little lower for it.
const SAFE: f64 = 0.85;

pub fn values(style: &Style, view: &View, auction: &Auction, stakes: &Stakes, moves: &[Move]) -> Values {
    let me = auction.turn();
    let next = auction.after(auction.turn());
    let faces = auction.biddable();
    let columns = |hand: &Hand| faces.iter().map(|&face| auction.chances(hand, face)).collect::<Vec<_>>();
    let own = columns(&view.hand);
    let blind = columns(&Hand::EMPTY);
    let chance = |columns: &[Vec<f64>], Bid { quantity, face }: Bid| {
        let column = faces.iter().position(|&biddable| biddable == face).map(|at| &columns[at]);
        column.and_then(|column| column.get(usize::from(quantity))).copied().unwrap_or(0.0)
    };
    // A bidder is credited with up to half a die more than chance would give them.
    let credited = |bid: Bid| {
        let named = auction.bid().is_some_and(|standing| standing.plain().face == bid.plain().face)
            && auction.bidder() != Some(me);
        let plain = chance(&own, bid);
        let lower = Bid { quantity: bid.quantity.saturating_sub(1), ..bid };
        if named && plain > 0.0 { blend(style.trust / 2.0, chance(&own, lower), plain) } else { plain }
    };
    let stake = stakes.call(me, Move::Liar, next, me, false);
    let by_count = stakes_follow_count(auction);
    let challenged = |bid: Bid, holds: f64, odds: &dyn Fn(Bid) -> f64| {
        let end = Showdown { bid, bidder: me, caller: next, exact: false };
        let held = auction.count(&view.hand, bid.face);
        let won = stake * f64::from(auction.payoff(&end, bid.quantity, held));
        let surplus = |total: u8| {
            let plain = if total < bid.quantity { -1.0 } else { won };
            stakes.value(me, &auction.verdict(&end, total, held.min(total))) - plain
        };
        // A bid with dice to spare is seldom challenged, so what it would win by is left out.
        let surplus = if by_count {
            over_counts(bid.quantity, |quantity| odds(Bid { quantity, ..bid }), surplus)
        } else {
            0.0
        };
        blend(holds, won, -1.0) + surplus
    };
    let raise = |bid: Bid, odds: &dyn Fn(Bid) -> f64| {
        let chance = odds(bid);
        let value = challenged(bid, chance.min(SAFE - (chance - SAFE) / 2.0), odds);
        if auction.bidder() == Some(me) { value } else { blend(ESCAPE, 0.0, value) }
    };
    let call = |call: Move, bid: Bid| {
        let bidder = auction.bidder().unwrap_or(me);
        let value = |is_right| stakes.call(me, call, me, bidder, is_right);
        let higher = Bid { quantity: bid.quantity + 1, ..bid };
        match call {
            Move::Count => challenged(bid, chance(&own, bid), &|bid| chance(&own, bid)),
            Move::Exact => blend(credited(bid) - credited(higher), value(true), value(false)),
            _ if by_count => {
                let end = Showdown { bid, bidder, caller: me, exact: false };
                let value = |total: u8| stakes.value(me, &auction.verdict(&end, total, total.min(1)));
                over_counts(auction.ceiling(), |quantity| credited(Bid { quantity, ..bid }), value)
            }
            _ => blend(credited(bid), value(false), value(true)),
        }
    };
    let lowest = |bid: Bid| {
        auction.raises().any(|(face, quantities)| Bid { quantity: *quantities.start(), face } == bid)
    };
    let mut values = Values { honest: Vec::new(), bluffs: Vec::new() };
    for &mv in moves {
        match (mv, auction.bid()) {
            (Move::Bid(bid), Some(_)) if style.timid && !lowest(bid) => {}
            (Move::Bid(bid), _) => {
                values.honest.push((mv, raise(bid, &credited)));
                if chance(&own, bid) > 0.0 && auction.bidder() != Some(me) {
                    values.bluffs.push((mv, raise(bid, &|bid| chance(&blind, bid))));
                }
            }
            (_, standing) => values.honest.extend(standing.map(|bid| (mv, call(mv, bid)))),
        }
    }
    values
}
