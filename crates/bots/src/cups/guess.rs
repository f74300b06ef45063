//! Following a cup from the player's last look to the present.

use liars_rules::{Hand, Move, Round, View};

use super::tables::{Kept, Tables, reach};

/// What the cup may hold now.
pub struct Guess {
    tables: &'static Tables,
    /// The chance of each cup.
    weights: Vec<f32>,
    /// For each rung, the chance that the cup reaches it.
    reach: Vec<f32>,
}

impl Guess {
    /// Assumes nothing about the other players, so a chance of 0 or 1 is proof.
    pub fn possible(view: &View) -> Guess {
        Guess::follow(view, false, 1.0)
    }

    /// Assumes that the others throw the dice that best help them, and that a cup which makes their claim
    /// false is `doubt` times as likely as it was.
    pub fn likely(view: &View, doubt: f32) -> Guess {
        Guess::follow(view, true, doubt)
    }

    fn follow(view: &View, sensible: bool, doubt: f32) -> Guess {
        let Round::Cup(cup) = view.round else { unreachable!("only a cup round has a cup") };
        let tables = Tables::of(cup.ladder());
        let (seen, since) = view.memory.map_or((Hand::EMPTY, 0), |look| (look.cup, look.step));
        // A throw of the whole cup wipes out all that came before it.
        let whole = |mv| {
            matches!(mv, Move::Roll) || matches!(mv, Move::Reroll(dice) if dice.len() == cup.ladder().dice())
        };
        let wiped = view.history.iter().rposition(|step| whole(step.mv)).filter(|&at| at >= since);
        let (seen, since) = wiped.map_or((seen, since), |at| (Hand::EMPTY, at + 1));

        let mut weights = vec![0.0; tables.cups.len()];
        spread(&mut weights, tables.kept(&seen), 1.0);
        let mut to_beat = 0;
        let mut looked = true;
        for (at, step) in view.history.iter().enumerate() {
            match step.mv {
                Move::Claim(claim) => {
                    if at >= since && looked && Some(step.seat) != view.seat {
                        let false_for =
                            tables.cups.iter().zip(&mut weights).filter(|(cup, _)| cup.rung < claim.rung());
                        false_for.for_each(|(_, weight)| *weight *= doubt);
                        rescale(&mut weights);
                    }
                    to_beat = claim.rung() + 1;
                    looked = false;
                }
                Move::Reroll(dice) if at >= since => {
                    weights = rethrown(tables, &weights, dice.len(), sensible.then_some(to_beat));
                }
                _ => looked = true,
            }
        }
        let reach =
            reach(tables.rungs(), tables.cups.iter().zip(&weights).map(|(cup, &weight)| (cup.rung, weight)));
        Guess { tables, weights, reach }
    }

    /// The chance that the cup reaches `rung` as it lies.
    pub fn chance(&self, rung: usize) -> f64 {
        self.reach.get(rung).map_or(0.0, |&chance| chance.into())
    }

    /// The chance that a player who looks and picks the dice to throw reaches `rung`.
    pub fn best_chance(&self, rung: usize) -> f64 {
        let cups = self.tables.cups.iter().zip(&self.weights);
        cups.map(|(cup, weight)| cup.best_chance(rung) * weight).sum::<f32>().into()
    }
}

/// The cups after `thrown` of their dice are thrown: those that best reach `aim`, or else any.
fn rethrown(tables: &Tables, weights: &[f32], thrown: usize, aim: Option<usize>) -> Vec<f32> {
    let mut after = vec![0.0; weights.len()];
    for (cup, &weight) in tables.cups.iter().zip(weights).filter(|&(_, &weight)| weight > 0.0) {
        let choices = tables.choices(cup, thrown);
        match aim {
            Some(rung) => {
                let promise = |kept: &Kept| kept.chance(rung) + 0.1 * kept.chance(cup.rung);
                let best = choices.max_by(|a, b| promise(a).total_cmp(&promise(b)));
                best.into_iter().for_each(|kept| spread(&mut after, kept, weight));
            }
            // Only what is possible matters, and equal weights cannot underflow.
            None => choices.for_each(|kept| spread(&mut after, kept, 1.0)),
        }
    }
    rescale(&mut after);
    after
}

fn spread(weights: &mut [f32], kept: &Kept, weight: f32) {
    kept.throws.iter().for_each(|&(cup, chance)| weights[cup] += weight * chance);
}

fn rescale(weights: &mut [f32]) {
    let sum: f32 = weights.iter().sum();
    weights.iter_mut().for_each(|weight| *weight /= sum);
}
