//! A bid-reader that the expert never meets in training, so that it is a fair test.

use liars_rules::{Auction, Bid, Move, Round, Seat, View};

/// The move likeliest to hold up, supposing that a player who holds `n` of a face is `(1 + n) ^ faith` times
/// as likely to bid it as one who holds none. Bidding it again says less each time. It never bluffs.
pub fn choose(view: &View, faith: f64) -> Move {
    let Round::Auction(auction) = &view.round else { unreachable!("only an auction has bids to read") };
    let unseen: Vec<_> =
        auction.biddable().iter().map(|&face| (face, unseen(view, auction, face, faith))).collect();
    let chance = |Bid { quantity, face }| {
        let (_, spread) = unseen.iter().find(|pair| pair.0 == face).expect("the face is biddable");
        match quantity.saturating_sub(auction.count(&view.hand, face)) {
            0 => 1.0,
            needed => spread.iter().skip(needed.into()).sum::<f64>(),
        }
    };
    let safety = |mv: Move| match (mv, auction.bid()) {
        (Move::Bid(bid), _) | (Move::Count, Some(bid)) => chance(bid),
        (Move::Liar, Some(bid)) => 1.0 - chance(bid),
        _ => -1.0,
    };
    let moves = auction.moves().into_iter().map(|mv| (mv, safety(mv)));
    moves.max_by(|a, b| a.1.total_cmp(&b.1)).expect("it is on turn").0
}

/// The chance that the other hands add 0, 1, 2 and so on to a bid on `face`.
fn unseen(view: &View, auction: &Auction, face: u8, faith: f64) -> Vec<f64> {
    let belief = |seat: Seat| {
        let own = view.history.iter().filter(|step| step.seat == seat);
        let bids = own.filter(|step| matches!(step.mv, Move::Bid(bid) if bid.face == face)).count();
        let prior = (1..).zip(auction.spread(auction.hand_size(seat), face));
        prior.map(|(n, chance)| chance * f64::from(n).powf(faith * (bids as f64).sqrt())).collect::<Vec<_>>()
    };
    auction.seats().filter(|&seat| seat != auction.turn()).map(belief).fold(vec![1.0], |sum, belief| {
        let mut wider = vec![0.0; sum.len() + belief.len() - 1];
        let total = belief.iter().sum::<f64>();
        for (count, weight) in belief.iter().enumerate() {
            wider[count..].iter_mut().zip(&sum).for_each(|(cell, chance)| *cell += chance * weight / total);
        }
        wider
    })
}
