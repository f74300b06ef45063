//! How long a review takes.

#[path = "../tests/common/mod.rs"]
mod common;

use divan::Bencher;
use liars_bots::{BotData, Level};
use liars_coach::{Review, review};
use liars_rules::Record;

fn main() {
    divan::main();
}

#[divan::bench(args = [4, 12], sample_count = 3)]
fn poker_of_200_rounds(bencher: Bencher, players: usize) {
    let record = common::game("poker", "rounds=200", players, &[Level::Medium], 1);
    bencher.bench(|| review(BotData::built_in(), &record));
}

#[divan::bench(sample_count = 3)]
fn solved_dice(bencher: Bencher) {
    let record = common::game("dice", "pub", 2, &[Level::Expert], 1);
    bencher.bench(|| review(BotData::built_in(), &record));
}

/// The largest table, with very long rounds.
#[divan::bench(sample_count = 1)]
fn at_the_limit(bencher: Bencher) {
    let names: Vec<String> = (0..12).map(|seat| format!("P{seat}")).collect();
    let mut text = format!("Game: poker\nPlayers: {}\nRules: length=10, rounds=1000\n", names.join(", "));
    let bids = 200;
    let mut opener = 0;
    for _ in 0..=Review::MAX_MOVES / bids {
        text.extend(names.iter().map(|name| format!("{name} has 0123456789\n")));
        text.extend((0..bids).map(|at| format!("P{}: {}x{}\n", (opener + at) % 12, 13 + at / 10, at % 10)));
        text += &format!("P{}: liar\n", (opener + bids) % 12);
        opener += bids - 1;
    }
    let record: Record = text.parse().unwrap();
    bencher.bench(|| review(BotData::built_in(), &record));
}
