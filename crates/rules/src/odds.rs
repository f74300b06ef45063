use crate::{Auction, Bid, Hand, Move, Refusal, Round, Rules, Standing};

/// The chances of bids or claims away from any game, for people at a real table.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    round: Round,
    hand: Hand,
}

impl Odds {
    /// The odds for someone who holds `hand`, with `total` dice or digits in play, their own included.
    ///
    /// In a cup game `total` means nothing, and `hand` is the dice kept while the rest are thrown. A whole
    /// cup that can be rerolled stands for its best reroll.
    pub fn new(rules: &Rules, hand: Hand, total: usize) -> Result<Odds, Refusal> {
        let game = rules.game();
        let noun = rules.about().pieces.noun();
        let mut round =
            game.round(rules, &Standing::new(2, if total == 2 && hand.len() < 2 { 1 } else { 2 }, 0));
        if let Some(&face) = hand.known().iter().find(|face| !round.faces().contains(face)) {
            return Err(Refusal::NoSuchFace {
                face: face.into(),
                faces: round.faces().iter().copied().collect(),
            });
        }
        match &mut round {
            Round::Auction(auction) => {
                // Where hands never shrink, one of another length is a slip.
                let mut standing = Standing::new(2, rules.scoring().start, 0);
                if !hand.is_empty()
                    && !game.start_short(rules, &mut standing, 0, hand.len())
                    && hand.len() != auction.hand_size(0)
                {
                    return Err(Refusal::HandSize { noun, count: auction.hand_size(0), found: hand.len() });
                }
                let min = hand.len().max(2);
                let max = Hand::MAX * rules.about().players.end();
                if !(min..=max).contains(&total) {
                    return Err(Refusal::Total { noun, min, max });
                }
                *auction = Auction::new(*auction.terms(), [1, total as u8 - 1], 0);
            }
            Round::Cup(cup) if hand.len() > cup.ladder().dice() => {
                return Err(Refusal::HandSize { noun, count: cup.ladder().dice(), found: hand.len() });
            }
            Round::Cup(_) => {}
        }
        Ok(Odds { round, hand })
    }

    /// The hand that the odds are for.
    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// The round that the odds are for.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Reads a bid or claim as people type it.
    pub fn read(&self, text: &str) -> Result<Move, Refusal> {
        match (self.round.read_move(text, &self.hand)?, &self.round) {
            (mv @ Move::Bid(_), Round::Auction(auction)) => match auction.check(mv) {
                Ok(()) | Err(Refusal::WildOpening { .. } | Refusal::BelowMinimum { .. }) => Ok(mv),
                Err(refusal) => Err(refusal),
            },
            (mv @ Move::Claim(_), _) => Ok(mv),
            _ => Err(Refusal::NoOdds),
        }
    }

    /// The chance that a bid or claim is true; 0 for any other move.
    pub fn chance(&self, mv: Move) -> f64 {
        match (&self.round, mv) {
            (Round::Auction(auction), Move::Bid(bid)) => auction.chance(&self.hand, bid),
            (Round::Cup(cup), Move::Claim(claim)) => cup.ladder().chance(&self.best_kept(mv), claim),
            _ => 0.0,
        }
    }

    /// The dice to keep for the best chance of a claim, as many as will do.
    pub fn best_kept(&self, mv: Move) -> Hand {
        let known = self.hand.known();
        match (&self.round, mv) {
            (Round::Cup(cup), Move::Claim(claim))
                if cup.terms().rerolls && known.len() == cup.ladder().dice() =>
            {
                let chances = known.parts().into_iter().map(|kept| (cup.ladder().chance(&kept, claim), kept));
                chances.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(known, |(_, kept)| kept)
            }
            _ => known,
        }
    }

    /// Every bid, face by face, or every claim, with its chance.
    pub fn table(&self) -> Vec<(Move, f64)> {
        match &self.round {
            Round::Auction(auction) => {
                let lowest = if auction.terms().sum { 2 } else { 1 };
                let column = |&face: &u8| {
                    let chances = (0..).zip(auction.chances(&self.hand, face)).skip(lowest);
                    chances.map(move |(quantity, chance)| (Move::Bid(Bid { quantity, face }), chance))
                };
                auction.biddable().iter().flat_map(column).collect()
            }
            Round::Cup(cup) => {
                cup.ladder().claims().map(Move::Claim).map(|mv| (mv, self.chance(mv))).collect()
            }
        }
    }
}
