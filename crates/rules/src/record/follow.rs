//! Refereeing one line of a record.

use super::{Entry, line::Line};
use crate::{Hand, Move, Name, Referee, Refusal, Seat, Step, text::list};

/// Referees one line, and gives its entry.
pub fn follow(referee: &mut Referee, line: Line) -> Result<Entry, (Seat, Refusal)> {
    let (seat, entry) = match line {
        Line::Note(key, value) => return Ok(Entry::Note { key: key.into(), value: value.into() }),
        Line::Roll(seat, text) => {
            (seat, referee.rules().about().pieces.read(text).map(|hand| Entry::Roll { seat, hand }))
        }
        Line::Move(seat, text) => {
            let mv =
                referee.check_turn(seat).and_then(|()| referee.round().read_move(text, &referee.hand(seat)));
            (seat, mv.map(|mv| Entry::Move(Step { seat, mv })))
        }
    };
    entry.and_then(|entry| referee.apply(&entry).map(|()| entry)).map_err(|refusal| (seat, refusal))
}

/// Why `seat`'s line was refused, for the record's writer.
pub fn explain(referee: &Referee, names: &[Name], seat: Seat, refusal: &Refusal) -> String {
    let name = &names[seat];
    let awaited = list(referee.all_awaited().map(|seat| &names[seat]), "and");
    match (refusal, referee.turn()) {
        (Refusal::OutOfTurn | Refusal::NoRollDue | Refusal::RollAwaited, _)
            if !referee.standing().is_in(seat) =>
        {
            format!("{name} is out of the game.")
        }
        (Refusal::OutOfTurn, Some(turn)) => format!("It is {}'s turn, not {name}'s.", names[turn]),
        (Refusal::NoRollDue, Some(turn))
            if turn == seat && referee.round().check(Move::Roll, &Hand::EMPTY).is_ok() =>
        {
            format!("No roll is due until {name} takes the cup: put \"{name}: roll\" before this line.")
        }
        (Refusal::NoRollDue, Some(turn)) => {
            format!("No roll is due: it is {}'s turn to move.", names[turn])
        }
        (Refusal::NoRollDue, None) => format!("No roll is due from {name}, only from {awaited}."),
        (Refusal::RollAwaited, _) => format!("A \"has\" line for {awaited} must come before this move."),
        _ => refusal.to_string(),
    }
}
