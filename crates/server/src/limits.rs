//! How much one address, or one connection, may ask for. `docs/hosting.md` lists these figures.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex},
    time::Instant,
};

use liars_table::protocol::{Code, Denied};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::code::TableCode;

pub const MAX_MESSAGE_BYTES: usize = 1024;
pub const MAX_RECORD_BYTES: usize = 512 << 10;
/// A client that has this much waiting for it has stopped reading.
pub const MAX_UNSENT_BYTES: usize = 128 << 10;
/// Past this, a table takes only what its game needs to end; past twice this, only moves.
pub const MAX_LOG_BYTES: usize = 16 << 20;
pub const MAX_WATCHERS: usize = 100;
pub const MAX_TABS: usize = 4;
const MAX_CONNECTIONS_PER_ADDRESS: u32 = 512;
/// Past this many, new addresses share one allowance.
const MAX_ADDRESSES: usize = 100_000;

pub const MESSAGES: Rate = Rate { burst: 60.0, per_second: 10.0 };
const WRONG_CODES: Rate = Rate { burst: 40.0, per_second: 0.5 };
const NEW_TABLES: Rate = Rate { burst: 60.0, per_second: 0.5 };
const STUDIES: Rate = Rate { burst: 60.0, per_second: 1.0 };

#[derive(Clone, Copy)]
pub struct Rate {
    burst: f32,
    per_second: f32,
}

/// A token bucket that can be refunded and overdrawn.
pub struct Bucket {
    rate: Rate,
    tokens: f32,
    at: Instant,
}

impl Bucket {
    pub fn new(rate: Rate, now: Instant) -> Bucket {
        Bucket { rate, tokens: rate.burst, at: now }
    }

    /// Adds `change`, which may be negative, and gives the balance.
    pub fn add(&mut self, change: f32, now: Instant) -> f32 {
        let earned = now.saturating_duration_since(self.at).as_secs_f32() * self.rate.per_second;
        self.tokens = ((self.tokens + earned).min(self.rate.burst) + change).min(self.rate.burst);
        self.at = now;
        self.tokens
    }

    fn take(&mut self, cost: f32, too_many: &str) -> Result<(), Denied> {
        self.check(too_many)?;
        self.tokens -= cost;
        Ok(())
    }

    fn check(&mut self, too_many: &str) -> Result<(), Denied> {
        match self.add(0.0, Instant::now()) >= 1.0 {
            true => Ok(()),
            false => {
                Err(Denied::new(Code::Busy, format!("Too many {too_many}. Wait a moment and try again.")))
            }
        }
    }

    fn is_full(&mut self, now: Instant) -> bool {
        self.add(0.0, now) >= self.rate.burst
    }
}

struct Address {
    connections: u32,
    wrong_codes: Bucket,
    new_tables: Bucket,
    studies: Bucket,
    /// Tables that it has found, and may return to even while someone behind it is guessing.
    found: Vec<TableCode>,
}

pub struct Limits {
    connections: Arc<Semaphore>,
    addresses: Mutex<HashMap<IpAddr, Address>>,
}

/// One of an address's connections, counted until this is dropped.
pub struct Counted(Arc<Limits>, IpAddr);

impl Limits {
    pub fn new(max_connections: usize) -> Limits {
        Limits { connections: Arc::new(Semaphore::new(max_connections)), addresses: Mutex::default() }
    }

    /// One of the server's connections, if any is free.
    pub fn slot(&self) -> Option<OwnedSemaphorePermit> {
        self.connections.clone().try_acquire_owned().ok()
    }

    pub fn connect(self: &Arc<Limits>, ip: IpAddr) -> Result<Counted, Denied> {
        self.with(ip, |address, counted_as| {
            if address.connections >= MAX_CONNECTIONS_PER_ADDRESS {
                return Err(Denied::new(Code::Busy, "Too many connections from your address."));
            }
            address.connections += 1;
            Ok(Counted(self.clone(), counted_as))
        })
    }

    /// Refuses any unfamiliar code from an address that has guessed too many, so that guessing learns nothing.
    pub fn look_up(&self, ip: IpAddr, code: TableCode) -> Result<(), Denied> {
        self.with(ip, |address, _| match address.found.contains(&code) {
            true => Ok(()),
            false => address.wrong_codes.check("wrong table codes"),
        })
    }

    /// Guesses that were in flight together overdraw the allowance, and take as long to repay.
    pub fn missed(&self, ip: IpAddr) {
        self.with(ip, |address, _| address.wrong_codes.add(-1.0, Instant::now()));
    }

    pub fn found(&self, ip: IpAddr, code: TableCode) {
        self.with(ip, |address, _| {
            address.found.retain(|known| *known != code);
            address.found.insert(0, code);
            address.found.truncate(32);
        });
    }

    /// The server's own machine makes as many tables as it likes.
    pub fn new_table(&self, ip: IpAddr) -> Result<(), Denied> {
        if ip.is_loopback() {
            Ok(())
        } else {
            self.with(ip, |address, _| address.new_tables.take(1.0, "new tables"))
        }
    }

    /// A review or a download costs 1.
    pub fn study(&self, ip: IpAddr, cost: f32) -> Result<(), Denied> {
        self.with(ip, |address, _| address.studies.take(cost, "reviews, downloads and odds"))
    }

    pub fn forget_quiet(&self) {
        let now = Instant::now();
        self.addresses.lock().expect("no holder panics").retain(|_, address| {
            let mut buckets =
                [&mut address.wrong_codes, &mut address.new_tables, &mut address.studies].into_iter();
            address.connections > 0 || !buckets.all(|bucket| bucket.is_full(now))
        });
    }

    fn with<T>(&self, ip: IpAddr, work: impl FnOnce(&mut Address, IpAddr) -> T) -> T {
        let mut addresses = self.addresses.lock().expect("no holder panics");
        let ip = match ip.to_canonical() {
            // One household has a whole /64.
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        };
        let ip =
            if addresses.len() < MAX_ADDRESSES || addresses.contains_key(&ip) { ip } else { [0; 4].into() };
        let fresh = |rate| Bucket::new(rate, Instant::now());
        let address = addresses.entry(ip).or_insert_with(|| Address {
            connections: 0,
            wrong_codes: fresh(WRONG_CODES),
            new_tables: fresh(NEW_TABLES),
            studies: fresh(STUDIES),
            found: Vec::new(),
        });
        work(address, ip)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.with(self.1, |address, _| address.connections -= 1);
    }
}
