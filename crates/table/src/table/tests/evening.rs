use super::*;

#[test]
fn the_tally_adds_up_the_games_and_survives_a_restart() {
    let mut driver = Driver::new("poker", "rounds=3, stake=5", 2, 0);
    let mut balance = 0;
    for _ in 0..3 {
        driver.ask(0, Request::START).unwrap();
        driver.finish();
        balance += driver.game().scores[1];
    }
    driver.ask(1, Request::Leave).unwrap();
    driver.ask(1, Request::Join { name: "P1".into(), program: false }).unwrap();
    driver.ask(0, Request::Start { setup: Some(setup("mia", "lives=1")) }).unwrap();
    driver.finish();

    let evening = driver.table.state.past.evening();
    assert_eq!(evening.games.iter().map(|game| game.number).collect::<Vec<_>>(), [1, 2, 3, 4]);
    assert_eq!(evening.tally.iter().map(|total| total.wins).sum::<u32>(), 4);
    let total = evening.tally.iter().find(|total| total.player.name == "P1").unwrap();
    assert_eq!((total.games, total.balance), (4, Some(balance)));
    assert!(evening.ledger[0].ends_with(&format!("${}.", balance.abs())));
    let restored = Table::restore(CODE, driver.events(), 1.0, driver.now).unwrap();
    assert_eq!(restored.state.past.evening(), evening);
}

#[test]
fn a_game_that_is_ended_early_shows_no_die_and_counts_for_nobody() {
    let mut driver = Driver::started("dice", "", 2, 0);
    driver.step();
    assert!(driver.ask(1, Request::End).is_err());
    driver.ask(0, Request::End).unwrap();
    assert_eq!(driver.table.table_state().phase, Phase::Lobby);
    assert!(driver.record().to_string().contains("P1 has ? ? ? ? ?"));
    let evening = driver.table.state.past.evening();
    assert!(evening.games[0].result.is_none() && evening.tally.is_empty());

    driver.ask(0, Request::START).unwrap();
    driver.finish();
    assert_eq!(verify(&driver.record()).unwrap().game, 2);
}
