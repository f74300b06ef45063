use rand::seq::IndexedRandom;

use crate::denial::Denial;

/// No vowels, so a code spells nothing and no letter looks like a digit.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 6;

/// What friends type to find a table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TableCode([u8; LENGTH]);

impl TableCode {
    pub fn random() -> TableCode {
        TableCode(std::array::from_fn(|_| *LETTERS.choose(&mut rand::rng()).expect("there are letters")))
    }

    /// Reads a code in any letter case, with any spaces or dashes.
    pub fn read(text: &str) -> Result<TableCode, Denial> {
        let letters: Vec<u8> =
            text.bytes().filter(|c| !b" -".contains(c)).map(|c| c.to_ascii_uppercase()).collect();
        let letters = Some(letters).filter(|letters| letters.iter().all(|c| LETTERS.contains(c)));
        letters.and_then(|letters| letters.try_into().ok()).map(TableCode).ok_or(Denial::NoSuchTable)
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("a code is ASCII")
    }
}
