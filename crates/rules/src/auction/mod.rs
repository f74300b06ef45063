//! The round that dice and poker share: rising bids on how many of a face the hidden hands hold.

mod count;
mod fault;
mod payout;
mod raises;
mod ranks;
mod read;
mod terms;

pub use payout::{Count, Payout};
pub use terms::{OutOfTurn, Raise, Terms, WildBids};

use crate::{Bid, Move, Refusal, Seat, Selection, standing::Seats};

/// The public state of a round of bidding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Auction {
    terms: Terms,
    /// The hand sizes, a byte for each seat.
    sizes: u128,
    total: u8,
    seats: Seats,
    turn: u8,
    bid: Option<Bid>,
    floors: raises::Floors,
    bidder: u8,
    /// Whether the standing bid is a rebid, which cannot be rebid again.
    rebid_spent: bool,
    /// Whether a bid on the wild face has ended the wilds.
    wilds_ended: bool,
}

/// The end of the bidding: the hands are to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Showdown {
    /// The bid to count.
    pub bid: Bid,
    /// Who made it.
    pub bidder: Seat,
    /// Who called it; when all must challenge, the last of them.
    pub caller: Seat,
    /// Whether the call was "exact" rather than "liar".
    pub exact: bool,
}

impl Auction {
    /// A round in which each seat holds that many dice or digits; a seat with none is out.
    #[inline]
    pub fn new(terms: Terms, hand_sizes: impl IntoIterator<Item = u8>, opener: Seat) -> Auction {
        let mut sizes = 0;
        let mut total = 0;
        let mut seats = Seats::NONE;
        for (seat, size) in hand_sizes.into_iter().enumerate().filter(|&(_, size)| size > 0) {
            sizes |= u128::from(size) << (8 * seat);
            total += size;
            seats.insert(seat);
        }
        let auction = Auction {
            terms,
            sizes,
            total,
            seats,
            turn: opener as u8,
            bid: None,
            floors: raises::Floors::default(),
            bidder: 0,
            rebid_spent: false,
            wilds_ended: false,
        };
        Auction { floors: auction.find_floors(), ..auction }
    }

    /// The rules of this round.
    #[inline]
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Who moves next.
    #[inline]
    pub fn turn(&self) -> Seat {
        self.turn.into()
    }

    /// The bid to beat.
    #[inline]
    pub fn bid(&self) -> Option<Bid> {
        self.bid
    }

    /// Who made the bid to beat.
    #[inline]
    pub fn bidder(&self) -> Option<Seat> {
        self.bid.map(|_| self.bidder.into())
    }

    /// Whether the standing bid is a rebid, so that the count follows at once if all challenge it.
    pub fn rebid_spent(&self) -> bool {
        self.rebid_spent
    }

    /// The face that is wild now.
    #[inline]
    pub fn wild(&self) -> Option<u8> {
        self.terms.wild.filter(|_| !self.wilds_ended)
    }

    /// Whether a bid on the wild face has ended the wilds.
    pub fn wilds_ended(&self) -> bool {
        self.wilds_ended
    }

    /// How many dice or digits `seat` holds.
    #[inline]
    pub fn hand_size(&self, seat: Seat) -> usize {
        usize::from((self.sizes >> (8 * seat)) as u8)
    }

    /// How many dice or digits are in play.
    #[inline]
    pub fn total(&self) -> usize {
        self.total.into()
    }

