use super::*;

fn host(driver: &Driver) -> Option<MemberId> {
    driver.table.table_state().host
}

fn mind(member: MemberId) -> Request {
    Request::Mind { member }
}

#[test]
fn someone_stands_in_for_an_absent_host_and_inherits_from_one_who_leaves() {
    let mut driver = Driver::started("dice", "", 3, 0);
    driver.depart(0);
    driver.wait(5);
    assert_eq!(host(&driver), Some(0));
    driver.wait(15);
    assert_eq!(host(&driver), Some(1));
    driver.arrive(0);
    assert_eq!(host(&driver), Some(0));
    driver.ask(0, Request::Leave).unwrap();
    assert_eq!(driver.table.table_state().owner, Some(1));
}

#[test]
fn a_stand_in_keeps_play_going_and_no_more() {
    let mut driver = Driver::new("dice", "", 3, 1);
    driver.depart(0);
    driver.wait(20);
    let takeovers = [
        Request::Remove { member: 0 },
        Request::Remove { member: 2 },
        Request::Lock { on: true },
        Request::Hints { on: true },
        Request::Clock { seconds: Some(5) },
        Request::AddBot { level: Level::Easy },
        Request::SetBot { member: 3, level: Level::Easy },
        Request::Setup(setup("mia", "")),
        Request::Start { setup: Some(setup("mia", "")) },
    ];
    assert!(takeovers.into_iter().all(|request| driver.ask(1, request).is_err()));
    driver.ask(2, Request::START).unwrap();
    assert!(driver.ask(1, Request::End).is_err());
    driver.ask(1, mind(0)).unwrap();
    driver.arrive(0);
    assert_eq!(driver.table.you(driver.keys[0]).unwrap().seat, 0);
    assert!(driver.table.table_state().stand_ins.is_empty());
}

#[test]
fn play_goes_on_past_people_who_walk_off_with_the_page_open() {
    for idler in [0, 1] {
        let mut driver = Driver::started("poker", "", 3, 0);
        driver.play_until_turn_of(idler);
        let waiting = driver.game().seq;
        driver.wait(30);
        assert!(driver.ask(2, mind(idler as MemberId)).is_err());
        driver.ask(0, Request::Ping).unwrap();
        driver.wait(30);
        assert!(driver.table.table_state().members[idler].mindable);
        driver.ask(2, mind(idler as MemberId)).unwrap();
        driver.wait(3);
        assert!(driver.game().seq > waiting);
    }
}

#[test]
fn anyone_seated_starts_the_rematch_for_an_idle_host() {
    let mut driver = Driver::started("mia", "lives=1", 3, 0);
    driver.finish();
    assert!(driver.ask(2, Request::START).is_err());
    driver.wait(60);
    assert_eq!((host(&driver), driver.table.table_state().stand_ins), (Some(0), vec![1, 2]));
    driver.ask(2, Request::START).unwrap();
}

#[test]
fn a_minded_member_neither_stands_in_nor_inherits_first() {
    let mut driver = Driver::started("poker", "", 3, 0);
    driver.play_until_turn_of(1);
    driver.wait(60);
    driver.ask(0, mind(1)).unwrap();
    driver.depart(0);
    driver.wait(16);
    assert_eq!(host(&driver), Some(2));
    driver.ask(0, Request::Leave).unwrap();
    assert_eq!(driver.table.table_state().owner, Some(2));
}

#[test]
fn a_present_opponent_keeps_their_turn() {
    let mut driver = Driver::started("poker", "", 3, 0);
    driver.play_until_turn_of(1);
    assert!(driver.ask(0, mind(1)).unwrap_err().message.starts_with("P1 is here."));
    driver.wait(60);
    assert!(driver.ask(0, mind(2)).is_err());
    driver.ask(0, mind(1)).unwrap();
}

#[test]
fn a_stranger_can_do_nothing_to_a_game_whose_players_are_away() {
    let mut driver = Driver::started("poker", "", 2, 1);
    driver.ask(0, Request::Clock { seconds: Some(5) }).unwrap();
    (0..2).for_each(|person| driver.depart(person));
    let left = driver.game();
    let stranger = driver.newcomer("Mallory");
    driver.wait(3600);
    assert_eq!((host(&driver), driver.game()), (Some(0), left));
    for request in [mind(0), mind(1), Request::Remove { member: 1 }, Request::End] {
        assert!(driver.ask(stranger, request).is_err());
    }
    driver.ask(0, Request::Leave).unwrap();
    assert_eq!(driver.table.table_state().owner, Some(1));
}

#[test]
fn a_program_owns_a_table_only_until_a_person_joins() {
    let mut driver = Driver::new("dice", "", 1, 0);
    driver.keys.push(Key::issue(&mut driver.rng).1);
    driver.ask(1, Request::Join { name: "Bot".into(), program: true }).unwrap();
    driver.ask(0, Request::Leave).unwrap();
    assert_eq!(host(&driver), Some(1));
    driver.newcomer("Cy");
    assert_eq!(host(&driver), Some(2));
}
