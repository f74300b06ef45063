//! The raise rules, stated a second time from the options alone, and counts of whole bidding trees.

mod common;

use std::collections::HashSet;

use common::{games, option, rules};
use liars_rules::{Bid, Hand, Move, Referee, Round, Rules};

/// What a bid depends on besides the options and the bid before it.
#[derive(Clone, Copy)]
struct Situation {
    total: u8,
    players: u8,
    /// How many dice the player on turn holds.
    held: usize,
    special: Option<&'static str>,
}

/// Whether `bid` may follow `last`, or open the round.
fn allowed(rules: &Rules, situation: Situation, last: Option<Bid>, bid: Bid) -> bool {
    let Situation { total, players, held, special } = situation;
    let Bid { quantity: q, face: f } = bid.plain();
    let was_marked = last.is_some_and(Bid::is_zhai);
    let last = last.map(Bid::plain).map(|last| (last.quantity, last.face));
    let has_wild = option(rules, "wild") != "none" && special.is_none();
    let way = if has_wild { option(rules, "wild-bids") } else { "plain".into() };
    if bid.is_zhai() && way != "zhai" {
        return false;
    }
    let number = |name| option(rules, name).parse::<u8>().unwrap();
    if rules.about().name == "poker" {
        let order = match &*option(rules, "order") {
            "zero-low" => "0123456789",
            "zero-high" => "1234567890",
            _ => "2345678901",
        };
        let rank =
            |digit: u8| order[..number("digits").into()].find(&digit.to_string()).filter(|_| digit < 10);
        return (1..=total).contains(&q)
            && rank(f).is_some()
            && last.is_none_or(|(p, e)| (q, rank(f)) > (p, rank(e)));
    }
    let sides = number("sides");
    if special == Some("sum") {
        return f == Bid::SUM && (2..=2 * sides).contains(&q) && last.is_none_or(|(p, _)| q > p);
    }
    if !(1..=total).contains(&q) || !(1..=sides).contains(&f) {
        return false;
    }
    if special == Some("palifico") && (option(rules, "palifico") == "on" || held > 1) && last.is_some() {
        return last.is_some_and(|(p, e)| f == e && q > p);
    }
    let wild = |face| has_wild && face == if option(rules, "wild") == "ones" { 1 } else { sides };
    let wild_last = |face| if wild(face) { 10 } else { face };
    let counts_wilds = has_wild && !wild(f) && !bid.is_zhai();
    let least = if counts_wilds { (1.5 * f32::from(players)).ceil() as u8 } else { players };
    match (&*way, last) {
        ("off", _) | ("half", None) if wild(f) => false,
        ("zhai", _) if wild(f) && bid.is_zhai() => false,
        (_, None) => option(rules, "minimum") == "off" || q >= least.min(total),
        ("half", Some((p, e))) if wild(e) => q > if wild(f) { p } else { 2 * p },
        ("half", Some((p, _))) if wild(f) => 2 * q >= p,
        ("stars", Some((p, e))) => {
            let height =
                |quantity: u8, face| if wild(face) { (2 * quantity - 1, 10) } else { (quantity, face) };
            height(q, f) > height(p, e)
        }
        ("ends", Some((p, e))) => (q, wild_last(f)) > (p, wild_last(e)),
        ("zhai", Some((p, e))) => match (was_marked || wild(e), !counts_wilds) {
            (true, false) => q >= 2 * p,
            (false, true) => (q, wild_last(f)) >= (p, wild_last(e)),
            _ => (q, wild_last(f)) > (p, wild_last(e)),
        },
        (_, Some((p, e))) => match &*option(rules, "raise") {
            "climb" => q >= p && f >= e && (q, f) != (p, e),
            "any-face" => (q, f) > (p, e),
            _ => (f, q) > (e, p),
        },
    }
}

