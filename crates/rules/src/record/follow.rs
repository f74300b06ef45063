//! Refereeing one line of a record.

use liars_words::{Message, say};

use super::{Entry, line::Line};
use crate::{Hand, Move, Name, Referee, Refusal, Seat, Step};

/// Referees one line, and gives its entry.
pub fn follow(referee: &mut Referee, line: Line) -> Result<Entry, (Seat, Refusal)> {
    let (seat, entry) = match line {
        Line::Note(key, value) => return Ok(Entry::Note { key: key.into(), value: value.into() }),
        Line::Roll(seat, text) => {
            (seat, referee.rules().about().pieces.read(text).map(|hand| Entry::Roll { seat, hand }))
        }
        Line::Move(seat, text) => {
            let mv = referee.read_move(seat, text);
            (seat, mv.map(|mv| Entry::Move(Step { seat, mv })))
        }
    };
    entry.and_then(|entry| referee.apply(&entry).map(|()| entry)).map_err(|refusal| (seat, refusal))
}

/// Why `seat`'s line was refused, for the record's writer.
pub fn explain(referee: &Referee, names: &[Name], seat: Seat, refusal: &Refusal) -> Message {
    let name = &names[seat];
    let awaited = Message::and(referee.all_awaited().map(|seat| &names[seat]));
    match (refusal, referee.turn()) {
        (Refusal::OutOfTurn | Refusal::NoRollDue | Refusal::RollAwaited, _)
            if !referee.standing().is_in(seat) =>
        {
            say!("record-out", name)
        }
        (Refusal::OutOfTurn, Some(turn)) => say!("record-out-of-turn", turn = names[turn], name),
        (Refusal::NoRollDue, Some(turn))
            if turn == seat && referee.round().check(Move::Roll, &Hand::EMPTY).is_ok() =>
        {
            say!("record-cup-not-taken", name)
        }
        (Refusal::NoRollDue, Some(turn)) => {
            say!("record-move-due", turn = names[turn])
        }
        (Refusal::NoRollDue, None) => say!("record-other-roll-due", name, awaited),
        (Refusal::RollAwaited, _) => say!("record-roll-missing", awaited),
        _ => referee.rules().spoken(refusal.message()),
    }
}
