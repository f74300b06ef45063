//! Each line is a client's number and its message. Whatever they send, the log restores the same game.
#![no_main]

use std::time::Duration;

use liars_table::{Chance, Driver, Input, Key, Table, Time, protocol::NewTable};
use rand::SeedableRng;

const CODE: &str = "BCDFGH";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(0);
    let keys = [(); 3].map(|()| Key::issue(&mut rng).1);
    let chance = Chance::seeded(0);
    let mut now = Time::default();
    let new = NewTable { name: "Ann".into(), game: "dice".into(), rules: "dice=2".into(), bots: Vec::new() };
    let mut log = Table::create(&new, keys[0], chance).unwrap();
    let mut driver = Driver::new(Table::open(CODE, log.clone(), chance, now).unwrap());
    let mut take = |input, now| {
        let pending = driver.take(input, now);
        log.extend(pending.events.iter().cloned());
        driver.table().table_state();
        driver.commit(pending).job
    };
    for key in keys {
        take(Input::Arrive(key), now);
    }
    for (client, message) in text.lines().filter_map(|line| line.split_at_checked(1)) {
        if let Ok(request) = serde_json::from_str(message) {
            take(Input::Request(keys[usize::from(client.as_bytes()[0]) % keys.len()], request), now);
        }
        now = now + Duration::from_secs(4);
        if let Some(outcome) = take(Input::Tick, now).and_then(|job| job.fallback()) {
            take(Input::Finished(outcome), now);
        }
    }
    let stored = serde_json::to_string(&log).unwrap();
    let restored = Table::open(CODE, serde_json::from_str::<Vec<_>>(&stored).unwrap(), chance, now).unwrap();
    assert!(keys.iter().all(|&key| restored.you(key) == driver.table().you(key)));
});
