//! Grading one move.

use liars_rules::Move;
use liars_words::messages;

use crate::{
    likelihood::{guess, percent},
    position::{Candidate, Position},
    sentence::{Sentence, action, paragraph},
};

sent! {
    /// The coach's opinion of a move.
    pub struct Judgement {
        /// How good it was.
        pub grade: Grade,
        /// What it gave up against the expert's play: the added chance of losing the round. Where a round can
        /// cost several stakes, each counts as a round. A call out of turn is weighed against staying silent.
        pub cost: f64,
        /// Whether the cost is exact, against the solved strategy. If not, it is an estimate.
        pub exact: bool,
        /// The facts that bear on it, in a few sentences.
        pub comment: String,
        /// What the expert would have done and why, unless this is one of its usual moves, or a good call out
        /// of turn.
        pub better: Option<String>,
        /// The expert's likeliest moves, and then the move that was played if it is not among them.
        pub candidates: Vec<Candidate>,
    }
}

messages! {
    /// How good a move was, from best to worst.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
    #[serde(rename_all = "camelCase")]
    #[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "coach.ts"))]
    pub enum Grade {
        /// There was no other.
        Forced => "grade-forced",
        /// The expert often plays it.
        Best => "grade-best",
        /// It cost little.
        Good => "grade-good",
        /// It cost 5 points or more.
        Inaccuracy => "grade-inaccuracy",
        /// It cost 12 points or more.
        Mistake => "grade-mistake",
        /// It cost 25 points or more.
        Blunder => "grade-blunder",
    }
}

/// How many of the expert's moves are listed.
const LISTED: usize = 4;

impl Judgement {
    /// `None` for a reroll whose faces the record does not show.
    pub(super) fn new(position: &Position, mv: Move) -> Option<Judgement> {
        let played = position.candidate(mv)?;
        let cost = played.cost;
        let grade = match whole_points(cost) {
            _ if position.is_forced() => Grade::Forced,
            0.25.. => Grade::Blunder,
            0.12.. => Grade::Mistake,
            0.05.. => Grade::Inaccuracy,
            _ if position.is_usual(mv) => Grade::Best,
            _ => Grade::Good,
        };
        let mut reasons = position.reasons(mv);
        let better = match position.is_interruption() {
            true => (grade > Grade::Good).then(|| Sentence::StaySilent.to_string()),
            false => (grade > Grade::Best).then(|| experts_move(position, &reasons)),
        };
        reasons.extend(position.par_wins().filter(|_| grade > Grade::Good).map(|par| win_chances(par, cost)));
        let comment = paragraph(&position.view.rules, reasons);
        let mut candidates: Vec<Candidate> = position.mix().take(LISTED).collect();
        if candidates.iter().all(|candidate| candidate.mv != mv) {
            candidates.push(played);
        }
        Some(Judgement { grade, cost, exact: position.is_solved(), comment, better, candidates })
    }
}

/// A cost or a chance as it is shown, so that grades and sums agree with the figures beside them.
fn whole_points(share: f64) -> f64 {
    (100.0 * share).round() / 100.0
}

/// What the expert would do and why, leaving out what is `said` already.
fn experts_move(position: &Position, said: &[Sentence]) -> String {
    let best = position.best();
    let advice = Sentence::ExpertAlways { action: action(best) };
    let reasons = position.reasons(best).into_iter().filter(|reason| !said.contains(reason));
    paragraph(&position.view.rules, [advice].into_iter().chain(reasons).chain(position.caveat()))
}

/// The two chances that `cost` is the difference of.
fn win_chances(par: f64, cost: f64) -> Sentence {
    let wins = guess(whole_points(par) - whole_points(cost));
    Sentence::WinChances { wins: percent(wins), par: percent(guess(par)) }
}
