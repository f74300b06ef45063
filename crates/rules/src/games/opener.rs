use crate::{Seat, Verdict, setting::choices};

choices! {
    /// Who opens after a challenge.
    pub enum Opener { Loser = "loser", Winner = "winner" }
}

impl Opener {
    #[inline]
    pub fn after(self, verdict: &Verdict) -> Seat {
        if self == Opener::Loser { verdict.loser() } else { verdict.winner() }
    }
}
