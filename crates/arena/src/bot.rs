use std::{fmt, str::FromStr, sync::Arc, time::Duration};

use liars_bots::{Dossier, Level, UnknownLevel};
use liars_rules::{Move, Reveal, Seat, View};
use rand_chacha::ChaCha8Rng;

use crate::{Fault, Outside};

/// A way to choose a move for the seat on turn.
type Choose = dyn Fn(&View, &Dossier, &mut ChaCha8Rng) -> Move + Send + Sync;

/// An entrant. `FromStr` and `Display` use a level's name or `cmd:COMMAND LINE`.
#[derive(Clone)]
pub enum Bot {
    /// A built-in bot.
    Level(Level),
    /// An [`Outside`] bot's command line.
    Command(String),
    /// A name, and a Rust function that chooses its moves.
    Function(String, Arc<Choose>),
}

/// Text that names no [`Bot`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BotError {
    /// It is not a level.
    #[error("{0} For a program of your own, write \"cmd:COMMAND LINE\".")]
    Unknown(UnknownLevel),
    /// Nothing follows `cmd:`.
    #[error("A command line must follow cmd:, in the same quotes: \"cmd:python3 bot.py\".")]
    NoCommand,
}

impl FromStr for Bot {
    type Err = BotError;

    fn from_str(text: &str) -> Result<Bot, BotError> {
        match text.strip_prefix("cmd:") {
            Some(command) if command.trim().is_empty() => Err(BotError::NoCommand),
            Some(command) => Ok(Bot::Command(command.to_owned())),
            None => text.parse().map(Bot::Level).map_err(BotError::Unknown),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Bot::Level(level) => level.fmt(f),
            Bot::Command(command) => f.pad(&format!("cmd:{command}")),
            Bot::Function(name, _) => f.pad(name),
        }
    }
}

/// A bot at work on one thread's games.
pub(crate) struct Player<'a> {
    bot: &'a Bot,
    timeout: Duration,
    outside: Option<Outside>,
    /// Its faults, until it first makes a move.
    false_starts: Option<Vec<Fault>>,
}

impl<'a> Player<'a> {
    pub fn new(bot: &'a Bot, timeout: Duration) -> Player<'a> {
        Player { bot, timeout, outside: None, false_starts: Some(Vec::new()) }
    }

    pub fn choose(&mut self, view: &View, dossier: &Dossier, rng: &mut ChaCha8Rng) -> Result<Move, Fault> {
        let checked = |mv: Move| {
            view.check(mv).map(|()| mv).map_err(|refusal| Fault::Refused { answer: mv.to_string(), refusal })
        };
        match self.bot {
            Bot::Level(level) => Ok(level.choose(view, dossier, rng)),
            Bot::Function(_, choose) => checked(choose(view, dossier, rng)),
            Bot::Command(command) => self.ask(command, view),
        }
    }

    fn ask(&mut self, command: &str, view: &View) -> Result<Move, Fault> {
        if let Some(fault) = self.hopeless() {
            return Err(fault.clone());
        }
        let mut outside = self.outside.take().map_or_else(|| Outside::spawn(command), Ok)?;
        let answer = outside.ask(view, self.timeout);
        match &answer {
            Ok(_) => (self.outside, self.false_starts) = (Some(outside), None),
            Err(fault) => self.false_starts.iter_mut().for_each(|faults| faults.push(fault.clone())),
        }
        answer
    }

    /// The last fault of a program that has failed again and again without making one move. Starting it for
    /// every game of a long run could take hours.
    fn hopeless(&self) -> Option<&Fault> {
        let faults = self.false_starts.as_ref()?;
        let silences = faults.iter().filter(|fault| matches!(fault, Fault::Silent(_))).count();
        faults.last().filter(|_| silences >= 3 || faults.len() >= 20)
    }

    pub fn tell(&mut self, reveal: &Reveal, seat: Seat) {
        self.outside.iter_mut().for_each(|outside| outside.tell(reveal, seat));
    }

    /// Starts an outside bot that is not running yet, so that it hears of rounds before its first turn.
    pub fn sit_down(&mut self) {
        if let (Bot::Command(command), None, None) = (self.bot, &self.outside, self.hopeless()) {
            self.outside = Outside::spawn(command).ok();
        }
    }
}
