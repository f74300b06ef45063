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
    limits::{self, Bucket},
    socket::{Heard, Socket},
};

/// A silent client is pinged, and dropped if it stays silent.
const PING_AFTER: Duration = Duration::from_secs(15);
pub const DROP_AFTER: Duration = Duration::from_secs(40);
/// How far past its allowance a client can go, being refused, before it is dropped.
const OVERDRAFT: f32 = -60.0;

pub struct Guest {
    pub key: Key,
    pub socket: Box<Socket>,
    /// Set when it is to be closed.
    pub exit: Option<Exit>,
    /// The bell and its waker, from the first poll on.
    bell: Option<(Arc<Bell>, Waker)>,
    allowance: Bucket,
    heard: Instant,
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
    pub fn new(socket: Box<Socket>, key: Key, now: Instant) -> Guest {
        Guest {
            key,
            socket,
            exit: None,
            bell: None,
            allowance: Bucket::new(limits::MESSAGES, now),
            heard: now,
        }
    }

    /// Each turn of the game earns the messages that it calls for, so fast play is never a flood.
    pub fn credit_turn(&mut self, now: Instant) {
        self.allowance.add(4.0, now);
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
            let cost =
                if matches!(request, Some(Ok(Request::React { .. } | Request::Hint))) { 5.0 } else { 1.0 };
            match (self.allowance.add(-cost, self.heard), request) {
                (..OVERDRAFT, _) => self.exit = Some(Exit::Dropped("flooding")),
                (_, None) => {}
                (..0.0, _) => {
                    self.socket.send(&Update::Error(Denied::new(Code::Busy, "Too many messages. Slow down.")))
                }
                (_, Some(Err(denied))) => self.socket.send(&Update::Error(denied)),
                (_, Some(Ok(request))) => {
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
