//! The table: requests and the time go in, and events to save and updates to send come out.

mod log;
mod play;
mod presence;
mod room;
mod show;
#[cfg(test)]
mod tests;
mod timing;

use std::{sync::Arc, time::Instant};

use liars_bots::Dossier;
use liars_rules::View;
pub use log::{Event, LogError, public_record};
pub use presence::Key;
use rand::CryptoRng;
pub use timing::BotTurn;

use self::{log::State, presence::Presence, room::Room, timing::Timing};
use crate::{
    fair::Secret,
    protocol::{Code, Denied, MemberId, NewTable, REACTIONS, Request, Update},
};

/// One table's members, set-up and game.
///
/// After each call that can change it, the driver takes the [`Changes`], saves their events, reports that
/// with [`saved`](Self::saved) or [`unsaved`](Self::unsaved), and only then shows anyone anything.
pub struct Table {
    code: Box<str>,
    state: State,
    /// The state that storage holds.
    saved: State,
    changes: Changes,
    presence: Presence,
    timing: Timing,
    /// What members' clients have offered for the next round.
    entropy: Vec<(MemberId, String)>,
}

/// What has changed since the driver last asked.
#[derive(Default)]
pub struct Changes {
    /// To append to the table's log, all or none.
    pub events: Vec<Event>,
    /// Whether to send everyone the table.
    pub table: bool,
    /// Whether to send everyone the game.
    pub game: bool,
}

/// What a request calls for, besides any [`Changes`].
pub enum Reply {
    /// Send this to the client that asked.
    Asker(Update),
    /// Send this to every client.
    Everyone(Update),
    /// Send the client that asked a hint for this view, which has this sequence number.
    Hint(u32, Box<View>, Dossier),
}

impl Table {
    /// A new table whose host holds `key`. `pace` scales every delay; 1 is the pace of people.
    pub fn create(
        code: &str,
        new: &NewTable,
        key: Key,
        pace: f32,
        now: Instant,
        rng: &mut impl CryptoRng,
    ) -> Result<Table, Denied> {
        let (room, secret) = (Arc::new(Room::new(new, key)?), Secret::fresh(rng));
        let mut table = Table::with_state(code, State::new(room.clone(), secret), pace, now);
        table.changes.events = vec![Event::Room(room), Event::Secret(secret)];
        Ok(table)
    }

    /// The table that a log leads to, with nobody connected.
    pub fn restore(
        code: &str,
        events: impl IntoIterator<Item = Event>,
        pace: f32,
        now: Instant,
    ) -> Result<Table, LogError> {
        Ok(Table::with_state(code, State::fold(code, events, |_, _| ())?, pace, now))
    }

    fn with_state(code: &str, state: State, pace: f32, now: Instant) -> Table {
        Table {
            code: code.into(),
            saved: state.clone(),
            changes: Changes::default(),
            presence: Presence::new(state.room.host, now),
            timing: Timing::new(pace, now),
            entropy: Vec::new(),
            state,
        }
    }

    /// Counts a new connection, unless its holder is not welcome. A person takes back their minded seat.
    pub fn arrive(&mut self, key: Key, now: Instant) -> Result<(), Denied> {
        let member = self.state.room.admit(key)?;
        if !self.anyone_present() {
            self.timing.restart(now);
        }
        self.changes.table |= self.presence.arrive(key);
        member.map_or(Ok(()), |member| self.take_back(member, now))?;
        self.choose_host(now);
        Ok(())
    }

    /// Counts a connection as closed.
    pub fn depart(&mut self, key: Key, now: Instant) {
        let is_host = self.member(key).is_some_and(|member| Some(member) == self.state.room.host);
        self.changes.table |= self.presence.depart(key, is_host, now);
        self.choose_host(now);
    }

    /// The member who holds `key`, if they have joined.
    pub fn member(&self, key: Key) -> Option<MemberId> {
        self.state.room.holder(key).map(|member| member.id)
    }

    /// Says why the holder of `key` has been shut out, if they have.
    pub fn check_welcome(&self, key: Key) -> Result<(), Denied> {
        self.state.room.check_not_removed(key)
    }

    /// Whether a game has started and not ended.
    pub fn is_playing(&self) -> bool {
        self.state.playing().is_some()
    }

