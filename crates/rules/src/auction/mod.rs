//! The round that dice and poker share: rising bids on how many of a face the hidden hands hold.

mod count;
mod read;
mod terms;

use std::ops::RangeInclusive;

pub use terms::{Raise, Terms, WildBids};

use crate::{Bid, MAX_SEATS, Move, Refusal, Seat, standing::Seats};

/// The public state of a round of bidding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Auction {
    terms: Terms,
    sizes: [u8; MAX_SEATS],
    total: u8,
    seats: Seats,
    turn: u8,
    bid: Option<Bid>,
    bidder: u8,
    /// Whether the standing bid is a rebid, which cannot be rebid again.
    rebid_spent: bool,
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
        let (mut sizes, mut total, mut seats) = ([0; MAX_SEATS], 0, Seats::NONE);
        for (seat, size) in hand_sizes.into_iter().enumerate().filter(|&(_, size)| size > 0) {
            sizes[seat] = size;
            total += size;
            seats.insert(seat);
        }
        Auction { terms, sizes, total, seats, turn: opener as u8, bid: None, bidder: 0, rebid_spent: false }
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

    /// How many dice or digits `seat` holds.
    #[inline]
    pub fn hand_size(&self, seat: Seat) -> usize {
        self.sizes[seat].into()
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

    /// The faces that bids can name in this round, lowest first.
    #[inline]
    pub fn biddable(&self) -> &[u8] {
        let faces = &self.terms.faces;
        match self.terms.wild {
            _ if self.terms.sum => &[Bid::SUM],
            Some(wild) if self.terms.wild_bids == WildBids::Off && wild == faces[0] => &faces[1..],
            Some(_) if self.terms.wild_bids == WildBids::Off => &faces[..faces.len() - 1],
            _ => faces,
        }
    }

    /// For each biddable face, the quantities that may be bid now. A range can be empty.
    #[inline]
    pub fn raises(&self) -> impl Iterator<Item = (u8, RangeInclusive<u8>)> + Clone {
        let faces = self.biddable();
        let standing = self.bid.and_then(|bid| faces.iter().position(|&face| face == bid.face));
        let ceiling = self.ceiling();
        faces
            .iter()
            .enumerate()
            .map(move |(at, &face)| (face, self.floor(face, Some(at).cmp(&standing))..=ceiling))
    }

    /// The lowest quantity for `face`, which ranks `rank` against the standing bid's face.
    #[inline]
    fn floor(&self, face: u8, rank: std::cmp::Ordering) -> u8 {
        const NEVER: u8 = u8::MAX;
        let half = self.terms.halved_face();
        let Some(Bid { quantity, face: standing }) = self.bid else {
            return match () {
                _ if self.terms.sum => self.total,
                _ if half == Some(face) => NEVER,
                _ => 1,
            };
        };
        match self.terms.raise {
            _ if rank.is_eq() => quantity + 1,
            _ if self.terms.palifico => NEVER,
            _ if half == Some(face) => quantity.div_ceil(2),
            _ if half == Some(standing) => 2 * quantity + 1,
            Raise::AnyFace if rank.is_lt() => quantity + 1,
            _ if rank.is_lt() => NEVER,
            Raise::AnyQuantity => 1,
            Raise::Climb | Raise::AnyFace => quantity,
        }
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

    /// Every legal move: the bids by quantity and then face, and then the calls.
    pub fn moves(&self) -> Vec<Move> {
        let raises: Vec<_> = self.raises().collect();
        let at = |quantity| {
            let allowed = raises.iter().filter(move |(_, quantities)| quantities.contains(&quantity));
            allowed.map(move |&(face, _)| Move::Bid(Bid { quantity, face }))
        };
        (1..=self.ceiling()).flat_map(at).chain(self.calls().iter().copied()).collect()
    }

    /// A legal move drawn uniformly, without listing them.
    #[inline]
    pub fn random_move(&self, rng: &mut impl rand::Rng) -> Move {
        let (mut ends, mut bids) = ([u16::MAX; 16], 0);
        for (end, (_, quantities)) in ends.iter_mut().zip(self.raises()) {
            bids += u16::from((quantities.end() + 1).saturating_sub(*quantities.start()));
            *end = bids;
        }
        let calls = self.calls();
        let drawn = rng.random_range(0..bids + calls.len() as u16);
        if drawn >= bids {
            return calls[usize::from(drawn - bids)];
        }
        let at = ends.iter().filter(|&&end| end <= drawn).count();
        Move::Bid(Bid { quantity: self.ceiling() + 1 - (ends[at] - drawn) as u8, face: self.biddable()[at] })
    }

    /// Says why the player on turn cannot make this move.
    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), Refusal> {
        match mv {
            Move::Bid(bid) => self.check_bid(bid),
            _ if self.calls().contains(&mv) => Ok(()),
            Move::Exact if self.terms.palifico => Err(Refusal::NoExact("in a palifico round")),
            Move::Exact if self.terms.sum => Err(Refusal::NoExact("when bids are on the sum")),
            Move::Exact if !self.terms.exact => Err(Refusal::NoExact("under these rules")),
            Move::Liar | Move::Exact if self.bid.is_none() => Err(Refusal::MustOpen),
            Move::Liar => Err(Refusal::CountOrRebid),
            Move::Count if self.terms.rebid => Err(Refusal::NoCount),
            _ => Err(Refusal::NotInRules(mv.to_string())),
        }
    }

    #[inline]
    fn check_bid(&self, bid: Bid) -> Result<(), Refusal> {
        let faces = self.biddable();
        let rank = |face: u8| faces.iter().position(|&biddable| biddable == face);
        let against =
            rank(bid.face).map(|at| Some(at).cmp(&self.bid.and_then(|standing| rank(standing.face))));
        match against.map(|against| self.floor(bid.face, against)) {
            Some(floor) if (floor..=self.ceiling()).contains(&bid.quantity) => Ok(()),
            floor => Err(self.fault(bid, floor)),
        }
    }

    /// The reason against a bid that is not legal. `floor` is `None` when its face can never be bid.
    #[cold]
    fn fault(&self, bid: Bid, floor: Option<u8>) -> Refusal {
        let terms = &self.terms;
        let half = terms.halved_face();
        let in_range = (self.total..=self.ceiling()).contains(&bid.quantity);
        match (floor, self.bid) {
            _ if terms.sum && (floor.is_none() || !in_range) => Refusal::SumOnly(self.ceiling()),
            (None, _) if bid.face == Bid::SUM => Refusal::NoSum,
            (None, _) if terms.wild == Some(bid.face) => Refusal::WildBid(bid.face),
            (None, _) => Refusal::NoSuchFace { face: bid.face.into(), faces: terms.faces },
            _ if bid.quantity == 0 => Refusal::ZeroQuantity,
            _ if bid.quantity > self.ceiling() => Refusal::TooMany(terms.pieces.noun(), self.total),
            (_, None) => Refusal::WildOpening(bid.face),
            (_, Some(standing)) if terms.palifico && standing.face != bid.face => {
                Refusal::FaceLocked(standing.face)
            }
            (Some(quantity), Some(standing)) if half == Some(bid.face) || half == Some(standing.face) => {
                Refusal::WildRaise { standing, least: Bid { quantity, face: bid.face } }
            }
            (_, Some(standing)) => Refusal::TooLow { bid, standing, rule: terms.raise_rule() },
        }
    }

    /// Makes a move that [`check`](Self::check) allows. A showdown ends the round and leaves this state as
    /// it was.
    #[inline]
    pub fn apply(&mut self, mv: Move) -> Option<Showdown> {
        let (turn, next) = (self.turn(), self.after(self.turn()));
        if let Move::Bid(bid) = mv {
            self.rebid_spent = self.bidder() == Some(turn);
            (self.bid, self.bidder, self.turn) = (Some(bid), self.turn, next as u8);
            return None;
        }
        let (bid, bidder) = (self.bid?, self.bidder.into());
        let may_rebid = self.terms.rebid && !self.rebid_spent;
        if mv == Move::Liar && self.terms.all_challenge && (next != bidder || may_rebid) {
            self.turn = next as u8;
            return None;
        }
        let caller =
            if mv == Move::Count { self.seats().find(|&seat| self.after(seat) == bidder)? } else { turn };
        Some(Showdown { bid, bidder, caller, exact: mv == Move::Exact })
    }

    /// The stakes that the bidder wins from each caller, or -1 if they lose, when the table holds `count` of
    /// the bid and the bidder `own` of those.
    #[inline]
    pub fn payoff(&self, showdown: &Showdown, count: u8, own: u8) -> i32 {
        let Bid { quantity, face } = showdown.bid;
        if (showdown.exact && count == quantity) || (!showdown.exact && count < quantity) {
            return -1;
        }
        if !self.terms.multipliers {
            return 1;
        }
        let over = i32::from(quantity) - self.seats.len() as i32 - 3;
        let base = if over < 0 { 1 } else { 2 + over / 2 };
        base * if face == 6 { 2 } else { 1 } + i32::from(own == 0)
    }
}
