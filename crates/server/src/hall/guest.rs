//! One connection to a table. The table's own task polls it, so a message crosses no channel.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Poll, Wake, Waker, ready},
    time::{Duration, Instant},
};

use liars_table::{
    Key,
    protocol::{Code, Denied, Request, Update},
};

use crate::{
    client::Client,
    limits::{MessageLimit, Verdict},
    socket::{Heard, Socket},
};

/// A silent client is pinged, and dropped if it stays silent.
const PING_AFTER: Duration = Duration::from_secs(15);
pub const DROP_AFTER: Duration = Duration::from_secs(40);

pub struct Guest {
    pub key: Key,
    pub client: Client,
    pub socket: Box<Socket>,
    pub arrived: Instant,
    pub feed: Feed,
    /// Set when it is to be closed.
    pub exit: Option<Exit>,
    /// The bell and its waker, from the first poll on.
    bell: Option<(Arc<Bell>, Waker)>,
    limit: MessageLimit,
    heard: Instant,
}

/// Which updates a connection is sent.
#[derive(Clone, Copy, PartialEq)]
pub enum Feed {
    /// Whatever changes.
    Live,
    /// Everything, once: it is new, or has been paused.
    CatchUp,
    /// None but the answers to its requests.
    Paused,
}

pub enum Exit {
    /// With what to tell the client, if anything.
    Closed(Option<Denied>),
    /// For this abuse.
    Dropped(&'static str),
}

/// Wakes the table's task, and remembers that this socket was the cause, so that quiet ones are not polled.
struct Bell {
    rung: AtomicBool,
    task: Waker,
}

impl Wake for Bell {
    fn wake(self: Arc<Bell>) {
        self.rung.store(true, Ordering::Release);
        self.task.wake_by_ref();
    }
}

impl Guest {
    pub fn new(client: Client, socket: Box<Socket>, key: Key, now: Instant) -> Guest {
        Guest {
            key,
            client,
            socket,
            arrived: now,
            feed: Feed::CatchUp,
            exit: None,
            bell: None,
            limit: MessageLimit::new(now),
            heard: now,
        }
    }

    pub fn resume(&mut self) {
        if self.feed == Feed::Paused {
            self.feed = Feed::CatchUp;
        }
    }

    pub fn credit_turn(&mut self, now: Instant) {
        self.limit.credit_turn(now);
    }

    pub fn check_pulse(&mut self, now: Instant) {
        match now.saturating_duration_since(self.heard) {
            silence if silence > DROP_AFTER => self.exit = Some(Exit::Closed(None)),
            silence if silence > PING_AFTER => self.socket.ping(),
            _ => {}
        }
    }

    /// The next request within its allowance, or `None` once it has an [`Exit`].
    pub fn poll_request(&mut self, context: &mut Context) -> Poll<Option<Request>> {
        let (bell, waker) = self.bell.get_or_insert_with(|| {
            let bell = Arc::new(Bell { rung: true.into(), task: context.waker().clone() });
            (bell.clone(), bell.into())
        });
        if self.exit.is_none() && !bell.rung.swap(false, Ordering::Acquire) && !self.socket.has_backlog() {
            return Poll::Pending;
        }
        while self.exit.is_none() {
            if self.socket.is_clogged() {
                self.exit = Some(Exit::Dropped("not reading"));
                break;
            }
            let request = match ready!(self.socket.poll_next(&mut Context::from_waker(waker))) {
                Heard::Text(text) => Some(read(&text)),
                Heard::Control => None,
                Heard::Fault(denied) => Some(Err(denied)),
                Heard::End(why) => {
                    self.exit = Some(Exit::Closed(why));
                    break;
                }
            };
            self.heard = Instant::now();
            let verdict = self.limit.count(request.as_ref().and_then(|read| read.as_ref().ok()), self.heard);
            match (verdict, request) {
                (Verdict::Disconnect, _) => self.exit = Some(Exit::Dropped("flooding")),
                (Verdict::Ignore, _) | (_, None) => {}
                (Verdict::Refuse, _) => {
                    self.socket.send(&Update::Error(Denied::new(Code::Busy, "Too many messages. Slow down.")))
                }
                (Verdict::Accept, Some(Err(denied))) => self.socket.send(&Update::Error(denied)),
                (Verdict::Accept, Some(Ok(request))) => {
                    // More may be waiting behind it.
                    bell.rung.store(true, Ordering::Relaxed);
                    return Poll::Ready(Some(request));
                }
            }
        }
        Poll::Ready(None)
    }
}

pub fn read(text: &str) -> Result<Request, Denied> {
    serde_json::from_str(text)
        .map_err(|error| Denied::new(Code::Malformed, format!("That is not a request: {error}.")))
}
