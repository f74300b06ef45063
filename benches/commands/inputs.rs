//! The records that the commands are timed on.

use std::time::{Duration, Instant};

use liars_bots::Level;
use liars_rules::{Entry, Record};
use liars_table::{
    Key, Table,
    protocol::{NewTable, Request},
    public_record,
};
use rand::{SeedableRng, rngs::StdRng};

const CODE: &str = "BCDFGH";

/// A whole game among medium bots at a server's table, so with the proofs of its rolls.
pub fn game(game: &str, rules: &str, seats: usize) -> Record {
    let (mut rng, mut now) = (StdRng::seed_from_u64(1), Instant::now());
    let (_, host) = Key::issue(&mut rng);
    let new = NewTable { name: "Host".into(), game: game.into(), rules: rules.into(), bots: Vec::new() };
    let mut table = Table::create(CODE, &new, host, 0.0, now, &mut rng).unwrap();
    table.arrive(host, now).unwrap();
    let bots = std::iter::repeat_n(Request::AddBot { level: Level::Medium }, seats);
    for request in [Request::Sit { on: false }].into_iter().chain(bots).chain([Request::START]) {
        table.handle(host, request, now, &mut rng).unwrap();
    }
    while table.is_playing() {
        now += Duration::from_secs(1);
        let turn = table.tick(now).expect("only bots are seated");
        table
            .play_bot(turn.seq, turn.level.choose(&turn.view, &turn.dossier, &mut rng), now, &mut rng)
            .unwrap();
    }
    public_record(CODE, table.take_changes().events, None).unwrap().unwrap()
}

/// `record` up to its last move, which is left to be advised on.
pub fn unfinished(mut record: Record) -> Record {
    let last = record.entries.iter().rposition(|entry| matches!(entry, Entry::Move(_)));
    record.entries.truncate(last.expect("the game was played"));
    record
}
