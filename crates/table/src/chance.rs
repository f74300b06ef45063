//! All of a table's randomness, from one seed.

use rand::{CryptoRng, SeedableRng};
use rand_chacha::ChaCha12Rng;

/// A table's seed. It decides hidden dice, so it has no `Debug`.
///
/// Each use has a stream of its own, named by its place in the game. So nothing that is shown tells anything about
/// the dice, and a seeded game that is interrupted goes on just as it would have.
#[derive(Clone, Copy)]
pub struct Chance([u8; 32]);

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Secret,
    BotMove,
    Thinking,
}

impl Chance {
    /// One that nobody can guess, if `rng` is such.
    pub fn draw(rng: &mut impl CryptoRng) -> Chance {
        let mut seed = [0; 32];
        rng.fill_bytes(&mut seed);
        Chance(seed)
    }

    /// One that makes a game repeatable.
    pub fn seeded(seed: u64) -> Chance {
        Chance::draw(&mut ChaCha12Rng::seed_from_u64(seed))
    }

    /// The stream for a purpose at one round or move of one game.
    pub(crate) fn stream(&self, purpose: Purpose, game: u32, index: u32) -> ChaCha12Rng {
        let mut rng = ChaCha12Rng::from_seed(self.0);
        rng.set_stream(u64::from(game) << 34 | u64::from(index) << 2 | purpose as u64);
        rng
    }
}
