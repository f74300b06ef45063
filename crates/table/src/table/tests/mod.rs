mod evening;
mod stand_ins;

use std::time::Duration;

use liars_bots::Level;
use liars_rules::{Entry, GAMES, Hand, Record};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::{
    VerifyError,
    protocol::{GameState, Phase, Setup},
    verify,
};

const CODE: &str = "BCDFGH";

/// A table with a clock that only moves when told, and a log that passes through JSON.
struct Driver {
    table: Table,
    log: Vec<String>,
    keys: Vec<Key>,
    now: Instant,
    rng: ChaCha8Rng,
}

impl Driver {
    fn new(game: &str, rules: &str, people: usize, bots: usize) -> Driver {
        let (mut rng, now) = (ChaCha8Rng::seed_from_u64(7), Instant::now());
        let keys: Vec<Key> = (0..people).map(|_| Key::issue(&mut rng).1).collect();
        let new = NewTable { name: "P0".into(), game: game.into(), rules: rules.into(), bots: Vec::new() };
        let table = Table::create(CODE, &new, keys[0], 1.0, now, &mut rng).unwrap();
        let mut driver = Driver { table, log: Vec::new(), keys, now, rng };
        for person in 0..people {
            driver.table.arrive(driver.keys[person], now).unwrap();
            driver.ask(person, Request::Join { name: format!("P{person}"), program: false }).unwrap();
        }
        (0..bots).for_each(|_| driver.ask(0, Request::AddBot { level: Level::Random }).unwrap());
        driver
    }

    fn started(game: &str, rules: &str, people: usize, bots: usize) -> Driver {
        let mut driver = Driver::new(game, rules, people, bots);
        driver.ask(0, Request::START).unwrap();
        driver
    }

    fn ask(&mut self, person: usize, request: Request) -> Result<(), Denied> {
        let answer = self.table.handle(self.keys[person], request, self.now, &mut self.rng);
        self.save();
        answer.map(drop)
    }

    fn save(&mut self) {
        self.log.extend(
            self.table.take_changes().events.iter().map(|event| serde_json::to_string(event).unwrap()),
        );
        self.table.saved();
    }

    fn events(&self) -> impl Iterator<Item = Event> {
        self.log.iter().map(|line| serde_json::from_str(line).unwrap())
    }

    fn record(&self) -> Record {
        public_record(CODE, self.events(), None).unwrap().unwrap()
    }

    fn game(&self) -> GameState {
        self.table.game_state(true, self.now).unwrap()
    }

    /// Lets time pass, and plays the bots' turns that fall in it.
    fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while let Some(due) = self.table.due().filter(|&due| due <= end) {
            self.now = self.now.max(due);
            if let Some(BotTurn { seq, view, .. }) = self.table.tick(self.now) {
                let mv = Level::Random.choose(&view, &Default::default(), &mut self.rng);
                self.table.play_bot(seq, mv, self.now, &mut self.rng).unwrap();
            }
            self.save();
        }
        self.now = end;
    }

    /// A random move for the person on turn, chosen from what their client is sent.
    fn next_move(&mut self) -> (usize, Request) {
        let (game, referee) = (self.game(), self.table.state.play.as_ref().unwrap().game.referee());
        let seat = game.turn.unwrap();
        let view = game.view(*referee.rules(), self.table.you(self.keys[seat]).as_ref()).unwrap();
        let true_view = referee.view(Some(seat));
        assert_eq!((view.round, view.hand, view.memory), (true_view.round, true_view.hand, true_view.memory));
        (
            seat,
            Request::Move {
                seq: game.seq,
                text: Level::Random.choose(&view, &Default::default(), &mut self.rng).to_string(),
            },
        )
    }

    fn step(&mut self) {
        let (person, request) = self.next_move();
        self.ask(person, request).unwrap();
    }

    fn finish(&mut self) {
        while self.table.is_playing() {
            self.step();
        }
    }

    /// Connects and joins one more person, and gives their number.
    fn newcomer(&mut self, name: &str) -> usize {
        self.keys.push(Key::issue(&mut self.rng).1);
        let person = self.keys.len() - 1;
        self.arrive(person);
        self.ask(person, Request::Join { name: name.into(), program: false }).unwrap();
        person
    }

    fn arrive(&mut self, person: usize) {
        self.table.arrive(self.keys[person], self.now).unwrap();
        self.save();
    }

    fn depart(&mut self, person: usize) {
        self.table.depart(self.keys[person], self.now);
    }

    fn play_until_turn_of(&mut self, seat: usize) {
        while self.game().turn != Some(seat) {
            self.step();
        }
    }

    fn offer(&mut self, person: usize, value: &str) {
        let commitment = self.table.state.commitment.to_string();
        self.ask(person, Request::Entropy { commitment, value: value.repeat(16) }).unwrap();
    }
}

