//! A game on this computer.

mod log;
mod save;
mod setup;
mod unfinished;

use std::{
    collections::VecDeque,
    path::Path,
    time::{Duration, Instant},
};

use liars_bots::Level;
use liars_rules::{Move, Record, Refusal, Seat};
use liars_table::{
    Match, pace,
    protocol::{Denied, Request, Update},
};
use log::Log;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha12Rng;
use save::Save;
pub use setup::Setup;
pub(crate) use setup::bots_of;
pub use unfinished::Unfinished;

use crate::{Error, Event, Home, Result, Session, text};

/// A game among bots and the people at one keyboard. Each move is saved before anyone is told of it.
pub struct Local {
    home: Home,
    game: Match,
    record: Record,
    /// Each seat's bot; `None` for a person.
    bots: Vec<Option<Level>>,
    seed: Option<u64>,
    save: Save,
    outbox: VecDeque<Update>,
    paced: bool,
    /// When the bot on turn moves; `None` while a reveal is being read.
    due: Option<Instant>,
    /// Which game of the sitting this is, from 1.
    number: u32,
}

/// The randomness for what follows the first `entries` of a record. With a seed, a game that was interrupted
/// goes on just as it would have.
fn chance(seed: Option<u64>, entries: usize) -> ChaCha12Rng {
    let mut rng = seed.map_or_else(|| ChaCha12Rng::from_rng(&mut rand::rng()), ChaCha12Rng::seed_from_u64);
    rng.set_stream(entries as u64);
    rng
}

impl Local {
    /// Deals a new game, which is saved to `path` or else to a new file in `home`.
    pub fn start(home: &Home, setup: &Setup, path: Option<&Path>) -> Result<Local> {
        setup.check()?;
        Local::deal(home, setup, path)
    }

    fn deal(home: &Home, setup: &Setup, path: Option<&Path>) -> Result<Local> {
        let mut rng = chance(setup.seed, 0);
        let (mut record, opening) = setup.begin(|n| rng.random_range(0..n));
        let mut game = Match::new(record.rules, record.players.clone(), opening).map_err(Error::new)?;
        record.entries.extend(game.deal(&mut rng));
        let path = save::claim(home, &record, path)?;
        let save = Save::new(Log::create(home, &record)?, &record, &path, setup.seed)?;
        Local::open(home, game, record, setup.seed, save)
    }

    /// Goes on with an interrupted game, with the same hands.
    pub fn resume(home: &Home, unfinished: Unfinished) -> Result<Local> {
        let path = match unfinished.owns_its_record() {
            true => unfinished.record_path().to_owned(),
            false => save::claim(home, &unfinished.record, None)?,
        };
        let seed = unfinished.seed();
        let Unfinished { mut record, log, .. } = unfinished;
        let mut game = Match::resume(&record).map_err(Error::new)?;
        record.entries.extend(game.deal(&mut chance(seed, record.entries.len())));
        let save = Save::new(log, &record, &path, seed)?;
        Local::open(home, game, record, seed, save)
    }

    fn open(home: &Home, game: Match, record: Record, seed: Option<u64>, save: Save) -> Result<Local> {
        let bots = bots_of(&record);
        let (home, outbox) = (home.clone(), VecDeque::new());
        let mut local =
            Local { home, game, record, bots, seed, save, outbox, paced: false, due: None, number: 1 };
        local.save.write(&local.record, local.game.referee().is_over())?;
        local.announce();
        Ok(local)
    }

    fn announce(&mut self) {
        let table = Box::new(setup::table(&self.record, &self.bots, self.number));
        self.outbox =
            [Update::Table { table, you: setup::lone_person(&self.bots).map(|seat| seat as u32) }].into();
        self.tell();
    }

    /// Queues the state, with the hand of the only person still in or else of the one on turn.
    fn tell(&mut self) {
        let referee = self.game.referee();
        let people: Vec<Seat> = (0..self.bots.len())
            .filter(|&seat| self.bots[seat].is_none() && referee.standing().is_in(seat))
            .collect();
        let seat = if let [only] = people[..] { Some(only) } else { self.person_on_turn() };
        let game = Box::new(self.game.state(setup::lone_person(&self.bots)));
        self.outbox.push_back(Update::Game { game, you: seat.map(|seat| self.game.you(seat)) });
    }

