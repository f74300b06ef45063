//! From a row of features for each move to a strategy, in the same way for auctions and cups.

use liars_rules::Move;

use super::net::{Batch, LANES, Net};

/// A move, as one row of a network's input.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The move.
    pub mv: Move,
    /// A first estimate that the bid or claim at stake is right: exactly 0 or 1 only if that is proved.
    pub chance: f32,
    /// Whether the expert would ever make it. Other moves are only valued.
    pub playable: bool,
}

/// What a network makes of a [`Choice`].
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    /// How often to make the move.
    pub share: f32,
    /// The chance that the bid or claim at stake is right.
    pub chance: f32,
    /// The move's value if it is wrong, and if it is right. Learning these apart keeps the luck of the dice
    /// out of the targets.
    pub values: [f32; 2],
}

impl Rating {
    /// The output that is the log of `share`, up to a constant.
    pub const SHARE: usize = 0;
    /// The output that corrects the log-odds of [`Choice::chance`].
    pub const CHANCE: usize = 1;
    /// The first of the two outputs that are `values`.
    pub const VALUES: usize = 2;

    /// Rates the choices whose rows have just been added to `batch`.
    pub fn all(net: &Net, batch: &mut Batch, choices: &[Choice]) -> Vec<Rating> {
        let rows = choices.iter().zip(net.run(batch));
        let playable = rows.clone().filter(|(choice, _)| choice.playable);
        let top = playable.map(|(_, row)| row[Rating::SHARE]).fold(f32::MIN, f32::max);
        let rate = |(choice, row): (&Choice, &[f32; LANES])| Rating {
            share: if choice.playable { (row[Rating::SHARE] - top).max(-30.0).exp() } else { 0.0 },
            chance: choice.chance
                / (choice.chance + (1.0 - choice.chance) * (-row[Rating::CHANCE]).clamp(-8.0, 8.0).exp()),
            values: [row[Rating::VALUES], row[Rating::VALUES + 1]],
        };
        let mut ratings: Vec<Rating> = rows.map(rate).collect();
        let sum: f32 = ratings.iter().map(|rating| rating.share).sum();
        ratings.iter_mut().for_each(|rating| rating.share /= sum);
        ratings
    }

    /// The move's value, in rounds.
    pub fn value(&self) -> f32 {
        self.chance * self.values[1] + (1.0 - self.chance) * self.values[0]
    }
}
