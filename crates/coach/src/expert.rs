//! The expert's policy, with each move valued as if it were challenged at once.

use liars_bots::Level;
use liars_rules::{Move, Round, View};

pub struct Assessment {
    pub mv: Move,
    pub share: f64,
    pub value: f64,
    pub truth: Option<f64>,
}

pub struct Analysis {
    pub moves: Vec<Assessment>,
    pub standing: Option<f64>,
    pub solved: bool,
}

pub fn analyze(view: &View) -> Analysis {
    let truth = |mv| match (&view.round, mv) {
        (Round::Auction(auction), Move::Bid(bid)) => Some(auction.chance(&view.hand, bid)),
        (Round::Cup(cup), Move::Claim(claim)) => Some(cup.ladder().chance(&view.hand.known(), claim)),
        _ => None::<f64>,
    };
    let (policy, standing) =
        (Level::Expert.policy(view), view.round.to_beat().and_then(|step| truth(step.mv)));
    let assess = |mv| {
        let share = policy.iter().find(|(played, _)| *played == mv).map_or(0.0, |&(_, share)| share);
        let wins = truth(mv).or(standing.map(|chance| if mv == Move::Liar { 1.0 - chance } else { chance }));
        Assessment { mv, share, value: 2.0 * wins.unwrap_or(0.5) - 1.0, truth: truth(mv) }
    };
    Analysis { moves: view.legal().into_iter().map(assess).collect(), standing, solved: false }
}
