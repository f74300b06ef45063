//! The claim to a seat.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Rejection;
use crate::protocol::Denied;

/// The hash of a client's token. Only this is stored, so a copy of the database takes nobody's seat.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(#[serde(with = "hex")] [u8; 16]);

impl Key {
    /// The key of everyone at a table that is on one device, and takes no connections.
    pub const DEVICE: Key = Key([0; 16]);

    /// A new token, with its key.
    pub fn issue(rng: &mut impl rand::CryptoRng) -> (String, Key) {
        let mut bytes = [0; 16];
        rng.fill_bytes(&mut bytes);
        let token = hex::encode(bytes);
        let key = Key::hash(&token);
        (token, key)
    }

    /// The key of a token that a client has sent back.
    pub fn of(token: &str) -> Result<Key, Denied> {
        match token.len() == 32 && token.bytes().all(|c| c.is_ascii_hexdigit()) {
            true => Ok(Key::hash(token)),
            false => Err(Rejection::BadToken.into()),
        }
    }

    fn hash(token: &str) -> Key {
        let hash = Sha256::digest(token);
        Key(std::array::from_fn(|i| hash[i]))
    }
}
