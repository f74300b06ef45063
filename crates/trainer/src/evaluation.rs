//! Whole games between the expert and the opponents that test it.

use std::{
    io::{self, Write},
    sync::Arc,
};

use anyhow::Result;
use liars_arena::{Arena, Entrant};
use liars_bots::{BotData, Network, parts::Beliefs};
use liars_rules::{Round, Rules};

use crate::{
    bayesian,
    league::{Agent, Kind},
    sparring::{CUP_STYLES, Heuristic},
};

/// An expert, a table, and how many games to play at it.
pub struct Evaluation {
    pub expert: Arc<BotData>,
    pub rules: Rules,
    pub seats: usize,
    pub games: u64,
    pub seed: u64,
}

impl Evaluation {
    /// Prints how the expert fares among each of these bots or, given none, among each sparring partner.
    pub fn spar(&self, against: Vec<Entrant>) -> Result<()> {
        let partners = match Kind::of(self.rules) {
            _ if !against.is_empty() => against,
            Kind::Auction => {
                let heuristics = Heuristic::NAMED.map(|(name, heuristic)| self.bidder(name, heuristic));
                let bayesians = [("bayesian", 1.0), ("credulous", 2.5)].map(|(name, faith)| {
                    Entrant::Function(name.into(), Arc::new(move |view, _, _| bayesian::choose(view, faith)))
                });
                bayesians.into_iter().chain(heuristics).collect()
            }
            Kind::Cup => CUP_STYLES.map(|(name, style)| simple(name, Agent::Style(style))).to_vec(),
        };
        let expert = trained("expert", self.expert.clone());
        partners.iter().try_for_each(|partner| self.report(&expert, partner))
    }

    /// Prints how `exploiter` fares among experts, and how the expert fares among its copies.
    pub fn exploit(&self, exploiter: BotData) -> Result<()> {
        let exploiter = trained("exploiter", exploiter.into());
        let expert = trained("expert", self.expert.clone());
        self.report(&exploiter, &expert)?;
        if self.seats > 2 { self.report(&expert, &exploiter) } else { Ok(()) }
    }

    fn report(&self, one: &Entrant, others: &Entrant) -> Result<()> {
        let bots = [one].into_iter().chain(std::iter::repeat_n(others, self.seats - 1)).cloned().collect();
        let mut arena = Arena::new(self.rules, bots, BotData::built_in())?;
        arena.seed = self.seed;
        let score = arena.run(self.games, |_| anyhow::Ok(()))?[0];
        let [rate, low, high] =
            [score.win_rate(), score.interval().0, score.interval().1].map(|share| 100.0 * share);
        Ok(writeln!(io::stdout(), "{one} among {others:12} {rate:.1}% ({low:.1} to {high:.1})")?)
    }

    fn bidder(&self, name: &str, heuristic: Heuristic) -> Entrant {
        let expert = self.expert.clone();
        Entrant::Function(
            name.into(),
            Arc::new(move |view, dossier, rng| {
                let Round::Auction(start) = view.round_at_start() else {
                    unreachable!("a heuristic is for auctions")
                };
                let mut beliefs = Beliefs::new(start, dossier);
                let reader = expert.network_for(view, Network::Reader).expect("every network is loaded");
                beliefs.follow(&view.history, &reader.net);
                heuristic.choose(&beliefs, &view.history, &view.hand, rng)
            }),
        )
    }
}

fn trained(name: &str, expert: Arc<BotData>) -> Entrant {
    Entrant::Function(
        name.into(),
        Arc::new(move |view, dossier, rng| Agent::Trained(&expert).choose(view, dossier, rng)),
    )
}

fn simple(name: &str, player: Agent<'static>) -> Entrant {
    Entrant::Function(name.into(), Arc::new(move |view, dossier, rng| player.choose(view, dossier, rng)))
}
