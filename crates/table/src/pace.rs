//! How long things take at a table, so that people can follow them. Every screen shows a reveal by these times,
//! and bots wait by them.

use std::time::Duration;

use liars_rules::{Mark, Move, Reveal};

use crate::protocol::Timeline;

/// The roll for who opens.
pub const OPENING: Timeline = Timeline { lift: 500, count: 1100, beat: 0, verdict: 1100, end: 3000 };

const BEAT: u32 = 250;
/// A longer count is hurried to fit.
const MOST_BEATS: u32 = 16;

/// A round's reveal.
pub fn reveal(reveal: &Reveal) -> Timeline {
    let marks = reveal.hands.iter().flat_map(|(_, hand)| reveal.marks(hand));
    let is_bid = matches!(reveal.verdict.claim, Move::Bid(_));
    let counted = marks.filter(|&mark| is_bid && mark != Mark::Miss).count() as u32;
    let counting = BEAT * counted.min(MOST_BEATS);
    let beat = counting.checked_div(counted).unwrap_or(BEAT);
    Timeline { lift: 800, count: 1600, beat, verdict: 1800 + counting, end: 6000 + counting }
}

/// How long a bot seems to think. It is random, so that it tells nothing about the bot's hand.
pub fn thinking(rng: &mut impl rand::Rng) -> Duration {
    Duration::from_millis(rng.random_range(900..2100))
}

/// How much longer a bot waits while a person could call out of turn.
pub const TIME_TO_CALL: Duration = Duration::from_millis(2500);

impl Timeline {
    /// How long it takes to show and read.
    pub fn length(&self) -> Duration {
        Duration::from_millis(self.end.into())
    }
}
