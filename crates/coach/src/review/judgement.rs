//! Grading one move.

use liars_rules::Move;

use crate::{
    likelihood::{guess, percent},
    position::{Candidate, Position},
    reason::action,
};

sent! {
    /// The coach's opinion of a move.
    pub struct Judgement {
        /// How good it was.
        pub grade: Grade,
        /// What it gave up against the expert's play: the added chance of losing the round.
        pub cost: f64,
        /// Whether the cost is exact, against the solved strategy. If not, it is an estimate.
        pub exact: bool,
        /// The facts that bear on it, in a few sentences.
        pub comment: String,
        /// What the expert would have done and why, unless this is one of its usual moves.
        pub better: Option<String>,
        /// The expert's likeliest moves, and then the move that was played if it is not among them.
        pub candidates: Vec<Candidate>,
    }

    /// How good a move was, from best to worst.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum Grade {
        /// There was no other.
        Forced,
        /// The expert often plays it.
        Best,
        /// It cost little.
        Good,
        /// It cost 5 points or more.
        Inaccuracy,
        /// It cost 12 points or more.
        Mistake,
        /// It cost 25 points or more.
        Blunder,
    }
}

/// How many of the expert's moves are listed.
const LISTED: usize = 4;

impl Grade {
    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        ["forced", "best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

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
        let better = (grade > Grade::Best).then(|| experts_move(position, &reasons));
        reasons.extend(position.par_wins().filter(|_| grade > Grade::Good).map(|par| win_chances(par, cost)));
        let comment = reasons.join(" ");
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
fn experts_move(position: &Position, said: &[String]) -> String {
    let best = position.best();
    let advice = format!("The expert would {action}.", action = action(best));
    let reasons = position.reasons(best).into_iter().filter(|reason| !said.contains(reason));
    [advice].into_iter().chain(reasons).chain(position.caveat()).collect::<Vec<_>>().join(" ")
}

/// The two chances that `cost` is the difference of.
fn win_chances(par: f64, cost: f64) -> String {
    format!(
        "Against the solved strategy, this wins the round {wins} of the time, and the expert's play {par}.",
        wins = percent(guess(whole_points(par) - whole_points(cost))),
        par = percent(guess(par))
    )
}