    /// Answers a request from a connection that holds `key`. A refusal changes nothing.
    pub fn handle(
        &mut self,
        key: Key,
        request: Request,
        now: Instant,
        rng: &mut impl CryptoRng,
    ) -> Result<Option<Reply>, Denied> {
        let member = self.member(key).ok_or_else(|| Denied::refused("Join the table first."));
        match request {
            Request::Hello { .. } => return Err(Denied::new(Code::Malformed, "Say hello only once.")),
            Request::Ping => return Ok(Some(Reply::Asker(Update::Pong))),
            Request::Move { seq, text } => self.play_text(member?, seq, &text, now, rng)?,
            Request::Why { text } => return self.why(member?, text).map(Some),
            Request::Hint => return self.hint(member?).map(Some),
            Request::Ready => self.ready(key, now),
            Request::Back => self.take_back(member?, now)?,
            Request::Entropy { commitment, value } => self.offer_entropy(member.ok(), &commitment, value)?,
            Request::React { reaction } if usize::from(reaction) < REACTIONS.len() => {
                return Ok(Some(Reply::Everyone(Update::Reaction { member: member?, reaction })));
            }
            Request::React { .. } => return Err(Denied::refused("There is no such reaction.")),
            Request::Join { name, program } => {
                let spare = self.spare_members();
                self.edit_room(|room| room.join(key, &name, program, &spare))?;
            }
            Request::Sit { on } => self.edit_room(|room| room.sit(member?, on))?,
            Request::Leave => {
                let member = member?;
                let heir = self.possible_hosts().find(|&other| other != member);
                let playing = self.state.live_seat(member).is_some();
                self.edit_room(|room| room.leave(member, playing, heir))?;
            }
            request if Some(member?) == self.presence.host => self.handle_host(request, now, rng)?,
            _ => return Err(Denied::refused("Only the host can do that.")),
        }
        if self.changes.table {
            self.choose_host(now);
        }
        Ok(None)
    }

    fn handle_host(
        &mut self,
        request: Request,
        now: Instant,
        rng: &mut impl CryptoRng,
    ) -> Result<(), Denied> {
        let host = self.presence.host;
        match request {
            Request::Start | Request::Setup { .. } if self.is_playing() => {
                Err(Denied::new(Code::Refused, "A game is already on."))
            }
            Request::Start => self.start(now, rng),
            Request::Setup { game, rules } => self.edit_room(|room| room.set_rules(&game, &rules)),
            Request::Clock { seconds } => {
                self.edit_room(|room| room.set_clock(seconds))?;
                self.restart_turn(now);
                Ok(())
            }
            Request::Lock { on } => self.edit_room(|room| {
                room.locked = on;
                Ok(())
            }),
            Request::Hints { on } => self.edit_room(|room| {
                room.hints = on;
                Ok(())
            }),
            Request::AddBot { level } => self.edit_room(|room| room.add_bot(level)),
            Request::SetBot { member, level } => self.edit_room(|room| room.set_bot(member, level)),
            Request::Remove { member } if Some(member) == host => {
                Err(Denied::refused("To remove yourself, leave."))
            }
            Request::Remove { member } if Some(member) == self.state.room.host => {
                match self.state.live_seat(member) {
                    Some(_) => Err(Denied::refused(
                        "The host is only away, and keeps their seat. A bot can mind it.",
                    )),
                    // They are not shut out, as others who are removed are.
                    None => self.edit_room(|room| room.leave(member, false, host)),
                }
            }
            Request::Remove { member } => self.edit_room(|room| room.remove(member, host)),
            Request::Mind { member } if self.state.live_seat(member).is_some() => {
                self.edit_room(|room| room.mind(member, true))
            }
            _ => Err(Denied::refused("They have no seat in play to mind.")),
        }
    }

    /// Takes what there is to save and to show.
    pub fn take_changes(&mut self) -> Changes {
        std::mem::take(&mut self.changes)
    }

    /// Notes that the last changes' events are in storage.
    pub fn saved(&mut self) {
        if self.saved.secret != self.state.secret {
            self.entropy.clear();
        }
        self.saved.clone_from(&self.state);
    }

    /// Undoes the last changes, whose events could not be stored. A bot tries again a little later.
    pub fn unsaved(&mut self, now: Instant) {
        self.state.clone_from(&self.saved);
        self.timing.back_off(now);
        self.choose_host(now);
    }

    fn edit_room(&mut self, edit: impl FnOnce(&mut Room) -> Result<(), Denied>) -> Result<(), Denied> {
        let mut room = Room::clone(&self.state.room);
        edit(&mut room)?;
        if room != *self.state.room {
            self.emit(Event::Room(room.into()));
            self.changes.table = true;
        }
        Ok(())
    }

    /// Changes the state by the same path as recovery does.
    fn emit(&mut self, event: Event) {
        self.state.apply(&self.code, &event).expect("a table's own event fits its state");
        self.changes.events.push(event);
    }
}
