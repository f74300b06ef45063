//! Rerolls and claims as people type them.

use super::Cup;
use crate::{Hand, Move, Refusal, phrase::Phrase};

const THROW: &[&str] = &["reroll", "rerolls", "re", "roll", "rolls", "rerolled", "throw", "throws"];
const KEEP: &[&str] = &["keep", "keeps", "hold", "holds"];
const ALL: &[&str] = &["all", "everything"];
const NONE: &[&str] = &["none", "nothing"];
const DICE: &[&str] = &["dice", "die"];
const ASIDE: &[&str] = &["again", "them"];

impl Cup {
    /// The reroll or claim that `phrase` names, legal or not, for a player who sees `cup`.
    pub(crate) fn read(&self, phrase: &Phrase, cup: &Hand) -> Option<Result<Move, Refusal>> {
        let throwing = phrase.has(THROW) && phrase.only(&[THROW, ALL, NONE, DICE, ASIDE].concat());
        let keeping = phrase.has(KEEP) && phrase.only(&[KEEP, ALL, NONE, DICE, ASIDE].concat());
        if !throwing && !keeping {
            return (self.ladder().read)(self.ladder(), phrase).map(|claim| claim.map(Move::Claim));
        }
        if !self.terms.rerolls {
            return (throwing && phrase.numbers.is_empty()).then_some(Ok(Move::Roll));
        }
        let cup = if cup.is_empty() { Hand::unseen(self.ladder().dice()) } else { *cup };
        let thrown = thrown(phrase, &cup, keeping);
        Some(thrown.map(|dice| if dice.is_empty() { Move::Keep } else { Move::Reroll(dice.sorted()) }))
    }
}

/// The dice of `cup` that `phrase` throws again, when it names either those or the ones that it is `keeping`.
fn thrown(phrase: &Phrase, cup: &Hand, keeping: bool) -> Result<Hand, Refusal> {
    let named = match phrase.numbers[..] {
        [] if phrase.has(ALL) => *cup,
        [] if phrase.has(NONE) => Hand::EMPTY,
        // "reroll 2 dice" and "keep all five" say how many, not which.
        [count] if !phrase.is_face(0) && (phrase.has(DICE) || phrase.has(ALL)) => {
            let rest = cup.len().checked_sub(count as usize).ok_or(Refusal::WhichDice)?;
            let thrown = if keeping { rest } else { count as usize };
            return match () {
                _ if phrase.has(ALL) && rest > 0 => Err(Refusal::WhichDice),
                _ if thrown == cup.len() => Ok(*cup),
                _ => Ok(Hand::unseen(thrown)),
            };
        }
        _ => (phrase.dice(|face| cup.count(face).max(1)))
            .filter(|dice| (1..=cup.len()).contains(&dice.len()) && !phrase.has(NONE))
            .ok_or(Refusal::WhichDice)?,
    };
    if keeping { cup.without(&named).ok_or(Refusal::NotInCup { dice: named }) } else { Ok(named) }
}
