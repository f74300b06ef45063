//! Liar's Dice.

mod about;

use about::{ABOUT, DICE, DRINKS, ENDGAME, EXACT, PALIFICO, RAISE, SIDES, WILD, WILD_BIDS};

use crate::{
    About, Auction, Conflict, Game, Hand, Move, Pieces, Round, Rules, Seat, Selection, Standing, Verdict,
    auction::{Raise, Terms, WildBids},
};

pub const GAME: &dyn Game = &Dice;

struct Dice;

#[derive(Clone, Copy, PartialEq)]
enum Exact {
    Off,
    SpotOn,
    Calza,
}

fn exact(rules: &Rules) -> Exact {
    [Exact::Off, Exact::SpotOn, Exact::Calza][rules.at(EXACT)]
}

/// The terms of an ordinary round.
#[inline(always)]
fn terms(rules: &Rules) -> Terms {
    let sides = rules.at(SIDES) as u8;
    Terms {
        raise: [Raise::Climb, Raise::AnyFace, Raise::AnyQuantity][rules.at(RAISE)],
        wild: [Some(1), Some(sides), None][rules.at(WILD)],
        wild_bids: [WildBids::Off, WildBids::Plain, WildBids::Half][rules.at(WILD_BIDS)],
        exact: exact(rules) != Exact::Off,
        ..Terms::plain(Pieces::Dice, Hand::of_die(sides))
    }
}

impl Game for Dice {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn check(&self, rules: &Rules) -> Result<(), Conflict> {
        let terms = terms(rules);
        match terms.halved_face() {
            Some(_) if terms.raise != Raise::AnyFace => Err(Conflict {
                chosen: Selection::new("wild-bids", "half"),
                needs: Selection::new("raise", "any-face"),
                reason: "bids move onto the wild face and off it again",
            }),
            _ => Ok(()),
        }
    }

    fn starting_score(&self, rules: &Rules) -> i64 {
        rules.at(DICE) as i64
    }

    fn drinks(&self, rules: &Rules) -> u32 {
        3 * rules.at(DRINKS) as u32
    }

    fn round(&self, rules: &Rules, standing: &Standing) -> Round {
        let mut terms = terms(rules);
        terms.sum = rules.at(ENDGAME) == 0 && standing.scores().iter().sum::<i64>() == 2;
        terms.palifico = standing.special;
        if terms.sum || terms.palifico {
            (terms.wild, terms.exact) = (None, false);
        }
        Round::Auction(Auction::new(terms, standing.scores().iter().map(|&dice| dice as u8), standing.opener))
    }

    fn start_short(&self, standing: &mut Standing, seat: Seat, len: usize) -> bool {
        standing.scores[seat] = len as i64;
        if len == 1 {
            standing.been_last.insert(seat);
        }
        true
    }

    fn settle(&self, rules: &Rules, standing: &mut Standing, verdict: &Verdict) {
        standing.special = false;
        if verdict.call == Move::Exact && verdict.caller_won {
            standing.opener = verdict.caller;
            if exact(rules) == Exact::Calza {
                let dice = &mut standing.scores[verdict.caller];
                *dice = (*dice + 1).min(self.starting_score(rules));
            } else {
                let others = standing.seats_in.iter().filter(|&seat| seat != verdict.caller);
                others.for_each(|seat| standing.charge(seat, 1));
            }
            return;
        }
        let loser = verdict.loser();
        standing.charge(loser, 1);
        standing.opener = loser;
        if standing.scores[loser] == 1 && !standing.been_last.contains(loser) {
            standing.been_last.insert(loser);
            standing.special = rules.at(PALIFICO) == 1 && standing.players_in() >= 3;
        }
    }
}
