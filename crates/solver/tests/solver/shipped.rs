use liars_rules::{Bid, Hand, Move, Referee};
use liars_solver::{Strategy, shipped};

use crate::{assert_near, duel};

fn built_in(rules: &str, sizes: [usize; 2]) -> Option<&'static Strategy> {
    shipped::strategy(duel(rules, sizes).auction())
}

fn bid(quantity: u8, face: u8) -> Move {
    Move::Bid(Bid { quantity, face })
}

#[test]
fn every_pair_of_hands_is_nearly_unexploitable() {
    for (rules, most) in [("dice:classic", 0.005), ("dice:pub", 0.02)] {
        for sizes in (1..=5).flat_map(|opener| (1..=5).map(move |other| [opener, other])) {
            let strategy = built_in(rules, sizes).unwrap();
            let measured = strategy.rounded(1 << 20);
            assert!(measured.exploitability() <= most, "{rules} {sizes:?}");
            assert_near(strategy.exploitability(), measured.exploitability(), 1e-5);
        }
    }
    let full = built_in("dice:classic", [5, 5]).unwrap();
    assert_near(full.value(), 0.0644, full.exploitability() + 2e-4);
}

#[test]
fn rules_that_make_the_same_round_share_a_strategy() {
    let same = |a: Option<&Strategy>, b: Option<&Strategy>| std::ptr::eq(a.unwrap(), b.unwrap());
    assert!(same(built_in("dice:classic, raise=any-face, dice=7", [3, 2]), built_in("dice:pub", [3, 2])));
    assert!(built_in("dice:classic, dice=6", [6, 5]).is_none());
    assert!(built_in("dice:dudo", [2, 2]).is_none());
}

#[test]
fn advice_follows_the_opener_whatever_its_seat() {
    let mut referee = Referee::new(*duel("dice:classic", [5, 5]).rules(), 2, 1).unwrap();
    let hands: [Hand; 2] = ["6 2".parse().unwrap(), "4 1 4".parse().unwrap()];
    (0..2).for_each(|seat| referee.roll(seat, hands[seat]).unwrap());
    let strategy = built_in("dice:classic", [3, 2]).unwrap();
    assert_eq!(shipped::advice(&referee.view(Some(0))), None);
    assert_eq!(shipped::advice(&referee.view(Some(1))).unwrap(), strategy.start().moves(&hands[1]).unwrap());
    referee.play(1, bid(2, 4)).unwrap();
    let expected = strategy.after([bid(2, 4)]).unwrap().moves(&hands[0]).unwrap();
    assert_eq!(shipped::advice(&referee.view(Some(0))).unwrap(), expected);
}

#[test]
fn every_opening_has_a_legal_answer_that_is_not_sure_to_lose() {
    for rules in ["dice:classic", "dice:pub"] {
        let start = built_in(rules, [4, 4]).unwrap().start();
        for opening in start.auction().moves() {
            let (position, Move::Bid(bid)) = (start.after(opening).unwrap(), opening) else { unreachable!() };
            for (hand, _) in position.hands(1).unwrap() {
                let moves = position.moves(&hand).unwrap();
                assert_near(moves.iter().map(|(_, chance)| chance).sum(), 1.0, 1e-9);
                assert!(moves.iter().all(|&(mv, _)| position.auction().check(mv).is_ok()));
                let held = position.auction().count(&hand, bid.face) >= bid.quantity;
                match position.advice(&hand) {
                    Some(advice) if held => assert!(advice.iter().all(|&(mv, _)| mv != Move::Liar)),
                    advice => assert!(held || advice == Some(moves)),
                }
            }
        }
    }
}

/// Perfect play in each round is perfect play in the game only if this holds.
#[test]
fn winning_a_round_is_always_better_than_losing_it() {
    for rules in ["dice:classic", "dice:pub"] {
        let chance = |sizes| shipped::game_chance(duel(rules, [5, 5]).rules(), sizes).unwrap();
        for [opener, other] in (1..=5).flat_map(|opener| (1..=5).map(move |other| [opener, other])) {
            assert!(1.0 - chance([other - 1, opener]) > chance([opener - 1, other]));
        }
        let last = built_in(rules, [1, 1]).unwrap();
        assert_near(chance([1, 1]), (1.0 + last.value()) / 2.0, 1e-12);
    }
}
