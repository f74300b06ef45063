//! What a finished round teaches the network that rates moves.

use liars_bots::parts::{Choice, LANES, Rating, draw};
use liars_rules::{MAX_SEATS, Move, Referee, Seat};
use rand::Rng;

/// ε of ε-greedy exploration: how often a learner tries a move that it would not have picked.
const EPSILON: f64 = 0.04;
/// λ of the λ-return: how far a target trusts the rest of the round over the network's estimate of it.
const LAMBDA: f32 = 0.8;
/// η, the size of a step of mirror descent, for each round of value.
const ETA: f32 = 8.0;
/// The weights of the losses on shares and on chances, against 1 for values.
const SHARE_WEIGHT: f32 = 0.5;
const CHANCE_WEIGHT: f32 = 0.5;

/// One turn of a learner.
pub struct Decision {
    seat: Seat,
    choices: Vec<Choice>,
    ratings: Vec<Rating>,
    /// For each choice, whether the bid or claim at stake was in fact right.
    truths: Vec<bool>,
    /// The choices that would have ended the round, with what they would have been worth.
    endings: Vec<(usize, f32)>,
    made: usize,
    exploring: bool,
}

impl Decision {
    /// Picks a move for the player on turn. `worth` values a finished round for a seat, and `truth` says
    /// whether the bid or claim that a move puts at stake is right.
    pub fn new(
        referee: &Referee,
        worth: impl Fn(&Referee, Seat) -> f32,
        choices: Vec<Choice>,
        ratings: Vec<Rating>,
        truth: impl Fn(Move) -> bool,
        rng: &mut impl Rng,
    ) -> Decision {
        let seat = referee.round().turn();
        let ending = |(at, choice): (usize, &Choice)| {
            let mut after = matches!(choice.mv, Move::Liar | Move::Exact | Move::Count | Move::Concede)
                .then(|| referee.clone())?;
            after.play(seat, choice.mv).ok()?;
            after.turn().is_none().then(|| (at, worth(&after, seat)))
        };
        let endings: Vec<_> = choices.iter().enumerate().filter_map(ending).collect();
        let exploring = rng.random_bool(EPSILON);
        let made = match exploring {
            true => rng.random_range(0..choices.len()),
            false => {
                draw(ratings.iter().map(|rating| rating.share.into()), rng).expect("some move is playable")
            }
        };
        let truths = choices.iter().map(|choice| truth(choice.mv)).collect();
        Decision { seat, choices, ratings, truths, endings, made, exploring }
    }

    pub fn mv(&self) -> Move {
        self.choices[self.made].mv
    }

    /// The errors of this turn's rows, given what the move made turned out to be worth.
    fn errors(&self, worth: f32, temperature: f32, errors: &mut [[f32; LANES]]) {
        let others = self.endings.iter().copied().filter(|&(at, _)| at != self.made);
        for (at, worth) in others.chain([(self.made, worth)]) {
            let truth = usize::from(self.truths[at]);
            errors[at][Rating::VALUES + truth] = (self.ratings[at].values[truth] - worth).clamp(-4.0, 4.0);
        }
        // One step of mirror descent, drawn towards the uniform strategy so that self-play settles.
        let target_logit =
            |rating: &Rating| (rating.share.ln() + ETA * rating.value()) / (1.0 + ETA * temperature);
        let target: Vec<f32> = self.ratings.iter().map(target_logit).collect();
        let top = target.iter().copied().fold(f32::MIN, f32::max);
        let target: Vec<f32> =
            target.into_iter().map(|target_logit| (target_logit - top).max(-30.0).exp()).collect();
        let sum = target.iter().sum::<f32>();
        let rows = self.ratings.len() as f32;
        for (at, (rating, error)) in self.ratings.iter().zip(errors).enumerate() {
            error[Rating::SHARE] = SHARE_WEIGHT * (rating.share - target[at] / sum);
            let weight =
                if matches!(self.choices[at].mv, Move::Bid(_) | Move::Claim(_)) { 1.0 / rows } else { 0.5 };
            error[Rating::CHANCE] =
                CHANCE_WEIGHT * weight * (rating.chance - f32::from(u8::from(self.truths[at])));
        }
    }
}

/// The errors of every row of a round's decisions, given what the round was worth to each seat.
pub fn errors(decisions: &[Decision], worth: impl Fn(Seat) -> f32, temperature: f32) -> Vec<[f32; LANES]> {
    let mut errors = vec![[0.0; LANES]; decisions.iter().map(|decision| decision.choices.len()).sum()];
    let mut end = errors.len();
    let mut ahead = [None; MAX_SEATS];
    for decision in decisions.iter().rev() {
        let target = ahead[decision.seat].unwrap_or_else(|| worth(decision.seat));
        let start = end - decision.choices.len();
        decision.errors(target, temperature, &mut errors[start..end]);
        // An earlier move is worth this position's value, plus λ times the TD error that followed it.
        let expected: f32 = decision.ratings.iter().map(|rating| rating.share * rating.value()).sum();
        let td_error =
            target - decision.ratings[decision.made].values[usize::from(decision.truths[decision.made])];
        ahead[decision.seat] = Some(expected + if decision.exploring { 0.0 } else { LAMBDA * td_error });
        end = start;
    }
    errors
}
