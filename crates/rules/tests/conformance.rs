//! What must hold in every game, under every preset and under random options, at every table size.

mod common;

use std::{
    collections::{HashMap, HashSet},
    fmt::Debug,
    hash::Hash,
};

use common::{each_game, each_table, games, option};
use liars_rules::{Bid, Entry, Hand, Move, Narrator, Record, Referee, Round, Rules, Seat, ledger};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

/// Moves to try in `round`: all that could be legal in it, and many that never are.
fn candidates(round: &Round, rng: &mut impl Rng) -> Vec<Move> {
    let mut moves =
        vec![Move::Liar, Move::Exact, Move::Count, Move::Accept, Move::Keep, Move::Roll, Move::Concede];
    let standing = match round.to_beat().map(|step| step.mv) {
        Some(Move::Bid(bid)) => bid.quantity,
        _ => 1,
    };
    for quantity in [0, 1, standing.div_ceil(2), standing, standing + 1, 2 * standing + 1, rng.random(), 255]
    {
        moves.extend(
            [0, 1, 2, 5, 6, 7, 9, Bid::SUM, Bid::zhai(1), Bid::zhai(2), Bid::zhai(6), 255]
                .map(|face| Move::Bid(Bid { quantity, face })),
        );
    }
    if let Round::Cup(cup) = round {
        moves.extend(cup.ladder().claims().map(Move::Claim));
    }
    let dice: Hand = (0..3).map(|_| rng.random_range(1..=6)).collect();
    moves.extend(dice.parts().into_iter().chain([Hand::unseen(1)]).map(Move::Reroll));
    moves
}

#[test]
fn the_legal_list_agrees_with_the_validator_and_a_refusal_changes_nothing() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    games(4, |referee, _| {
        if rng.random_ratio(3, 4) {
            return;
        }
        let seat = referee.next().unwrap();
        let view = referee.view(Some(seat));
        let legal: HashSet<Move> = view.legal().into_iter().collect();
        assert_eq!(legal.len(), view.legal().len(), "a move is listed twice");
        assert_eq!(legal.is_empty(), referee.turn().is_none());
        assert!(legal.iter().all(|&mv| view.check(mv).is_ok()));
        for mv in candidates(referee.round(), &mut rng) {
            let mut tried = referee.clone();
            assert_eq!(tried.play(seat, mv).is_ok(), legal.contains(&mv), "{mv} in {view:?}");
            assert_eq!(view.check(mv).is_ok(), legal.contains(&mv), "{mv} in {view:?}");
            assert_eq!(tried != *referee, legal.contains(&mv));
        }
        for other in (0..referee.scores().len()).filter(|&other| other != seat) {
            let others_view = referee.view(Some(other));
            assert!(others_view.legal().is_empty());
            let unbound = match &*option(referee.rules(), "out-of-turn") {
                "all" => &[Move::Liar, Move::Exact][..],
                "exact" => &[Move::Exact],
                _ => &[],
            };
            let bidder = referee.round().to_beat().map(|step| step.seat);
            let may_call = referee.standing().is_in(other) && bidder != Some(other);
            for mv in legal.iter().copied().take(1).chain([Move::Liar, Move::Exact]) {
                let allowed = may_call && unbound.contains(&mv) && legal.contains(&mv);
                let mut tried = referee.clone();
                assert_eq!(tried.play(other, mv).is_ok(), allowed, "{mv} in {others_view:?}");
                assert_eq!(tried != *referee, allowed);
                assert_eq!(others_view.check(mv).is_ok(), allowed);
                assert_eq!(others_view.interruptions().contains(&mv), allowed);
            }
        }
    });
}

#[test]
fn a_move_reads_back_from_its_text_and_from_its_words() {
    let mut read = HashSet::new();
    games(4, |referee, _| {
        let view = referee.view(referee.turn());
        for mv in view.legal().into_iter().filter(|&mv| read.insert((mv, view.rules.star()))) {
            let words = view.rules.spoken(mv.message()).to_string();
            for text in [mv.to_string(), words.to_uppercase(), words] {
                assert_eq!(view.read_move(&text), Ok(mv), "{text}");
            }
        }
    });
}

#[test]
fn a_random_move_is_any_legal_move_equally_often() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    games(2, |referee, _| {
        let Round::Auction(auction) = referee.round() else { return };
        if referee.turn().is_some() && auction.total() < 16 && rng.random_ratio(1, 30) {
            let legal = auction.moves();
            let drawn = (0..100 * legal.len()).map(|_| auction.random_move(&mut rng));
            assert_even(drawn, &legal, 100);
        }
    });
}

