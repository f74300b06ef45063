//! Liar's Dice.

mod about;

use about::*;
use liars_words::say;

use crate::{
    About, Auction, Conflict, Ending, Game, Hand, Move, Noun, Pieces, Round, Rules, Scoring, Seat, Selection,
    Standing, Verdict,
    auction::{Raise, Terms},
};

pub const GAME: &dyn Game = &Dice;

struct Dice;

/// The terms of an ordinary round.
#[inline(always)]
fn terms(rules: &Rules) -> Terms {
    let sides = rules.get(SIDES) as u8;
    Terms {
        raise: rules.get(RAISE),
        wild: match rules.get(WILD) {
            Wild::Ones => Some(1),
            Wild::Top => Some(sides),
            Wild::None => None,
        },
        wild_bids: rules.get(WILD_BIDS),
        exact: rules.get(EXACT) != Exact::Off,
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
                reason: say!("because-wild-bids-move"),
            }),
            _ => Ok(()),
        }
    }

    fn scoring(&self, rules: &Rules) -> Scoring {
        Scoring {
            unit: Noun::Die,
            start: rules.get(DICE).into(),
            ending: Ending::LastOneIn,
            drinks: if rules.get(DRINKS) { 3 } else { 0 },
        }
    }

    fn round(&self, rules: &Rules, standing: &Standing) -> Round {
        let mut terms = terms(rules);
        terms.sum = rules.get(ENDGAME) == Endgame::Sum && standing.scores().iter().sum::<i64>() == 2;
        terms.palifico = standing.palifico_due;
        if terms.sum || terms.palifico {
            terms.wild = None;
            terms.exact = false;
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
        standing.palifico_due = false;
        if verdict.call == Move::Exact && verdict.caller_won {
            standing.opener = verdict.caller;
            if rules.get(EXACT) == Exact::Calza {
                let dice = &mut standing.scores[verdict.caller];
                *dice = (*dice + 1).min(rules.get(DICE).into());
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
            standing.palifico_due = rules.get(PALIFICO) && standing.players_in() >= 3;
        }
    }
}