fn setup(game: &str, rules: &str) -> Setup {
    Setup { game: game.into(), rules: rules.into() }
}

#[test]
fn the_log_restores_every_state_of_every_preset() {
    for game in GAMES {
        for preset in game.about().presets {
            let mut driver = Driver::started(game.about().name, preset.name, 3, 0);
            while driver.table.is_playing() {
                driver.offer(1, "c");
                driver.step();
                let restored = Table::restore(CODE, driver.events(), 1.0, driver.now).unwrap();
                assert_eq!(restored.game_state(true, driver.now), Some(driver.game()));
                assert!(driver.keys.iter().all(|&key| restored.you(key) == driver.table.you(key)));
                assert!(matches!(verify(&driver.record()), Ok(_) | Err(VerifyError::NoProofs)));
            }
            let verified = verify(&driver.record().to_string().parse().unwrap()).unwrap();
            assert_eq!(verified.proofs.len() as u32, driver.game().round);
        }
    }
}

#[test]
fn a_stored_log_from_the_first_release_opens() {
    let log =
        include_str!("../../../tests/logs/1.jsonl").lines().map(|line| serde_json::from_str(line).unwrap());
    let record = public_record(CODE, log, Some(1)).unwrap().unwrap();
    assert!(record.replay().unwrap().is_over());
    assert_eq!(verify(&record).unwrap().proofs[0].entropy, ["a".repeat(16), String::new(), String::new()]);
}

#[test]
fn a_changed_die_secret_or_offer_fails_verification() {
    let mut driver = Driver::new("poker", "rounds=3", 2, 0);
    driver.offer(0, "a");
    driver.ask(0, Request::START).unwrap();
    driver.finish();
    let record = driver.record();
    for at in 0..record.entries.len() {
        let mut changed = record.clone();
        match &mut changed.entries[at] {
            Entry::Roll { hand, .. } => *hand = hand.iter().rev().copied().collect::<Hand>(),
            Entry::Note { .. } => drop(changed.entries.remove(at)),
            Entry::Move(_) => continue,
        }
        assert!(verify(&changed).is_err(), "entry {at}");
    }
    let proof = &verify(&record).unwrap().proofs[0];
    for (old, new) in [
        (&proof.secret, "0".repeat(64)),
        (&proof.commitment, "0".repeat(64)),
        (&proof.entropy[0], "b".repeat(16)),
    ] {
        assert!(verify(&record.to_string().replace(old, &new).parse().unwrap()).is_err());
    }
}

#[test]
fn a_secret_stays_hidden_while_any_of_its_rolls_does() {
    for game in GAMES {
        let mut driver = Driver::started(game.about().name, "", 2, 0);
        while driver.table.is_playing() {
            let play = driver.table.state.play.clone().unwrap();
            let sent = serde_json::to_string(&driver.game()).unwrap() + &driver.record().to_string();
            let hidden =
                play.proofs.iter().filter(|_| !play.proves_each_round()).chain(play.dealt.as_deref());
            assert!(hidden.into_iter().all(|proof| !sent.contains(&proof.secret)));
            driver.step();
        }
    }
}

