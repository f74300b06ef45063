use liars_bots::{Analyst, BotData, Dossier};
use liars_rules::{Move, View};

use crate::{
    likelihood::{Likelihood, percent},
    position::{Candidate, Position},
    sentence::{Sentence, action, paragraph},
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
        /// Whether the costs are exact: the round is solved, and play so far fits the solved strategy.
        pub solved: bool,
    }
}

impl Hint {
    /// Reasons are given only while they fit in this many characters: three lines of a terminal.
    pub const LENGTH: usize = 210;

    /// The expert's likeliest move.
    pub fn best(&self) -> Option<Move> {
        self.candidates.first().map(|candidate| candidate.mv)
    }
}

/// What the expert would do in this seat. There are no candidates if the seat is not on turn, or if its own
/// dice are written as `?`.
pub fn hint(data: &BotData, view: &View, dossier: &Dossier) -> Hint {
    let Some(position) = Position::new(view, &mut Analyst::new(data, dossier.clone()), None) else {
        let sentence = match view.is_my_turn() {
            true => Sentence::HandUnseen,
            false if view.interruptions().is_empty() => Sentence::NoMove,
            false => Sentence::StaySilent,
        };
        return Hint { sentence: sentence.to_string(), faced: None, candidates: Vec::new(), solved: false };
    };
    let best = position.best();
    let faced = position.faced();
    let candidates: Vec<Candidate> = position.mix().collect();
    let action = action(best);
    let advice = match candidates[0].share {
        0.95.. => Sentence::ExpertAlways { action },
        share => Sentence::ExpertSometimes { action, share: percent(share) },
    };
    let mut said: Vec<Sentence> =
        faced.clone().and_then(Likelihood::sentence).into_iter().chain([advice]).collect();
    let mut reasons = position.caveat().map_or_else(|| position.reasons(best), |caveat| vec![caveat]);
    reasons.retain(|reason| !said.contains(reason));
    for reason in reasons {
        if paragraph(&view.rules, said.iter().chain([&reason]).cloned()).chars().count() > Hint::LENGTH {
            break;
        }
        said.push(reason);
    }
    Hint { sentence: paragraph(&view.rules, said), faced, candidates, solved: position.is_solved() }
}
