//! Sends a table's state to its connections. The public part is written once, and each one's `you` is joined to it.

use liars_table::{Audience, Effects, Table};
use serde::Serialize;

use super::{
    clock,
    connection::{Connection, Disconnect, Feed},
};

/// Sends any message and what has changed, and everything to those who are catching up.
pub fn send(table: &Table, effects: &Effects, connections: &mut [Connection], asker: Option<usize>) {
    if let Some((to, update)) = &effects.message {
        let is_for = |(index, connection): &(usize, &mut Connection)| match *to {
            Audience::Asker => Some(*index) == asker,
            Audience::Holder(key) => connection.key == key,
            Audience::Everyone => connection.feed == Feed::Live && connection.disconnect.is_none(),
        };
        connections
            .iter_mut()
            .enumerate()
            .filter(is_for)
            .for_each(|(_, connection)| connection.socket.send(update));
    }
    if effects.table {
        send_table(table, connections, Feed::Live);
    }
    if effects.game {
        send_game(table, connections, Feed::Live);
    }
    if connections.iter().any(|connection| connection.feed == Feed::CatchUp) {
        send_table(table, connections, Feed::CatchUp);
        send_game(table, connections, Feed::CatchUp);
        audience(connections, Feed::CatchUp).for_each(|connection| connection.feed = Feed::Live);
    }
}

fn audience(connections: &mut [Connection], feed: Feed) -> impl Iterator<Item = &mut Connection> {
    connections
        .iter_mut()
        .filter(move |connection| connection.feed == feed && connection.disconnect.is_none())
}

fn send_table(table: &Table, connections: &mut [Connection], feed: Feed) {
    let mut update = SharedUpdate::new(br#"{"type":"table","table":"#, &table.table_state());
    for connection in audience(connections, feed) {
        match table.check_welcome(connection.key) {
            Ok(()) => update.send(connection, &table.member(connection.key)),
            Err(denied) => connection.disconnect = Some(Disconnect::Closed(Some(denied))),
        }
    }
}

fn send_game(table: &Table, connections: &mut [Connection], feed: Feed) {
    let Some(state) = table.game_state(feed == Feed::CatchUp, clock::now()) else { return };
    let mut update = SharedUpdate::new(br#"{"type":"game","game":"#, &state);
    for connection in audience(connections, feed) {
        update.send(connection, &table.you(connection.key));
    }
}

struct SharedUpdate {
    public: Vec<u8>,
    you: Vec<u8>,
}

impl SharedUpdate {
    fn new(start: &[u8], state: &impl Serialize) -> SharedUpdate {
        let mut public = Vec::with_capacity(2048);
        public.extend_from_slice(start);
        serde_json::to_writer(&mut public, state).expect("updates are plain data");
        SharedUpdate { public, you: Vec::with_capacity(512) }
    }

    fn send(&mut self, connection: &mut Connection, you: &impl Serialize) {
        self.you.clear();
        serde_json::to_writer(&mut self.you, you).expect("updates are plain data");
        connection.socket.send_text(&[&self.public, br#","you":"#, &self.you, b"}"]);
    }
}
