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
    protocol::{Denied, Request, Update},
};

use crate::{
    client::Client,
    denial::Denial,
    limits::{MessageLimit, Verdict},
    socket::{Incoming, Socket},
};

/// A silent client is pinged, and dropped if it stays silent.
const PING_AFTER: Duration = Duration::from_secs(15);
pub const DROP_AFTER: Duration = Duration::from_secs(40);

/// A client that has said hello.
pub struct NewConnection {
    pub client: Client,
    pub socket: Box<Socket>,
    pub token: String,
    pub key: Key,
}

pub struct Connection {
    pub key: Key,
    pub client: Client,
    pub socket: Box<Socket>,
    pub arrived: Instant,
    pub feed: Feed,
    /// Set when it is to be closed.
    pub disconnect: Option<Disconnect>,
    /// The flag and its waker, from the first poll on.
    wake_flag: Option<(Arc<WakeFlag>, Waker)>,
    limit: MessageLimit,
    last_heard: Instant,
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

pub enum Disconnect {
    /// With what to tell the client, if anything.
    Closed(Option<Denied>),
    /// For this abuse.
    Dropped(&'static str),
}

/// Wakes the table's task, and remembers that this socket was the cause, so that quiet ones are not polled.
struct WakeFlag {
    woken: AtomicBool,
    task: Waker,
}

impl Wake for WakeFlag {
    fn wake(self: Arc<WakeFlag>) {
        self.woken.store(true, Ordering::Release);
        self.task.wake_by_ref();
    }
}

impl Connection {
    pub fn new(client: Client, socket: Box<Socket>, key: Key, now: Instant) -> Connection {
        Connection {
            key,
            client,
            socket,
            arrived: now,
            feed: Feed::CatchUp,
            disconnect: None,
            wake_flag: None,
            limit: MessageLimit::new(now),
            last_heard: now,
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

    pub fn check_silence(&mut self, now: Instant) {
        match now.saturating_duration_since(self.last_heard) {
            silence if silence > DROP_AFTER => self.disconnect = Some(Disconnect::Closed(None)),
            silence if silence > PING_AFTER => self.socket.ping(),
            _ => {}
        }
    }

    /// The next request within its allowance, or `None` once it has a [`Disconnect`].
    pub fn poll_request(&mut self, context: &mut Context) -> Poll<Option<Request>> {
        let (wake_flag, waker) = self.wake_flag.get_or_insert_with(|| {
            let wake_flag = Arc::new(WakeFlag { woken: true.into(), task: context.waker().clone() });
            (wake_flag.clone(), wake_flag.into())
        });
        if self.disconnect.is_none()
            && !wake_flag.woken.swap(false, Ordering::Acquire)
            && !self.socket.has_backlog()
        {
            return Poll::Pending;
        }
        while self.disconnect.is_none() {
            if self.socket.has_stopped_reading() {
                self.disconnect = Some(Disconnect::Dropped("not reading"));
                break;
            }
            let request = match ready!(self.socket.poll_next(&mut Context::from_waker(waker))) {
                Incoming::Text(text) => Some(read_request(&text)),
                Incoming::Control => None,
                Incoming::Invalid(denied) => Some(Err(denied)),
                Incoming::Closed(why) => {
                    self.disconnect = Some(Disconnect::Closed(why));
                    break;
                }
            };
            self.last_heard = Instant::now();
            let verdict =
                self.limit.count(request.as_ref().and_then(|read| read.as_ref().ok()), self.last_heard);
            match (verdict, request) {
                (Verdict::Disconnect, _) => self.disconnect = Some(Disconnect::Dropped("flooding")),
                (Verdict::Ignore, _) | (_, None) => {}
                (Verdict::Refuse, _) => self.socket.send(&Update::Error(Denial::TooManyMessages.into())),
                (Verdict::Accept, Some(Err(denied))) => self.socket.send(&Update::Error(denied)),
                (Verdict::Accept, Some(Ok(request))) => {
                    // More may be waiting behind it.
                    wake_flag.woken.store(true, Ordering::Relaxed);
                    return Poll::Ready(Some(request));
                }
            }
        }
        Poll::Ready(None)
    }
}

pub fn read_request(text: &str) -> Result<Request, Denied> {
    serde_json::from_str(text).map_err(|error| Denial::NotARequest { cause: error.to_string() }.into())
}
