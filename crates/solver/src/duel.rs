//! Which round to solve.

use std::fmt;

use liars_rules::{
    Auction, Hand, Noun, Referee, Round, Rules,
    auction::{Terms, WildBids},
};

/// One round of bidding between two players. Seat 0 opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duel {
    rules: Rules,
    auction: Auction,
}

/// Why there is no such round to solve.
#[derive(Debug, thiserror::Error)]
pub enum DuelError {
    /// The game is played with a cup.
    #[error(
        "{0} cannot be solved: the solver needs hands that stay fixed through a round, and here the cup \
         is thrown again as it is passed."
    )]
    Cup(String),
    /// What a hand adds to a bid depends on more than the bid's face.
    #[error(
        "Rounds with wild-bids={0} cannot be solved: the solver needs each face to count the same way \
         throughout, and here a bid can switch the wilds off."
    )]
    ChangingWilds(&'static str),
    /// A showdown can cost more than a player has.
    #[error(
        "Rounds with loss=margin cannot be solved: what a loss of several dice is worth depends on the \
         rounds after it."
    )]
    Margin,
    /// A hand is empty, or larger than the rules deal.
    #[error("A player cannot hold {} under these rules, which deal {dealt} each.", noun.count(wanted))]
    HandSize {
        /// What a hand is made of.
        noun: Noun,
        /// The size asked for.
        wanted: usize,
        /// The size that the rules deal.
        dealt: usize,
    },
}

impl Duel {
    /// The round in which the opener and the other player hold `sizes` dice, or else full hands.
    pub fn new(rules: Rules, sizes: Option<[usize; 2]>) -> Result<Duel, DuelError> {
        let mut referee = Referee::new(rules, 2, 0).expect("every game seats two");
        let auction = |referee: &Referee| match referee.round() {
            Round::Auction(auction) => Ok(*auction),
            Round::Cup(_) => Err(DuelError::Cup(rules.about().title().into())),
        };
        let full = auction(&referee)?;
        check_terms(full.terms())?;
        let dealt = full.hand_size(0);
        for (seat, wanted) in sizes.into_iter().flatten().enumerate() {
            if wanted > dealt || referee.roll(seat, Hand::unseen(wanted)).is_err() {
                return Err(DuelError::HandSize { noun: rules.about().pieces.noun(), wanted, dealt });
            }
        }
        Ok(Duel { rules, auction: auction(&referee)? })
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The round before its first bid.
    pub fn auction(&self) -> &Auction {
        &self.auction
    }

    /// The opener's hand size, then the other player's.
    pub fn sizes(&self) -> [usize; 2] {
        [0, 1].map(|seat| self.auction.hand_size(seat))
    }
}

/// Refuses a round whose value the solver would get wrong.
fn check_terms(terms: &Terms) -> Result<(), DuelError> {
    match terms.wild.map(|_| terms.wild_bids) {
        Some(WildBids::Ends) => Err(DuelError::ChangingWilds("ends")),
        Some(WildBids::Zhai) => Err(DuelError::ChangingWilds("zhai")),
        _ if terms.payout.is_some_and(|payout| payout.reads_count) => Err(DuelError::Margin),
        _ => Ok(()),
    }
}

/// "Liar's Dice (classic), 5 dice against 4".
impl fmt::Display for Duel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let about = self.rules.about();
        let [opener, other] = self.sizes();
        write!(f, "{} ({}), {} against {other}", about.title(), self.rules, about.pieces.noun().count(opener))
    }
}