#[test]
fn a_deal_is_any_hand_equally_often() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let mut referee = Referee::new(common::rules("poker", "length=3, digits=3"), 2, 0).unwrap();
    let hands: Vec<Hand> =
        (0..27).map(|number| [number / 9, number / 3 % 3, number % 3].into_iter().collect()).collect();
    let deal = |_| {
        referee.restart(0).unwrap();
        referee.deal(&mut rng);
        referee.hand(1)
    };
    assert_even((0..27_000).map(deal), &hands, 1000);
}

/// Checks that only `possible` values were drawn, each within five standard deviations of `expected` times.
fn assert_even<T: Copy + Eq + Hash + Debug>(drawn: impl Iterator<Item = T>, possible: &[T], expected: u32) {
    let mut counts: HashMap<T, u32> = possible.iter().map(|&value| (value, 0)).collect();
    drawn.for_each(|value| *counts.get_mut(&value).expect("it is possible") += 1);
    assert!(counts.values().all(|count| count.abs_diff(expected) <= 5 * expected.isqrt()), "{counts:?}");
}

#[test]
fn a_record_replays_to_the_same_state() {
    each_game(6, |record, played| {
        let read: Record = record.to_string().parse().unwrap();
        assert_eq!(read, record);
        let mut replayed = read.replay().unwrap();
        assert_eq!((replayed.standing(), replayed.reveal()), (played.standing(), played.reveal()));
        replayed.restart(record.first).unwrap();
        assert!(replayed == record.start().unwrap());
    });
}

#[test]
fn rules_read_back_from_their_text() {
    each_table(40, |rules, _, _| {
        assert_eq!(Rules::parse(rules.game(), &rules.to_string()), Ok(rules));
        assert_eq!(Rules::from_notation(&rules.notation()), Some(rules));
    });
}

#[test]
fn scores_are_conserved_and_every_game_ends_with_a_winner() {
    each_game(10, |record, end| {
        let rules = &record.rules;
        let mut referee = record.start().unwrap();
        let narrator = Narrator { rules: &record.rules, names: &record.players, you: Some(0) };
        let money = rules.scoring().is_money();
        for entry in &record.entries {
            let before = referee.scores().to_vec();
            referee.apply(entry).unwrap();
            let Some(reveal) = referee.reveal() else {
                assert_eq!(referee.scores(), before);
                continue;
            };
            assert!(narrator.reveal(&reveal).to_string().ends_with('.'));
            let verdict = reveal.verdict;
            let margin = match (verdict.claim, verdict.count) {
                (Move::Bid(bid), Some(count)) if option(rules, "loss") == "margin" => {
                    Some(count.abs_diff(bid.quantity))
                }
                _ => None,
            };
            let all_but = |spared| {
                (0..before.len())
                    .filter(|&seat| seat != spared && before[seat] > 0)
                    .map(|seat| (seat, -1))
                    .collect()
            };
            let changes = reveal.changes().collect::<Vec<_>>();
            let expected: Vec<(Seat, i64)> =
                match (verdict.call, verdict.caller_won, &*option(rules, "exact")) {
                    _ if money => {
                        assert_eq!(referee.scores().iter().sum::<i64>(), 0);
                        assert!(referee.scores()[verdict.loser()] < before[verdict.loser()]);
                        continue;
                    }
                    (Move::Exact, true, "calza") if before[verdict.caller] == rules.scoring().start => {
                        vec![]
                    }
                    (Move::Exact, true, "calza") => vec![(verdict.caller, 1)],
                    (Move::Exact, true, _) => all_but(verdict.caller),
                    _ if margin == Some(0) => all_but(verdict.claimant),
                    _ if margin.is_some() => {
                        vec![(verdict.loser(), -before[verdict.loser()].min(margin.unwrap().into()))]
                    }
                    _ => vec![(verdict.loser(), -before[verdict.loser()].min(verdict.stakes.into()))],
                };
            assert_eq!(changes, expected, "{reveal:?}");
            let named = match () {
                _ if verdict.call == Move::Exact => verdict.caller,
                _ if option(rules, "opener") == "winner" => {
                    verdict.claimant + verdict.caller - verdict.loser()
                }
                _ => verdict.loser(),
            };
            let opener = (named..).map(|seat| seat % before.len()).find(|&seat| referee.scores()[seat] > 0);
            assert!(referee.is_over() || referee.next() == opener);
            if let (Round::Auction(auction), "life", false) =
                (referee.round(), &*option(rules, "loss"), referee.is_over())
            {
                assert!(
                    auction.seats().all(|seat| auction.hand_size(seat).to_string() == option(rules, "dice"))
                );
            }
        }
        assert!(end.winners().iter().all(|&seat| end.places()[seat] == 1) && !end.winners().is_empty());
        let mut left = end.scores().to_vec();
        for payment in ledger(end.scores()) {
            left[payment.from] += payment.amount;
            left[payment.to] -= payment.amount;
        }
        assert_eq!(left.iter().filter(|&&score| score != 0).count(), usize::from(!money));
    });
}

