//! When two rounds can share a strategy.

use liars_rules::{Auction, Rules, Value};

use crate::Duel;

/// The choices that are known to reach a round's payoffs only through its [`Auction`]. Any other is part of
/// the key, so an option or a value that is left out can cost a match, but never make a wrong one.
const SHOWN_BY_THE_AUCTION: &[(&str, &[&str])] = &[
    ("wild", &["ones", "top", "none"]),
    ("exact", &["off", "calza", "spot-on"]),
    ("exact-players", &["2", "3"]),
    ("out-of-turn", &["off", "exact", "all"]),
    ("palifico", &["off", "on", "loose"]),
    ("endgame", &["off", "sum"]),
    ("drinks", &["off", "on"]),
];

/// The option that sets the size of a full hand. An [`Auction`] has the sizes that matter.
const FULL_HAND: &str = "dice";

/// All that may change the moves or payoffs of a two-player round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    /// With the opener in seat 0.
    auction: Auction,
    game: &'static str,
    options: Vec<(&'static str, Value)>,
}

impl Key {
    /// That of a round at any table. `None` unless it has two players and has not begun.
    pub fn new(rules: &Rules, start: &Auction) -> Option<Key> {
        if start.seats().count() != 2 || start.bid().is_some() {
            return None;
        }
        let opener = start.turn();
        let sizes = [opener, start.after(opener)].map(|seat| start.hand_size(seat) as u8);
        let options = rules.values().map(|(setting, value)| (setting.name, value));
        // What an exact call is worth depends on the rounds after it, and so on every option.
        let options = options.filter(|&(name, value)| start.terms().exact || matters(name, value)).collect();
        Some(Key { auction: Auction::new(*start.terms(), sizes, 0), game: rules.about().name, options })
    }

    pub fn of(duel: &Duel) -> Key {
        Key::new(duel.rules(), duel.auction()).expect("a duel has two players and no bid")
    }
}

fn matters(option: &str, value: Value) -> bool {
    match value {
        Value::Number(_) => option != FULL_HAND,
        Value::Choice(choice) => {
            !SHOWN_BY_THE_AUCTION.iter().any(|(name, choices)| *name == option && choices.contains(&choice))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_option_or_a_value_that_nobody_listed_is_part_of_the_key() {
        assert!(matters("loss", Value::Choice("margin")));
        assert!(matters("opening-minimum", Value::Number(3)));
        assert!(matters("exact", Value::Choice("out-of-turn")));
        assert!(!matters("drinks", Value::Choice("on")));
    }
}