#[test]
fn only_a_first_offer_for_the_published_hash_counts() {
    let mut driver = Driver::new("poker", "rounds=1", 2, 0);
    driver.offer(0, "a");
    driver.offer(0, "b");
    driver.ask(1, Request::Entropy { commitment: "0".repeat(64), value: "c".repeat(16) }).unwrap();
    let published = driver.table.table_state().commitment.unwrap();
    driver.ask(0, Request::START).unwrap();
    driver.finish();
    let proof = driver.game().reveal.unwrap().proof.unwrap();
    assert_eq!((proof.commitment, proof.entropy), (published, vec!["a".repeat(16), String::new()]));
}

#[test]
fn an_unsaved_move_is_undone() {
    let mut driver = Driver::started("dice", "", 2, 0);
    let before = driver.game();
    let (person, request) = driver.next_move();
    driver.table.handle(driver.keys[person], request.clone(), driver.now, &mut driver.rng).unwrap();
    driver.table.take_changes();
    driver.table.unsaved(driver.now);
    assert_eq!(driver.game(), before);
    driver.ask(person, request.clone()).unwrap();
    assert_eq!(driver.ask(person, request).unwrap_err().code, Code::Stale);
}

#[test]
fn being_away_costs_nothing_until_the_host_has_the_seat_minded() {
    let mut driver = Driver::started("poker", "", 2, 0);
    if driver.game().turn == Some(0) {
        driver.step();
    }
    let waiting = driver.game();
    driver.table.depart(driver.keys[1], driver.now);
    driver.wait(100_000);
    assert_eq!(driver.game(), waiting);

    driver.ask(0, Request::Mind { member: 1 }).unwrap();
    driver.wait(3);
    assert!(driver.game().seq > waiting.seq);
    driver.table.arrive(driver.keys[1], driver.now).unwrap();
    assert!(!driver.table.table_state().members[1].minded);
}

#[test]
fn a_clock_hands_the_seat_to_a_bot_and_stops_in_an_empty_room() {
    let mut driver = Driver::started("poker", "", 2, 0);
    driver.ask(0, Request::Clock { seconds: Some(30) }).unwrap();
    let slow = driver.game().turn.unwrap();
    driver.wait(32);
    assert_eq!((driver.game().seq, driver.game().millis_left), (1, Some(1000)));
    driver.wait(2);
    assert!(driver.game().seq == 2 && driver.table.table_state().members[slow].minded);
    driver.ask(slow, Request::Back).unwrap();
    assert!(!driver.table.table_state().members[slow].minded);

    (0..2).for_each(|person| driver.table.depart(driver.keys[person], driver.now));
    assert_eq!(driver.table.due(), None);
}

#[test]
fn bots_wait_while_a_reveal_is_read() {
    let mut driver = Driver::new("poker", "", 1, 1);
    driver.ask(0, Request::START).unwrap();
    driver.ask(0, Request::Mind { member: 0 }).unwrap();
    while driver.game().round == 1 {
        driver.wait(1);
    }
    assert!(driver.table.due().unwrap() > driver.now + Duration::from_secs(5));
    driver.ask(0, Request::Ready).unwrap();
    assert!(driver.table.due().unwrap() < driver.now + Duration::from_secs(3));
}

#[test]
fn a_latecomer_watches_and_then_plays_the_rematch() {
    let mut driver = Driver::started("mia", "lives=1", 2, 0);
    driver.keys.push(Key::issue(&mut driver.rng).1);
    assert!(
        driver
            .ask(2, Request::Join { name: " p0 ".into(), program: false })
            .unwrap_err()
            .message
            .contains("already called")
    );
    driver.ask(2, Request::Join { name: "Late".into(), program: false }).unwrap();
    assert_eq!(driver.table.you(driver.keys[2]), None);
    driver.finish();
    assert_eq!(driver.table.table_state().phase, Phase::Over);
    driver.ask(0, Request::START).unwrap();
    assert_eq!(driver.table.you(driver.keys[2]).unwrap().seat, 2);
}

#[test]
fn hints_among_people_need_the_hosts_leave() {
    assert!(Driver::started("dice", "", 1, 3).table.table_state().hints_given);
    let mut driver = Driver::started("dice", "", 2, 0);
    let on_turn = driver.game().turn.unwrap();
    assert!(driver.ask(on_turn, Request::Hint).is_err());
    driver.ask(0, Request::Hints { on: true }).unwrap();
    assert!(driver.ask(on_turn, Request::Hint).is_ok() && driver.ask(1 - on_turn, Request::Hint).is_err());
}

