//! How fast rounds are refereed and records are read.

use divan::{Bencher, counter::ItemsCount};
use liars_rules::{Record, Referee, Round, Rules, game};
use rand::{SeedableRng, rngs::SmallRng};

fn main() {
    divan::main();
}

/// Two players with five dice each: the deal, uniformly random legal moves, the showdown and the score.
#[divan::bench(args = ["classic", "pub", "dudo"])]
fn random_rounds(bencher: Bencher, preset: &str) {
    const ROUNDS: usize = 10_000;
    let start = Referee::new(Rules::parse(game("dice").unwrap(), preset).unwrap(), 2, 0).unwrap();
    let mut referee = start.clone();
    let mut rng = SmallRng::seed_from_u64(1);
    bencher.counter(ItemsCount::new(ROUNDS)).bench_local(|| {
        for _ in 0..ROUNDS {
            referee.restart(0).unwrap();
            referee.deal(&mut rng);
            while let (Some(seat), Round::Auction(auction)) = (referee.turn(), referee.round()) {
                referee.play(seat, auction.random_move(&mut rng)).unwrap();
            }
            divan::black_box(referee.scores());
        }
    });
}

/// Lines a second, which stay level as the record grows. A right calza with full hands changes nothing.
#[divan::bench(args = [1_000, 100_000], sample_count = 10)]
fn replay(bencher: Bencher, rounds: usize) {
    let round = "Ann has 1 1 3 4 5\nBob has 1 2 3 6 6\nBob: two 4s\nAnn: five 3s\nBob: calza\n";
    let text = format!("Game: dice\nPlayers: Ann, Bob\nRules: dudo\n{}", round.repeat(rounds));
    bencher
        .counter(ItemsCount::new(5 * rounds))
        .bench(|| text.parse::<Record>().unwrap().replay().unwrap().next());
}