/// The same game, but with new dice in each roll of the last round that `seat` has not seen.
/// `None` if the moves do not fit the new dice.
fn with_other_dice(record: &Record, seat: Option<Seat>, rng: &mut impl Rng) -> Option<(Record, Referee)> {
    let mut other = record.clone();
    let mut referee = record.start().unwrap();
    let moves: Vec<_> =
        record.entries.iter().map(|entry| (referee.apply(entry), referee.reveal().is_some())).collect();
    let start = moves.iter().rposition(|&(_, ended)| ended).map_or(0, |at| at + 1);
    let cup = matches!(referee.round(), Round::Cup(_));
    other.entries.truncate(start);
    let mut referee = other.replay().unwrap();
    let round = &record.entries[start..];
    // In a cup game, all that lies before the seat's last look stays.
    let looks = |entry: &Entry| match *entry {
        Entry::Roll { seat: roller, .. } => Some(roller) == seat,
        Entry::Move(step) => step.mv == Move::Accept && Some(step.seat) == seat,
        Entry::Note { .. } => false,
    };
    let last_look = round.iter().rposition(looks).filter(|_| cup);
    for (at, entry) in round.iter().enumerate() {
        let entry = match *entry {
            _ if looks(entry) || Some(at) <= last_look => entry.clone(),
            Entry::Roll { .. } => {
                let (seat, hand) = referee.clone().throw(|faces| rng.random_range(0..faces))?;
                Entry::Roll { seat, hand }
            }
            Entry::Move(mut step) if Some(step.seat) != seat => {
                let mut alike = referee.view(Some(step.seat)).legal();
                alike.retain(|mv| mv.public() == step.mv.public());
                step.mv = *alike.choose(rng)?;
                Entry::Move(step)
            }
            _ => entry.clone(),
        };
        referee.apply(&entry).ok()?;
        other.entries.push(entry);
    }
    Some((other, referee))
}

#[test]
fn unseen_dice_change_no_view_no_error_and_no_shared_record() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let mut changed = 0;
    each_game(4, |game, _| {
        for _ in 0..8 {
            let mut record = game.clone();
            record.entries.truncate(rng.random_range(1..game.entries.len().min(60)));
            let seat =
                Some(rng.random_range(0..=game.players.len())).filter(|&seat| seat < game.players.len());
            let referee = record.replay().unwrap();
            let (other, other_referee) =
                with_other_dice(&record, seat, &mut rng).expect("the same moves fit");
            changed += usize::from(other != record);
            assert_eq!(referee.view(seat), other_referee.view(seat));
            assert_eq!(record.as_seen_by(seat), other.as_seen_by(seat));
            // What the seat was shown is enough to rebuild its view.
            let seen: Record = record.as_seen_by(seat).to_string().parse().unwrap();
            assert_eq!(seen.replay().unwrap().view(seat), referee.view(seat));
            let Some(seat) = seat else { continue };
            for mv in candidates(referee.round(), &mut rng) {
                assert_eq!(referee.clone().play(seat, mv), other_referee.clone().play(seat, mv));
            }
        }
    });
    assert!(changed > 500, "only {changed} positions had unseen dice");
}

#[test]
fn a_transcript_that_grows_with_the_game_only_adds_lines_and_uncovers_dice() {
    each_game(1, |game, _| {
        let seats = [None, Some(0)];
        let mut record = Record { entries: Vec::new(), ..game.clone() };
        let mut transcripts = seats.map(|seat| liars_rules::Transcript::seen_by(&record, seat));
        for entries in game.entries.chunks(3).take(20) {
            record.entries.extend_from_slice(entries);
            for (transcript, seat) in transcripts.iter_mut().zip(seats) {
                let old = transcript.text().to_owned();
                let unchanged = transcript.update(&record);
                let new = transcript.text();
                assert_eq!(new, record.as_seen_by(seat).to_string());
                assert_eq!(old[..unchanged], new[..unchanged]);
                assert!(old.bytes().zip(new.bytes()).all(|(old, new)| old == new || old == b'?'));
            }
        }
    });
}
