//! Whole games between the expert and the opponents that test it.

use std::sync::Arc;

use anyhow::Result;
use liars_arena::{Arena, Bot};
use liars_bots::{
    Level,
    parts::{Brain, Reading, Style},
};
use liars_rules::{Round, Rules};
use rand::seq::IndexedRandom;

use crate::{data, league::Kind, sparring::Habit};

/// A table, and how many games to play at it.
pub struct Trial {
    pub rules: Rules,
    pub seats: usize,
    pub games: u64,
    pub seed: u64,
    /// Networks to test in place of the expert.
    pub nets: Option<Brain>,
}

impl Trial {
    /// Prints how the expert fares among each sparring partner.
    pub fn spar(&self, against: Vec<Bot>) -> Result<()> {
        let expert = self.expert();
        let partners = match Kind::of(self.rules) {
            _ if !against.is_empty() => against,
            Kind::Auction => {
                let brain = Arc::new(data::load(crate::SHIPPED.as_ref())?);
                Habit::NAMED.map(|(name, habit)| bidder(name, habit, brain.clone())).to_vec()
            }
            Kind::Cup => crate::sparring::PASSERS.map(|(name, style)| passer(name, style)).to_vec(),
        };
        partners.iter().try_for_each(|partner| self.report(&expert, partner))
    }

    /// Prints how `exploiter` fares among experts, and how the expert fares among its copies.
    pub fn exploit(&self, exploiter: Brain) -> Result<()> {
        let (exploiter, expert) = (networks("exploiter", exploiter), self.expert());
        self.report(&exploiter, &expert)?;
        if self.seats > 2 { self.report(&expert, &exploiter) } else { Ok(()) }
    }

    fn expert(&self) -> Bot {
        self.nets.clone().map_or(Bot::Level(Level::Expert), |brain| networks("networks", brain))
    }

    fn report(&self, one: &Bot, others: &Bot) -> Result<()> {
        let bots = [one].into_iter().chain(std::iter::repeat_n(others, self.seats - 1)).cloned().collect();
        let mut arena = Arena::new(self.rules, bots)?;
        arena.seed = self.seed;
        let score = arena.run(self.games, |_| anyhow::Ok(()))?[0];
        let ((low, high), rate) = (score.interval(), score.win_rate());
        println!("{one} among {others:12} {:.1}% ({:.1} to {:.1})", 100.0 * rate, 100.0 * low, 100.0 * high);
        Ok(())
    }
}

fn networks(name: &str, brain: Brain) -> Bot {
    Bot::Function(
        name.into(),
        Arc::new(move |view, rng| {
            brain.policy(view).choose_weighted(rng, |pair| pair.1).expect("it is on turn").0
        }),
    )
}

fn passer(name: &str, style: Style) -> Bot {
    Bot::Function(
        name.into(),
        Arc::new(move |view, rng| {
            style.policy(view).choose_weighted(rng, |pair| pair.1).expect("it is on turn").0
        }),
    )
}

fn bidder(name: &str, habit: Habit, brain: Arc<Brain>) -> Bot {
    Bot::Function(
        name.into(),
        Arc::new(move |view, rng| {
            let Round::Auction(start) = view.round_at_start() else {
                unreachable!("a habit is for auctions")
            };
            let reading = Reading::after(start, &view.history, &brain.reader);
            habit.choose(&reading, &view.history, &view.hand, rng)
        }),
    )
}
