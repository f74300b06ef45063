//! Bluff's loss: as many dice as the call was wrong by.

use std::cmp::Ordering;

use liars_words::{Message, say};

use crate::{
    Noun,
    auction::{Count, Payout},
};

pub static MARGIN: Payout = Payout { name: "margin", reads_count: true, stakes, explain };

/// A bid that is met exactly costs each of the others one die.
fn stakes(count: &Count) -> i32 {
    match i32::from(count.total) - i32::from(count.bid.quantity) {
        0 => 1,
        margin => margin,
    }
}

fn explain(count: &Count) -> Option<Message> {
    let margin = count.total.abs_diff(count.bid.quantity);
    let dice = say!("amount", noun = Noun::Die, count = margin);
    Some(match count.total.cmp(&count.bid.quantity) {
        Ordering::Less => say!("stakes-margin-short", margin, dice),
        Ordering::Equal => say!("stakes-margin-met"),
        Ordering::Greater => say!("stakes-margin-over", margin, dice),
    })
}
