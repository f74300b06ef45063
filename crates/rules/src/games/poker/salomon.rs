//! What a bid wins on Salomon's trading floor.

use liars_words::{Message, say};

use crate::auction::{Count, Payout};

static MULTIPLIERS: Payout =
    Payout { name: "multipliers", reads_count: false, stakes: multiplied, explain: multipliers_in_words };

static SKUNK: Payout = Payout {
    name: "skunk",
    reads_count: false,
    stakes: |count| skunk(count).unwrap_or(if count.total < count.bid.quantity { -1 } else { 1 }),
    explain: skunk_in_words,
};

static BOTH: Payout = Payout {
    name: "multipliers and skunk",
    reads_count: false,
    stakes: |count| skunk(count).unwrap_or_else(|| multiplied(count)),
    explain: |count| skunk_in_words(count).or_else(|| multipliers_in_words(count)),
};

pub fn payout(multipliers: bool, skunk: bool) -> Option<&'static Payout> {
    match (multipliers, skunk) {
        (true, true) => Some(&BOTH),
        (true, false) => Some(&MULTIPLIERS),
        (false, true) => Some(&SKUNK),
        (false, false) => None,
    }
}

/// What the bidder wins if nobody holds the digit.
fn skunk(count: &Count) -> Option<i32> {
    (count.total == 0).then(|| (2 * count.players as i32 - 6).max(1))
}

fn skunk_in_words(count: &Count) -> Option<Message> {
    skunk(count).map(|_| say!("stakes-skunk", face = count.bid.face))
}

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
    let reasons = [
        (base(count) > 1).then(|| say!("stakes-high-bid", times = base(count))),
        is_on_sixes(count).then(|| say!("stakes-sixes")),
        (count.own == 0).then(|| say!("stakes-none-held")),
    ];
    (multiplied(count) > 1).then(|| say!("stakes-multiplied", reasons = Message::and(reasons.iter().flatten())))
}
