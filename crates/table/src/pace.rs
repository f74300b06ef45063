//! How long things take at a table, so that people can follow them.

use std::time::Duration;

use liars_rules::Reveal;

/// How long the roll for who opens is shown.
pub const OPENING: Duration = Duration::from_secs(3);

/// How long a bot seems to think. It is random, so that it tells nothing about the bot's hand.
pub fn thinking(rng: &mut impl rand::Rng) -> Duration {
    Duration::from_millis(rng.random_range(900..2100))
}

/// How long a reveal takes to count up and read.
pub fn reading(reveal: &Reveal) -> Duration {
    Duration::from_millis(6000 + 250 * u64::from(reveal.verdict.count.unwrap_or(0).min(16)))
}
