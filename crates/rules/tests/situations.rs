//! One rule at a time, in records short enough to check by eye. A `/` stands for a line break.

use liars_rules::{Narrator, Record, RecordError, Referee};

/// `table` is the game, the players' initials and the rules: "dice PQR dudo".
fn read(table: &str, log: &str) -> Result<Record, RecordError> {
    let [game, players, rules] = table.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{table}") };
    let players = players.chars().map(String::from).collect::<Vec<_>>().join(", ");
    format!("Game: {game}\nPlayers: {players}\nRules: {rules}\n{}", log.replace('/', "\n")).parse()
}

fn end(table: &str, log: &str) -> Referee {
    read(table, log).unwrap().replay().unwrap()
}

/// Checks the scores, and the initial of who is next: `-` when the game is over.
#[track_caller]
fn stands(table: &str, log: &str, scores: &[i64], next: char) {
    let referee = end(table, log);
    assert_eq!(
        (referee.scores(), referee.next().map_or('-', |seat| ['P', 'Q', 'R', 'S'][seat])),
        (scores, next)
    );
}

#[track_caller]
fn offers(table: &str, log: &str, moves: &str) {
    let referee = end(table, log);
    let legal: Vec<String> = referee.view(referee.turn()).legal().iter().map(ToString::to_string).collect();
    assert_eq!(legal.join(", "), moves);
}

/// Checks that the last line is refused, with these words.
#[track_caller]
fn refuses(table: &str, log: &str, words: &str) {
    let error = read(table, log).unwrap_err();
    assert_eq!(error.line, 3 + log.split('/').count(), "{error}");
    assert!(error.cause.to_string().contains(words), "{error}");
}

#[test]
fn a_challenge_costs_whoever_was_wrong_a_die_and_they_open() {
    let deal = "P has 12255/Q has 13456/R has 23446";
    stands("dice PQR classic", &format!("{deal}/P: 5x5/Q: liar"), &[5, 4, 5], 'Q');
    stands("dice PQR classic", &format!("{deal}/P: 2x2/Q: 6x5/R: liar"), &[5, 4, 5], 'Q');
    stands("dice PQR classic, wild=none", &format!("{deal}/P: 4x5/Q: liar"), &[4, 5, 5], 'P');
    stands("dice PQR classic, wild=top", &format!("{deal}/P: 4x1/Q: liar"), &[5, 4, 5], 'Q');
    stands("dice PQR classic", "P has 66/Q has 35/R has 2/R: 3x6/P: liar", &[2, 2, 0], 'P');
}

#[test]
fn the_three_raise_rules() {
    let log = "P has 26/Q has 35/P: 3x4";
    offers("dice PQ classic", log, "3x5, 3x6, 4x4, 4x5, 4x6, liar");
    offers("dice PQ pub", log, "3x5, 3x6, 4x2, 4x3, 4x4, 4x5, 4x6, liar");
    offers("dice PQ raise=any-quantity", log, "1x5, 1x6, 2x5, 2x6, 3x5, 3x6, 4x4, 4x5, 4x6, liar");
    offers("dice PQ classic", "P has 26/Q has 35/P: 4x6", "liar");
    refuses("dice PQ classic", &format!("{log}/Q: 4x2"), "raise=climb");
}

#[test]
fn moves_that_are_never_legal() {
    for (mv, words) in [
        ("P: 5x3", "only 4 dice"),
        ("P: 0x3", "at least one"),
        ("P: 1x1", "wild"),
        ("P: 1x7", "no 7"),
        ("P: sum 5", "only when two players have one die each"),
        ("P: liar", "must bid"),
        ("P: 1x2/P: 1x3", "Q's turn"),
        ("P: 1x2/Q: exact", "no exact call"),
        ("P: 1x2/Q: count", "not a move under these rules"),
    ] {
        refuses("dice PQ classic", &format!("P has 26/Q has 35/{mv}"), words);
    }
}

