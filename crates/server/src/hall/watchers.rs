//! Which watchers are sent updates. An invited friend is a watcher until they have typed a name, so a full
//! table neither turns a newcomer away nor closes a recent one. It stops updating those who make way, and
//! they can still join.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use liars_table::{
    Table,
    protocol::{Code, Denied},
};

use super::guest::{Exit, Feed, Guest};

const MAX_UPDATED: usize = 100;
/// More than one address can have, so that it takes several to close anyone early.
const MAX_CONNECTED: usize = 1000;
/// How long after arriving a watcher who has made way can still join.
const TIME_TO_JOIN: Duration = Duration::from_secs(180);

/// Pauses, resumes or closes each watcher. Every address's newest comes before any address's second.
pub fn ration(guests: &mut [Guest], table: &Table, now: Instant) {
    if guests.len() <= MAX_UPDATED {
        return guests.iter_mut().for_each(Guest::resume);
    }
    let mut counts = HashMap::new();
    let mut watchers = Vec::new();
    for guest in guests.iter_mut().rev().filter(|guest| guest.exit.is_none()) {
        if table.member(guest.key).is_some() {
            guest.resume();
        } else {
            let count = counts.entry(guest.client.address).or_insert(0);
            *count += 1;
            watchers.push((*count, guest));
        }
    }
    watchers.sort_by_key(|&(count, _)| count);
    for (place, (_, watcher)) in watchers.into_iter().enumerate() {
        if place < MAX_UPDATED {
            watcher.resume();
        } else if place < MAX_CONNECTED && now < watcher.arrived + TIME_TO_JOIN {
            watcher.feed = Feed::Paused;
        } else {
            let message = "Too many are watching, so you have made way for a newcomer. Reload to come back.";
            watcher.exit = Some(Exit::Closed(Some(Denied::new(Code::Replaced, message))));
        }
    }
}