    /// The seats that are in this round.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.seats.iter()
    }

    /// The next seat in the round to the left of `seat`.
    #[inline]
    pub fn after(&self, seat: Seat) -> Seat {
        self.seats.after(seat)
    }

    /// The highest quantity that can be bid.
    #[inline]
    pub fn ceiling(&self) -> u8 {
        if self.terms.sum { self.total * self.terms.faces.len() as u8 } else { self.total }
    }

    /// The legal moves other than bids.
    #[inline]
    pub fn calls(&self) -> &'static [Move] {
        match self.bid {
            None => &[],
            Some(_) if self.turn == self.bidder => &[Move::Count],
            Some(_) if self.terms.exact => &[Move::Liar, Move::Exact],
            Some(_) => &[Move::Liar],
        }
    }

    /// The calls that `seat` may make although it is not on turn.
    pub fn interruptions(&self, seat: Seat) -> &'static [Move] {
        let may_call =
            self.seats.contains(seat) && seat != self.turn() && self.bidder().is_some_and(|it| it != seat);
        match self.terms.out_of_turn {
            OutOfTurn::All if may_call => self.calls(),
            OutOfTurn::Exact if may_call && self.terms.exact => &[Move::Exact],
            _ => &[],
        }
    }

    /// The round with `seat` on turn, as it is once that seat has made one of its
    /// [`interruptions`](Self::interruptions).
    pub fn interrupted_by(&self, seat: Seat) -> Auction {
        Auction { turn: seat as u8, ..*self }
    }

    /// Every legal move: the bids by quantity and then face, and then the calls.
    pub fn moves(&self) -> Vec<Move> {
        let raises: Vec<_> = self.raises().collect();
        let at = |quantity| {
            let allowed = raises.iter().filter(move |(_, quantities)| quantities.contains(&quantity));
            allowed.map(move |&(face, _)| Move::Bid(Bid { quantity, face }))
        };
        (1..=self.ceiling()).flat_map(at).chain(self.calls().iter().copied()).collect()
    }

    /// Says why the player on turn cannot make this move.
    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        match mv {
            Move::Bid(bid) => self.check_bid(bid),
            Move::Liar if matches!(self.calls(), [Move::Liar, ..]) => Ok(()),
            _ => self.check_call(mv),
        }
    }

    fn check_call(&self, mv: Move) -> Result<(), Refusal> {
        match mv {
            _ if self.calls().contains(&mv) => Ok(()),
            Move::Exact if self.terms.palifico => Err(Refusal::NoExactInPalifico),
            Move::Exact if self.terms.sum => Err(Refusal::NoExactOnSum),
            Move::Exact if self.terms.too_few_for_exact => {
                Err(Refusal::TooFewForExact { option: &Selection { option: "exact-players", value: "3" } })
            }
            Move::Exact if !self.terms.exact => Err(Refusal::NoExact),
            Move::Liar | Move::Exact if self.bid.is_none() => Err(Refusal::MustOpen),
            Move::Liar => Err(Refusal::CountOrRebid),
            Move::Count if self.terms.rebid => {
                Err(Refusal::NoCount { option: &Selection { option: "rebid", value: "on" } })
            }
            _ => Err(Refusal::NotInRules { text: mv.to_string() }),
        }
    }

    #[inline(always)]
    pub(crate) fn raise(&mut self, bid: Bid) {
        self.rebid_spent = self.bidder() == Some(self.turn());
        self.wilds_ended |= self.terms.wild_bid_as(WildBids::Ends) == Some(bid.face);
        self.bid = Some(bid);
        self.bidder = self.turn;
        self.turn = self.after(self.turn()) as u8;
        self.floors = self.find_floors();
    }

    /// Makes a move that [`check`](Self::check) allows. A showdown ends the round and leaves this state as
    /// it was.
    #[inline]
    pub fn apply(&mut self, mv: Move) -> Option<Showdown> {
        if let Move::Bid(bid) = mv {
            self.raise(bid);
            return None;
        }
        let turn = self.turn();
        let next = self.after(turn);
        let bid = self.bid?;
        let bidder = self.bidder.into();
        let may_rebid = self.terms.rebid && !self.rebid_spent;
        if mv == Move::Liar && self.terms.all_challenge && (next != bidder || may_rebid) {
            self.turn = next as u8;
            return None;
        }
        let caller =
            if mv == Move::Count { self.seats().find(|&seat| self.after(seat) == bidder)? } else { turn };
        Some(Showdown { bid, bidder, caller, exact: mv == Move::Exact })
    }
}
