//! Sends a table's state to its guests. The public part is written once, and each one's `you` is joined to it.

use std::time::Instant;

use liars_table::{Changes, Table};
use serde::Serialize;

use super::guest::{Exit, Feed, Guest};

/// Sends what has changed, and everything to those who are catching up.
pub fn changes(table: &Table, changes: &Changes, guests: &mut [Guest]) {
    if changes.table {
        send_table(table, guests, Feed::Live);
    }
    if changes.game {
        send_game(table, guests, Feed::Live);
    }
    if guests.iter().any(|guest| guest.feed == Feed::CatchUp) {
        send_table(table, guests, Feed::CatchUp);
        send_game(table, guests, Feed::CatchUp);
        audience(guests, Feed::CatchUp).for_each(|guest| guest.feed = Feed::Live);
    }
}

pub fn audience(guests: &mut [Guest], feed: Feed) -> impl Iterator<Item = &mut Guest> {
    guests.iter_mut().filter(move |guest| guest.feed == feed && guest.exit.is_none())
}

fn send_table(table: &Table, guests: &mut [Guest], feed: Feed) {
    let mut update = Joined::new(br#"{"type":"table","table":"#, &table.table_state());
    for guest in audience(guests, feed) {
        match table.check_welcome(guest.key) {
            Ok(()) => update.send(guest, &table.member(guest.key)),
            Err(denied) => guest.exit = Some(Exit::Closed(Some(denied))),
        }
    }
}

fn send_game(table: &Table, guests: &mut [Guest], feed: Feed) {
    let Some(state) = table.game_state(feed == Feed::CatchUp, Instant::now()) else { return };
    let mut update = Joined::new(br#"{"type":"game","game":"#, &state);
    for guest in audience(guests, feed) {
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
