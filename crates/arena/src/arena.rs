use std::{
    num::NonZeroUsize,
    sync::{
        atomic::{AtomicU64, Ordering},
        mpsc,
    },
    thread,
    time::Duration,
};

use liars_bots::BotData;
use liars_rules::{Rules, RulesError};

use crate::{Entrant, Fault, Game, Outside, Score, entrant::Runner, game};

/// A table of bots, one a seat, to be seated afresh for each game.
pub struct Arena<'a> {
    pub(crate) data: &'a BotData,
    pub(crate) rules: Rules,
    bots: Vec<Entrant>,
    /// Fixes the seating, the dice and the built-in bots' choices, whatever the number of threads.
    pub seed: u64,
    /// How many games are played at once. Each thread runs its own copy of an outside bot.
    pub threads: NonZeroUsize,
    /// How long an outside bot has for a move.
    pub timeout: Duration,
}

/// An outside bot that cannot be run at all, which stops the arena.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{bot:?} cannot play. {fault}")]
pub struct Error {
    bot: String,
    fault: Fault,
}

impl<'a> Arena<'a> {
    /// An arena with seed 0 and a thread for each core. It refuses a number of bots that the game is not for.
    pub fn new(rules: Rules, bots: Vec<Entrant>, data: &'a BotData) -> Result<Arena<'a>, RulesError> {
        rules.check_players(bots.len())?;
        let threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Ok(Arena { data, rules, bots, seed: 0, threads, timeout: Outside::TIMEOUT })
    }

    /// The entrants, in the order that scores and games refer to.
    pub fn bots(&self) -> &[Entrant] {
        &self.bots
    }

    /// Plays `games` games, and gives each bot's score. `finished` is handed each game as it ends, in no
    /// fixed order, and stops the run by returning an error.
    pub fn run<E: From<Error>>(
        &self,
        games: u64,
        mut finished: impl FnMut(Game) -> Result<(), E>,
    ) -> Result<Vec<Score>, E> {
        let names = &game::names(&self.bots);
        let next = &AtomicU64::new(1);
        let mut scores = vec![Score::default(); self.bots.len()];
        thread::scope(|scope| {
            let (sender, ended) = mpsc::sync_channel(256);
            for _ in 0..games.min(self.threads.get() as u64) {
                let sender = sender.clone();
                scope.spawn(move || {
                    let mut players: Vec<Runner> =
                        self.bots.iter().map(|bot| Runner::new(bot, self.data, self.timeout)).collect();
                    std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                        .take_while(|&number| number <= games)
                        .all(|number| sender.send(Game::play(self, number, names, &mut players)).is_ok())
                });
            }
            drop(sender);
            for game in ended {
                if let Some((bot, fault)) =
                    game.forfeits.iter().find(|(_, fault)| matches!(fault, Fault::Unstartable(_)))
                {
                    return Err(Error { bot: self.bots[*bot].to_string(), fault: fault.clone() }.into());
                }
                scores.iter_mut().enumerate().for_each(|(bot, score)| score.count(bot, &game));
                finished(game)?;
            }
            Ok(scores)
        })
    }
}
