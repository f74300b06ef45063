//! Grading one move.

use liars_rules::{Move, capital};

use crate::{
    position::{Candidate, Position},
    reason::{action, percent},
};

sent! {
    /// The coach's opinion of a move.
    pub struct Judgement {
        /// How good it was.
        pub grade: Grade,
        /// What it gave up against the expert's play: the added chance of losing the round.
        pub cost: f64,
        /// Whether the cost comes from the solved game. If not, it is an estimate.
        pub exact: bool,
        /// The facts that bear on it, in a sentence or two.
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
        let (played, best) = (position.candidate(mv)?, position.best());
        let cost = played.cost;
        let grade = match cost {
            _ if position.is_forced() => Grade::Forced,
            0.25.. => Grade::Blunder,
            0.12.. => Grade::Mistake,
            0.05.. => Grade::Inaccuracy,
            _ if position.is_usual(mv) => Grade::Best,
            _ => Grade::Good,
        };
        let why = position.reason(mv);
        let mut comment = format!("{}.", capital(&why));
        let better = (grade > Grade::Best).then(|| {
            let reason = Some(position.reason(best)).filter(|reason| *reason != why);
            format!(
                "The expert would {}{}.",
                action(best),
                reason.map(|reason| format!(": {reason}")).unwrap_or_default()
            )
        });
        if let Some((wins, could)) =
            position.wins(mv).zip(position.wins(best)).filter(|_| grade > Grade::Good)
        {
            comment += &format!(
                " This wins the round {} of the time, where {} was possible.",
                percent(wins),
                percent(could)
            );
        }
        let mut candidates: Vec<Candidate> = position.mix().take(LISTED).collect();
        if candidates.iter().all(|candidate| candidate.mv != mv) {
            candidates.push(played);
        }
        Some(Judgement { grade, cost, exact: position.is_solved(), comment, better, candidates })
    }
}
