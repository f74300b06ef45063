use liars_rules::{Bid, Hand, Move, Referee, Round, Values};
use liars_solver::{Duel, Strategies, Strategy, shipped};

use crate::{assert_near, duel};

fn built_in(rules: &str, sizes: [usize; 2]) -> Option<&'static Strategy> {
    let duel = duel(rules, sizes);
    Strategies::built_in().get(duel.rules(), duel.auction())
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

/// For every bid, call and pair of hands: the scores' changes, and the hands that the next round deals.
fn outcomes(duel: &Duel) -> Vec<(Move, Move, [i64; 2], [usize; 2])> {
    let hands = |seat| Hand::all(duel.sizes()[seat], &duel.auction().terms().faces);
    let mut outcomes = Vec::new();
    for (first, _) in hands(0) {
        for (second, _) in hands(1).into_iter().step_by(2) {
            let mut dealt = Referee::new(*duel.rules(), 2, 0).unwrap();
            dealt.roll(0, first).unwrap();
            dealt.roll(1, second).unwrap();
            for bid in dealt.view(Some(0)).legal() {
                let mut opened = dealt.clone();
                opened.play(0, bid).unwrap();
                for answer in opened.view(Some(1)).legal() {
                    let mut after = opened.clone();
                    after.play(1, answer).unwrap();
                    let Round::Auction(next) = after.round() else { unreachable!() };
                    let changes = [0, 1].map(|seat| after.scores()[seat] - dealt.scores()[seat]);
                    outcomes.push((bid, answer, changes, [0, 1].map(|seat| next.hand_size(seat))));
                }
            }
        }
    }
    outcomes
}

/// It tries every value of every option, so it covers any that is added.
#[test]
fn rules_that_share_a_strategy_play_and_pay_alike() {
    let mut shared = 0;
    for solved in shipped::duels().filter(|duel| matches!(duel.sizes(), [1, 1 | 2])) {
        for setting in solved.rules().about().settings {
            let values = match setting.values {
                Values::Range { min, max, .. } => vec![min.to_string(), max.to_string()],
                Values::Choices(choices) => choices.iter().map(ToString::to_string).collect(),
            };
            for rules in values.iter().filter_map(|value| solved.rules().with(setting.name, value).ok()) {
                let Ok(duel) = Duel::new(rules, Some(solved.sizes())) else { continue };
                let strategy = Strategies::built_in().get(&rules, duel.auction()).map(Strategy::duel);
                assert_eq!(strategy, shipped::duel_for(&rules, duel.auction()).as_ref(), "{duel}");
                if let Some(found) = strategy.filter(|&found| *found != duel) {
                    assert!(outcomes(found) == outcomes(&duel), "{duel} is given the strategy for {found}");
                    shared += 1;
                }
            }
        }
    }
    assert!(shared >= 10, "{shared}");
}

#[test]
fn advice_follows_the_opener_whatever_its_seat() {
    let mut referee = Referee::new(*duel("dice:classic", [5, 5]).rules(), 2, 1).unwrap();
    let hands: [Hand; 2] = ["6 2".parse().unwrap(), "4 1 4".parse().unwrap()];
    (0..2).for_each(|seat| referee.roll(seat, hands[seat]).unwrap());
    let strategy = built_in("dice:classic", [3, 2]).unwrap();
    assert_eq!(Strategies::built_in().advice(&referee.view(Some(0))), None);
    assert_eq!(
        Strategies::built_in().advice(&referee.view(Some(1))).unwrap(),
        strategy.start().moves(&hands[1]).unwrap()
    );
    referee.play(1, bid(2, 4)).unwrap();
    let expected = strategy.after([bid(2, 4)]).unwrap().moves(&hands[0]).unwrap();
    assert_eq!(Strategies::built_in().advice(&referee.view(Some(0))).unwrap(), expected);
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
        let chance = |sizes| Strategies::built_in().game_chance(duel(rules, [5, 5]).rules(), sizes).unwrap();
        for [opener, other] in (1..=5).flat_map(|opener| (1..=5).map(move |other| [opener, other])) {
            assert!(1.0 - chance([other - 1, opener]) > chance([opener - 1, other]));
        }
        let last = built_in(rules, [1, 1]).unwrap();
        assert_near(chance([1, 1]), (1.0 + last.value()) / 2.0, 1e-12);
    }
}
