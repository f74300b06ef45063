//! Every message that one player is sent in a short game of each preset. `INSTA_UPDATE=always cargo test`
//! writes them anew.

use liars_rules::{GAMES, Rules};
use liars_table::{
    Chance, Driver, Input, Key, Table, Time,
    protocol::{NewTable, Request, Update},
    public_record,
};
use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

const CODE: &str = "BCDFGH";
/// Whichever of these a game has makes it short.
const SHORT: [(&str, &str); 4] = [("dice", "2"), ("rounds", "2"), ("chips", "1"), ("lives", "1")];

fn playthrough(rules: Rules) -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(13);
    let keys = [(); 3].map(|()| Key::issue(&mut rng).1);
    let now = Time::default();
    let new = NewTable {
        name: "Ann".into(),
        game: rules.about().name.into(),
        rules: rules.to_string(),
        bots: Vec::new(),
    };
    let mut log = Table::create(&new, keys[0], Chance::seeded(13)).unwrap();
    let mut driver = Driver::new(Table::open(CODE, log.clone(), Chance::seeded(13), now).unwrap());
    let mut opening: Vec<Input> = keys.map(Input::Arrive).into();
    for (key, name) in [(keys[1], "Bob"), (keys[2], "Cy")] {
        opening.push(Input::Request(key, Request::Join { name: name.into(), program: false }));
    }
    let mut opening = opening.into_iter().chain([Input::Request(keys[0], Request::START)]);

    let mut sent = Vec::new();
    while let Some(input) = opening.next().or_else(|| random_move(driver.table(), rules, &keys, &mut rng)) {
        let pending = driver.take(input, now);
        assert_eq!(pending.refusal, None);
        log.extend(pending.events.iter().cloned());
        let effects = driver.commit(pending);
        let table = driver.table();
        let Some(game) = table.game_state(false, now) else { continue };
        if effects.table && table.is_playing() {
            sent.push(Update::Table { table: table.table_state().into(), you: table.member(keys[0]) });
        }
        sent.push(Update::Game { game: game.into(), you: table.you(keys[0]) });
    }
    let lines = sent.iter().map(|update| serde_json::to_string(update).unwrap() + "\n");
    format!("{}\n{}", lines.collect::<String>(), public_record(CODE, log, None).unwrap().unwrap())
}

/// A call one time in three, where there is one.
fn random_move(table: &Table, rules: Rules, keys: &[Key], rng: &mut ChaCha8Rng) -> Option<Input> {
    let game = table.game_state(false, Time::default())?;
    let key = keys[game.turn?];
    let you = table.you(key)?;
    let any = game.view(rules, Some(&you))?.legal().choose(rng)?.to_string();
    let call = you.legal?.calls.choose(rng).filter(|_| rand::Rng::random_ratio(rng, 1, 3)).cloned();
    Some(Input::Request(key, Request::Move { seq: game.seq, text: call.unwrap_or(any) }))
}

#[test]
fn every_preset_sends_what_it_did() {
    for &game in GAMES {
        for preset in game.about().presets {
            let shorten = |rules: Rules, (name, value)| rules.with(name, value).unwrap_or(rules);
            let rules = SHORT.into_iter().fold(Rules::of_preset(game, preset), shorten);
            insta::assert_snapshot!(format!("{}-{}", game.about().name, preset.name), playthrough(rules));
        }
    }
}
