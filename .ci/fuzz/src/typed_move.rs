//! The first line picks a game and its rules. Each later one is refused, or is a legal move.
#![no_main]

use liars_rules::{Referee, Rules};
use rand::SeedableRng;

fn play(text: &str) -> Option<()> {
    let mut lines = text.lines();
    let (game, rules) = lines.next()?.split_once(' ')?;
    let mut referee = Referee::new(Rules::parse(liars_rules::game(game).ok()?, rules).ok()?, 3, 0).ok()?;
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(0);
    for line in lines {
        referee.deal(&mut rng);
        let view = referee.view(Some(referee.turn()?));
        match view.read_move(line) {
            Ok(mv) => {
                assert!(view.legal().contains(&mv));
                assert_eq!(view.read_move(&mv.to_string()), Ok(mv));
                referee.play(view.seat?, mv).unwrap();
            }
            Err(refusal) => assert!(!refusal.to_string().contains(char::is_control)),
        }
    }
    Some(())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    play(text);
});
