//! Stored games name their preset, so a released one never changes its meaning. A new option joins each row
//! with the value that plays as before.

mod common;

use liars_rules::GAMES;

/// A game, a preset's names, and every option's value.
#[rustfmt::skip]
const RELEASED: &[(&str, &[&str], &str)] = &[
    ("dice", &["classic", ""], "dice=5 sides=6 raise=climb wild=ones wild-bids=off exact=off exact-players=2 out-of-turn=off minimum=off loss=die lives=3 opener=loser palifico=off endgame=sum drinks=off"),
    ("dice", &["pub"], "dice=5 sides=6 raise=any-face wild=ones wild-bids=off exact=off exact-players=2 out-of-turn=off minimum=off loss=die lives=3 opener=loser palifico=off endgame=off drinks=off"),
    ("dice", &["dudo", "perudo"], "dice=5 sides=6 raise=any-face wild=ones wild-bids=half exact=calza exact-players=2 out-of-turn=off minimum=off loss=die lives=3 opener=loser palifico=on endgame=off drinks=off"),
    ("dice", &["boxed"], "dice=5 sides=6 raise=any-face wild=ones wild-bids=half exact=calza exact-players=3 out-of-turn=exact minimum=off loss=die lives=3 opener=loser palifico=loose endgame=off drinks=off"),
    ("dice", &["bluff"], "dice=5 sides=6 raise=any-face wild=top wild-bids=stars exact=off exact-players=2 out-of-turn=off minimum=off loss=margin lives=3 opener=winner palifico=off endgame=off drinks=off"),
    ("dice", &["chinese", "吹牛"], "dice=5 sides=6 raise=any-face wild=ones wild-bids=ends exact=off exact-players=2 out-of-turn=off minimum=off loss=life lives=3 opener=loser palifico=off endgame=off drinks=off"),
    ("dice", &["cantonese", "大话骰"], "dice=5 sides=6 raise=any-face wild=ones wild-bids=zhai exact=off exact-players=2 out-of-turn=all minimum=on loss=life lives=3 opener=loser palifico=off endgame=off drinks=off"),
    ("poker", &["classic", ""], "length=8 digits=10 order=zero-low challenge=next rebid=off multipliers=off skunk=off stake=1 rounds=10"),
    ("poker", &["bar"], "length=8 digits=10 order=ace-high challenge=all rebid=off multipliers=off skunk=off stake=1 rounds=10"),
    ("poker", &["salomon"], "length=8 digits=10 order=zero-high challenge=all rebid=on multipliers=on skunk=off stake=1 rounds=10"),
    ("common-hand", &["classic", ""], "chips=3 claims=rank drinks=off"),
    ("mia", &["classic", ""], "lives=3 pass=higher opener=loser"),
];

#[test]
fn a_released_preset_keeps_its_meaning() {
    for &(game, names, meaning) in RELEASED {
        for name in names {
            let values = common::rules(game, name).values();
            let values: Vec<_> = values.map(|(setting, value)| format!("{}={value}", setting.name)).collect();
            assert_eq!(values.join(" "), meaning, "{game}, {name}");
        }
    }
}

#[test]
fn every_preset_is_pinned() {
    for about in GAMES.iter().map(|game| game.about()) {
        for preset in about.presets {
            let pinned =
                RELEASED.iter().any(|(game, names, _)| *game == about.name && names[0] == preset.name);
            assert!(pinned, "{}, {}", about.name, preset.name);
        }
    }
}
