//! Sends a table's state to its guests. The public part is written once, and each one's `you` is joined to it.

use std::time::Instant;

use liars_table::Table;
use serde::Serialize;

use super::guest::{Exit, Guest};

pub fn table(table: &Table, guests: &mut [Guest]) {
    let mut update = Joined::new(br#"{"type":"table","table":"#, &table.table_state());
    for guest in guests.iter_mut().filter(|guest| guest.exit.is_none()) {
        match table.check_welcome(guest.key) {
            Ok(()) => update.send(guest, &table.member(guest.key)),
            Err(denied) => guest.exit = Some(Exit::Closed(Some(denied))),
        }
    }
}

pub fn game(table: &Table, guests: &mut [Guest], connecting: bool) {
    let now = Instant::now();
    let Some(state) = table.game_state(connecting, now) else { return };
    let mut update = Joined::new(br#"{"type":"game","game":"#, &state);
    for guest in guests.iter_mut().filter(|guest| guest.exit.is_none()) {
        update.send(guest, &table.you(guest.key));
    }
}

struct Joined {
    public: Vec<u8>,
    you: Vec<u8>,
}

impl Joined {
    fn new(start: &[u8], state: &impl Serialize) -> Joined {
        let mut public = Vec::with_capacity(2048);
        public.extend_from_slice(start);
        serde_json::to_writer(&mut public, state).expect("updates are plain data");
        Joined { public, you: Vec::with_capacity(512) }
    }

    fn send(&mut self, guest: &mut Guest, you: &impl Serialize) {
        self.you.clear();
        serde_json::to_writer(&mut self.you, you).expect("updates are plain data");
        guest.socket.send_text(&[&self.public, br#","you":"#, &self.you, b"}"]);
    }
}
