//! The rounds for which the solver's strategies are built in.

use liars_rules::{Bid, Move, View};
use liars_solver::shipped;

use super::analysis::Analysis;
use crate::{mix, sound};

/// The solved strategy's moves, if it has any here.
pub fn policy(view: &View) -> Option<Vec<(Move, f64)>> {
    let (mut policy, sound) = (shipped::advice(view)?, sound::moves(view));
    // A blunder is never the better move, so dropping one cannot make the strategy easier to exploit.
    policy.retain(|(mv, _)| sound.contains(mv));
    (!policy.is_empty()).then(|| mix::normalized(policy))
}

/// Replaces the estimates in `analysis` with exact figures, if the opponent has kept to the strategy.
pub fn refine(view: &View, analysis: &mut Analysis) -> Option<()> {
    let position = shipped::position(view)?;
    let (values, hands, auction) =
        (position.move_values(&view.hand)?, position.opponent_hands()?, position.auction());
    let truth = |Bid { quantity, face }| {
        let own = auction.count(&view.hand, face);
        let weight = |holds: bool| -> f64 {
            hands
                .iter()
                .filter(|(hand, _)| (own + auction.count(hand, face) >= quantity) == holds)
                .map(|(_, chance)| chance)
                .sum()
        };
        let holds = weight(true);
        holds / (holds + weight(false))
    };
    for assessment in &mut analysis.moves {
        let &(mv, value) = values.iter().find(|&&(mv, _)| mv == assessment.mv)?;
        assessment.value = value;
        if let Move::Bid(bid) = mv {
            assessment.truth = Some(truth(bid));
        }
    }
    (analysis.standing, analysis.solved) = (auction.bid().map(truth), true);
    Some(())
}
