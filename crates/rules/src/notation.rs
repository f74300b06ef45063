//! The strict notation of moves, for logs and programs. It reads exactly what `Display` writes, so no new way
//! of typing a move can change a stored game.

use crate::{Bid, Hand, Move, Round, Rules, text::quote};

/// Text that is not a move's canonical form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not the notation of a move.")]
pub struct NotationError(String);

impl Move {
    /// The move whose `Display` is `text`, legal or not. No position is needed. The `rules` only choose a
    /// claim's ladder, since "low straight" is on two.
    pub fn from_notation(text: &str, rules: &Rules) -> Result<Move, NotationError> {
        let mv = call(text).or_else(|| bid(text)).or_else(|| reroll(text)).or_else(|| claim(text, rules));
        mv.filter(|mv| mv.to_string() == text).ok_or_else(|| NotationError(quote(text)))
    }
}

fn call(text: &str) -> Option<Move> {
    match text {
        "liar" => Some(Move::Liar),
        "exact" => Some(Move::Exact),
        "count" => Some(Move::Count),
        "accept" => Some(Move::Accept),
        "keep" => Some(Move::Keep),
        "roll" => Some(Move::Roll),
        "concede" => Some(Move::Concede),
        _ => None,
    }
}

fn bid(text: &str) -> Option<Move> {
    let face = |face: &str| match face.strip_suffix(" zhai") {
        Some(face) => digit(face).map(Bid::zhai),
        None => digit(face),
    };
    let (quantity, face) = match text.strip_prefix("sum ") {
        Some(sum) => (sum, Bid::SUM),
        None => text.split_once('x').and_then(|(quantity, text)| Some((quantity, face(text)?)))?,
    };
    Some(Move::Bid(Bid { quantity: quantity.parse().ok()?, face }))
}

fn reroll(text: &str) -> Option<Move> {
    let faces = text.strip_prefix("reroll ")?.splitn(Hand::MAX, ' ');
    let dice: Option<Hand> =
        faces.map(|face| if face == "?" { Some(Hand::UNSEEN) } else { digit(face) }).collect();
    Some(Move::Reroll(dice?.sorted()))
}

fn claim(text: &str, rules: &Rules) -> Option<Move> {
    match rules.first_round() {
        Round::Cup(cup) => cup.ladder().find(text).map(Move::Claim),
        Round::Auction(_) => None,
    }
}

fn digit(text: &str) -> Option<u8> {
    text.parse().ok().filter(|&digit| digit < 10)
}
