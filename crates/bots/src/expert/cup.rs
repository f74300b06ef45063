//! How the expert sees a round with a cup: the features by which each move is rated.

use liars_rules::{Cup, Hand, Move, View, cup::Stage};

use super::{
    net::{Batch, LANES, Shape, names},
    rating::Choice,
};
use crate::{
    blunders,
    cups::{Guess, Tables, maker},
    dossier::{CupTells, Dossier},
    features::{Features, centered, features, flag, log_odds},
};

/// The shape of the network that rates a move with a cup.
pub const PASSER: Shape =
    Shape { shared: Shared::LEN, names: names::<Shared, Row>, widths: &[Row::LEN, 128, 64, LANES] };

/// How much less likely a cup is once someone has claimed more than it holds. This is only a first guess,
/// which the network corrects.
const DOUBT: f32 = 0.35;

features! {
    /// The passer's inputs that all moves share.
    Shared {
        situation: Situation, last_turn: TurnFeatures, turn_before: TurnFeatures, claimant_tells: CupTells,
        next_tells: CupTells,
    }

    /// Its inputs for one move.
    Row {
        is_liar, is_concede, is_accept, is_roll, is_keep, chance, chance_log, claim: ClaimFeatures,
        throw: ThrowFeatures,
    }

    /// Where the player on turn stands.
    Situation {
        inverse_rivals, one_rival, two_rivals, rerolls, rungs, last_life, is_answering, is_rerolling,
        is_opening, floor, fresh_log, fresh, standing_chance, floor_chance, next_chance, turns,
        turns_since_throw, claim_at_throw, thrown, threw_none, threw_one, knows_worth, worth_log,
        has_memory, pass_same, next_is_maker,
    }

    /// An earlier turn.
    TurnFeatures {
        looked, blind, threw_none, threw_one, threw_two, threw_three, was_opening, was_lowest, jump,
        claim_log, floor_log, claim_given_floor, was_same,
    }

    /// A claim.
    ClaimFeatures {
        is_claim, is_lowest, is_second_lowest, jump, rung, is_top, is_below_top, fresh, fresh_log,
        beaten_log, exactly_log, fresh_given_floor, exactly_given_floor, is_worth, spare, next_beats,
        next_beats_by_two, is_same,
    }

    /// A choice of dice to throw.
    ThrowFeatures {
        dice, one, two, three, more, reach, reach_log, reach_higher, reach_halfway, mean_reach, rarity,
        safety,
    }
}

/// One player's time with the cup.
#[derive(Clone, Copy, Default)]
struct Turn {
    /// Whether they saw the cup that they passed on.
    looked: bool,
    thrown: usize,
    /// The rung that they had to reach, and the one that they claimed.
    floor: usize,
    claimed: usize,
}

/// The moves open to the player on turn with a cup, weighed by what they have seen.
pub struct CupChoices<'a> {
    view: &'a View,
    cup: &'a Cup,
    tables: &'static Tables,
    guess: Guess,
    /// The finished turns, and the one under way.
    turns: Vec<Turn>,
    turn: Turn,
}

