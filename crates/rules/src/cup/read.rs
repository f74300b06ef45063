//! Rerolls and claims as people type them.

use super::Cup;
use crate::{Hand, Move, Refusal, phrase::Phrase};

const THROW: &[&str] = &["reroll", "rerolls", "re", "roll", "rolls", "throw", "throws"];
const KEEP: &[&str] = &["keep", "keeps", "hold"];
const ALL: &[&str] = &["all", "everything"];
const NONE: &[&str] = &["none", "nothing"];
const DICE: &[&str] = &["dice", "die"];

impl Cup {
    /// The reroll or claim that `phrase` names, legal or not, for a player who sees `cup`.
    pub(crate) fn read(&self, phrase: &Phrase, cup: &Hand) -> Option<Result<Move, Refusal>> {
        let throwing = phrase.has(THROW) && phrase.only(&[THROW, ALL, NONE, DICE].concat());
        let keeping = phrase.has(KEEP) && phrase.only(&[KEEP, ALL, NONE, DICE].concat());
        if !throwing && !keeping {
            return (self.ladder().read)(self.ladder(), phrase).map(|claim| claim.map(Move::Claim));
        }
        if !self.terms.rerolls {
            return (throwing && phrase.numbers.is_empty()).then_some(Ok(Move::Roll));
        }
        let dice = self.ladder().dice();
        let cup = if cup.is_empty() { Hand::unseen(dice) } else { *cup };
        let mut faces = phrase.digits();
        faces.extend(std::iter::repeat_n(Hand::UNSEEN, phrase.unseen));
        let named = match faces[..] {
            [] | [_] if phrase.has(ALL) && faces.iter().all(|&count| usize::from(count) == dice) => cup,
            [] if phrase.has(NONE) => Hand::EMPTY,
            [count] if phrase.has(DICE) && usize::from(count) == dice => cup,
            [count] if phrase.has(DICE) && usize::from(count) < dice && throwing => {
                Hand::unseen(count.into())
            }
            [_, ..] if faces.len() <= dice && phrase.only(&[THROW, KEEP].concat()) => {
                faces.into_iter().collect()
            }
            _ => return Some(Err(Refusal::Ambiguous("Name the faces to throw again: \"reroll 2 5\"."))),
        };
        let thrown = if keeping { cup.without(&named).ok_or(Refusal::NotInCup(named)) } else { Ok(named) };
        Some(thrown.map(|dice| if dice.is_empty() { Move::Keep } else { Move::Reroll(dice.sorted()) }))
    }
}
