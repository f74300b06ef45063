//! Which watchers are sent updates. An invited friend is a watcher until they have typed a name, so a full
//! table neither turns a newcomer away nor closes a recent one. It stops updating those who make way, and
//! they can still join.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use liars_table::Table;

use super::connection::{Connection, Disconnect, Feed};
use crate::denial::Denial;

const MAX_UPDATED: usize = 100;
/// More than one address can have, so that it takes several to close anyone early.
const MAX_CONNECTED: usize = 1000;
/// How long after arriving a watcher who has made way can still join.
const TIME_TO_JOIN: Duration = Duration::from_secs(180);

/// Pauses, resumes or closes each watcher. Every address's newest comes before any address's second.
pub fn ration(connections: &mut [Connection], table: &Table, now: Instant) {
    if connections.len() <= MAX_UPDATED {
        return connections.iter_mut().for_each(Connection::resume);
    }
    let mut counts = HashMap::new();
    let mut watchers = Vec::new();
    for connection in connections.iter_mut().rev().filter(|connection| connection.disconnect.is_none()) {
        if table.member(connection.key).is_some() {
            connection.resume();
        } else {
            let count = counts.entry(connection.client.address).or_insert(0);
            *count += 1;
            watchers.push((*count, connection));
        }
    }
    watchers.sort_by_key(|&(count, _)| count);
    for (place, (_, watcher)) in watchers.into_iter().enumerate() {
        if place < MAX_UPDATED {
            watcher.resume();
        } else if place < MAX_CONNECTED && now < watcher.arrived + TIME_TO_JOIN {
            watcher.feed = Feed::Paused;
        } else {
            watcher.disconnect = Some(Disconnect::Closed(Some(Denial::TooManyWatchers.into())));
        }
    }
}
