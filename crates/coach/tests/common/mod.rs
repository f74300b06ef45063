use liars_bots::{Bot, BotData, Dossier, Level};
use liars_rules::{Entry, Name, Record, Rules, Step};
use rand::{Rng, SeedableRng};

/// A whole game in which the seats take these levels in turn.
pub fn game(game: &str, rules: &str, players: usize, levels: &[Level], seed: u64) -> Record {
    let rules = Rules::parse(liars_rules::game(game).unwrap(), rules).unwrap();
    let players = (1..=players).map(|number| Name::new(&format!("Player {number}")).unwrap()).collect();
    let mut record = Record { rules, players, first: 0, entries: Vec::new() };
    let mut referee = record.start().unwrap();
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    let mut dossier = Dossier::default();
    while let Some(seat) = referee.next() {
        record.entries.push(match referee.throw(|faces| rng.random_range(0..faces)) {
            Some((seat, hand)) => Entry::Roll { seat, hand },
            None => {
                let mv = Bot::new(levels[seat % levels.len()], BotData::built_in()).choose(
                    &referee.view(Some(seat)),
                    &dossier,
                    &mut rng,
                );
                referee.play(seat, mv).unwrap();
                referee.reveal().inspect(|reveal| dossier.study(reveal));
                Entry::Move(Step { seat, mv })
            }
        });
    }
    record
}
