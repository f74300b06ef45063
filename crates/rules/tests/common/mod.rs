//! What the tests share: every table that can be set up, and random games played at them.
#![allow(dead_code)]

use std::cell::RefCell;

use liars_rules::{Entry, GAMES, Game, Name, Record, Referee, Rules, Setting, Step, Values};
use proptest::{
    prelude::*,
    test_runner::{RngSeed, TestRunner},
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

pub const NAMES: [&str; 12] = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"];

pub fn rules(game: &str, text: &str) -> Rules {
    Rules::parse(liars_rules::game(game).unwrap(), text).unwrap()
}

/// An option's value as a `Rules:` line has it; empty if the game has no such option.
pub fn option(rules: &Rules, name: &str) -> String {
    rules.values().filter(|(setting, _)| setting.name == name).map(|(_, value)| value.to_string()).collect()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn any_value(setting: &'static Setting) -> BoxedStrategy<String> {
    match setting.values {
        // Only the length of a game depends on numbers past a dozen.
        Values::Range { min, max, .. } => (min..=max.min(12)).prop_map(|number| number.to_string()).boxed(),
        Values::Choices(choices) => prop::sample::select(choices).prop_map(String::from).boxed(),
    }
}

/// Any options that make sense together. A failing set shrinks towards the defaults.
fn any_rules(game: &'static dyn Game) -> impl Strategy<Value = Rules> {
    let options = game.about().settings.iter().map(|setting| (Just(setting.name), any_value(setting)));
    // An option that is chosen later has its way, so the order is drawn too.
    options.collect::<Vec<_>>().prop_shuffle().prop_map(move |options| {
        let choose = |rules: Rules, (name, value): &(&str, String)| rules.choose(name, value).unwrap();
        options.iter().fold(Rules::classic(game), choose)
    })
}

/// Checks every preset of every game at every table size, then `drawn` option sets for each of a game's options.
/// `check` is also given a seed.
pub fn each_table(drawn: usize, check: impl FnMut(Rules, usize, u64)) {
    let check = RefCell::new(check);
    for &game in GAMES {
        let about = game.about();
        for (seed, preset) in (0..).step_by(100).zip(about.presets) {
            for players in about.players.clone() {
                check.borrow_mut()(Rules::of_preset(game, preset), players, seed + players as u64);
            }
        }
        let tables = (any_rules(game), about.players.clone(), any::<u64>().no_shrink());
        let run = TestRunner::new(seeded((drawn * about.settings.len()) as u32)).run(
            &tables,
            |(rules, players, seed)| {
                check.borrow_mut()(rules, players, seed);
                Ok(())
            },
        );
        run.unwrap_or_else(|failure| panic!("{failure}"));
    }
}

/// Those tables, as a list.
pub fn tables(drawn: usize) -> Vec<(Rules, usize)> {
    let mut tables = Vec::new();
    each_table(drawn, |rules, players, _| tables.push((rules, players)));
    tables
}

fn play(
    rules: Rules,
    players: usize,
    seed: u64,
    mut watch: impl FnMut(&Referee, &Entry),
) -> (Record, Referee) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let first = rng.random_range(0..players);
    let players = NAMES[..players].iter().map(|name| Name::new(name).unwrap()).collect();
    let mut record = Record { rules, players, first, entries: Vec::new() };
    let mut referee = record.start().unwrap();
    while !referee.is_over() {
        let before = referee.clone();
        let entry = random_entry(&mut referee, &mut rng);
        watch(&before, &entry);
        record.entries.push(entry);
        assert!(record.entries.len() < 100_000, "{rules:?} does not end");
    }
    (record, referee)
}

/// Checks a random game at each table: its record, and the referee at its end.
pub fn each_game(drawn: usize, mut check: impl FnMut(Record, Referee)) {
    each_table(drawn, |rules, players, seed| {
        let (record, end) = play(rules, players, seed, |_, _| {});
        check(record, end);
    });
}

/// Plays a random game at each table, showing `watch` the referee before each entry, and gives the records.
pub fn games(drawn: usize, mut watch: impl FnMut(&Referee, &Entry)) -> Vec<(Record, Referee)> {
    let mut games = Vec::new();
    each_table(drawn, |rules, players, seed| games.push(play(rules, players, seed, &mut watch)));
    games
}

/// Makes the awaited roll, or a move. Low raises and calls are favoured, so that verdicts go both ways.
pub fn random_entry(referee: &mut Referee, rng: &mut impl Rng) -> Entry {
    if let Some((seat, hand)) = referee.throw(|faces| rng.random_range(0..faces)) {
        return Entry::Roll { seat, hand: referee.rules().about().pieces.arrange(hand) };
    }
    let callers = 0..referee.scores().len();
    let calls =
        callers.flat_map(|seat| referee.round().interruptions(seat).iter().map(move |&mv| Step { seat, mv }));
    if let Some(&step) = calls.collect::<Vec<_>>().choose(rng).filter(|_| rng.random_ratio(1, 6)) {
        referee.play(step.seat, step.mv).unwrap();
        return Entry::Move(step);
    }
    let seat = referee.turn().unwrap();
    let legal = referee.view(Some(seat)).legal();
    let few = legal.len().min(2);
    let mv = match rng.random_range(0..8) {
        0 => *legal.choose(rng).unwrap(),
        1..4 => legal[legal.len() - 1 - rng.random_range(0..few)],
        _ => legal[rng.random_range(0..legal.len().min(12))],
    };
    referee.play(seat, mv).unwrap();
    Entry::Move(Step { seat, mv })
}
