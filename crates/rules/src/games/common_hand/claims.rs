//! The hands of poker dice: how they rank, what they are called and how people type them.

use std::sync::LazyLock;

use crate::{
    Claim, Hand, Refusal,
    cup::Ladder,
    phrase::{Phrase, number_word},
};

pub static RANKS: LazyLock<Ladder> =
    LazyLock::new(|| Ladder::new(5, |cup| (worth(cup).0, Vec::new()), name, read));
pub static FACES: LazyLock<Ladder> = LazyLock::new(|| Ladder::new(5, worth, name, read));

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    HighDie,
    Pair,
    TwoPair,
    Three,
    LowStraight,
    HighStraight,
    FullHouse,
    Four,
    Five,
}

/// A rank and the faces that make it, in the order that they are compared.
type Worth = (Rank, Vec<u8>);

fn worth(cup: &Hand) -> Worth {
    let mut sets: Vec<(u8, u8)> = (1..=6).map(|face| (cup.count(face), face)).filter(|set| set.0 > 1).collect();
    sets.sort_by(|a, b| b.cmp(a));
    let (sizes, faces): (Vec<u8>, Vec<u8>) = sets.into_iter().unzip();
    let rank = match sizes[..] {
        [] if cup.count(6) == 0 => Rank::LowStraight,
        [] if cup.count(1) == 0 => Rank::HighStraight,
        [] => Rank::HighDie,
        [2] => Rank::Pair,
        [2, 2] => Rank::TwoPair,
        [3] => Rank::Three,
        [3, 2] => Rank::FullHouse,
        [4] => Rank::Four,
        _ => Rank::Five,
    };
    (rank, faces)
}

/// The canonical text, and the words.
fn name((rank, faces): &Worth) -> (String, String) {
    let (article, title) = match rank {
        Rank::HighDie => ("", "high die"),
        Rank::Pair => ("a ", "pair"),
        Rank::TwoPair => ("", "two pair"),
        Rank::Three => ("", "three of a kind"),
        Rank::LowStraight => ("a ", "low straight"),
        Rank::HighStraight => ("a ", "high straight"),
        Rank::FullHouse => ("a ", "full house"),
        Rank::Four => ("", "four of a kind"),
        Rank::Five => ("", "five of a kind"),
    };
    let set = |size, face| format!("{} {face}s", number_word(size));
    let words = match (rank, &faces[..]) {
        (Rank::Pair, [face]) => format!("a pair of {face}s"),
        (Rank::TwoPair, [high, low]) => format!("two pair, {high}s and {low}s"),
        (Rank::FullHouse, [three, two]) => format!("a full house, {three}s over {two}s"),
        (Rank::Three, [face]) => set(3, face),
        (Rank::Four, [face]) => set(4, face),
        (Rank::Five, [face]) => set(5, face),
        _ => format!("{article}{title}"),
    };
    (faces.iter().fold(title.to_owned(), |text, face| format!("{text} {face}")), words)
}

fn read(ladder: &'static Ladder, phrase: &Phrase) -> Option<Result<Claim, Refusal>> {
    let set = |size: u8| [Rank::Pair, Rank::Three, Rank::Four, Rank::Five].get(usize::from(size).wrapping_sub(2));
    let words: Vec<&str> = phrase.words.iter().map(String::as_str).filter(|&word| word != "over").collect();
    let digits = phrase.digits();
    let (rank, faces) = match (&words[..], &digits[..]) {
        (["high", "die" | "dice" | "card"] | ["nothing"], [] | [6]) => (Rank::HighDie, &[][..]),
        (["pair"], [] | [_]) => (Rank::Pair, &digits[..]),
        (["pair"], [1, face]) => (Rank::Pair, std::slice::from_ref(face)),
        (["pairs"], [2]) => (Rank::TwoPair, &[][..]),
        (["pair" | "pairs"], [2, faces @ ..]) => (Rank::TwoPair, faces),
        (["kind"], [size, faces @ ..]) | ([], [size, faces @ ..]) if faces.len() + words.len() > 0 => {
            (*set(*size)?, faces)
        }
        (["trips"], faces) => (Rank::Three, faces),
        (["quads"], faces) => (Rank::Four, faces),
        (["low" | "small", "straight"], []) => (Rank::LowStraight, &[][..]),
        (["high" | "large" | "big", "straight"], []) => (Rank::HighStraight, &[][..]),
        (["straight"], _) => return Some(Err(Refusal::Ambiguous("Say \"low straight\" or \"high straight\"."))),
        (["full", "house"] | ["fullhouse"] | ["full"], faces) => (Rank::FullHouse, faces),
        _ => return None,
    };
    // "two pair" and "pair of 2s" have the same words and numbers, in another order.
    let (rank, mut faces) = match (rank, faces) {
        (Rank::Pair, [2]) if phrase.number_first => (Rank::TwoPair, Vec::new()),
        (Rank::Pair, [1]) if phrase.number_first => (Rank::Pair, Vec::new()),
        _ => (rank, faces.to_vec()),
    };
    if rank == Rank::TwoPair {
        faces.sort_by(|a, b| b.cmp(a));
    }
    // Where only ranks count, a claim that names real faces is taken as its rank.
    let find = |ladder: &'static Ladder, faces: &[u8]| ladder.find(&name(&(rank, faces.to_vec())).0);
    let claim = find(ladder, &faces).or_else(|| find(&FACES, &faces).and_then(|_| find(ladder, &[])));
    match claim {
        None if faces.is_empty() => Some(Err(Refusal::Ambiguous(
            "Under claims=faces, name the faces too: \"pair of 4s\", \"two pair 5 2\", \"full house 4 2\".",
        ))),
        claim => claim.map(Ok),
    }
}
