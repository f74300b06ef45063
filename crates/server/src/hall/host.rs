//! One open table's task: validate, save, then send.

use std::{
    future::poll_fn,
    pin::{Pin, pin},
    sync::Arc,
    task::{Context, Poll},
    time::{Duration, Instant},
};

use liars_table::{
    BotTurn, Event, Reply, Table,
    protocol::{Code, Denied, Request, Update},
};
use tokio::time::Sleep;

use super::{
    Arrival, Desk, Mail,
    guest::{Exit, Feed, Guest},
    show, watchers,
};
use crate::{
    app::App,
    code::{TableCode, damaged_table},
    limits::{self, LogSize, Purpose},
    store::{Lease, Log},
};

/// How often silent clients are looked for. A table that is empty at two such times leaves memory.
const PULSE: Duration = Duration::from_secs(10);

pub struct Host {
    app: Arc<App>,
    table: Table,
    lease: Lease,
    log_size: LogSize,
    guests: Vec<Guest>,
    /// The guest to hear first, so that a talkative one cannot shut out the others.
    next_heard: usize,
    next_pulse: Instant,
    was_empty: bool,
    closing: bool,
}

/// The guest whose request made the changes that are to be saved.
#[derive(Clone, Copy)]
struct Author {
    guest: usize,
    purpose: Purpose,
}

enum Input {
    Request(usize, Request),
    Exit(usize),
    Mail(Mail),
    Time,
}

impl Host {
    pub async fn restore(
        app: &Arc<App>,
        code: TableCode,
        lease: Lease,
        log: Log,
    ) -> Result<Box<Host>, Denied> {
        let pace = app.config.pace;
        let now = Instant::now();
        let restore = move || {
            let events = log.events()?;
            let mut size = LogSize::default();
            size.add(&events, log.bytes());
            Some((Table::restore(code.as_str(), events, pace, now).ok()?, size))
        };
        let Some((table, log_size)) = app.bot_workers.worker().await.run(restore).await.flatten() else {
            tracing::error!(table = lease.table, "a table's log is damaged");
            return Err(damaged_table());
        };
        tracing::debug!(table = lease.table, "opened a table");
        app.metrics.tables.inc();
        let (app, guests, next_pulse) = (app.clone(), Vec::new(), now + PULSE);
        Ok(Box::new(Host {
            app,
            table,
            lease,
            log_size,
            guests,
            next_heard: 0,
            next_pulse,
            was_empty: false,
            closing: false,
        }))
    }

    pub async fn run(mut self: Box<Host>, desk: &mut Desk) {
        let mut timer = pin!(tokio::time::sleep_until(self.next_pulse.into()));
        while !self.closing {
            let due = self.table.due().map_or(self.next_pulse, |due| due.min(self.next_pulse)).into();
            if timer.deadline() != due {
                timer.as_mut().reset(due);
            }
            let input = poll_fn(|context| self.poll_input(context, desk, timer.as_mut())).await;
            let now = Instant::now();
            let mut author = None;
            match input {
                Input::Request(guest, request) => author = self.answer(guest, request, desk, now),
                Input::Exit(guest) => self.see_out(guest, now),
                Input::Mail(Mail::Arrival(arrival)) => self.admit(*arrival, desk.code, now),
                Input::Mail(Mail::BotMove(seq, mv)) => {
                    self.table.play_bot(seq, mv, now, &mut rand::rng()).expect("a bot's move was checked");
                }
                Input::Mail(Mail::For(key, update)) => {
                    self.guests
                        .iter_mut()
                        .filter(|guest| guest.key == key)
                        .for_each(|guest| guest.socket.send(&update));
                }
                Input::Mail(Mail::Close) => self.closing = true,
                Input::Time => self.tick(desk, now),
            }
            self.settle(author).await;
        }
        (0..self.guests.len()).rev().for_each(|guest| self.see_out(guest, Instant::now()));
        if let Err(error) = Box::pin(self.app.store.release(self.lease)).await {
            tracing::warn!(%error, table = self.lease.table, "cannot release a table");
        }
    }

