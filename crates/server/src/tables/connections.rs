//! All the connections to one table, oldest first.

use std::{
    ops::{Deref, DerefMut},
    task::{Context, Poll},
    time::Instant,
};

use liars_table::protocol::{Request, Update};
use prometheus_client::metrics::gauge::Gauge;

use super::connection::{Connection, Disconnect, NewConnection};
use crate::{denial::Denial, limits::MAX_TABS};

pub struct Connections {
    all: Vec<Connection>,
    /// The one to poll first, so that a talkative one cannot shut out the others.
    next_polled: usize,
    /// The server's count of connections.
    gauge: Gauge,
}

impl Connections {
    pub fn new(gauge: Gauge) -> Connections {
        Connections { all: Vec::new(), next_polled: 0, gauge }
    }

    pub fn add(&mut self, new: NewConnection, now: Instant) {
        let NewConnection { client, mut socket, token, key } = new;
        // The oldest connections are likeliest to be the dead ones of a phone that changed networks.
        let tabs = self.all.iter_mut().rev().filter(|connection| connection.key == key);
        for tab in tabs.skip(MAX_TABS - 1) {
            tab.disconnect = Some(Disconnect::Closed(Some(Denial::TooManyTabs.into())));
        }
        socket.send(&Update::Welcome { token });
        self.all.push(Connection::new(client, socket, key, now));
        self.gauge.inc();
    }

    pub fn remove(&mut self, index: usize) -> Connection {
        self.gauge.dec();
        self.all.remove(index)
    }

    /// A connection's index, with its next request or `None` if it is to be removed.
    pub fn poll_request(&mut self, context: &mut Context) -> Poll<(usize, Option<Request>)> {
        let count = self.all.len();
        for index in (0..count).map(|turn| (self.next_polled + turn) % count) {
            if let Poll::Ready(request) = self.all[index].poll_request(context) {
                self.next_polled = index + 1;
                return Poll::Ready((index, request));
            }
        }
        Poll::Pending
    }
}

impl Deref for Connections {
    type Target = [Connection];

    fn deref(&self) -> &[Connection] {
        &self.all
    }
}

impl DerefMut for Connections {
    fn deref_mut(&mut self) -> &mut [Connection] {
        &mut self.all
    }
}

impl Drop for Connections {
    fn drop(&mut self) {
        self.gauge.dec_by(self.all.len() as i64);
    }
}