    fn person_on_turn(&self) -> Option<Seat> {
        self.game.referee().turn().filter(|&seat| self.bots[seat].is_none())
    }

    fn bot_move(&self) -> Option<(Seat, Move, ChaCha12Rng)> {
        let seat = self.game.referee().turn()?;
        let mut rng = chance(self.seed, self.record.entries.len());
        Some((
            seat,
            self.bots[seat]?.choose(&self.game.referee().view(Some(seat)), self.game.dossier(), &mut rng),
            rng,
        ))
    }

    /// Makes a move and, unless paced, every bot's move after it. Then saves them.
    fn advance(&mut self, mut next: Option<(Seat, Move, ChaCha12Rng)>) -> Result<()> {
        if next.is_none() {
            return Ok(());
        }
        while let Some((seat, mv, mut rng)) = next {
            self.record.entries.push(self.game.play(seat, mv).map_err(Error::new)?);
            self.record.entries.extend(self.game.deal(&mut rng));
            self.tell();
            next = if self.paced { None } else { self.bot_move() };
        }
        self.due = (!self.game.is_round_fresh()).then(after_thinking);
        self.save.write(&self.record, self.game.referee().is_over())
    }

    fn hint(&self) -> Result<Update, Denied> {
        if setup::lone_person(&self.bots).is_none() {
            return Err(Denied::refused("Hints are for one person playing against bots."));
        }
        let seat = self.person_on_turn().ok_or_else(|| Denied::refused(Refusal::OutOfTurn))?;
        let hint = liars_coach::hint(&self.game.referee().view(Some(seat)), self.game.dossier());
        let text = hint.best().map(|mv| mv.to_string()).unwrap_or_default();
        Ok(Update::Hint { seq: self.game.state(None).seq, text, sentence: hint.sentence })
    }

    fn rematch(&mut self) -> Result<()> {
        let setup = Setup { seed: self.seed.map(|seed| seed.wrapping_add(1)), ..Setup::of(&self.record) };
        *self =
            Local { paced: self.paced, number: self.number + 1, ..Local::deal(&self.home, &setup, None)? };
        self.announce();
        Ok(())
    }
}

fn after_thinking() -> Instant {
    Instant::now() + pace::thinking(&mut rand::rng())
}

impl Session for Local {
    fn send(&mut self, request: Request) -> Result<()> {
        match request {
            Request::Move { text, .. } => {
                let seat = self.person_on_turn().ok_or(Refusal::OutOfTurn);
                match seat.and_then(|seat| Ok((seat, self.game.read_move(seat, &text)?))) {
                    Ok((seat, mv)) => {
                        self.advance(Some((seat, mv, chance(self.seed, self.record.entries.len()))))?
                    }
                    Err(refusal) => self.outbox.push_back(Update::Error(Denied::refused(refusal))),
                }
            }
            Request::Hint => self.outbox.push_back(self.hint().unwrap_or_else(Update::Error)),
            Request::Ready => self.due = self.due.or_else(|| Some(after_thinking())),
            Request::Start { .. } if self.game.referee().is_over() => self.rematch()?,
            _ => {
                self.outbox.push_back(Update::Error(Denied::refused("That is only for a table on a server.")))
            }
        }
        Ok(())
    }

    fn receive(&mut self, wait: Duration) -> Result<Option<Event>> {
        if self.outbox.is_empty() {
            if !self.paced || self.due.is_some_and(|due| due <= Instant::now()) {
                self.advance(self.bot_move())?;
            } else {
                std::thread::sleep(wait);
            }
        }
        Ok(self.outbox.pop_front().map(Event::Update))
    }

    fn link(&self) -> Option<String> {
        None
    }

    fn whereabouts(&self) -> String {
        let path = text::shell_word(&self.save.record_path().to_string_lossy());
        match self.game.referee().is_over() {
            true => format!("The game is saved. To go over it: liars review {path}"),
            false => format!("The game is saved. To go on with it: liars play --resume {path}"),
        }
    }

    fn finished_record(&self) -> Option<&Record> {
        self.game.referee().is_over().then_some(&self.record)
    }

    fn set_paced(&mut self, paced: bool) {
        self.paced = paced;
    }

    fn skip_to_end(&mut self) -> Result<()> {
        let paced = std::mem::replace(&mut self.paced, false);
        let skipped = self.advance(self.bot_move());
        self.paced = paced;
        skipped
    }
}
