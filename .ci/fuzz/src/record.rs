//! Any bytes are a record or a printable error, and a record survives being written, hidden, verified and
//! reviewed.
#![no_main]

use liars_bots::BotData;
use liars_rules::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Record::from_bytes(bytes) {
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
        Ok(record) => {
            let end = record.replay().unwrap();
            let again: Record = record.to_string().parse().unwrap();
            assert!(
                again.players == record.players
                    && again.replay().unwrap().view(end.turn()) == end.view(end.turn())
            );
            assert_eq!(record.as_seen_by(Some(0)).replay().unwrap().scores(), end.scores());
            let _ = liars_table::verify(&record);
            let moves = liars_coach::review(BotData::built_in(), &record)
                .rounds
                .into_iter()
                .flat_map(|round| round.moves);
            let mut weighed = moves.filter_map(|each| each.judgement).flat_map(|each| each.candidates);
            assert!(weighed.all(|each| each.cost.is_finite() && (0.0..=1.001).contains(&each.share)));
        }
    }
});
