use std::{fmt, ops::Deref, str::FromStr};

use unicode_normalization::UnicodeNormalization;

use crate::{Refusal, phrase::quote};

/// Up to ten dice or digits, in the order given. It dereferences to a slice of faces.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hand {
    faces: [u8; Hand::MAX],
    len: u8,
}

/// Fills the unused places, so that counting can run over the whole array.
const UNUSED: u8 = u8::MAX;

impl Hand {
    /// The most faces that a hand holds.
    pub const MAX: usize = 10;
    /// A face that a record's writer did not see, written `?`.
    pub const UNSEEN: u8 = 15;
    /// No dice.
    pub const EMPTY: Hand = Hand { faces: [UNUSED; Hand::MAX], len: 0 };

    /// A hand of `len` unseen faces.
    pub fn unseen(len: usize) -> Hand {
        std::iter::repeat_n(Hand::UNSEEN, len).collect()
    }

    /// Adds a face. Panics on a full hand.
    #[inline]
    pub fn push(&mut self, face: u8) {
        self.faces[usize::from(self.len)] = face;
        self.len += 1;
    }

    /// How many times `face` itself appears.
    #[inline]
    pub fn count(&self, face: u8) -> u8 {
        self.faces.iter().map(|&held| u8::from(held == face)).sum()
    }

    /// Whether the hand has no `?` in it.
    #[inline]
    pub fn is_known(&self) -> bool {
        self.count(Hand::UNSEEN) == 0
    }

    /// The faces other than `?`.
    pub fn known(&self) -> Hand {
        self.iter().copied().filter(|&face| face != Hand::UNSEEN).collect()
    }

    /// The same faces, ascending, with any `?` last.
    pub fn sorted(mut self) -> Hand {
        self.faces[..usize::from(self.len)].sort_unstable();
        self
    }

    /// What is left after taking out `faces`, or `None` if they are not all here.
    pub fn without(&self, faces: &[u8]) -> Option<Hand> {
        faces.iter().try_fold(*self, |hand, face| {
            let at = hand.iter().position(|held| held == face)?;
            Some(hand[..at].iter().chain(&hand[at + 1..]).copied().collect())
        })
    }

    /// Every distinct part of the hand, each ascending, from the empty one to the whole.
    pub fn parts(&self) -> Vec<Hand> {
        let sorted = self.sorted();
        let part = |mask: u32| (0..sorted.len()).filter(|i| mask >> i & 1 == 1).map(|i| sorted[i]).collect();
        let mut parts: Vec<Hand> = (0..1 << sorted.len()).map(part).collect();
        parts.sort_unstable_by_key(|part| (part.len, part.faces));
        parts.dedup();
        parts
    }

    /// Every ascending hand of `len` drawn from `faces`, with its probability.
    pub fn all(len: usize, faces: &[u8]) -> Vec<(Hand, f64)> {
        let mut hands = vec![(Hand::EMPTY, 1.0)];
        let faces = faces.iter().copied().collect::<Hand>().sorted();
        for drawn in 1..=len {
            let grow = |(hand, chance): (Hand, f64)| {
                let higher = (0..faces.len()).map(move |i| faces[i]).filter(move |f| hand.last() <= Some(f));
                higher.map(move |face| {
                    let mut grown = hand;
                    grown.push(face);
                    (grown, chance * drawn as f64 / f64::from(grown.count(face)) / faces.len() as f64)
                })
            };
            hands = hands.into_iter().flat_map(grow).collect();
        }
        hands
    }
}

impl Default for Hand {
    fn default() -> Hand {
        Hand::EMPTY
    }
}

impl Deref for Hand {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.faces[..usize::from(self.len)]
    }
}

/// Panics on more than [`Hand::MAX`] faces.
impl FromIterator<u8> for Hand {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(faces: I) -> Hand {
        let mut hand = Hand::EMPTY;
        faces.into_iter().for_each(|face| hand.push(face));
        hand
    }
}

/// Reads `1 3 3 4 5`, `13345`, `1, 3, 3, 4, 5`, `1 ? ? 4 5` or a serial number such as `B 76389421 A`.
impl FromStr for Hand {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Hand, Refusal> {
        let unreadable = || Refusal::UnreadableHand(quote(text));
        let plain: String = text.nfkc().collect();
        let is_face = |c: char| c.is_ascii_digit() || c == '?';
        let (start, end) = plain.find(is_face).zip(plain.rfind(is_face)).ok_or_else(unreadable)?;
        let letters = |part: &str| part.chars().filter(|c| c.is_alphabetic()).count();
        let faces = &plain[start..=end];
        // A bill has one or two letters before its number and one after it.
        if letters(&plain[..start]) > 2 || letters(&plain[end..]) > 1 || letters(faces) > 0 {
            return Err(unreadable());
        }
        let faces = faces.chars().filter(|&c| is_face(c));
        if faces.clone().count() > Hand::MAX {
            return Err(Refusal::HandTooLong);
        }
        Ok(faces.map(|c| c.to_digit(10).map_or(Hand::UNSEEN, |digit| digit as u8)).collect())
    }
}

/// Spaced faces, `1 3 ?`; with `{:#}`, run together as on a bill.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (i, &face) in self.iter().enumerate() {
            let gap = if i == 0 || f.alternate() { "" } else { " " };
            write!(f, "{gap}{}", char::from_digit(face.into(), 10).unwrap_or('?'))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