#[test]
fn the_last_two_dice_bid_on_their_sum() {
    let down = "P has 4/Q has 23/Q: 3x5/P: liar/P has 1/Q has 2";
    offers("dice PQ sides=5", down, "sum 2, sum 3, sum 4, sum 5, sum 6, sum 7, sum 8, sum 9, sum 10");
    offers("dice PQ exact=calza", &format!("{down}/Q: 11"), "sum 12, liar");
    stands("dice PQ classic", &format!("{down}/Q: 3/P: liar"), &[0, 1], '-');
    stands("dice PQ classic", &format!("{down}/Q: 4/P: liar"), &[1, 0], '-');
    refuses("dice PQ classic", &format!("{down}/Q: 1x2"), "sum");
    refuses("dice PQ classic", &format!("{down}/Q: 4/P: liar/P has 3"), "over");
}

#[test]
fn wild_bids_halve_and_double() {
    let deal = "P has 126/Q has 135";
    offers("dice PQ dudo", &format!("{deal}/P: 6x5"), "3x1, 4x1, 5x1, 6x1, 6x6, liar, exact");
    offers("dice PQ dudo", &format!("{deal}/P: 5x5/Q: 3x1"), "4x1, 5x1, 6x1, liar, exact");
    refuses("dice PQ dudo", &format!("{deal}/P: 3x5/Q: 2x1/P: 4x6"), "five 6s");
    refuses("dice PQ dudo", &format!("{deal}/P: 1x1"), "cannot open");
    stands("dice PQ dudo", &format!("{deal}/P: 1x5/Q: 3x1/P: liar"), &[3, 2], 'Q');
    stands("dice PQ wild-bids=plain", &format!("{deal}/P: 2x1/Q: liar"), &[3, 2], 'Q');
}

#[test]
fn exact_calls() {
    let bid = "P has 126/Q has 35/R has 6/P: 3x6";
    stands("dice PQR dudo", &format!("{bid}/Q: calza"), &[3, 3, 1], 'Q');
    stands("dice PQR exact=spot-on", &format!("{bid}/Q: spot on"), &[2, 2, 0], 'Q');
    stands("dice PQR exact=spot-on", &format!("{bid}/Q: 4x6/R: exact"), &[3, 2, 0], 'P');
    stands("dice PQ exact=spot-on", "P has 126/Q has 35/P: 1x6/Q: exact", &[3, 1], 'Q');
    stands("dice PQ dudo, dice=2", "P has 16/Q has 35/P: 2x6/Q: exact", &[2, 2], 'Q');
    stands("dice PQ exact=spot-on", "P has 6/Q has 35/P: 1x6/Q: exact", &[0, 2], '-');
}

#[test]
fn a_palifico_comes_once_for_each_player_and_needs_three() {
    let down = "P has 234/Q has 25/R has 334/Q: 2x6/R: liar/P has 112/Q has 4/R has 356";
    offers("dice PQR dudo", &format!("{down}/Q: 5x1"), "6x1, 7x1, liar");
    stands("dice PQR dudo", &format!("{down}/Q: 2x4/R: liar"), &[3, 0, 3], 'R');
    refuses("dice PQR dudo", &format!("{down}/Q: 1x4/R: 2x5"), "palifico");
    refuses("dice PQR dudo", &format!("{down}/Q: 1x4/R: calza"), "palifico");
    let back = "Q: 1x4/R: liar/P has 222/Q has 3/R has 44/R: 1x4/P: 3x2/Q: calza";
    let again = format!("{down}/{back}/P has 222/Q has 33/R has 44/Q: 2x6/R: liar");
    stands("dice PQR dudo", &again, &[3, 1, 2], 'Q');
    assert_eq!(end("dice PQR dudo", &again).round().wild(), Some(1));
    assert_eq!(end("dice PQ dudo", "P has 234/Q has 25/Q: 2x6/P: liar").round().wild(), Some(1));
}

const BILLS: &str = "P has 60617758/Q has 30294416/R has 88153909";

#[test]
fn one_challenge_ends_a_poker_round_and_the_loser_pays_and_opens() {
    stands("poker PQR stake=20", &format!("{BILLS}/P: 2x7/Q: 3x0/R: liar"), &[0, 20, -20], 'R');
    stands("poker PQR classic", &format!("{BILLS}/P: 3x7/Q: liar"), &[-1, 1, 0], 'P');
    offers("poker PQR classic", &format!("{BILLS}/P: 24x7"), "24x8, 24x9, liar");
    offers("poker PQR bar", &format!("{BILLS}/P: 24x9"), "24x0, 24x1, liar");
    refuses("poker PQR classic", "P has 1234567", "8 digits");
    refuses("poker PQ bar, digits=3, length=2", "P has 21", "no 1");
    let tied = format!("{BILLS}/P: 1x7/Q: liar/{BILLS}/Q: 1x7/R: 2x7/P: liar/{BILLS}/P: 1x7/Q: liar");
    assert_eq!(end("poker PQR rounds=3", &tied).winners(), [0, 2]);
}

