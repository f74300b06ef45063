//! What the tests share: every table that can be set up, and random games played at them.
#![allow(dead_code)]

use liars_rules::{Entry, GAMES, Name, Record, Referee, Rules, Step, Values};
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

/// Every preset of every game at every table size, then `drawn` random valid option sets for each game.
pub fn tables(drawn: usize) -> Vec<(Rules, usize)> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut tables = Vec::new();
    for &game in GAMES {
        let about = game.about();
        for preset in about.presets {
            tables.extend(about.players.clone().map(|players| (Rules::of_preset(game, preset), players)));
        }
        let draw = || {
            let options = about.settings.iter().map(|setting| match setting.values {
                // Only the length of a game depends on numbers past a dozen.
                Values::Range { min, max, .. } => {
                    format!("{}={}", setting.name, rng.random_range(min..=max.min(12)))
                }
                Values::Choices(choices) => {
                    format!("{}={}", setting.name, choices.choose(&mut rng).unwrap())
                }
            });
            let rules = Rules::parse(game, &options.collect::<Vec<_>>().join(", "));
            rules.ok().zip(Some(rng.random_range(about.players.clone())))
        };
        // A game with few options needs few draws.
        tables.extend(std::iter::repeat_with(draw).flatten().take(drawn * about.settings.len()));
    }
    tables
}

/// Plays a random game at each table, showing `watch` the referee before each entry, and gives the records.
pub fn games(drawn: usize, mut watch: impl FnMut(&Referee, &Entry)) -> Vec<(Record, Referee)> {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let play = |(rules, players): (Rules, usize)| {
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
    };
    tables(drawn).into_iter().map(play).collect()
}

/// Makes the awaited roll, or a move. Low raises and calls are favoured, so that verdicts go both ways.
pub fn random_entry(referee: &mut Referee, rng: &mut impl Rng) -> Entry {
    if let Some((seat, hand)) = referee.throw(|faces| rng.random_range(0..faces)) {
        return Entry::Roll { seat, hand: referee.rules().about().pieces.arrange(hand) };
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
