//! Boxed Perudo, Bluff, Chinese bar dice, the skunk and Mia's options, where the conformance suite cannot tell.

mod common;

use liars_rules::{Narrator, Record, RecordError, Rules};

/// A `/` stands for a line break.
fn read(game: &str, rules: &str, players: &str, log: &str) -> Result<Record, RecordError> {
    format!("Game: {game}\nRules: {rules}\nPlayers: {players}\n{}", log.replace('/', "\n")).parse()
}

fn told(game: &str, rules: &str, players: &str, log: &str) -> String {
    let record = read(game, rules, players, log).unwrap();
    let reveal = record.replay().unwrap().reveal().unwrap();
    Narrator { rules: &record.rules, names: &record.players, you: None }.reveal(&reveal).to_string()
}

const THREE: &str = "A has 12344/B has 22566/C has 13345";

#[test]
fn a_margin_is_explained_and_stars_are_spoken() {
    for (bid, sentences) in [
        ("8x4", "The bid was 3 too high, which costs the bidder 3 dice. A loses 3 dice."),
        ("4x4", "The bid had 1 to spare, which costs the challenger a die. B loses a die."),
        ("5x4", "which costs everyone but the bidder a die. B and C lose a die."),
        ("14x4", "which costs the bidder 9 dice. A loses 5 dice and is out."),
        ("3 ★", "There are two stars, so A's bid of three stars was false."),
    ] {
        let told = told("bluff", "", "A, B, C", &format!("{THREE}/A: {bid}/B: liar"));
        assert!(told.contains(sentences), "{told}");
    }
}

#[test]
fn a_margin_needs_every_die_that_could_count() {
    let log = "A has 44444/B has 2235?/C has 12355/A: 5x4/B: liar";
    assert!(read("dice", "pub, wild=none", "A, B, C", log).is_ok());
    assert!(read("bluff", "", "A, B, C", log).unwrap_err().to_string().contains("Fill it in"));
}

#[test]
fn wilds_end_for_one_round_and_zhai_counts_none() {
    let first = format!("{THREE}/A: 2x1/B: 3x4/C: liar");
    assert!(told("chinese", "", "A, B, C", &first).starts_with("There are three 4s, so"));
    let second = format!("{first}/{THREE}/C: 3x4/A: liar");
    assert!(told("chinese", "", "A, B, C", &second).starts_with("There are five 4s (two wild)"));
    for typed in ["4x4 zhai", "Four 4s ZHAI", "4 4 斋"] {
        let told = told("cantonese", "", "A, B, C", &format!("{THREE}/A: {typed}/C: liar"));
        assert_eq!(told, "There are three 4s, so A's bid of four 4s zhai was false. A loses a life.");
    }
    let flown = read("cantonese", "", "A, B, C", &format!("{THREE}/A: 3x1 zhai/B: fly 6x2")).unwrap();
    assert!(flown.to_string().ends_with("A: 3x1\nB: 6x2\n"));
}

#[test]
fn each_new_refusal_names_its_rule() {
    for (rules, moves, reason) in [
        ("cantonese", "A: 4x4", "The lowest opening bid on that face is five 4s (minimum=on)"),
        ("cantonese", "A: 3x4 zhai/B: 5x6", "must fly to at least six 6s"),
        ("cantonese", "A: 5x4/A: liar", "your own bid"),
        ("chinese", "A: 3x1/B: 3x6", "1s rank highest"),
        ("chinese", "A: 3x4 zhai", "under wild-bids=zhai"),
        ("bluff", "A: 4x5/B: 2x6", "the lowest bid on that face is three stars"),
        ("boxed", "A: 4x5/C: liar", "It is B's turn"),
    ] {
        let error = read("dice", rules, "A, B, C", &format!("{THREE}/{moves}")).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
    assert!(read("chinese", "", "A, B", "A has 123").unwrap_err().to_string().contains("should have 5 dice"));
}

#[test]
fn a_skunk_wins_a_false_bid_among_three_or_more() {
    let deal = "A has 1/B has 2/C has 3/D has 4/E has 5";
    let told_of_five = told(
        "salomon",
        "skunk=on, rebid=off, length=1",
        "A, B, C, D, E",
        &format!("{deal}/A: 2x6/B: liar/C: liar/D: liar/E: liar"),
    );
    assert!(told_of_five.ends_with("was false. Nobody holds any 6s: that is a skunk, which the bidder wins. Everyone else pays A $4 each (4 times the stake)."));
    assert!(
        told("bar", "skunk=on, length=1", "A, B", "A has 1/B has 2/A: 1x6/B: liar").ends_with("A pays B $1.")
    );
}

#[test]
fn the_same_claim_passes_unseen_until_it_reaches_its_maker() {
    let read = |moves| read("mia", "pass=same", "A, B, C", &format!("A has 31/{moves}"));
    assert_eq!(read("A: 54/B: 54/C: 54/A: liar").unwrap().replay().unwrap().scores(), [3, 3, 2]);
    assert!(read("A: 54/B: 61/C: 61/A: 61").is_ok());
    for refused in ["A: 54/B: 54/C: 54/A: 54", "A: 21/B: 21", "A: 54/B: roll/B has 54/B: 54"] {
        assert!(read(refused).is_err(), "{refused}");
    }
}

#[test]
fn choosing_an_option_sets_what_it_needs() {
    let choose =
        |preset, name, value| Rules::named("dice", preset).unwrap().choose(name, value).unwrap().to_string();
    assert_eq!(choose("classic", "wild-bids", "zhai"), "classic, raise=any-face, wild-bids=zhai");
    assert_eq!(choose("dudo", "loss", "life"), "dudo, exact=off, loss=life, palifico=off");
    assert_eq!(choose("bluff", "palifico", "on"), "bluff, loss=die, opener=loser, palifico=on");
    assert_eq!(choose("dudo", "raise", "climb"), "dudo, raise=climb, wild-bids=off");
    for text in ["loss=margin", "dudo, loss=life", "dudo, opener=winner", "wild-bids=stars"] {
        assert!(Rules::named("dice", text).unwrap_err().to_string().contains(" needs "), "{text}");
    }
}