#[test]
fn the_bids_on_offer_are_those_that_the_options_allow() {
    let mut seen = HashSet::new();
    let mut specials = HashSet::new();
    games(4, |referee, _| {
        let (Round::Auction(auction), rules) = (referee.round(), referee.rules()) else { return };
        let total = auction.total() as u8;
        let players = auction.seats().count() as u8;
        let held = auction.hand_size(auction.turn());
        if total > 20 || !seen.insert((*auction.terms(), total, players, held == 1, auction.bid())) {
            return;
        }
        let sum = option(rules, "endgame") == "sum" && total == 2;
        let special = if sum { Some("sum") } else { auction.terms().palifico.then_some("palifico") };
        specials.insert(special);
        let last = auction.bid();
        let faces = || (0..=Bid::SUM).chain((0..=9).map(Bid::zhai));
        let all = (0..22).flat_map(|quantity| faces().map(move |face| Bid { quantity, face }));
        let expected =
            all.filter(|&bid| allowed(rules, Situation { total, players, held, special }, last, bid));
        let offered = auction.moves().into_iter().filter(|mv| matches!(mv, Move::Bid(_)));
        assert_eq!(
            offered.collect::<HashSet<_>>(),
            expected.map(Move::Bid).collect(),
            "{rules:?} after {last:?}"
        );
    });
    assert_eq!(specials.len(), 3);
}

/// How many ways the round can go, if every throw comes up all 1s.
fn perft(mut referee: Referee) -> u64 {
    if referee.reveal().is_some() {
        return 1;
    }
    while referee.throw(|_| 0).is_some() {}
    let seat = referee.turn().unwrap();
    let after = |mv| {
        let mut next = referee.clone();
        next.play(seat, mv).unwrap();
        perft(next)
    };
    referee.view(Some(seat)).legal().into_iter().map(after).sum()
}

#[test]
fn whole_rounds_have_the_sizes_that_counting_gives() {
    let count = |game, text, players| perft(Referee::new(rules(game, text), players, 0).unwrap());
    // Where n bids are in one order, a round is any non-empty subset of them, then a call.
    assert_eq!(count("dice", "pub, dice=1", 2), (1 << 10) - 1);
    assert_eq!(count("dice", "pub, dice=1, wild=none", 2), (1 << 12) - 1);
    assert_eq!(count("dice", "pub, dice=1, raise=any-quantity, exact=spot-on", 2), 2 * ((1 << 10) - 1));
    assert_eq!(count("dice", "classic, dice=1", 2), (1 << 11) - 1);
    assert_eq!(count("poker", "length=2, digits=3", 2), (1 << 12) - 1);
    assert_eq!(count("dice", "bluff, dice=1", 2), (1 << 12) - 1);
    assert_eq!(count("dice", "chinese, dice=1", 2), (1 << 12) - 1);
    // Climbing rounds are the chains in a grid of quantities and faces: 3 by 5 here.
    assert_eq!(count("dice", "classic, dice=1", 3), chains(3, 5));
    // Two dice of 3 sides: nothing but a wild bid can follow one, and both can follow any plain bid.
    // Any non-empty subset of the four plain bids, then any subset of the two wild ones, then either call.
    assert_eq!(count("dice", "dudo, dice=1, sides=3", 2), 2 * 15 * 4);
    // With three players, each raise after the first comes at once or after one challenge.
    assert_eq!(count("poker", "bar, length=1, digits=2", 3), (3u64.pow(6) - 1) / 2);
    // Each claim after the first follows a keep, or a reroll of one to five 1s.
    assert_eq!(perft(late("common-hand", "low straight")), 7u64.pow(4));
    // Each claim after the first is made blind or after a roll. Mia itself can be conceded too.
    assert_eq!(perft(late("mia", "11")), 3u64.pow(5) + 2 * 2 * 3u64.pow(5));
}

/// A round that has opened with `claim`.
fn late(game: &str, claim: &str) -> Referee {
    let mut referee = Referee::new(rules(game, ""), 2, 0).unwrap();
    referee.throw(|_| 0);
    referee.play(0, referee.round().read_move(claim, &Hand::EMPTY).unwrap()).unwrap();
    referee
}

/// The non-empty chains in a grid, where each step goes up, right or both.
fn chains(rows: usize, columns: usize) -> u64 {
    let mut ending: Vec<(usize, u64)> = Vec::new();
    for column in (0..rows).flat_map(|_| 0..columns) {
        let before: u64 =
            ending.iter().filter(|&&(earlier, _)| earlier <= column).map(|&(_, count)| count).sum();
        ending.push((column, 1 + before));
    }
    ending.iter().map(|&(_, count)| count).sum()
}
