//! Any `Rules:` line is a printable error, or rules that can be written back and played.
#![no_main]

use liars_rules::{GAMES, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &game in GAMES {
        match Rules::parse(game, text) {
            Ok(rules) => {
                assert_eq!(Rules::parse(game, &rules.to_string()), Ok(rules));
                assert!(!rules.first_round().faces().is_empty());
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
