//! Grading one move.

use liars_rules::{Move, capital};

use crate::{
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
        /// Whether the cost comes from the solved game. If not, it is an estimate.
        pub exact: bool,
        /// Why, in a sentence or two.
        pub comment: String,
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

/// A move that the expert plays this often is part of its mix, not a slip of it.
const USUAL: f64 = 0.1;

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
        let usual = mv == best || played.share >= USUAL;
        // An estimate is too rough to hold one of the expert's own choices against a player.
        let cost = if usual && !position.is_solved() { 0.0 } else { played.cost };
        let grade = match cost {
            _ if position.is_forced() => Grade::Forced,
            0.25.. => Grade::Blunder,
            0.12.. => Grade::Mistake,
            0.05.. => Grade::Inaccuracy,
            _ if usual => Grade::Best,
            _ => Grade::Good,
        };
        let mut comment = format!("{}.", capital(&position.reason(mv)));
        if grade > Grade::Best && mv != best {
            let (why, same) = (position.reason(best), position.reason(mv));
            let why = if why == same { String::new() } else { format!(": {why}") };
            comment += &format!(" The expert would {}{why}.", action(best));
        }
        let mut candidates: Vec<Candidate> = position.mix().take(LISTED).collect();
        if candidates.iter().all(|candidate| candidate.mv != mv) {
            candidates.push(played);
        }
        Some(Judgement { grade, cost, exact: position.is_solved(), comment, candidates })
    }
}
