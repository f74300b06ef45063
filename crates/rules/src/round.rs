use liars_words::{Message, Value, messages};

use crate::{
    Auction, Cup, Hand, Move, Refusal, Seat, auction::OutOfTurn, cup::Stage, phrase::Phrase, text::quote,
};

/// The public state of a round, of either kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Round {
    /// Bids on everyone's hidden hands.
    Auction(Auction),
    /// Claims about one passed cup.
    Cup(Cup),
}

messages! {
    /// A round with rules of its own. Its message says what is different, in a line.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Special {
        /// No wilds, no exact call, and one face throughout.
        Palifico => "notice-palifico",
        /// The same, but a player with one die may change the face.
        LoosePalifico => "notice-loose-palifico",
        /// Bids are on the sum of the last two dice.
        Sum => "notice-sum",
    }
}

impl Round {
    /// Who moves next.
    #[inline]
    pub fn turn(&self) -> Seat {
        match self {
            Round::Auction(auction) => auction.turn(),
            Round::Cup(cup) => cup.turn(),
        }
    }

    /// The bid or claim to beat, and who made it.
    pub fn to_beat(&self) -> Option<crate::Step> {
        let (seat, mv) = match self {
            Round::Auction(auction) => (auction.bidder()?, Move::Bid(auction.bid()?)),
            Round::Cup(cup) => (cup.claimant()?, Move::Claim(cup.claim()?)),
        };
        Some(crate::Step { seat, mv })
    }

    /// The faces that can be rolled, from the lowest rank to the highest.
    #[inline]
    pub fn faces(&self) -> &[u8] {
        match self {
            Round::Auction(auction) => &auction.terms().faces,
            Round::Cup(_) => &Cup::FACES,
        }
    }

    /// The face that is wild now.
    pub fn wild(&self) -> Option<u8> {
        match self {
            Round::Auction(auction) => auction.wild(),
            Round::Cup(_) => None,
        }
    }

    /// What is different about this round, if anything is.
    pub fn special(&self) -> Option<Special> {
        match self {
            Round::Auction(auction) => auction.terms().special(),
            Round::Cup(_) => None,
        }
    }

    /// Every legal move of the player on turn, who sees `hand`.
    pub fn moves(&self, hand: &Hand) -> Vec<Move> {
        match self {
            Round::Auction(auction) => auction.moves(),
            Round::Cup(cup) => cup.moves(hand),
        }
    }

    /// The calls that `seat` may make although it is not on turn.
    pub fn interruptions(&self, seat: Seat) -> &'static [Move] {
        match self {
            Round::Auction(auction) => auction.interruptions(seat),
            Round::Cup(_) => &[],
        }
    }

    /// Says why `seat`, which is not on turn, cannot make this move.
    pub(crate) fn check_interruption(&self, seat: Seat, mv: Move) -> Result<(), Refusal> {
        let Round::Auction(auction) = self else { return Err(Refusal::OutOfTurn) };
        let need_not_wait = match auction.terms().out_of_turn {
            OutOfTurn::Off => false,
            OutOfTurn::Exact => mv == Move::Exact,
            OutOfTurn::All => matches!(mv, Move::Exact | Move::Liar),
        };
        match () {
            _ if auction.interruptions(seat).contains(&mv) => Ok(()),
            _ if need_not_wait && auction.bidder() == Some(seat) => Err(Refusal::OwnBid),
            _ if need_not_wait => auction.check(mv).and(Err(Refusal::OutOfTurn)),
            _ => Err(Refusal::OutOfTurn),
        }
    }

    /// Says why the player on turn, who sees `hand`, cannot make this move.
    #[inline]
    pub fn check(&self, mv: Move, hand: &Hand) -> Result<(), Refusal> {
        match self {
            Round::Auction(auction) => auction.check(mv),
            Round::Cup(cup) => cup.check(mv, hand),
        }
    }

    /// Reads a move as people type it, for a player who sees `hand`. It may yet be illegal.
    pub fn read_move(&self, text: &str, hand: &Hand) -> Result<Move, Refusal> {
        let read = |phrase: Phrase| match (self, phrase.call()) {
            (Round::Cup(cup), Some(Move::Roll)) if cup.stage() == Stage::Reroll => cup.read(&phrase, hand),
            (_, Some(call)) => Some(Ok(call)),
            (Round::Auction(auction), None) => auction.read(phrase),
            (Round::Cup(cup), None) => cup.read(&phrase, hand),
        };
        Phrase::new(text).and_then(read).unwrap_or_else(|| {
            Err(Refusal::Unreadable { text: quote(text), examples: self.examples(hand).into() })
        })
    }

    /// One legal move of each sort, in words.
    fn examples(&self, hand: &Hand) -> Value {
        let mut moves = self.moves(hand);
        moves.dedup_by_key(|mv| std::mem::discriminant(mv));
        Message::or(moves.iter().map(|mv| quote(&mv.words())))
    }
}
