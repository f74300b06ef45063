//! How the expert sees a round with a cup: the features by which each move is rated.

use liars_rules::{Cup, Hand, Move, View, cup::Stage};

use super::{
    menu::Choice,
    net::{LANES, Pass, Shape},
};
use crate::{
    cups::{Guess, Tables},
    dossier::Dossier,
    features::{centered, flag, log_odds},
    sound,
};

/// The shape of the network that rates a move with a cup.
pub const PASSER: Shape = Shape { shared: 82, widths: &[36, 128, 64, LANES] };

/// How much less likely a cup is once someone has claimed more than it holds. This is only a first guess,
/// which the network corrects.
const DOUBT: f32 = 0.35;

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

/// A cup round as the player on turn sees it.
pub struct Peek<'a> {
    view: &'a View,
    cup: &'a Cup,
    tables: &'static Tables,
    guess: Guess,
    /// The finished turns, and the one under way.
    turns: Vec<Turn>,
    turn: Turn,
}

impl<'a> Peek<'a> {
    /// For the seat of `view`, which is on turn in `cup`.
    pub fn new(view: &'a View, cup: &'a Cup) -> Peek<'a> {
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
        Peek { view, cup, tables: Tables::of(cup.ladder()), guess: Guess::likely(view, DOUBT), turns, turn }
    }

    /// Every legal move, of which the sound ones are playable.
    pub fn choices(&self) -> Vec<Choice> {
        let sound = sound::moves(self.view);
        // `guess` can be sure of a claim only because it trusts the others to throw sensibly.
        let possible = Guess::possible(self.view);
        let chance = |rung: usize| match possible.chance(rung) {
            proof @ (0.0 | 1.0) => proof as f32,
            _ => (self.guess.chance(rung) as f32).clamp(0.003, 0.997),
        };
        let choice =
            |mv| Choice { mv, chance: self.at_stake(mv).map_or(1.0, chance), playable: sound.contains(&mv) };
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

    /// Adds a group to `pass`, with a row of features for each choice.
    pub fn describe(&self, choices: &[Choice], dossier: &Dossier, pass: &mut Pass) {
        let me = self.cup.turn();
        let Pass { shared, inputs: rows, .. } = pass;
        shared.extend(self.situation());
        for back in 0..2 {
            shared.extend(self.turn_features(self.turns.iter().rev().nth(back)));
        }
        for neighbour in [self.cup.claimant().unwrap_or(me), self.cup.after(me)] {
            shared.extend(dossier.profile(neighbour).features());
        }
        for choice in choices {
            rows.extend(
                [Move::Liar, Move::Concede, Move::Accept, Move::Roll, Move::Keep]
                    .map(|call| flag(choice.mv == call)),
            );
            rows.extend([centered(choice.chance), log_odds(choice.chance)]);
            rows.extend(self.claim_features(choice.mv));
            rows.extend(self.throw_features(choice.mv));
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

    fn situation(&self) -> [f32; 24] {
        let rivals = self.cup.seats().count() as f32 - 1.0;
        let floor = self.turn.floor;
        let rungs = self.tables.rungs();
        let standing = floor.checked_sub(1).map(|rung| self.guess.chance(rung) as f32);
        let last_throw = self.turns.iter().rev().position(|turn| turn.thrown > 0);
        let me = self.cup.turn();
        // What a loss would cost, where a stake can be more than one.
        let last_life = self.view.standing.scores()[me] < self.cup.terms().top_stakes.into();
        [
            1.0 / rivals,
            flag(rivals == 1.0),
            flag(rivals == 2.0),
            flag(self.cup.terms().rerolls),
            rungs as f32 / 30.0 - 1.0,
            flag(last_life),
            flag(self.cup.stage() == Stage::Answer),
            flag(self.cup.stage() == Stage::Reroll),
            flag(floor == 0),
            2.0 * floor as f32 / rungs as f32 - 1.0,
            log_odds(self.fresh(floor)),
            centered(self.fresh(floor)),
            standing.map_or(0.0, centered),
            centered(self.guess.chance(floor) as f32),
            centered(self.next_chance(floor)),
            (self.turns.len() as f32 / 3.0).min(2.0),
            last_throw.map_or(0.0, |back| (back as f32 / 2.0).min(2.0)),
            last_throw
                .map_or(0.0, |back| log_odds(self.fresh(self.turns[self.turns.len() - 1 - back].claimed))),
            self.turn.thrown as f32 / 3.0,
            flag(self.turn.thrown == 0),
            flag(self.turn.thrown == 1),
            flag(self.worth().is_some()),
            self.worth().map_or(0.0, |worth| log_odds(self.fresh(worth))),
            flag(self.view.memory.is_some()),
        ]
    }

    fn turn_features(&self, turn: Option<&Turn>) -> [f32; 12] {
        let Some(&Turn { looked, thrown, floor, claimed }) = turn else { return [0.0; 12] };
        [
            flag(looked),
            flag(!looked),
            flag(thrown == 0),
            flag(thrown == 1),
            flag(thrown == 2),
            flag(thrown == 3),
            flag(floor == 0),
            flag(claimed == floor),
            ((claimed - floor) as f32).sqrt() / 2.0,
            log_odds(self.fresh(claimed)),
            log_odds(self.fresh(floor)),
            centered(self.fresh(claimed) / self.fresh(floor)),
        ]
    }

    fn claim_features(&self, mv: Move) -> [f32; 17] {
        let Move::Claim(claim) = mv else { return [0.0; 17] };
        let rung = claim.rung();
        let floor = self.turn.floor;
        let rungs = self.tables.rungs();
        let fresh = self.fresh(rung);
        let exactly = self.fresh(rung) - self.fresh(rung + 1);
        let spare = self.worth().map(|worth| worth as f32 - rung as f32);
        [
            1.0,
            flag(rung == floor),
            flag(rung == floor + 1),
            ((rung - floor) as f32).sqrt() / 2.0,
            2.0 * rung as f32 / rungs as f32 - 1.0,
            flag(rung + 1 == rungs),
            flag(rung + 2 == rungs),
            centered(fresh),
            log_odds(fresh),
            log_odds(self.fresh(rung + 1)),
            log_odds(exactly),
            centered(fresh / self.fresh(floor)),
            log_odds(exactly / self.fresh(floor)),
            flag(spare == Some(0.0)),
            spare.map_or(0.0, |spare| spare.signum() * spare.abs().sqrt() / 2.0),
            centered(self.next_chance(rung + 1)),
            centered(self.next_chance(rung + 2)),
        ]
    }

    fn throw_features(&self, mv: Move) -> [f32; 12] {
        let dice = match mv {
            Move::Keep => Hand::EMPTY,
            Move::Reroll(dice) => dice,
            _ => return [0.0; 12],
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
        [
            dice.len() as f32 / 3.0,
            flag(dice.len() == 1),
            flag(dice.len() == 2),
            flag(dice.len() == 3),
            flag(dice.len() > 3),
            centered(reach(floor)),
            log_odds(reach(floor)),
            centered(reach(floor + 1)),
            centered(reach((floor + rungs).div_ceil(2))),
            centered((0..rungs).map(reach).sum::<f32>() / rungs as f32),
            centered(kept.throws.iter().map(rarity).sum()),
            centered(kept.throws.iter().map(safety).sum()),
        ]
    }
}
