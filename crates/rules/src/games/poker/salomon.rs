//! What a bid wins on Salomon's trading floor.

use liars_words::{Message, say};

use crate::auction::{Count, Payout};

pub static MULTIPLIERS: Payout = Payout { name: "multipliers", stakes: multiplied, explain: multipliers_in_words };

/// The stakes that the bid's quantity is worth.
fn base(count: &Count) -> i32 {
    let over = i32::from(count.bid.quantity) - count.players as i32 - 3;
    if over < 0 { 1 } else { 2 + over / 2 }
}

fn is_on_sixes(count: &Count) -> bool {
    count.bid.face == 6
}

fn multiplied(count: &Count) -> i32 {
    if count.total < count.bid.quantity {
        return -1;
    }
    base(count) * if is_on_sixes(count) { 2 } else { 1 } + i32::from(count.own == 0)
}

fn multipliers_in_words(count: &Count) -> Option<Message> {
    let times = Some(multiplied(count)).filter(|&times| times > 1)?;
    let reasons = [
        (base(count) > 1).then(|| say!("stakes-high-bid", times = base(count))),
        is_on_sixes(count).then(|| say!("stakes-sixes")),
        (count.own == 0).then(|| say!("stakes-none-held")),
    ];
    Some(say!("stakes-multiplied", times, reasons = Message::and(reasons.iter().flatten())))
}