    fn poll_input(&mut self, context: &mut Context, desk: &mut Desk, timer: Pin<&mut Sleep>) -> Poll<Input> {
        if let Poll::Ready(Some(mail)) = desk.inbox.poll_recv(context) {
            return Poll::Ready(Input::Mail(mail));
        }
        if timer.poll(context).is_ready() {
            return Poll::Ready(Input::Time);
        }
        let count = self.guests.len();
        for at in (0..count).map(|turn| (self.next_heard + turn) % count) {
            match self.guests[at].poll_request(context) {
                Poll::Ready(Some(request)) => {
                    self.next_heard = at + 1;
                    return Poll::Ready(Input::Request(at, request));
                }
                Poll::Ready(None) => return Poll::Ready(Input::Exit(at)),
                Poll::Pending => {}
            }
        }
        Poll::Pending
    }

    /// Gives the author of what there is to save, if the request was taken.
    fn answer(&mut self, guest: usize, request: Request, desk: &Desk, now: Instant) -> Option<Author> {
        #[cfg(debug_assertions)]
        if let Request::Join { name, .. } = &request {
            assert!(std::env::var("LIARS_PANIC_ON_JOIN").as_ref() != Ok(name), "a test asked for this panic");
        }
        let key = self.guests[guest].key;
        let purpose = Purpose::of(&request, key, &self.table);
        let allowed = purpose.map_or(Ok(()), |purpose| {
            self.log_size.check(purpose)?;
            self.app.limits.check_storage(self.guests[guest].client.address, purpose)
        });
        match allowed.and_then(|()| self.table.handle(key, request, now, &mut rand::rng())) {
            Ok(None) => return purpose.map(|purpose| Author { guest, purpose }),
            Ok(Some(Reply::Asker(update))) => self.guests[guest].socket.send(&update),
            Ok(Some(Reply::Everyone(update))) => {
                show::audience(&mut self.guests, Feed::Live).for_each(|guest| guest.socket.send(&update))
            }
            Ok(Some(Reply::Hint(seq, view, dossier))) => {
                let (app, post) = (self.app.clone(), desk.post.clone());
                let queue = app.limits.queues(self.guests[guest].client.address).hints;
                tokio::spawn(async move {
                    let _turn = queue.acquire().await;
                    let hint = app
                        .bot_workers
                        .worker()
                        .await
                        .run(move || liars_coach::hint(&view, &dossier))
                        .await?;
                    let text = hint.best().map(|mv| mv.to_string()).unwrap_or_default();
                    post.send(Mail::For(key, Update::Hint { seq, text, sentence: hint.sentence }.into())).ok()
                });
            }
            Err(denied) => self.guests[guest].socket.send(&Update::Error(denied)),
        }
        None
    }

    fn admit(&mut self, arrival: Arrival, code: TableCode, now: Instant) {
        let Arrival { client, mut socket, token, key } = arrival;
        self.app.limits.found(client.address, code);
        if let Err(denied) = self.table.arrive(key, now) {
            return socket.close(Some(denied));
        }
        // The oldest connections are likeliest to be the dead ones of a phone that changed networks.
        let tabs = self.guests.iter_mut().rev().filter(|guest| guest.key == key);
        tabs.skip(limits::MAX_TABS - 1).for_each(|guest| {
            let replaced = Denied::new(
                Code::Replaced,
                "This table is open in too many other tabs. Reload to play here.",
            );
            guest.exit = Some(Exit::Closed(Some(replaced)));
        });
        socket.send(&Update::Welcome { token });
        self.guests.push(Guest::new(client, socket, key, now));
        self.app.metrics.clients.inc();
        self.was_empty = false;
    }

    fn see_out(&mut self, guest: usize, now: Instant) {
        let Guest { key, socket, exit, .. } = self.guests.remove(guest);
        self.app.metrics.clients.dec();
        self.table.depart(key, now);
        if let Some(Exit::Dropped(reason)) = exit {
            tracing::info!(table = self.lease.table, reason, "dropped a client");
            self.app.metrics.dropped.inc();
        }
        socket.close(if let Some(Exit::Closed(why)) = exit { why } else { None });
    }

