//! Who is connected, and who acts as host meanwhile. None of this is stored.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    Table,
    room::{Kind, Member},
};
use crate::protocol::{Code, Denied, MemberId};

/// How long the host can be away before someone who is here stands in.
const HOST_GRACE: Duration = Duration::from_secs(15);

/// The hash of a client's token. Only this is stored, so a copy of the database takes nobody's seat.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(#[serde(with = "hex")] [u8; 16]);

impl Key {
    /// A new token, with its key.
    pub fn issue(rng: &mut impl rand::CryptoRng) -> (String, Key) {
        let mut bytes = [0; 16];
        rng.fill_bytes(&mut bytes);
        let token = hex::encode(bytes);
        let key = Key::hash(&token);
        (token, key)
    }

    /// The key of a token that a client has sent back.
    pub fn of(token: &str) -> Result<Key, Denied> {
        match token.len() == 32 && token.bytes().all(|c| c.is_ascii_hexdigit()) {
            true => Ok(Key::hash(token)),
            false => {
                Err(Denied::new(Code::Malformed, "A token is the 32 hex digits that the server issued."))
            }
        }
    }

    fn hash(token: &str) -> Key {
        let hash = Sha256::digest(token);
        Key(std::array::from_fn(|i| hash[i]))
    }
}

pub(super) struct Presence {
    pub guests: Vec<Guest>,
    /// Who acts as host.
    pub host: Option<MemberId>,
    /// When the true host was last connected.
    host_seen: Instant,
}

pub(super) struct Guest {
    pub key: Key,
    connections: u32,
    /// Whether they have said that they have read the last reveal.
    pub ready: bool,
}

impl Presence {
    pub fn new(host: Option<MemberId>, now: Instant) -> Presence {
        Presence { guests: Vec::new(), host, host_seen: now }
    }

    /// Says whether this is the holder's first connection.
    pub fn arrive(&mut self, key: Key) -> bool {
        let known = self.guests.iter_mut().find(|guest| guest.key == key).map(|guest| guest.connections += 1);
        if known.is_none() {
            self.guests.push(Guest { key, connections: 1, ready: false });
        }
        known.is_none()
    }

    /// Says whether that was the holder's last connection.
    pub fn depart(&mut self, key: Key, is_host: bool, now: Instant) -> bool {
        let before = self.guests.len();
        self.guests.retain_mut(|guest| {
            guest.connections -= u32::from(guest.key == key);
            guest.connections > 0
        });
        if is_host {
            self.host_seen = now;
        }
        self.guests.len() < before
    }

    pub fn has(&self, member: &Member) -> bool {
        self.guests.iter().any(|guest| member.kind == Kind::Person(guest.key))
    }
}

impl Table {
    pub(super) fn present_people(&self) -> impl Iterator<Item = MemberId> {
        self.state.room.members.iter().filter(|member| self.presence.has(member)).map(|member| member.id)
    }

    /// The people who are here or, if there are none, the programs.
    pub(super) fn possible_hosts(&self) -> impl Iterator<Item = MemberId> {
        let here = || self.state.room.members.iter().filter(|member| self.presence.has(member));
        let only_programs = here().all(|member| member.program);
        here().filter(move |member| only_programs || !member.program).map(|member| member.id)
    }

    pub(super) fn anyone_present(&self) -> bool {
        self.present_people().next().is_some()
    }

    /// People who are neither here, nor the host, nor in a game or seated for one.
    pub(super) fn spare_members(&self) -> Vec<MemberId> {
        let room = &self.state.room;
        let away = room.members.iter().filter(|member| !member.seated && !self.presence.has(member));
        away.map(|member| member.id)
            .filter(|&id| Some(id) != room.host && self.state.live_seat(id).is_none())
            .collect()
    }

    /// When someone will have to stand in for the host.
    pub(super) fn host_due(&self) -> Option<Instant> {
        let absent = self.anyone_present() && !self.possible_hosts().any(|id| Some(id) == self.presence.host);
        absent.then_some(self.presence.host_seen + HOST_GRACE)
    }

    pub(super) fn choose_host(&mut self, now: Instant) {
        let true_host = self.state.room.host;
        let here = |host: Option<MemberId>| self.possible_hosts().find(|&id| Some(id) == host);
        let host = match here(true_host) {
            None if now >= self.presence.host_seen + HOST_GRACE => {
                here(self.presence.host).or_else(|| self.possible_hosts().next()).or(true_host)
            }
            _ => true_host,
        };
        self.changes.table |= std::mem::replace(&mut self.presence.host, host) != host;
    }
}
