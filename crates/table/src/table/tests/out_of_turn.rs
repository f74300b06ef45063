use super::*;

/// Four people, after the opening bid, with the two who may call out of turn.
fn after_a_bid() -> (Harness, Vec<usize>) {
    let mut harness = Harness::started("dice", "cantonese", 4, 0);
    assert_eq!(harness.game().out_of_turn, None);
    let game = harness.game();
    harness.ask(game.opener, Request::Move { seq: game.seq, text: "6x2".into() }).unwrap();
    let offered = harness.game().out_of_turn.unwrap();
    assert_eq!((offered.calls, offered.seats.len()), (vec!["liar".to_owned()], 2));
    (harness, offered.seats)
}

#[test]
fn two_calls_at_once_give_one_result() {
    let (mut harness, seats) = after_a_bid();
    let call = Request::Move { seq: harness.game().seq, text: "liar".into() };
    harness.ask(seats[1], call.clone()).unwrap();
    assert_eq!(harness.ask(seats[0], call).unwrap_err().code, Code::Stale);
    let game = harness.game();
    assert_eq!((game.reveal.as_ref().unwrap().call.seat, game.scores.iter().sum::<i64>()), (seats[1], 11));
    assert_eq!(harness.reopened().game_state(true, harness.now), Some(game));
}

#[test]
fn a_late_call_is_refused_and_costs_nothing() {
    let (mut harness, seats) = after_a_bid();
    let answered = harness.game();
    harness.ask(answered.turn.unwrap(), Request::Move { seq: answered.seq, text: "7x2".into() }).unwrap();
    let raised = harness.game();
    let late = Request::Move { seq: answered.seq, text: "liar".into() };
    assert!(seats.iter().all(|&seat| harness.ask(seat, late.clone()).unwrap_err().code == Code::Stale));
    assert_eq!(harness.game(), raised);
}

#[test]
fn nobody_calls_for_another() {
    let (mut harness, seats) = after_a_bid();
    let call = Request::MoveAs { seat: seats[0], seq: harness.game().seq, text: "liar".into() };
    assert!(harness.ask(seats[1], call.clone()).is_err());
    harness.ask(seats[0], call).unwrap();
}

#[test]
fn bots_leave_a_person_time_to_call() {
    let mut harness = Harness::started("dice", "cantonese, lives=20", 1, 3);
    while !harness.game().out_of_turn.is_some_and(|offered| offered.seats.contains(&0)) {
        match harness.game().turn {
            Some(0) => harness.step(),
            _ => harness.wait(1),
        }
    }
    assert!(harness.table.due().unwrap() > harness.now + Duration::from_secs(2));
}
