//! The table: requests and the time go in, and events to save and updates to send come out.

mod evening;
mod event;
mod key;
mod play;
mod presence;
mod record;
mod room;
mod show;
mod stand_ins;
mod state;
#[cfg(test)]
mod tests;
mod timing;

use std::{sync::Arc, time::Instant};

pub use event::Event;
pub use key::Key;
use liars_bots::Dossier;
use liars_rules::View;
use rand::CryptoRng;
pub use record::public_record;
pub use state::LogError;
pub use timing::BotTurn;

use self::{presence::Presence, room::Room, stand_ins::Absences, state::State, timing::Timing};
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
    absences: Absences,
    /// When the owner last connected, disconnected or did something.
    owner_heard: Instant,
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
        let room = Arc::new(Room::new(new, key)?);
        let secret = Secret::fresh(rng);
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
            presence: Presence::default(),
            absences: Absences::default(),
            owner_heard: now,
            timing: Timing::new(pace, now),
            entropy: Vec::new(),
            state,
        }
    }

    /// Counts a new connection, unless its holder is not welcome. A person takes back their minded seat.
    pub fn arrive(&mut self, key: Key, now: Instant) -> Result<(), Denied> {
        let member = self.state.room.admit(key)?;
        if !self.is_attended() {
            self.timing.restart(now);
        }
        self.changes.table |= self.presence.arrive(key);
        self.hear_from(key, now);
        member.map_or(Ok(()), |member| self.take_back(member, now))?;
        self.update_absences(now);
        Ok(())
    }

    /// Counts a connection as closed.
    pub fn depart(&mut self, key: Key, now: Instant) {
        self.changes.table |= self.presence.depart(key);
        self.hear_from(key, now);
        self.update_absences(now);
    }

    fn hear_from(&mut self, key: Key, now: Instant) {
        if self.member(key).is_some_and(|member| Some(member) == self.state.room.owner) {
            self.owner_heard = now;
        }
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
        self.update_absences(now);
        if !request.is_automatic() {
            self.hear_from(key, now);
        }
        let reply = self.answer(key, request, now, rng);
        self.update_absences(now);
        reply
    }

    fn answer(
        &mut self,
        key: Key,
        request: Request,
        now: Instant,
        rng: &mut impl CryptoRng,
    ) -> Result<Option<Reply>, Denied> {
        let member = || self.member(key).ok_or_else(|| Denied::refused("Join the table first."));
        match request {
            Request::Hello { .. } => return Err(Denied::new(Code::Malformed, "Say hello only once.")),
            Request::Ping => return Ok(Some(Reply::Asker(Update::Pong))),
            Request::Evening => return Ok(Some(Reply::Asker(Update::Evening(self.state.past.evening())))),
            Request::Move { seq, text } => self.play_text(member()?, seq, &text, now, rng)?,
            Request::Why { text } => return self.why(member()?, text).map(Some),
            Request::Hint => return self.hint(member()?).map(Some),
            Request::Ready => self.ready(key, now),
            Request::WaitForMe => self.wait_for(key),
            Request::Back => self.take_back(member()?, now)?,
            Request::Entropy { commitment, value } => {
                self.offer_entropy(self.member(key), &commitment, value)?
            }
            Request::React { reaction } if usize::from(reaction) < REACTIONS.len() => {
                return Ok(Some(Reply::Everyone(Update::Reaction { member: member()?, reaction })));
            }
            Request::React { .. } => return Err(Denied::refused("There is no such reaction.")),
            Request::Join { name, program } => {
                let spare = self.spare_members();
                self.edit_room(|room| room.join(key, &name, program, &spare))?;
            }
            Request::Sit { on } => {
                let member = member()?;
                self.edit_room(|room| room.sit(member, on))?;
            }
            Request::Leave => {
                let member = member()?;
                let heir = self.heir(member);
                let playing = self.state.live_seat(member).is_some();
                self.edit_room(|room| room.leave(member, playing, heir))?;
            }
            request => self.answer_host(member()?, request, now, rng)?,
        }
        Ok(None)
    }

    /// Answers a request that only the owner, or a stand-in, can make.
    fn answer_host(
        &mut self,
        asker: MemberId,
        request: Request,
        now: Instant,
        rng: &mut impl CryptoRng,
    ) -> Result<(), Denied> {
        let keeps_play_going = matches!(request, Request::Start { setup: None } | Request::Mind { .. });
        match self.absences.stand_ins.contains(&asker) {
            _ if Some(asker) == self.state.room.owner => {}
            true if keeps_play_going => {}
            true => {
                return Err(Denied::refused("Only the host can do that. You can keep play going for them."));
            }
            false => return Err(Denied::refused("Only the host can do that.")),
        }
        match request {
            Request::Start { .. } | Request::Setup(_) if self.is_playing() => {
                Err(Denied::refused("A game is already on."))
            }
            Request::Start { setup } => self.start(setup.as_ref(), now, rng),
            Request::End => self.end(now),
            Request::Mind { member } => self.mind(asker, member),
            Request::Setup(setup) => self.edit_room(|room| room.set_rules(&setup)),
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
            Request::Remove { member } => self.edit_room(|room| room.remove(member)),
            _ => unreachable!("anyone's requests are answered first"),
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
        self.update_absences(now);
    }

    fn edit_room(&mut self, edit: impl FnOnce(&mut Room) -> Result<(), Denied>) -> Result<(), Denied> {
        let mut room = Room::clone(&self.state.room);
        edit(&mut room)?;
        for change in self.state.room.changes_to(&room) {
            self.emit(Event::Change(change));
            self.changes.table = true;
        }
        Ok(())
    }

    /// The only way in which a table changes its state, which is also the way of recovery.
    fn emit(&mut self, event: Event) {
        self.state.apply(&self.code, &event).expect("a table's own event fits its state");
        self.changes.events.push(event);
    }
}
