//! The strict notation reads what `Display` writes, and nothing else.

mod common;

use std::sync::LazyLock;

use liars_rules::{Move, Referee, Rules};
use proptest::{prelude::*, sample::select};
use rand::SeedableRng;

static TABLES: LazyLock<Vec<(Rules, usize)>> = LazyLock::new(|| common::tables(3));

proptest! {
    #![proptest_config(common::seeded(256))]

    #[test]
    fn every_legal_move_survives_it((rules, players) in select(&TABLES[..]), seed: u64) {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let mut referee = Referee::new(rules, players, 0).unwrap();
        for _ in 0..30 {
            for mv in referee.view(referee.turn()).legal().into_iter().flat_map(|mv| [mv, mv.public()]) {
                prop_assert_eq!(Move::from_notation(&mv.to_string(), &rules), Ok(mv));
            }
            if !referee.is_over() {
                common::random_entry(&mut referee, &mut rng);
            }
        }
    }
}

#[test]
fn a_claim_is_of_the_ladder_in_force() {
    for text in ["claims=rank", "claims=faces"] {
        let rules = common::rules("common-hand", text);
        let typed = rules.first_round().read_move("small straight", &Default::default()).unwrap();
        assert_eq!(Move::from_notation("low straight", &rules), Ok(typed));
    }
}

#[test]
fn nothing_else_is_read() {
    let texts = "|Liar|liar |call|3 4|3X4|03x4|+3x4|3x10|256x4|sum  7|7|reroll|reroll 5 2|reroll 25|reroll ? 2|\
                 reroll 1 1 1 1 1 1 1 1 1 1 1|mia|26|pair 4|2 pair";
    for game in ["dice", "common-hand", "mia"] {
        for text in texts.split('|') {
            assert!(Move::from_notation(text, &common::rules(game, "")).is_err(), "{game}: {text}");
        }
    }
}
