//! The records that the commands are timed on.

use liars_bots::{BotData, Level};
use liars_rules::{Entry, Record};
use liars_table::{
    Chance, Driver, Input, Key, Table, Time,
    protocol::{NewTable, Request},
    public_record,
};

const CODE: &str = "BCDFGH";

/// A whole game among medium bots at a server's table, so with the proofs of its rolls.
pub fn game(game: &str, rules: &str, seats: usize) -> Record {
    let host = Key::DEVICE;
    let chance = Chance::seeded(1);
    let now = Time::default();
    let new = NewTable { name: "Host".into(), game: game.into(), rules: rules.into(), bots: Vec::new() };
    let mut log = Table::create(&new, host, chance).unwrap();
    let mut driver = Driver::new(Table::open(CODE, log.clone(), chance, now).unwrap());
    driver.set_pace(0.0);
    let mut take = |input| {
        let pending = driver.take(input, now);
        log.extend(pending.events.iter().cloned());
        driver.commit(pending).job
    };
    take(Input::Arrive(host));
    let bots = std::iter::repeat_n(Request::AddBot { level: Level::Medium }, seats);
    for request in [Request::Sit { on: false }].into_iter().chain(bots).chain([Request::START]) {
        take(Input::Request(host, request));
    }
    while let Some(job) = take(Input::Tick) {
        take(Input::Finished(job.run(BotData::built_in())));
    }
    public_record(CODE, log, None).unwrap().unwrap()
}

/// `record` up to its last move, which is left to be advised on.
pub fn unfinished(mut record: Record) -> Record {
    let last = record.entries.iter().rposition(|entry| matches!(entry, Entry::Move(_)));
    record.entries.truncate(last.expect("the game was played"));
    record
}
