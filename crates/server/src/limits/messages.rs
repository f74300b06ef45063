//! How many messages one connection may send.

use std::time::Instant;

use liars_table::protocol::Request;

use super::rate::{Rate, RateLimit};

const MESSAGES: Rate = Rate { burst: 60.0, per_second: 10.0 };
/// How far past its allowance a client can go, being refused, before it is dropped.
const OVERDRAFT: f64 = -60.0;
/// How many of each kind of tap are answered.
const ANSWERED_TAPS: Rate = Rate { burst: 12.0, per_second: 2.0 };
/// More taps than two thumbs or a held key can make.
const ALL_TAPS: Rate = Rate { burst: 500.0, per_second: 50.0 };

/// What to do with a message.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accept,
    Ignore,
    Refuse,
    Disconnect,
}

/// Reactions, hints and the list of past games take one tap each, and are costly to answer. People mash them,
/// so they have allowances of their own and never cost a move its place.
pub struct MessageLimit {
    messages: RateLimit,
    reactions: RateLimit,
    hints: RateLimit,
    evenings: RateLimit,
    taps: RateLimit,
}

impl MessageLimit {
    pub fn new(now: Instant) -> MessageLimit {
        MessageLimit {
            messages: RateLimit::new(MESSAGES, now),
            reactions: RateLimit::new(ANSWERED_TAPS, now),
            hints: RateLimit::new(ANSWERED_TAPS, now),
            evenings: RateLimit::new(ANSWERED_TAPS, now),
            taps: RateLimit::new(ALL_TAPS, now),
        }
    }

    /// Counts a message, which is `None` if it is not a request.
    pub fn count(&mut self, request: Option<&Request>, now: Instant) -> Verdict {
        let answered = match request {
            Some(Request::React { .. }) => &mut self.reactions,
            Some(Request::Hint) => &mut self.hints,
            Some(Request::Evening) => &mut self.evenings,
            _ => {
                return match self.messages.add(-1.0, now) {
                    ..OVERDRAFT => Verdict::Disconnect,
                    ..0.0 => Verdict::Refuse,
                    _ => Verdict::Accept,
                };
            }
        };
        if !self.taps.take(1.0, now) {
            Verdict::Disconnect
        } else if answered.take(1.0, now) {
            Verdict::Accept
        } else {
            Verdict::Ignore
        }
    }

    /// Each turn of the game earns the messages that it calls for, so fast play is never a flood.
    pub fn credit_turn(&mut self, now: Instant) {
        self.messages.add(4.0, now);
        self.hints.add(1.0, now);
        self.evenings.add(1.0, now);
        self.taps.add(2.0, now);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_key_held_down_for_an_hour_costs_no_other_message() {
        for request in [Request::React { reaction: 0 }, Request::Hint, Request::Evening] {
            let mut now = Instant::now();
            let mut limit = MessageLimit::new(now);
            for _ in 0..3600 {
                for _ in 0..40 {
                    now += Duration::from_millis(25);
                    assert!(matches!(limit.count(Some(&request), now), Verdict::Accept | Verdict::Ignore));
                }
                assert_eq!(limit.count(Some(&Request::Ping), now), Verdict::Accept);
            }
            limit.credit_turn(now);
            assert_eq!(limit.count(Some(&Request::Hint), now), Verdict::Accept, "each turn has a hint");
        }
    }
}
