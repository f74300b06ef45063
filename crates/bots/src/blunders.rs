//! The blunders that no bot but `random` makes.

use liars_rules::{Auction, Cup, Hand, Move, Round, View, cup::Stage};

use crate::{
    cups::{Guess, Tables},
    stakes::has_skunk,
};

/// The legal moves, less those that the player can see are wrong: challenging what is certain, letting the
/// impossible pass, and throwing away a cup that already beats the claim.
pub fn sensible_moves(view: &View) -> Vec<Move> {
    let legal = view.legal();
    let sensible: Vec<Move> = match &view.round {
        Round::Auction(auction) => match auction.bid().filter(|_| auction.bidder() != view.seat) {
            Some(bid) => {
                let chance =
                    or_skunk(auction, auction.count(&view.hand, bid.face), auction.chance(&view.hand, bid));
                // A hand that holds more than the bid shows an exact call to be wrong.
                let exact = || auction.chance_exact(&view.hand, bid) > 0.0;
                legal
                    .iter()
                    .copied()
                    .filter(|&mv| is_sensible_answer(mv, chance) && (mv != Move::Exact || exact()))
                    .collect()
            }
            None => return legal,
        },
        Round::Cup(cup) => {
            let chance = match cup.claim() {
                Some(claim) if cup.stage() == Stage::Answer => Guess::possible(view).chance(claim.rung()),
                _ => 0.5,
            };
            legal
                .iter()
                .copied()
                .filter(|&mv| is_sensible_answer(mv, chance) && !spoils(cup, &view.hand, mv))
                .collect()
        }
    };
    if sensible.is_empty() { legal } else { sensible }
}

/// A bid's `chance`, kept above 0 while a skunk could win it: the player has `held` none of its face.
pub fn or_skunk(auction: &Auction, held: u8, chance: f64) -> f64 {
    if held == 0 && has_skunk(auction) { chance.max(f64::EPSILON) } else { chance }
}

/// Whether `mv` is a sane answer to a bid or claim with this chance of being true.
pub fn is_sensible_answer(mv: Move, chance: f64) -> bool {
    if mv == Move::Liar { chance < 1.0 } else { chance > 0.0 }
}

/// Whether `mv` risks the worth of a cup that is seen to beat the claim.
pub fn spoils(cup: &Cup, seen: &Hand, mv: Move) -> bool {
    let kept = match mv {
        Move::Reroll(dice) => seen.without(&dice).unwrap_or_default(),
        Move::Roll => Hand::EMPTY,
        _ => return false,
    };
    let tables = Tables::of(cup.ladder());
    let worth = cup.ladder().worth(seen).filter(|&worth| Some(worth) > cup.claim());
    worth.is_some_and(|worth| tables.kept(&kept).chance(worth.rung()) < 1.0)
}
