use liars_rules::{Cup, Move, View, cup::Showdown};

use super::{Style, Values};
use crate::{
    cups::{Guess, Tables, maker},
    stakes::{Stakes, blend},
};

/// What it is worth to pass on a claim that cannot be beaten.
const PRESSURE: f64 = 0.3;

pub fn values(style: &Style, view: &View, cup: &Cup, stakes: &Stakes, moves: &[Move]) -> Values {
    let me = cup.turn();
    let tables = Tables::of(cup.ladder());
    // A claim is often forced, so it earns less trust than a bid.
    let guess = Guess::likely(view, 1.0 - style.trust.powi(2) as f32);
    let fresh = tables.fresh();
    let lowest = cup.claim().map_or(0, |claim| claim.rung() + 1);
    let rival = cup.seats().find(|&seat| seat != me).unwrap_or(me);
    let win = stakes.call(me, Move::Liar, rival, me, false);
    // The rarer the claim, the likelier a challenge.
    let passed = |rung: usize, chance: f64| {
        let believed = blend(0.8 * fresh.chance(rung).sqrt(), 0.0, -1.0);
        blend(chance, win / 2.0 + PRESSURE * (1.0 - fresh.chance(rung + 1)), believed)
    };
    let value = |mv: Move| match (mv, cup.claim().zip(cup.claimant())) {
        // Its maker knows best whether a claim is true, and must go higher if it is.
        (Move::Claim(claim), Some((standing, _)))
            if claim == standing && maker(view) == Some(cup.after(me)) =>
        {
            blend(guess.chance(claim.rung()), passed(claim.rung(), 1.0), -1.0)
        }
        (Move::Claim(claim), _) => passed(claim.rung(), guess.chance(claim.rung())),
        (Move::Liar | Move::Concede, Some((claim, claimant))) => {
            let end = Showdown { claim, claimant, caller: me, conceded: mv == Move::Concede };
            let value = |held| stakes.value(me, &cup.verdict(&end, held));
            let worst = cup.ladder().claims().next().unwrap_or(claim);
            blend(guess.chance(claim.rung()), value(claim), value(worst))
        }
        (Move::Accept, _) => passed(lowest, guess.best_chance(lowest)),
        _ => {
            let kept = match mv {
                Move::Keep => tables.kept(&view.hand),
                Move::Reroll(dice) => tables.kept(&view.hand.without(&dice).unwrap_or_default()),
                _ => fresh,
            };
            let height =
                (0..tables.rungs()).map(|rung| kept.chance(rung)).sum::<f64>() / tables.rungs() as f64;
            passed(lowest, kept.chance(lowest)) + if mv == Move::Roll { 0.0 } else { PRESSURE * height }
        }
    };
    // A bluff claims a little more than it must, as an honest player often would.
    let bluff = |&mv: &Move| match mv {
        Move::Claim(claim) if !view.hand.is_empty() && guess.chance(lowest) < 1.0 => {
            Some((mv, 3.0 * style.raising * fresh.chance(claim.rung()).ln()))
        }
        _ => None,
    };
    Values {
        honest: moves.iter().map(|&mv| (mv, value(mv))).collect(),
        bluffs: moves.iter().filter_map(bluff).collect(),
    }
}
