//! Refusals point at the right line, in the words that their reader knows.

mod common;

use liars_rules::{GAMES, Record, RecordError, Referee, Rules};

/// The log starts on line 3, and a `/` stands for a line break.
fn error(log: &str) -> RecordError {
    format!("Game: dice\nPlayers: Ann, Bob\n{}", log.replace('/', "\n")).parse::<Record>().unwrap_err()
}

#[test]
fn a_die_left_out_of_the_first_round_is_blamed() {
    for (log, line, refused) in [
        // Ann wins the round, loses it, or seems to lose it for want of that die.
        ("Ann has 2344/Bob has 23456/Ann: 2x4/Bob: liar/Ann has 12345/Bob has 1234", 3, 7),
        ("Bob has 23456/Ann has 2344/Ann: 6x4/Bob: liar/Bob has 12345/Ann has 1234", 4, 8),
        ("Ann has 2344/Bob has 23456/Ann: 4x4/Bob: liar/Bob has 1234/Ann has 12345", 3, 7),
        ("Ann has 234/Bob has 23456/Ann: 2x4/Bob: liar/Ann has 12345", 3, 7),
        ("Ann has 23445/Bob has 2345/Ann: 10x4", 4, 5),
        // The record begins mid-game, and its third round shows which line is wrong.
        ("Ann has 44/Bob has 2356/Ann: 2x4/Bob: liar/Ann has 444/Bob has 235/Ann: 1x2", 7, 3),
        (
            "Ann has 44/Bob has 2356/Ann: 2x4/Bob: liar/Ann has 444/Bob has 235/Bob: 1x2/Ann: liar/Ann has 23/Bob has 456",
            3,
            7,
        ),
    ] {
        let error = error(log);
        assert!(
            error.line == line && error.cause.to_string().contains(&format!("line {refused}")),
            "{log}: {error}"
        );
        assert!(error.cause.to_string().contains("left out"), "{error}");
    }
}

#[test]
fn a_short_start_is_not_blamed_for_other_slips() {
    for (log, line) in [
        ("Ann has 2344/Bob has 23456/Ann: 2x4/Bob: 1x4", 6),
        ("Ann has 2344/Bob has ?????/Ann: 3x4/Bob: liar", 6),
        ("Ann has 2344/Bob has 23456/Ann: 2x4/Bob: liar/Ann has 123", 7),
    ] {
        let error = error(log);
        assert!(error.line == line && !error.cause.to_string().contains("left out"), "{log}: {error}");
    }
}

#[test]
fn a_hand_of_the_wrong_size_names_the_showdown_that_set_it() {
    let error = error("Ann has 23445/Bob has 23456/Ann: 4x4/Bob: liar/Ann has 12345");
    assert!(
        error.cause.to_string().contains("line 6: There are three 4s")
            && error.cause.to_string().ends_with("Ann loses a die."),
        "{error}"
    );
}

#[test]
fn a_set_up_screen_is_told_in_its_labels() {
    let told = |game, text| Rules::named(game, text).unwrap_err().in_labels().to_string();
    assert!(told("dudo", "raise=climb").starts_with(r#""Bids on wilds: Half" needs "Raising: Any face": "#));
    assert!(told("poker", "rebid=on").starts_with(r#""Rebid: On" needs "Challenges: All": "#));
    assert_eq!(told("dice", "dice=11"), r#""Dice each" cannot be "11". It takes 1 to 10."#);
}

#[test]
fn no_refused_move_shows_syntax_among_labels() {
    let mut told = std::collections::BTreeSet::new();
    common::games(4, |referee: &Referee, _| {
        let view = referee.view(referee.turn());
        let typed = ["1x1", "1x2", "sum 3", "count", "pair"];
        for refusal in typed.iter().filter_map(|typed| view.read_move(typed).err()) {
            let sentence = refusal.in_labels().to_string();
            assert!(!sentence.contains('='), "{refusal}");
            told.insert(sentence);
        }
    });
    for label in ["Raising: Climb", "Bids on wilds: Half", "Endgame: Sum", "Rebid: On", "Claims: Faces"] {
        assert!(told.iter().any(|sentence| sentence.contains(&format!("\"{label}\""))), "{label}");
    }
}

#[test]
fn games_that_share_an_option_share_its_label() {
    let settings = || GAMES.iter().flat_map(|game| game.about().settings);
    for setting in settings() {
        assert!(
            settings().all(|other| other.name != setting.name
                || other.label().to_string() == setting.label().to_string()),
            "{}",
            setting.name
        );
    }
}
