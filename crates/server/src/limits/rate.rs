use std::time::Instant;

#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: f64,
    pub per_second: f64,
}

/// A token bucket that can be refunded and overdrawn.
pub struct RateLimit {
    rate: Rate,
    tokens: f64,
    at: Instant,
}

impl RateLimit {
    pub fn new(rate: Rate, now: Instant) -> RateLimit {
        RateLimit { rate, tokens: rate.burst, at: now }
    }

    /// Adds `change`, which may be negative, and gives the balance.
    pub fn add(&mut self, change: f64, now: Instant) -> f64 {
        self.tokens = (self.balance(now) + change).min(self.rate.burst);
        self.at = now;
        self.tokens
    }

    /// Takes `cost` if there is that much, and says whether there was.
    pub fn take(&mut self, cost: f64, now: Instant) -> bool {
        let enough = self.balance(now) >= cost;
        if enough {
            self.add(-cost, now);
        }
        enough
    }

    pub fn balance(&self, now: Instant) -> f64 {
        let earned = now.saturating_duration_since(self.at).as_secs_f64() * self.rate.per_second;
        (self.tokens + earned).min(self.rate.burst)
    }

    pub fn is_full(&self, now: Instant) -> bool {
        self.balance(now) >= self.rate.burst
    }

    pub fn rate(&self) -> Rate {
        self.rate
    }
}