    fn tick(&mut self, desk: &Desk, now: Instant) {
        if now >= self.next_pulse {
            self.next_pulse = now + PULSE;
            self.guests.iter_mut().for_each(|guest| guest.check_pulse(now));
            watchers::ration(&mut self.guests, &self.table, now);
            self.closing = std::mem::replace(&mut self.was_empty, self.guests.is_empty());
        }
        if let Some(BotTurn { seq, level, view, dossier }) = self.table.tick(now) {
            let (app, post) = (self.app.clone(), desk.post.clone());
            tokio::spawn(async move {
                let seen = view.clone();
                let chosen = app
                    .bot_workers
                    .worker()
                    .await
                    .run(move || level.choose(&seen, &dossier, &mut rand::rng()))
                    .await;
                let mv = chosen.filter(|&mv| view.check(mv).is_ok()).or_else(|| {
                    tracing::error!(%level, "a bot failed to move, so any legal move is made for it");
                    view.legal().pop()
                })?;
                post.send(Mail::BotMove(seq, mv)).ok()
            });
        }
    }

    /// Saves the table's changes, and then shows them.
    async fn settle(&mut self, author: Option<Author>) {
        let mut changes = self.table.take_changes();
        let mut pause = Duration::ZERO;
        if !changes.events.is_empty() {
            match self.save(&changes.events).await {
                Ok(bytes) => {
                    self.table.saved();
                    pause = self.charge(author, bytes);
                    if changes
                        .events
                        .iter()
                        .any(|event| matches!(event, Event::Move(..) | Event::Start { .. }))
                    {
                        let now = Instant::now();
                        self.guests.iter_mut().for_each(|guest| guest.credit_turn(now));
                    }
                }
                Err(_) if self.closing => return,
                Err(denied) => {
                    self.table.unsaved(Instant::now());
                    changes.game = false;
                    changes.table &= author.is_none();
                    if let Some(author) = author {
                        self.guests[author.guest].socket.send(&Update::Error(denied));
                    }
                }
            }
        }
        if changes.table || self.guests.last().is_some_and(|newest| newest.feed == Feed::CatchUp) {
            watchers::ration(&mut self.guests, &self.table, Instant::now());
        }
        show::changes(&self.table, &changes, &mut self.guests);
        if !pause.is_zero() {
            Box::pin(tokio::time::sleep(pause)).await;
        }
    }

    /// Counts stored bytes against an address, and says how long the table must pause for them. Play is
    /// charged to its author or, failing that, to any member here whose address can afford it, so that an
    /// overdrawn address slows only the tables that it has to itself.
    fn charge(&self, author: Option<Author>, bytes: usize) -> Duration {
        let limits = &self.app.limits;
        let author_address = author.map(|author| self.guests[author.guest].client.address);
        let purpose = author.map_or(Purpose::Play, |author| author.purpose);
        if let Some(address) = author_address.filter(|_| purpose != Purpose::Play) {
            limits.spend_storage(address, purpose, bytes);
            return Duration::ZERO;
        }
        let members = self.guests.iter().filter(|guest| self.table.member(guest.key).is_some());
        let mut payers = author_address.into_iter().chain(members.map(|guest| guest.client.address));
        let solvent = payers.clone().find(|&address| limits.storage_pause(address).is_zero());
        let Some(payer) = solvent.or_else(|| payers.next()) else { return Duration::ZERO };
        limits.spend_storage(payer, purpose, bytes);
        if solvent.is_some() { Duration::ZERO } else { limits.storage_pause(payer) }
    }

    /// Gives the bytes that the events took.
    async fn save(&mut self, events: &[Event]) -> Result<usize, Denied> {
        self.log_size.check_events(events)?;
        let moves = events.iter().filter(|event| matches!(event, Event::Move(..))).count();
        let unsaved = || {
            Denied::new(
                Code::Unavailable,
                "The server could not save that, so it did not happen. Try again shortly.",
            )
        };
        match self.app.store.append(&mut self.lease, events, self.table.is_playing()).await {
            Ok(Some(bytes)) => {
                self.log_size.add(events, bytes);
                self.app.metrics.moves.inc_by(moves as u64);
                Ok(bytes)
            }
            Ok(None) => {
                tracing::warn!(table = self.lease.table, "lost a table to another writer");
                self.closing = true;
                Err(unsaved())
            }
            Err(_) => {
                // Only the log can then say what happened, so the table reopens from it.
                self.closing |= self.app.store.failure_is_uncertain();
                Err(unsaved())
            }
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.app.metrics.tables.dec();
        self.app.metrics.clients.dec_by(self.guests.len() as i64);
    }
}
