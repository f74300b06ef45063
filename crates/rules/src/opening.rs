use crate::{Hand, Rules, Seat};

/// How the first opener was chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The open rolls: everyone's, then those of each tie for the highest. Empty if the opener was drawn.
    pub rolls: Vec<Vec<(Seat, Hand)>>,
    /// Who opens.
    pub opener: Seat,
}

impl Opening {
    /// Chooses the opener among `players` as the game does. `draw(n)` gives a uniform number below `n`.
    pub fn roll(rules: &Rules, players: usize, mut draw: impl FnMut(u8) -> u8) -> Opening {
        let dice = rules.about().opening_dice;
        if dice == 0 {
            return Opening { rolls: Vec::new(), opener: draw(players as u8).into() };
        }
        let sides = rules.first_round().faces().len();
        let mut rolls = Vec::new();
        let mut tied: Vec<Seat> = (0..players).collect();
        while tied.len() > 1 {
            let mut throw = || (0..dice).map(|_| 1 + draw(sides as u8)).collect::<Hand>();
            let roll: Vec<(Seat, Hand)> = tied.iter().map(|&seat| (seat, throw())).collect();
            let total = |hand: &Hand| hand.iter().sum::<u8>();
            let best = roll.iter().map(|(_, hand)| total(hand)).max();
            tied = roll.iter().filter(|(_, hand)| Some(total(hand)) == best).map(|&(seat, _)| seat).collect();
            rolls.push(roll);
        }
        Opening { rolls, opener: tied[0] }
    }
}