#[test]
fn a_table_never_seats_more_than_its_game_allows() {
    let mut driver = Driver::new("poker", "", 1, 11);
    assert!(
        driver.ask(0, Request::AddBot { level: Level::Easy }).unwrap_err().message.contains("at most 12")
    );
    assert!(driver.ask(0, Request::Setup(setup("dice", ""))).is_err());
}

#[test]
fn leaving_and_returning_buys_time_only_once() {
    let mut driver = Driver::started("poker", "", 2, 0);
    driver.ask(0, Request::Clock { seconds: Some(30) }).unwrap();
    let slow = driver.game().turn.unwrap();
    for left in [30_000, 20_000] {
        driver.wait(10);
        driver.ask(slow, Request::Leave).unwrap();
        driver.ask(slow, Request::Back).unwrap();
        assert_eq!(driver.game().millis_left, Some(left));
    }
}

#[test]
fn offers_outlast_a_failed_save() {
    let mut driver = Driver::new("poker", "rounds=1", 2, 0);
    driver.offer(1, "a");
    driver.table.handle(driver.keys[0], Request::START, driver.now, &mut driver.rng).unwrap();
    driver.table.take_changes();
    driver.table.unsaved(driver.now);
    driver.ask(0, Request::START).unwrap();
    driver.finish();
    assert_eq!(driver.game().reveal.unwrap().proof.unwrap().entropy[1], "a".repeat(16));
}

#[test]
fn a_lone_player_who_asks_is_waited_for_after_a_reveal() {
    let mut driver = Driver::new("poker", "", 1, 1);
    driver.ask(0, Request::WaitForMe).unwrap();
    driver.ask(0, Request::Clock { seconds: Some(5) }).unwrap();
    driver.ask(0, Request::START).unwrap();
    driver.wait(600);
    let reading = driver.game();
    assert_eq!((reading.round, reading.history.len()), (2, 0));
    driver.ask(0, Request::Ready).unwrap();
    driver.wait(10);
    assert!(driver.game().seq > reading.seq);
}

#[test]
fn a_start_carries_its_setup_or_changes_nothing() {
    let mut driver = Driver::new("dice", "", 1, 0);
    let start = |rules| Request::Start { setup: Some(setup("dice", rules)) };
    assert!(driver.ask(0, start("dice=2")).is_err());
    assert_eq!(driver.table.table_state().rules.text, "classic");
    driver.newcomer("Bob");
    assert!(driver.ask(0, start("dice=20")).is_err());
    driver.ask(0, start("dice=2")).unwrap();
    assert_eq!(driver.game().scores, [2, 2]);
}

#[test]
fn a_change_to_the_room_stores_only_itself() {
    let mut driver = Driver::new("poker", "", 32, 0);
    driver.ask(0, Request::Remove { member: 30 }).unwrap();
    driver.ask(0, Request::Lock { on: true }).unwrap();
    driver.ask(0, Request::Leave).unwrap();
    let before = driver.log.len();
    driver.ask(5, Request::Join { name: "Renamed".into(), program: false }).unwrap();
    assert!(driver.log[before..].concat().len() < 160);
    let restored = Table::restore(CODE, driver.events(), 1.0, driver.now).unwrap();
    assert!(restored.state.room == driver.table.state.room);
    assert!(restored.check_welcome(driver.keys[30]).is_err());
}

#[test]
fn hints_that_were_allowed_for_a_moment_stay_on_show() {
    let mut driver = Driver::started("mia", "lives=1", 2, 0);
    let hinted = |driver: &Driver| driver.table.table_state().lineup.unwrap().hinted;
    assert!(!hinted(&driver));
    driver.ask(0, Request::Hints { on: true }).unwrap();
    driver.ask(0, Request::Hints { on: false }).unwrap();
    assert!(hinted(&driver));
    driver.finish();
    driver.ask(0, Request::START).unwrap();
    assert!(!hinted(&driver));
}
