//! A table's sockets. The table's own task polls them, so a message crosses no channel, and nothing here
//! ever waits for a client.

use std::{
    task::{Context, Poll},
    time::{Duration, Instant},
};

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::{SinkExt, StreamExt};
use liars_table::{
    Key,
    protocol::{Code, Denied, Request, Update},
};
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite;

use super::Arrival;
use crate::{
    http::Client,
    limits::{self, Bucket},
    metrics::Metrics,
};

/// A silent client is pinged, and dropped if it stays silent.
const PING_AFTER: Duration = Duration::from_secs(15);
pub const DROP_AFTER: Duration = Duration::from_secs(40);
/// Dropping a socket that has unread messages resets it, which could lose our last words. So it is kept a while.
const LINGER: Duration = Duration::from_millis(500);
/// How far past its allowance a client can go, being refused, before it is dropped.
const OVERDRAFT: f32 = -60.0;

pub struct Guest {
    pub key: Key,
    socket: WebSocket,
    allowance: Bucket,
    heard: Instant,
    /// What is waiting to be written, in order.
    outbox: Vec<Message>,
    /// The bytes sent since the socket was last drained.
    unsent: usize,
    /// Whether it is to be dropped, once what can be written has been.
    pub leaving: bool,
    metrics: Metrics,
    _client: Client,
}

impl Guest {
    pub fn new(Arrival { socket, client, token, key }: Arrival, metrics: &Metrics, now: Instant) -> Guest {
        metrics.clients.inc();
        let mut guest = Guest {
            key,
            socket,
            allowance: Bucket::new(limits::MESSAGES, now),
            heard: now,
            outbox: Vec::new(),
            unsent: 0,
            leaving: false,
            metrics: metrics.clone(),
            _client: client,
        };
        guest.send(&Update::Welcome { token });
        guest
    }

    pub fn send(&mut self, update: &Update) {
        self.send_text(json(update));
    }

    pub fn send_text(&mut self, text: impl Into<Utf8Bytes>) {
        let text = text.into();
        self.unsent += text.len();
        self.outbox.push(Message::Text(text));
    }

    /// Says why, and closes.
    pub fn dismiss(&mut self, why: Option<Denied>) {
        why.into_iter().for_each(|denied| self.send(&Update::Error(denied)));
        self.outbox.push(Message::Close(None));
        self.leaving = true;
    }

    /// Lets go of a guest who is leaving, and gives their key.
    pub fn see_out(self) -> Key {
        let key = self.key;
        tokio::spawn(async move {
            sleep(LINGER).await;
            drop(self);
        });
        key
    }

    /// Each turn of the game earns the messages that it calls for, so fast play is never a flood.
    pub fn credit_turn(&mut self, now: Instant) {
        self.allowance.add(4.0, now);
    }

    pub fn check_pulse(&mut self, now: Instant) {
        match now.saturating_duration_since(self.heard) {
            silence if silence > DROP_AFTER => self.leaving = true,
            silence if silence > PING_AFTER => self.outbox.push(Message::Ping(Default::default())),
            _ => {}
        }
    }

    /// Writes as much as the socket takes now, and drops a client that has stopped reading.
    pub fn flush(&mut self, context: &mut Context) {
        if self.unsent == 0 && self.outbox.is_empty() {
            return;
        }
        while !self.outbox.is_empty() && matches!(self.socket.poll_ready_unpin(context), Poll::Ready(Ok(())))
        {
            self.leaving |= self.socket.start_send_unpin(self.outbox.remove(0)).is_err();
        }
        match self.socket.poll_flush_unpin(context) {
            Poll::Ready(Ok(())) if self.outbox.is_empty() => self.unsent = 0,
            Poll::Ready(Err(_)) => self.leaving = true,
            _ if self.unsent > limits::MAX_UNSENT_BYTES => self.drop_for("not reading"),
            _ => {}
        }
    }

    /// The next request within its allowance, if one has come. `Ready(None)` calls for another look at the
    /// guest: it has been refused something, or is leaving.
    pub fn poll_request(&mut self, context: &mut Context) -> Poll<Option<Request>> {
        let frame = std::task::ready!(self.socket.poll_next_unpin(context));
        self.heard = Instant::now();
        let broken = !matches!(frame, Some(Ok(_)));
        let read = read(frame);
        let cost = match read {
            Some(Ok(Request::React { .. } | Request::Hint)) => 5.0,
            _ => 1.0,
        };
        match (self.allowance.add(-cost, self.heard), read) {
            (_, read) if broken => self.dismiss(read.and_then(Result::err)),
            (..OVERDRAFT, _) => self.drop_for("flooding"),
            (_, None) => {}
            (..0.0, _) => self.send(&Update::Error(Denied::new(Code::Busy, "Too many messages. Slow down."))),
            (_, Some(Err(denied))) => self.send(&Update::Error(denied)),
            (_, Some(Ok(request))) => return Poll::Ready(Some(request)),
        }
        Poll::Ready(None)
    }

    fn drop_for(&mut self, reason: &str) {
        tracing::info!(reason, "dropped a client");
        self.metrics.dropped.inc();
        self.leaving = true;
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.metrics.clients.dec();
    }
}

pub fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("updates are plain data")
}

/// `None` for a control frame, or the end of the connection.
fn read(frame: Option<Result<Message, axum::Error>>) -> Option<Result<Request, Denied>> {
    let malformed = |message: String| Denied::new(Code::Malformed, message);
    match frame? {
        Ok(Message::Text(text)) => Some(
            serde_json::from_str(&text)
                .map_err(|error| malformed(format!("That is not a request: {error}."))),
        ),
        Ok(Message::Binary(_)) => Some(Err(malformed("Requests are JSON text, not binary.".into()))),
        Ok(_) => None,
        Err(error) => read_error(error).map(Err),
    }
}

/// What to tell a client whose message could not be received, if the fault is theirs.
pub fn read_error(error: axum::Error) -> Option<Denied> {
    matches!(error.into_inner().downcast_ref(), Some(tungstenite::Error::Capacity(_))).then(|| {
        Denied::new(Code::Malformed, format!("A message has at most {} bytes.", limits::MAX_MESSAGE_BYTES))
    })
}

/// The first message of a socket that has no table yet.
pub async fn next_request(socket: &mut WebSocket) -> Option<Result<Request, Denied>> {
    read(socket.next().await)
}

/// Says why a socket has no table, and closes it.
pub fn turn_away(mut socket: WebSocket, client: Client, denied: Denied) {
    tokio::spawn(timeout(2 * LINGER, async move {
        let _counted = client;
        socket.feed(Message::Text(json(&Update::Error(denied)).into())).await?;
        socket.close().await?;
        sleep(LINGER).await;
        Ok::<(), axum::Error>(())
    }));
}
