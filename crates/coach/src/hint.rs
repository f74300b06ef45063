use liars_bots::{Analyst, Dossier};
use liars_rules::{Move, View, capital};

use crate::{
    position::{Candidate, Likelihood, Position},
    reason::{action, percent},
};

sent! {
    /// Advice for the player on turn.
    pub struct Hint {
        /// The odds, what the expert would do, and why. If there are no `candidates`, why not.
        pub sentence: String,
        /// The bid or claim that the player faces.
        pub faced: Option<Likelihood>,
        /// The moves that the expert plays here, likeliest first. Their shares sum to 1.
        pub candidates: Vec<Candidate>,
        /// Whether this round is solved, so that the advice is exact.
        pub solved: bool,
    }
}

impl Hint {
    /// The expert's likeliest move.
    pub fn best(&self) -> Option<Move> {
        self.candidates.first().map(|candidate| candidate.mv)
    }
}

/// What the expert would do in this seat. There are no candidates if the seat is not on turn, or if its own
/// dice are written as `?`.
pub fn hint(view: &View, dossier: &Dossier) -> Hint {
    let Some(position) = Position::new(view, &mut Analyst::new(dossier.clone()), None) else {
        let sentence = match view.is_my_turn() {
            true => "The player on turn has a \"?\" in their own hand. Fill it in.",
            false => "There is no move to make now.",
        };
        return Hint { sentence: sentence.to_owned(), faced: None, candidates: Vec::new(), solved: false };
    };
    let (best, faced, candidates) = (position.best(), position.faced(), position.mix().collect::<Vec<_>>());
    let often = match candidates[0].share {
        0.95.. => String::new(),
        share => format!(" ({} of the time)", percent(share)),
    };
    // The reason for any other move is already about the bid that is faced.
    let opening = match (&faced, best) {
        (Some(faced), Move::Bid(_) | Move::Claim(_)) => {
            format!("{} is {}. ", capital(&faced.words), faced.phrase())
        }
        _ => String::new(),
    };
    let sentence = format!("{opening}The expert would {}{often}: {}.", action(best), position.reason(best));
    Hint { sentence, faced, candidates, solved: position.is_solved() }
}
