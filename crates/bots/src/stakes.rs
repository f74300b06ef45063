//! What the end of a round is worth to a player, in any game.

use liars_rules::{Move, Rules, Seat, Standing, Verdict};

/// Values the ways that a round can end, in rounds: a bidder who is caught out has lost 1.
///
/// A player's value is the change in their score less the mean change in their rivals', so it is worth
/// something to see a rival lose a die.
#[derive(Clone, Copy, Debug)]
pub struct Stakes {
    rules: Rules,
    standing: Standing,
    unit: f64,
}

impl Stakes {
    /// The stakes of the round that is played at this standing.
    pub fn new(rules: Rules, standing: Standing) -> Stakes {
        let raw = Stakes { rules, standing, unit: 1.0 };
        let claimant = standing.opener();
        let caller = raw.rivals(claimant).next().unwrap_or(claimant);
        Stakes { unit: -raw.value(claimant, Move::Liar, caller, claimant, -1), ..raw }
    }

    /// What it is worth to `seat` that `caller` makes `call` on `claimant`, whose payoff by the rules of the
    /// round is `payoff`.
    pub fn value(&self, seat: Seat, call: Move, caller: Seat, claimant: Seat, payoff: i32) -> f64 {
        let caller_won = payoff < 0;
        let stakes = payoff.unsigned_abs();
        // Scoring never depends on what was claimed.
        let verdict = Verdict { call, caller, claim: call, claimant, count: None, caller_won, stakes };
        let mut after = self.standing;
        self.rules.game().settle(&self.rules, &mut after, &verdict);
        self.worth(seat, &after)
    }

    /// What it is worth to `seat` that the round leaves this standing.
    pub fn worth(&self, seat: Seat, after: &Standing) -> f64 {
        let change = |seat: Seat| (after.scores()[seat] - self.standing.scores()[seat]) as f64;
        let (sum, count) =
            self.rivals(seat).fold((0.0, 0.0), |(sum, count), rival| (sum + change(rival), count + 1.0));
        (change(seat) - sum / count) / self.unit
    }

    fn rivals(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        (0..self.standing.scores().len()).filter(move |&rival| rival != seat && self.standing.is_in(rival))
    }
}

/// The mean of `if_so` and `if_not`, when the first has this chance.
pub fn blend(chance: f64, if_so: f64, if_not: f64) -> f64 {
    chance * if_so + (1.0 - chance) * if_not
}
