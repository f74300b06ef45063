//! How much one address may store in a day, and one table in all.

use std::time::{Duration, Instant};

use liars_table::{Event, Key, Table, protocol::Request};

use super::rate::{Rate, RateLimit};
use crate::denial::Denial;

const MIB: usize = 1 << 20;
const DAY_SECONDS: f64 = 24.0 * 3600.0;
/// About what the database adds to each append.
const ROW_BYTES: usize = 32;

/// Why something is stored. The less a game needs it, the sooner it is refused.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A member's change to their own name or seat.
    Edit,
    /// A newcomer's joining.
    Join,
    /// A new table, or its host's choices.
    Setup,
    Start,
    /// What a game needs to be played out.
    Play,
}

impl Purpose {
    /// The purpose of a request from the holder of `key`; `None` if it stores nothing.
    pub fn of(request: &Request, key: Key, table: &Table) -> Option<Purpose> {
        let member = || table.member(key);
        request.is_stored().then(|| match request {
            Request::Move { .. }
            | Request::Back
            | Request::Leave
            | Request::End
            | Request::Mind { .. }
            | Request::Remove { .. } => Purpose::Play,
            Request::Start { .. } => Purpose::Start,
            _ if member().is_none() => Purpose::Join,
            _ if member() == table.table_state().owner => Purpose::Setup,
            _ => Purpose::Edit,
        })
    }
}

/// One address's bytes. Games and set-up are counted apart, so that no amount of renaming stops a game.
pub struct StorageQuota {
    setup: RateLimit,
    games: RateLimit,
}

impl StorageQuota {
    pub fn new(bytes_a_day: u64, now: Instant) -> StorageQuota {
        let share = |share: f64| {
            let burst = share * bytes_a_day as f64;
            RateLimit::new(Rate { burst, per_second: burst / DAY_SECONDS }, now)
        };
        StorageQuota { setup: share(1.0 / 16.0), games: share(15.0 / 16.0) }
    }

    pub fn check(&self, purpose: Purpose, now: Instant) -> Result<(), Denial> {
        match purpose {
            Purpose::Edit | Purpose::Join | Purpose::Setup if self.setup.balance(now) <= 0.0 => {
                Err(Denial::TooManyChangesToday)
            }
            Purpose::Start if self.games.balance(now) <= 0.0 => Err(Denial::TooManyGamesToday),
            _ => Ok(()),
        }
    }

    pub fn spend(&mut self, purpose: Purpose, bytes: usize, now: Instant) {
        let account = match purpose {
            Purpose::Edit | Purpose::Join | Purpose::Setup => &mut self.setup,
            Purpose::Start | Purpose::Play => &mut self.games,
        };
        account.add(-((bytes + ROW_BYTES) as f64), now);
    }

    /// How long its games must pause. They may overdraw a quarter of a day's quota, and past that they go
    /// only as fast as it refills.
    pub fn pause(&self, now: Instant) -> Duration {
        let Rate { burst, per_second } = self.games.rate();
        let debt = -self.games.balance(now) - burst / 4.0;
        Duration::from_secs_f64(debt.max(0.0) / per_second)
    }

    pub fn is_full(&self, now: Instant) -> bool {
        self.setup.is_full(now) && self.games.is_full(now)
    }
}

/// The bytes in a table's log. Games are counted apart, so that nobody outside them can use up their room.
#[derive(Default)]
pub struct LogSize {
    games: usize,
    /// Changes to the members and the set-up.
    changes: usize,
}

impl LogSize {
    /// Counts `events`, which took `bytes` in all.
    pub fn add(&mut self, events: &[Event], bytes: usize) {
        let changes = events.iter().filter(|event| !is_of_a_game(event));
        let changes: usize =
            changes.map(|event| serde_json::to_vec(event).expect("events are plain data").len() + 2).sum();
        self.changes += changes;
        self.games += bytes.saturating_sub(changes);
    }

    pub fn check(&self, purpose: Purpose) -> Result<(), Denial> {
        let fits = match purpose {
            Purpose::Edit => self.changes < 4 * MIB,
            Purpose::Join => self.changes < 8 * MIB,
            Purpose::Setup => self.changes < 12 * MIB,
            Purpose::Start => self.games < 16 * MIB,
            Purpose::Play => true,
        };
        if fits { Ok(()) } else { Err(Denial::LogFull) }
    }

    /// The last bound, on what no request stands behind and on seats handed back and forth.
    pub fn check_events(&self, events: &[Event]) -> Result<(), Denial> {
        if self.changes < 16 * MIB || events.iter().any(is_of_a_game) { Ok(()) } else { Err(Denial::LogFull) }
    }
}

fn is_of_a_game(event: &Event) -> bool {
    matches!(
        event,
        Event::Start { .. }
            | Event::Secret(..)
            | Event::Deal(..)
            | Event::Roll(..)
            | Event::Move(..)
            | Event::End
    )
}

#[cfg(test)]
mod tests {
    use liars_table::protocol::NewTable;

    use super::*;
    use crate::config::Config;

    #[test]
    fn games_played_flat_out_for_a_week_are_slowed_to_the_quota_and_never_refused() {
        let start = Instant::now();
        let mut now = start;
        let mut quota = StorageQuota::new(1 << 20, now);
        let mut stored = 0;
        while now < start + Duration::from_secs(7 * 24 * 3600) {
            assert!(quota.check(Purpose::Play, now).is_ok());
            quota.spend(Purpose::Play, 200, now);
            stored += 200 + ROW_BYTES;
            assert!(stored < 8 * MIB);
            now += quota.pause(now);
        }
        assert!(quota.check(Purpose::Start, now).is_err());
        assert!(quota.check(Purpose::Start, now + Duration::from_secs(7 * 3600)).is_ok());
    }

    #[test]
    fn thirty_phones_each_playing_bots_for_six_hours_never_feel_the_quota() {
        let mut now = Instant::now();
        let mut quota = StorageQuota::new(Config::DAILY_STORAGE, now);
        // A move every 2 s, a deal to eight every 20 s, and a new table every 5 minutes.
        for tick in 0..6 * 1800 {
            now += Duration::from_secs(2);
            for _ in 0..30 {
                quota.spend(Purpose::Play, if tick % 10 == 0 { 400 } else { 25 }, now);
                if tick % 150 == 0 {
                    quota.spend(Purpose::Setup, 1200, now);
                }
            }
            assert!(quota.check(Purpose::Start, now).and(quota.check(Purpose::Setup, now)).is_ok());
        }
    }

    #[test]
    fn changes_that_fill_a_log_shut_out_their_makers_first_and_never_a_game() {
        let new =
            NewTable { name: "Ann".into(), game: "dice".into(), rules: String::new(), bots: Vec::new() };
        let (_, key) = Key::issue(&mut rand::rng());
        let mut change = Table::create(&new, key, liars_table::Chance::seeded(1)).unwrap();
        change.retain(|event| !is_of_a_game(event));
        let bytes = serde_json::to_vec(&change).unwrap().len();

        let mut size = LogSize::default();
        let purposes = [Purpose::Edit, Purpose::Join, Purpose::Setup];
        for (at, purpose) in purposes.into_iter().enumerate() {
            while size.check(purpose).is_ok() {
                size.add(&change, bytes);
            }
            assert!(purposes[at + 1..].iter().all(|&later| size.check(later).is_ok()));
        }
        while size.check_events(&change).is_ok() {
            size.add(&change, bytes);
        }
        assert!(size.check(Purpose::Start).is_ok());
        assert!(size.check_events(&[Event::Move(0, "liar".into())]).is_ok());
    }
}
