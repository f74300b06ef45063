//! When bots move and clocks run out. Both wait while a reveal is read, and while nobody is there.

use std::time::{Duration, Instant};

use liars_bots::{Dossier, Level};
use liars_rules::{Seat, View};

use super::{Key, Table, room::Kind};
use crate::{pace, protocol::MemberId};

/// The level of a bot that minds a person's seat.
const MINDER: Level = Level::Medium;
/// How long a bot or a clock waits after a failed save.
const BACK_OFF: Duration = Duration::from_secs(2);

/// A move for the driver to have a bot choose, outside the table, and give to [`Table::play_bot`].
pub struct BotTurn {
    /// The state that it answers.
    pub seq: u32,
    /// The bot.
    pub level: Level,
    /// All that the bot may see of this round.
    pub view: View,
    /// What everyone has seen of earlier ones.
    pub dossier: Dossier,
}

pub(super) struct Timing {
    pace: f32,
    turn_began: Instant,
    /// Until when the last reveal is being read.
    held_until: Instant,
    thinking: Duration,
    /// The state that a bot has been asked about.
    asked: Option<u32>,
    /// The state in which a returning player was last given a fresh clock.
    resumed: Option<u32>,
}

impl Timing {
    pub fn new(pace: f32, now: Instant) -> Timing {
        Timing {
            pace,
            turn_began: now,
            held_until: now,
            thinking: Duration::from_secs(2),
            asked: None,
            resumed: None,
        }
    }

    pub fn next_turn(&mut self, now: Instant, rng: &mut impl rand::Rng) {
        (self.turn_began, self.thinking, self.asked) = (now, pace::thinking(rng), None);
    }

    pub fn restart(&mut self, now: Instant) {
        self.turn_began = now;
    }

    pub fn back_off(&mut self, now: Instant) {
        (self.turn_began, self.asked) = (now + BACK_OFF, None);
    }

    pub fn bot_answered(&mut self, seq: u32) {
        self.asked.take_if(|asked| *asked == seq);
    }

    fn start(&self) -> Instant {
        self.turn_began.max(self.held_until)
    }
}

impl Table {
    /// When to call [`tick`](Self::tick), if nothing happens before.
    pub fn due(&self) -> Option<Instant> {
        [self.bot_due(), self.clock_due(), self.host_due()].into_iter().flatten().min()
    }

    /// Does what is due: finds a stand-in host, has a bot mind a seat whose time is up, or asks a bot to move.
    pub fn tick(&mut self, now: Instant) -> Option<BotTurn> {
        self.choose_host(now);
        if self.clock_due().is_some_and(|due| due <= now) {
            let member = self.member_on_turn()?;
            self.edit_room(|room| room.mind(member, true)).ok()?;
        }
        self.bot_due().filter(|&due| due <= now)?;
        let (seat, level) = self.bot_on_turn()?;
        self.timing.asked = Some(self.state.seq);
        let game = &self.state.playing()?.game;
        let (view, dossier) = (game.referee.view(Some(seat)), game.dossier().clone());
        Some(BotTurn { seq: self.state.seq, level, view, dossier })
    }

    pub(super) fn member_on_turn(&self) -> Option<MemberId> {
        let play = self.state.playing()?;
        Some(play.lineup[play.game.referee.turn()?])
    }

    pub(super) fn bot_on_turn(&self) -> Option<(Seat, Level)> {
        let id = self.member_on_turn()?;
        let level = match self.state.room.get(id).map(|member| (member.kind, member.minded)) {
            Some((Kind::Person(_), false)) => return None,
            Some((Kind::Bot(level), _)) => level,
            _ => MINDER,
        };
        Some((self.state.seat(id)?, level))
    }

    fn bot_due(&self) -> Option<Instant> {
        self.bot_on_turn().filter(|_| self.timing.asked.is_none() && self.anyone_present())?;
        // With no person left in the game, the bots get on with it.
        let hurry =
            if self.present_people().any(|id| self.state.live_seat(id).is_some()) { 1.0 } else { 0.5 };
        Some(self.timing.start() + self.timing.thinking.mul_f32(self.timing.pace * hurry))
    }

    pub(super) fn clock_due(&self) -> Option<Instant> {
        let seconds = self.state.room.clock.filter(|_| self.is_playing() && self.bot_on_turn().is_none())?;
        self.anyone_present().then(|| self.timing.start() + Duration::from_secs(seconds.into()))
    }

    /// Gives the player on turn a fresh clock, and has everyone told.
    pub(super) fn restart_turn(&mut self, now: Instant) {
        self.timing.restart(now);
        self.changes.game |= self.is_playing();
    }

    /// Gives a player who is back a fresh clock, but only once a turn, so that leaving buys no time.
    pub(super) fn resume_turn(&mut self, now: Instant) {
        if self.timing.resumed.replace(self.state.seq) != Some(self.state.seq) {
            self.restart_turn(now);
        }
    }

    /// Makes bots and the clock wait while something is read.
    pub(super) fn hold(&mut self, now: Instant, reading: Duration) {
        self.timing.held_until = now + reading.mul_f32(self.timing.pace);
        self.presence.guests.iter_mut().for_each(|guest| guest.ready = false);
    }

    /// Ends the wait for bots once every player who is here has read enough. A clock keeps the time that it
    /// has shown.
    pub(super) fn ready(&mut self, key: Key, now: Instant) {
        self.presence.guests.iter_mut().filter(|guest| guest.key == key).for_each(|guest| guest.ready = true);
        let reading = self.presence.guests.iter().filter(|guest| !guest.ready);
        let waiting =
            reading.filter_map(|guest| self.member(guest.key)).any(|id| self.state.seat(id).is_some());
        if !waiting {
            if self.clock_due().is_some() {
                self.timing.turn_began = self.timing.start();
            }
            self.timing.held_until = self.timing.held_until.min(now);
        }
    }
}
