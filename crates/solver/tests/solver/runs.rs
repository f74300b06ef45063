use std::time::Duration;

use liars_rules::{Rules, game};
use liars_solver::{Duel, DuelError, Limits, Stop, solve};

use crate::{assert_near, duel, solved};

#[test]
fn finds_the_known_values() {
    for (rules, sizes, value) in [
        ("dice:pub, wild=top, wild-bids=plain", [1, 1], -7.0 / 258.0),
        ("dice:pub", [1, 1], -7.0 / 327.0),
        ("dice:pub, wild=none", [1, 1], -1.0 / 9.0),
        ("dice:classic", [1, 2], -1.0 / 27.0),
        ("dice:classic", [2, 1], 7.0 / 27.0),
        ("dice:classic", [2, 2], 0.06173),
        ("dice:classic", [3, 3], 0.07578),
    ] {
        let strategy = solved(&duel(rules, sizes), 1e-4);
        assert!(strategy.exploitability() <= 1e-4);
        assert_near(strategy.value(), value, 1.1e-4);
    }
}

#[test]
fn threads_do_not_change_the_result() {
    let run = |threads| {
        solve(&duel("dice:classic", [5, 5]), &Limits { target: 1e-2, threads, ..Limits::default() }, |_| true)
    };
    assert!(run(1).strategy.to_bytes() == run(3).strategy.to_bytes());
}

#[test]
fn each_limit_ends_a_run_with_its_best_strategy() {
    let endless = Limits { target: 0.0, threads: 1, ..Limits::default() };
    for (limits, iterations, stop) in [
        (Limits { time: Some(Duration::ZERO), ..endless.clone() }, u64::MAX, Stop::Time),
        (Limits { memory: 0, ..endless.clone() }, u64::MAX, Stop::Memory),
        (Limits { memory: 19_000_000, ..endless.clone() }, u64::MAX, Stop::Memory),
        (endless, 200, Stop::Interrupted),
    ] {
        let mut best = f64::INFINITY;
        let solution = solve(&duel("dice:pub", [4, 4]), &limits, |progress| {
            assert!(progress.exploitability <= best);
            best = progress.exploitability;
            progress.iterations < iterations
        });
        assert_eq!(solution.stop, stop);
        assert!(solution.strategy.exploitability() <= best + 1e-5);
    }
}

#[test]
fn a_target_that_is_too_fine_still_ends() {
    let limits = Limits { target: 1e-12, threads: 1, ..Limits::default() };
    let solution = solve(&duel("dice:pub, sides=4", [1, 1]), &limits, |_| true);
    assert!(solution.strategy.exploitability() < 1e-5);
}

#[test]
fn refuses_what_it_cannot_solve() {
    let new = |name, sizes| Duel::new(Rules::classic(game(name).unwrap()), sizes);
    assert!(matches!(new("mia", None), Err(DuelError::Cup(_))));
    for (name, sizes) in [("dice", [0, 1]), ("dice", [1, 6]), ("dice", [usize::MAX, 1]), ("poker", [3, 3])] {
        assert!(matches!(new(name, Some(sizes)), Err(DuelError::HandSize { .. })), "{name} {sizes:?}");
    }
}
