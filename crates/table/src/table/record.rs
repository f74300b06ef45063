//! A game's record, out of its table's log.

use liars_rules::{Entry, Record};

use super::{Event, LogError, state::State};
use crate::Proof;

/// The record of game `number` in a table's log, or of its latest, as anyone may see it: unless that game was
/// played to its end, a `?` stands for each die not shown, and only the proofs that give none away are in it.
pub fn public_record(
    code: &str,
    events: impl IntoIterator<Item = Event>,
    number: Option<u32>,
) -> Result<Option<Record>, LogError> {
    let mut found: Option<(u32, Record)> = None;
    let mut over = false;
    State::fold(code, events, |play, entry| {
        if number.is_some_and(|number| number != play.number) {
            return;
        }
        let referee = play.game.referee();
        found.take_if(|(number, _)| *number != play.number);
        let (_, record) = found.get_or_insert_with(|| {
            let place = format!("{code} game {}", play.number);
            let record = Record {
                rules: *referee.rules(),
                players: play.game.names.to_vec(),
                first: referee.standing().opener(),
                entries: vec![Entry::Note { key: "table".into(), value: place.into() }],
            };
            (play.number, record)
        });
        record.entries.push(entry);
        over = referee.is_over();
        if play.dealt.is_none() && (over || play.proves_each_round()) {
            record.entries.extend(play.proofs.iter().map(Proof::note));
        }
    })?;
    Ok(found.map(|(_, record)| if over { record } else { record.as_seen_by(None) }))
}