#[test]
fn when_all_must_challenge_the_bidder_settles_with_each_and_opens() {
    stands("poker PQR bar", &format!("{BILLS}/P: 3x7/Q: liar"), &[0, 0, 0], 'R');
    stands("poker PQR bar", &format!("{BILLS}/P: 3x7/Q: liar/R: liar"), &[-2, 1, 1], 'P');
    stands("poker PQR bar", &format!("{BILLS}/P: 3x7/Q: liar/R: 3x0/P: liar/Q: liar"), &[-1, -1, 2], 'R');
}

#[test]
fn a_bidder_may_rebid_once_until_someone_else_bids() {
    let rebid = format!("{BILLS}/P: 2x7/Q: liar/R: liar/P: 3x8");
    stands("poker PQR salomon", &format!("{rebid}/Q: liar/R: liar"), &[2, -1, -1], 'P');
    offers("poker PQR salomon", &format!("{rebid}/Q: 4x1/R: liar/P: 24x9/Q: liar/R: liar"), "24x0, count");
    refuses("poker PQR salomon", &format!("{BILLS}/P: 2x7/Q: liar/R: liar/P: liar"), "count");
    refuses("poker PQR salomon", &format!("{BILLS}/P: 2x7/Q: count"), "Only a bidder");
}

#[test]
fn multipliers_scale_wins_only() {
    let won = |mine: &str, theirs: &str, bid: &str| {
        end("poker PQ salomon", &format!("P has {mine}/Q has {theirs}/P: {bid}/Q: liar/P: count")).scores()[0]
    };
    let by_quantity = (4..=9).map(|quantity| won("55555555", "55555555", &format!("{quantity}x5")));
    assert_eq!(by_quantity.collect::<Vec<_>>(), [1, 2, 2, 3, 3, 4]);
    assert_eq!(won("61111111", "66666666", "7x6"), 6);
    assert_eq!(won("11111111", "66666666", "5x6"), 5);
    assert_eq!(won("11111111", "66666666", "9x6"), -1);
}

#[test]
fn a_claim_is_true_if_the_cup_is_at_least_that_high() {
    for (cup, claim, scores, next) in [
        ("33661", "two pair", [3, 2], 'Q'),
        ("33661", "high die", [3, 2], 'Q'),
        ("33661", "three of a kind", [2, 3], 'P'),
        ("54321", "high straight", [2, 3], 'P'),
        ("65432", "high straight", [3, 2], 'Q'),
        ("13456", "pair", [2, 3], 'P'),
    ] {
        stands("common-hand PQ classic", &format!("P has {cup}/P: {claim}/Q: liar"), &scores, next);
    }
    stands("common-hand PQ claims=faces", "P has 33661/P: two pair 6 4/Q: liar", &[2, 3], 'P');
    stands("common-hand PQ claims=faces", "P has 33322/P: full house 2 6/Q: liar", &[3, 2], 'Q');
    stands("common-hand PQ chips=1", "P has 33661/P: pair/Q: liar", &[1, 0], '-');
}

#[test]
fn accepting_the_cup() {
    let table = "common-hand PQ classic";
    let taken = "P has 66663/P: high straight/Q: accept";
    offers(table, &format!("{taken}/Q: keep"), "full house, four of a kind, five of a kind");
    stands(table, &format!("{taken}/Q: reroll 3/Q has 66666/Q: five of a kind/P: liar"), &[2, 3], 'P');
    offers(
        table,
        "P has 11111/P: pair/Q: accept",
        "keep, reroll 1, reroll 1 1, reroll 1 1 1, reroll 1 1 1 1, reroll 1 1 1 1 1",
    );
    offers(table, "P has 12346/P: five of a kind", "liar");
    refuses(table, "P has 12346/P: five of a kind/Q: accept", "Nothing beats");
    refuses(table, &format!("{taken}/Q: liar"), "too late");
    refuses(table, &format!("{taken}/Q: reroll 3 3"), "does not hold");
    refuses(table, &format!("{taken}/Q: reroll 3/Q has 66655"), "kept");
    refuses(table, &format!("{taken}/Q: keep/Q: high straight"), "does not beat");
    refuses(table, "P has 66663/P: pair/Q: two pair", "First challenge");
}

