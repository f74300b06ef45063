//! Chances, against the binomial formula and against counts made by hand.

mod common;

use common::rules;
use liars_rules::Odds;

fn chance(game: &str, options: &str, hand: &str, total: usize, bid: &str) -> f64 {
    let odds = Odds::new(&rules(game, options), hand.parse().unwrap_or_default(), total).unwrap();
    odds.chance(odds.read(bid).unwrap())
}

fn at_least(needed: i32, unseen: i32, p: f64) -> f64 {
    let choose = |k: i32| (0..k).map(|i| f64::from(unseen - i) / f64::from(i + 1)).product::<f64>();
    (needed..=unseen).map(|k| choose(k) * p.powi(k) * (1.0 - p).powi(unseen - k)).sum()
}

#[test]
fn chances_follow_the_rules_in_force() {
    for (found, expected) in [
        (chance("dice", "", "1 3 3 4 6", 15, "five 3s"), at_least(2, 10, 1.0 / 3.0)),
        (chance("dice", "wild=none, sides=8", "1 3 3", 9, "4x3"), at_least(2, 6, 1.0 / 8.0)),
        (chance("dice", "dudo", "1 3 3", 9, "3x1"), at_least(2, 6, 1.0 / 6.0)),
        (chance("dice", "wild=top", "1 6 ?", 9, "3x1"), at_least(1, 7, 1.0 / 3.0)),
        (chance("dice", "", "4", 2, "sum 9"), 2.0 / 6.0),
        (chance("poker", "", "B76389421A", 96, "twelve 8s"), at_least(11, 88, 0.1)),
        (chance("poker", "digits=3, length=2", "02", 4, "2x1"), 1.0 / 9.0),
        (chance("poker", "", "76389421", 96, "9x0"), at_least(9, 88, 0.1)),
        (chance("dice", "sides=2", "1 2", 9, "9x2"), 1.0),
        (chance("mia", "", "", 0, "11"), 8.0 / 36.0),
        (chance("common-hand", "", "", 0, "five of a kind"), 1.0 / 1296.0),
        (chance("common-hand", "", "4 4 4 2 5", 0, "four of a kind"), 11.0 / 36.0),
    ] {
        assert!((found - expected).abs() < 1e-12, "{found} is not {expected}");
    }
}

#[test]
fn certain_and_impossible_bids_are_exactly_so() {
    assert_eq!(chance("dice", "", "1 3 3", 80, "3x3"), 1.0);
    assert!(chance("dice", "", "1 3 3", 80, "4x3") < 1.0);
    assert_eq!(chance("dice", "", "2 4 4", 6, "4x3"), 0.0);
}

#[test]
fn a_hand_must_fit_the_table() {
    assert!(Odds::new(&rules("dice", ""), "1 2 3".parse().unwrap(), 2).is_err());
    assert!(Odds::new(&rules("dice", ""), "1 2 7".parse().unwrap(), 9).is_err());
    assert!(Odds::new(&rules("poker", ""), "1234567".parse().unwrap(), 24).is_err());
    assert!(Odds::new(&rules("poker", ""), "12345678".parse().unwrap(), 121).is_err());
}
