//! Liar's Poker.

mod about;

use about::{ABOUT, CHALLENGE, DIGITS, LENGTH, MULTIPLIERS, ORDER, REBID, ROUNDS, STAKE};

use crate::{About, Auction, Conflict, Game, Pieces, Round, Rules, Selection, Standing, Verdict, auction::Terms};

pub const GAME: &dyn Game = &Poker;

struct Poker;

fn all_challenge(rules: &Rules) -> bool {
    rules.at(CHALLENGE) == 1
}

fn terms(rules: &Rules) -> Terms {
    // The three orders start from 0, 1 and 2, and wrap round after 9.
    let digits = (0..rules.at(DIGITS)).map(|rank| ((rank + rules.at(ORDER)) % 10) as u8);
    Terms {
        all_challenge: all_challenge(rules),
        rebid: rules.at(REBID) == 1,
        multipliers: rules.at(MULTIPLIERS) == 1,
        ..Terms::plain(Pieces::Digits, digits.collect())
    }
}

impl Game for Poker {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn check(&self, rules: &Rules) -> Result<(), Conflict> {
        let needs_all = |option, reason| {
            Err(Conflict { chosen: Selection::new(option, "on"), needs: Selection::new("challenge", "all"), reason })
        };
        match terms(rules) {
            Terms { all_challenge: false, rebid: true, .. } => {
                needs_all("rebid", "a rebid answers a challenge by everyone")
            }
            Terms { all_challenge: false, multipliers: true, .. } => {
                needs_all("multipliers", "they scale what the bidder wins from everyone")
            }
            _ => Ok(()),
        }
    }

    fn starting_score(&self, _rules: &Rules) -> i64 {
        0
    }

    fn round_limit(&self, rules: &Rules) -> Option<u32> {
        Some(rules.at(ROUNDS) as u32)
    }

    fn round(&self, rules: &Rules, standing: &Standing) -> Round {
        let bills = std::iter::repeat_n(rules.at(LENGTH) as u8, standing.seats);
        Round::Auction(Auction::new(terms(rules), bills, standing.opener))
    }

    fn settle(&self, rules: &Rules, standing: &mut Standing, verdict: &Verdict) {
        let all = all_challenge(rules);
        let amount = rules.at(STAKE) as i64 * i64::from(verdict.stakes);
        let won = if verdict.caller_won { -amount } else { amount };
        let bidder = verdict.claimant;
        for challenger in (0..standing.seats).filter(|&seat| seat == verdict.caller || (all && seat != bidder)) {
            standing.scores[bidder] += won;
            standing.scores[challenger] -= won;
        }
        standing.opener = if all { bidder } else { verdict.loser() };
    }
}
