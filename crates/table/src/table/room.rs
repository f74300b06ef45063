//! Who belongs to a table, and what its host has chosen.

use liars_bots::Level;
use liars_rules::{Name, Rules};
use serde::{Deserialize, Serialize};

use super::{Key, log::Text};
use crate::protocol::{Code, Denied, MemberId, NewTable};

const MAX_MEMBERS: usize = 32;
const MAX_NAME_CHARS: usize = 20;
/// How many removed people are remembered.
const MAX_REMOVED: usize = 32;
const CLOCK_SECONDS: std::ops::RangeInclusive<u16> = 5..=3600;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub(super) rules: Text<Rules>,
    pub(super) members: Vec<Member>,
    pub(super) host: Option<MemberId>,
    pub(super) locked: bool,
    pub(super) hints: bool,
    pub(super) clock: Option<u16>,
    next_id: MemberId,
    removed: Vec<Key>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: Text<Name>,
    pub kind: Kind,
    pub seated: bool,
    pub minded: bool,
    /// Whether the client is a program, which will never start a game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub program: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Person(Key),
    Bot(Level),
}

impl Room {
    pub(super) fn new(new: &NewTable, key: Key) -> Result<Room, Denied> {
        let mut room = Room {
            rules: Text(read_rules(&new.game, &new.rules)?),
            members: Vec::new(),
            host: None,
            locked: false,
            hints: false,
            clock: None,
            next_id: 0,
            removed: Vec::new(),
        };
        room.join(key, &new.name, false, &[])?;
        new.bots.iter().try_for_each(|&level| room.add_bot(level))?;
        Ok(room)
    }

    pub(super) fn holder(&self, key: Key) -> Option<&Member> {
        self.members.iter().find(|member| member.kind == Kind::Person(key))
    }

    pub(super) fn get(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn seated(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.seated)
    }

    /// Lets a connection in, as a member or to watch.
    pub(super) fn admit(&self, key: Key) -> Result<Option<MemberId>, Denied> {
        self.check_not_removed(key)?;
        match self.holder(key) {
            None if self.locked => Err(Denied::new(Code::Locked, "The host has locked this table.")),
            member => Ok(member.map(|member| member.id)),
        }
    }

    pub(super) fn check_not_removed(&self, key: Key) -> Result<(), Denied> {
        match self.removed.contains(&key) {
            true => Err(Denied::new(Code::Removed, "The host has removed you from this table.")),
            false => Ok(()),
        }
    }

    /// Adds or renames a person. The `spare` members make way if the table is full.
    pub(super) fn join(
        &mut self,
        key: Key,
        name: &str,
        program: bool,
        spare: &[MemberId],
    ) -> Result<(), Denied> {
        let id = self.admit(key)?;
        let name = Name::new(name).map_err(Denied::refused)?;
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(Denied::refused(format!("A nickname has at most {MAX_NAME_CHARS} characters.")));
        }
        if self.members.iter().any(|member| Some(member.id) != id && member.name.0.clashes(&name)) {
            return Err(Denied::refused(format!(
                "Someone here is already called {name}. Pick another name."
            )));
        }
        if let Some(id) = id {
            self.get_mut(id)?.name = Text(name);
            return Ok(());
        }
        if self.members.len() >= MAX_MEMBERS {
            self.members.retain(|member| !spare.contains(&member.id));
        }
        let id = self.add(name, Kind::Person(key))?;
        self.get_mut(id)?.program = program;
        self.host.get_or_insert(id);
        Ok(())
    }

    pub(super) fn add_bot(&mut self, level: Level) -> Result<(), Denied> {
        self.check_seat_free()?;
        let taken: Vec<Name> = self.members.iter().map(|member| member.name.0.clone()).collect();
        self.add(crate::bot_name(&taken), Kind::Bot(level)).map(drop)
    }

    fn add(&mut self, name: Name, kind: Kind) -> Result<MemberId, Denied> {
        if self.members.len() >= MAX_MEMBERS {
            return Err(Denied::refused(format!("A table has room for {MAX_MEMBERS}. You can still watch.")));
        }
        let (id, seated) = (self.next_id, self.check_seat_free().is_ok());
        self.members.push(Member { id, name: Text(name), kind, seated, minded: false, program: false });
        self.next_id += 1;
        Ok(id)
    }

    pub(super) fn sit(&mut self, id: MemberId, on: bool) -> Result<(), Denied> {
        if on && !self.get_mut(id)?.seated {
            self.check_seat_free()?;
        }
        self.get_mut(id)?.seated = on;
        Ok(())
    }

    /// Someone who is `playing` stays a member, so that they can take the seat back.
    pub(super) fn leave(
        &mut self,
        id: MemberId,
        playing: bool,
        heir: Option<MemberId>,
    ) -> Result<(), Denied> {
        let member = self.get_mut(id)?;
        (member.seated, member.minded) = (false, true);
        self.members.retain(|member| member.id != id || playing);
        if self.host == Some(id) {
            let others = self.members.iter().filter(|member| matches!(member.kind, Kind::Person(_)));
            self.host = heir.or(others.map(|member| member.id).min_by_key(|&other| other == id));
        }
        self.locked &= self.host.is_some();
        Ok(())
    }

    /// Removes a member at the word of the acting `host`.
    pub(super) fn remove(&mut self, id: MemberId, host: Option<MemberId>) -> Result<(), Denied> {
        if let Kind::Person(key) = self.get_mut(id)?.kind {
            self.removed.insert(0, key);
            self.removed.truncate(MAX_REMOVED);
        }
        self.leave(id, false, host)
    }

    pub(super) fn mind(&mut self, id: MemberId, on: bool) -> Result<(), Denied> {
        let member = self.get_mut(id)?;
        member.minded = on && matches!(member.kind, Kind::Person(_));
        Ok(())
    }

    pub(super) fn set_bot(&mut self, id: MemberId, level: Level) -> Result<(), Denied> {
        match &mut self.get_mut(id)?.kind {
            Kind::Bot(old) => *old = level,
            Kind::Person(_) => return Err(Denied::refused("Only a bot has a level.")),
        }
        Ok(())
    }

    pub(super) fn set_rules(&mut self, game: &str, text: &str) -> Result<(), Denied> {
        let (rules, seated) = (read_rules(game, text)?, self.seated().count());
        if seated > *rules.about().players.end() {
            rules.check_players(seated).map_err(Denied::refused)?;
        }
        self.rules = Text(rules);
        Ok(())
    }

    pub(super) fn set_clock(&mut self, seconds: Option<u16>) -> Result<(), Denied> {
        if seconds.is_some_and(|seconds| !CLOCK_SECONDS.contains(&seconds)) {
            let (min, max) = CLOCK_SECONDS.into_inner();
            return Err(Denied::refused(format!("A turn clock runs for {min} to {max} seconds.")));
        }
        self.clock = seconds;
        Ok(())
    }

    fn check_seat_free(&self) -> Result<(), Denied> {
        let about = self.rules.0.about();
        match *about.players.end() {
            most if self.seated().count() >= most => {
                Err(Denied::refused(format!("{} seats at most {most}.", about.title)))
            }
            _ => Ok(()),
        }
    }

    fn get_mut(&mut self, id: MemberId) -> Result<&mut Member, Denied> {
        let member = self.members.iter_mut().find(|member| member.id == id);
        member.ok_or_else(|| Denied::refused("They are no longer at this table."))
    }
}

fn read_rules(game: &str, text: &str) -> Result<Rules, Denied> {
    liars_rules::game(game).and_then(|game| Rules::parse(game, text)).map_err(Denied::refused)
}