#[test]
fn mia() {
    let table = "mia PQR classic";
    offers(table, "P has 14/P: 55", "66, 21, liar, roll");
    offers(table, "P has 14/P: 21", "liar, concede");
    offers(table, "P has 14/P: 55/Q: roll/Q has 56", "66, 21");
    stands(table, "P has 11/P: 65/Q: liar", &[3, 2, 3], 'Q');
    stands(table, "P has 45/P: 53/Q: 54/R: 61/P: liar", &[3, 3, 2], 'R');
    stands(table, "P has 21/P: mia/Q: liar", &[3, 1, 3], 'Q');
    stands(table, "P has 66/P: mia/Q: liar", &[2, 3, 3], 'P');
    stands(table, "P has ??/P: mia/Q: concede", &[3, 2, 3], 'Q');
    stands("mia PQR lives=1", "P has 21/P: mia/Q: liar", &[1, 0, 1], 'R');
    refuses(table, "P has 14/P: 55/Q: concede", "highest claim");
    refuses(table, "P has 14/P: 55/Q has 66", "Q: roll");
}

#[test]
fn a_showdown_may_have_unseen_dice_only_if_they_cannot_matter() {
    stands("dice PQ classic", "P has 144/Q has ???/P: 3x4/Q: liar", &[3, 2], 'Q');
    stands("dice PQ classic", "P has 235/Q has ???/P: 4x4/Q: liar", &[2, 3], 'P');
    refuses("dice PQ classic", "P has 144/Q has ???/P: 4x4/Q: liar", "\"?\"");
    refuses("poker PQ salomon, length=2", "P has ??/Q has 44/P: 2x4/Q: liar/P: count", "\"?\"");
    refuses("mia PQ classic", "P has 6?/P: 63/Q: liar", "\"?\"");
    let unseen = "P has 44425/P: pair/Q: accept/Q: reroll 2 dice/Q has ?????/Q: full house";
    offers("common-hand PQ classic", unseen, "liar, accept");
}

#[test]
fn only_the_first_round_may_start_short() {
    stands("dice PQR classic", "R has 1/P has 1234", &[4, 5, 1], 'P');
    refuses("dice PQ dice=3", "P has 1234", "3 dice");
    refuses("dice PQ classic", "P has 123/Q has 456/P: 1x2/Q: liar/P has 12", "3 dice");
    refuses("dice PQ classic", "P has 123/P has 123", "only from Q");
    refuses("dice PQ classic", "P has 123/P: 1x2", "line for Q");
    refuses("dice PQR classic", "P has 66/Q has 35/R has 2/R: 3x6/P: liar/R has 3", "R is out");
}

#[test]
fn a_round_is_told_in_words() {
    let told = |table: &str, log: &str, you| {
        let record = read(table, log).unwrap();
        Narrator { rules: &record.rules, names: &record.players, you }
            .reveal(&record.replay().unwrap().reveal().unwrap())
            .to_string()
    };
    assert_eq!(
        told("dice PQ classic", "P has 14/Q has 3/P: 2x4/Q: liar", Some(1)),
        "There are two 4s (one wild), so P's bid of two 4s was true. You lose a die and are out."
    );
    assert_eq!(
        told("mia PQ classic", "P has 12/P: mia/Q: liar", Some(0)),
        "The cup holds Mia, so your claim of Mia was true. Q loses 2 lives."
    );
    let deal = "P has 2/Q has 3/R has 4/S has 5/T has 6";
    for (table, moves, outcome) in [
        (
            "poker PQRST bar, length=1",
            "P: 1x2/Q: liar/R: liar/S: liar/T: liar",
            "Everyone else pays P $1 each.",
        ),
        (
            "poker PQRST bar, length=1",
            "P: 2x2/Q: liar/R: liar/S: liar/T: liar",
            "P pays everyone else $1 each.",
        ),
        ("dice PQRST exact=spot-on", "P: 1x2/Q: exact", "Everyone else loses a die and is out."),
    ] {
        let sentence = told(table, &format!("{deal}/{moves}"), None);
        assert!(sentence.ends_with(outcome), "{sentence}");
    }
}
