//! Each line is a client's number and its message. Whatever they send, the log restores the same game.
#![no_main]

use std::time::{Duration, Instant};

use liars_table::{Key, Table, protocol::NewTable};
use rand::SeedableRng;

const CODE: &str = "BCDFGH";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (mut rng, mut now) = (rand_chacha::ChaCha8Rng::seed_from_u64(0), Instant::now());
    let keys = [(); 3].map(|()| Key::issue(&mut rng).1);
    let new = NewTable { name: "Ann".into(), game: "dice".into(), rules: "dice=2".into(), bots: Vec::new() };
    let mut table = Table::create(CODE, &new, keys[0], 1.0, now, &mut rng).unwrap();
    keys.iter().for_each(|&key| table.arrive(key, now).unwrap());
    for (client, message) in text.lines().filter_map(|line| line.split_at_checked(1)) {
        if let Ok(request) = serde_json::from_str(message) {
            let _ =
                table.handle(keys[usize::from(client.as_bytes()[0]) % keys.len()], request, now, &mut rng);
        }
        now += Duration::from_secs(4);
        if let Some(turn) = table.tick(now) {
            table.play_bot(turn.seq, *turn.view.legal().last().unwrap(), now, &mut rng).unwrap();
        }
        table.table_state();
    }
    let log = serde_json::to_string(&table.take_changes().events).unwrap();
    let restored = Table::restore(CODE, serde_json::from_str::<Vec<_>>(&log).unwrap(), 1.0, now).unwrap();
    assert!(keys.iter().all(|&key| restored.you(key) == table.you(key)));
});
