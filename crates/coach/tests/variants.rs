//! Reviews under the rules of boxed Perudo, Bluff and Chinese bar dice, and with a skunk.

use liars_bots::BotData;
use liars_coach::{Grade, Judgement, MoveReview, Review, review};

fn reviewed(game: &str, rules: &str, log: &str) -> Review {
    let record = format!("Game: {game}\nPlayers: Ann, Bob, Cy\nRules: {rules}\n{}", log.replace('/', "\n"));
    review(BotData::built_in(), &record.parse().unwrap())
}

/// The last move of a round of dice.
fn last_move(rules: &str, moves: &str) -> MoveReview {
    let log = format!("Ann has 2 3 4 5 6/Bob has 2 2 3 5 5/Cy has 1 1 1 4 6/{moves}");
    reviewed("dice", rules, &log).rounds.remove(0).moves.pop().unwrap()
}

fn judged(rules: &str, moves: &str) -> Judgement {
    last_move(rules, moves).judgement.unwrap()
}

#[test]
fn a_call_out_of_turn_is_weighed_against_silence_on_its_makers_hand() {
    let rash = last_move("cantonese", "Ann: 5x4/Cy: liar");
    assert_eq!((rash.seat, rash.out_of_turn, rash.right), (2, true, Some(false)));
    assert!(rash.faced.unwrap().by_hand > Some(0.95));
    let rash = rash.judgement.unwrap();
    assert!(rash.grade == Grade::Blunder && rash.better.unwrap().contains("stay silent"));

    let safe = judged("cantonese", "Ann: 15x3/Cy: liar");
    assert_eq!((safe.grade, safe.better), (Grade::Good, None));
}

#[test]
fn wilds_count_only_where_they_did() {
    for (rules, moves, wild, reason) in [
        ("cantonese", "Ann: 5x3/Bob: 5x4/Cy: liar", Some(1), "likely"),
        ("cantonese", "Ann: 5x3/Bob: 5x4 zhai/Cy: liar", None, "A zhai bid counts no wilds."),
        ("chinese", "Ann: 2x1/Bob: 5x4/Cy: liar", None, "Nothing is wild now."),
    ] {
        let call = last_move(rules, moves);
        assert_eq!((call.face, call.wild, call.right), (Some(4), wild, Some(wild.is_none())), "{moves}");
        let faced = call.faced.unwrap();
        assert!([faced.by_hand, faced.by_play].iter().all(|&chance| (chance > Some(0.75)) == wild.is_some()));
        assert!(call.judgement.unwrap().comment.contains(reason), "{moves}");
    }
}

#[test]
fn a_cost_under_a_margin_grows_with_it() {
    let cost = |rules, quantity| judged(rules, &format!("Ann: 2x3/Bob: {quantity}x4")).cost;
    assert!(cost("bluff", 10) > cost("bluff", 7) + 0.5);
    assert!(cost("bluff", 10) > 1.5 * cost("bluff, loss=die", 10));
    let challenge = |rules| judged(rules, "Ann: 2x3/Bob: 3x1/Cy: liar").cost;
    assert!(challenge("bluff") > 2.0 * challenge("bluff, loss=die"));
}

#[test]
fn a_review_names_lives_and_stars() {
    let lives = reviewed("dice", "chinese", "");
    assert_eq!((&lives.noun[..], &lives.unit[..], lives.star), ("life", "lives", None));
    assert_eq!(reviewed("dice", "bluff", "").star, Some(6));
    assert_eq!(last_move("bluff", "Ann: 2x6").words, "two stars");
}

#[test]
fn a_challenge_that_finds_a_skunk_was_wrong() {
    let log = "Ann has 12/Bob has 34/Cy has 56/Ann: 2x9/Bob: liar/Cy: liar";
    let call = reviewed("poker", "bar, length=2, skunk=on", log).rounds.remove(0).moves.pop().unwrap();
    assert_eq!(call.right, Some(false));
    assert!(call.judgement.unwrap().comment.contains("A skunk, which wins for the bidder, is 66% likely"));
}