impl<'a> CupChoices<'a> {
    /// For the seat of `view`, which is on turn in `cup`.
    pub fn new(view: &'a View, cup: &'a Cup) -> CupChoices<'a> {
        let mut turns = Vec::new();
        let dice = cup.ladder().dice();
        let mut turn = Turn { looked: true, thrown: dice, ..Turn::default() };
        for step in &view.history {
            match step.mv {
                Move::Claim(claim) => {
                    turns.push(Turn { claimed: claim.rung(), ..turn });
                    turn = Turn { floor: claim.rung() + 1, ..Turn::default() };
                }
                Move::Reroll(thrown) => turn.thrown = thrown.len(),
                Move::Roll => (turn.looked, turn.thrown) = (true, dice),
                _ => turn.looked = true,
            }
        }
        CupChoices {
            view,
            cup,
            tables: Tables::of(cup.ladder()),
            guess: Guess::likely(view, DOUBT),
            turns,
            turn,
        }
    }

    /// Every legal move, of which the sensible ones are playable.
    pub fn choices(&self) -> Vec<Choice> {
        let sensible = blunders::sensible_moves(self.view);
        // `guess` can be sure of a claim only because it trusts the others to throw sensibly.
        let possible = Guess::possible(self.view);
        let chance = |rung: usize| match possible.chance(rung) {
            proof @ (0.0 | 1.0) => proof as f32,
            _ => (self.guess.chance(rung) as f32).clamp(0.003, 0.997),
        };
        let choice = |mv| Choice {
            mv,
            chance: self.at_stake(mv).map_or(1.0, chance),
            playable: sensible.contains(&mv),
        };
        self.view.legal().into_iter().map(choice).collect()
    }

    /// The rung that a move claims or answers.
    pub fn at_stake(&self, mv: Move) -> Option<usize> {
        match mv {
            Move::Claim(claim) => Some(claim.rung()),
            Move::Keep | Move::Reroll(_) => None,
            _ => self.cup.claim().map(|claim| claim.rung()),
        }
    }

    /// Adds a group to `batch`, with a row of features for each choice.
    pub fn describe(&self, choices: &[Choice], dossier: &Dossier, batch: &mut Batch) {
        let me = self.cup.turn();
        let mut turns = self.turns.iter().rev();
        let shared = Shared {
            situation: self.situation(),
            last_turn: self.turn_features(turns.next()),
            turn_before: self.turn_features(turns.next()),
            claimant_tells: CupTells(dossier.profile(self.cup.claimant().unwrap_or(me))),
            next_tells: CupTells(dossier.profile(self.cup.after(me))),
        };
        shared.write(&mut batch.shared);
        for &Choice { mv, chance, .. } in choices {
            let row = Row {
                is_liar: flag(mv == Move::Liar),
                is_concede: flag(mv == Move::Concede),
                is_accept: flag(mv == Move::Accept),
                is_roll: flag(mv == Move::Roll),
                is_keep: flag(mv == Move::Keep),
                chance: centered(chance),
                chance_log: log_odds(chance),
                claim: self.claim_features(mv),
                throw: self.throw_features(mv),
            };
            row.write(&mut batch.inputs);
        }
    }

    /// The chance that a fresh throw reaches `rung`.
    fn fresh(&self, rung: usize) -> f32 {
        self.tables.fresh().chance(rung) as f32
    }

    /// The chance that the next player reaches `rung` with their throw, if the cup is as it seems.
    fn next_chance(&self, rung: usize) -> f32 {
        if self.cup.terms().rerolls { self.guess.best_chance(rung) as f32 } else { self.fresh(rung) }
    }

    /// What the cup is worth, if this player knows.
    fn worth(&self) -> Option<usize> {
        self.cup.ladder().worth(&self.view.hand).map(|worth| worth.rung())
    }

    fn situation(&self) -> Situation {
        let rivals = self.cup.seats().count() as f32 - 1.0;
        let floor = self.turn.floor;
        let rungs = self.tables.rungs();
        let standing = floor.checked_sub(1).map(|rung| self.guess.chance(rung) as f32);
        let last_throw = self.turns.iter().rev().position(|turn| turn.thrown > 0);
        let me = self.cup.turn();
        // What a loss would cost, where a stake can be more than one.
        let last_life = self.view.standing.scores()[me] < self.cup.terms().top_stakes.into();
        Situation {
            inverse_rivals: 1.0 / rivals,
            one_rival: flag(rivals == 1.0),
            two_rivals: flag(rivals == 2.0),
            rerolls: flag(self.cup.terms().rerolls),
            rungs: rungs as f32 / 30.0 - 1.0,
            last_life: flag(last_life),
            is_answering: flag(self.cup.stage() == Stage::Answer),
            is_rerolling: flag(self.cup.stage() == Stage::Reroll),
            is_opening: flag(floor == 0),
            floor: 2.0 * floor as f32 / rungs as f32 - 1.0,
            fresh_log: log_odds(self.fresh(floor)),
            fresh: centered(self.fresh(floor)),
            standing_chance: standing.map_or(0.0, centered),
            floor_chance: centered(self.guess.chance(floor) as f32),
            next_chance: centered(self.next_chance(floor)),
            turns: (self.turns.len() as f32 / 3.0).min(2.0),
            turns_since_throw: last_throw.map_or(0.0, |back| (back as f32 / 2.0).min(2.0)),
            claim_at_throw: last_throw
                .map_or(0.0, |back| log_odds(self.fresh(self.turns[self.turns.len() - 1 - back].claimed))),
            thrown: self.turn.thrown as f32 / 3.0,
            threw_none: flag(self.turn.thrown == 0),
            threw_one: flag(self.turn.thrown == 1),
            knows_worth: flag(self.worth().is_some()),
            worth_log: self.worth().map_or(0.0, |worth| log_odds(self.fresh(worth))),
            has_memory: flag(self.view.memory.is_some()),
            pass_same: flag(self.cup.terms().pass_same),
            next_is_maker: flag(maker(self.view) == Some(self.cup.after(me))),
        }
    }

    fn turn_features(&self, turn: Option<&Turn>) -> TurnFeatures {
        let Some(&Turn { looked, thrown, floor, claimed }) = turn else { return TurnFeatures::default() };
        TurnFeatures {
            looked: flag(looked),
            blind: flag(!looked),
            threw_none: flag(thrown == 0),
            threw_one: flag(thrown == 1),
            threw_two: flag(thrown == 2),
            threw_three: flag(thrown == 3),
            was_opening: flag(floor == 0),
            was_lowest: flag(claimed == floor),
            jump: (claimed.saturating_sub(floor) as f32).sqrt() / 2.0,
            claim_log: log_odds(self.fresh(claimed)),
            floor_log: log_odds(self.fresh(floor)),
            claim_given_floor: centered(self.fresh(claimed) / self.fresh(floor)),
            was_same: flag(claimed < floor),
        }
    }

    fn claim_features(&self, mv: Move) -> ClaimFeatures {
        let Move::Claim(claim) = mv else { return ClaimFeatures::default() };
        let rung = claim.rung();
        let floor = self.turn.floor;
        let rungs = self.tables.rungs();
        let fresh = self.fresh(rung);
        let exactly = self.fresh(rung) - self.fresh(rung + 1);
        let spare = self.worth().map(|worth| worth as f32 - rung as f32);
        ClaimFeatures {
            is_claim: 1.0,
            is_lowest: flag(rung == floor),
            is_second_lowest: flag(rung == floor + 1),
            jump: (rung.saturating_sub(floor) as f32).sqrt() / 2.0,
            rung: 2.0 * rung as f32 / rungs as f32 - 1.0,
            is_top: flag(rung + 1 == rungs),
            is_below_top: flag(rung + 2 == rungs),
            fresh: centered(fresh),
            fresh_log: log_odds(fresh),
            beaten_log: log_odds(self.fresh(rung + 1)),
            exactly_log: log_odds(exactly),
            fresh_given_floor: centered(fresh / self.fresh(floor)),
            exactly_given_floor: log_odds((exactly / self.fresh(floor)).min(1.0)),
            is_worth: flag(spare == Some(0.0)),
            spare: spare.map_or(0.0, |spare| spare.signum() * spare.abs().sqrt() / 2.0),
            next_beats: centered(self.next_chance(rung + 1)),
            next_beats_by_two: centered(self.next_chance(rung + 2)),
            is_same: flag(rung < floor),
        }
    }

    fn throw_features(&self, mv: Move) -> ThrowFeatures {
        let dice = match mv {
            Move::Keep => Hand::EMPTY,
            Move::Reroll(dice) => dice,
            _ => return ThrowFeatures::default(),
        };
        let kept = self.tables.kept(&self.view.hand.without(&dice).unwrap_or_default());
        let floor = self.turn.floor;
        let reach = |rung: usize| kept.chance(rung) as f32;
        let rungs = self.tables.rungs();
        // How hard the resulting cups are to beat.
        let rarity =
            |&(cup, chance): &(usize, f32)| chance * (1.0 - self.fresh(self.tables.cups[cup].rung + 1));
        let safety = |&(cup, chance): &(usize, f32)| {
            let held = &self.tables.cups[cup];
            chance * (1.0 - held.best_chance(held.rung.max(floor) + 1))
        };
        ThrowFeatures {
            dice: dice.len() as f32 / 3.0,
            one: flag(dice.len() == 1),
            two: flag(dice.len() == 2),
            three: flag(dice.len() == 3),
            more: flag(dice.len() > 3),
            reach: centered(reach(floor)),
            reach_log: log_odds(reach(floor)),
            reach_higher: centered(reach(floor + 1)),
            reach_halfway: centered(reach((floor + rungs).div_ceil(2))),
            mean_reach: centered((0..rungs).map(reach).sum::<f32>() / rungs as f32),
            rarity: centered(kept.throws.iter().map(rarity).sum()),
            safety: centered(kept.throws.iter().map(safety).sum()),
        }
    }
}
