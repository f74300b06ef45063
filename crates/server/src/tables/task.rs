//! One open table's task: take an input, save what it changed, then send that.

use std::{
    future::poll_fn,
    pin::{Pin, pin},
    sync::Arc,
    task::{Context, Poll},
    time::{Duration, Instant},
};

use liars_table::{
    Event, Reply, Table,
    protocol::{Denied, Request, Update},
};
use tokio::time::Sleep;

use super::{
    bots::BotRunner,
    broadcast,
    command::{Command, CommandReceiver, CommandSender},
    connection::{Connection, Disconnect, Feed, NewConnection},
    connections::Connections,
    log::TableLog,
    watchers,
};
use crate::{
    app::App,
    code::TableCode,
    limits::Purpose,
    store::{Lease, Log},
};

/// How often silent clients are looked for. A table that is empty at two such times leaves memory.
const HEARTBEAT: Duration = Duration::from_secs(10);

pub struct TableTask {
    app: Arc<App>,
    code: TableCode,
    table: Table,
    log: TableLog,
    connections: Connections,
    bots: BotRunner,
    next_heartbeat: Instant,
    was_empty: bool,
    closing: bool,
}

enum Input {
    /// From the connection at this index.
    Request(usize, Request),
    Disconnect(usize),
    Command(Command),
    Timer,
}

/// The request that made the changes that are to be saved.
#[derive(Clone, Copy)]
struct Cause {
    connection: usize,
    purpose: Purpose,
}

impl TableTask {
    pub async fn restore(
        app: &Arc<App>,
        code: TableCode,
        lease: Lease,
        log: Log,
        sender: CommandSender,
    ) -> Result<Box<TableTask>, Denied> {
        let (log, table) = TableLog::load(app, code, lease, log).await?;
        app.metrics.tables.inc();
        Ok(Box::new(TableTask {
            app: app.clone(),
            code,
            table,
            log,
            connections: Connections::new(app.metrics.clients.clone()),
            bots: BotRunner { app: app.clone(), table: sender },
            next_heartbeat: Instant::now() + HEARTBEAT,
            was_empty: false,
            closing: false,
        }))
    }

    pub async fn run(mut self: Box<TableTask>, commands: &mut CommandReceiver) {
        let mut timer = pin!(tokio::time::sleep_until(self.next_heartbeat.into()));
        while !self.closing && !self.log.has_diverged() {
            let due = self.table.due().map_or(self.next_heartbeat, |due| due.min(self.next_heartbeat)).into();
            if timer.deadline() != due {
                timer.as_mut().reset(due);
            }
            let input = poll_fn(|context| self.poll_input(context, commands, timer.as_mut())).await;
            let cause = self.handle(input, Instant::now());
            self.save_and_send(cause).await;
        }
        (0..self.connections.len()).rev().for_each(|index| self.disconnect(index, Instant::now()));
        Box::pin(self.log.release()).await;
    }

    fn poll_input(
        &mut self,
        context: &mut Context,
        commands: &mut CommandReceiver,
        timer: Pin<&mut Sleep>,
    ) -> Poll<Input> {
        if let Poll::Ready(Some(command)) = commands.poll_recv(context) {
            return Poll::Ready(Input::Command(command));
        }
        if timer.poll(context).is_ready() {
            return Poll::Ready(Input::Timer);
        }
        self.connections.poll_request(context).map(|polled| match polled {
            (index, Some(request)) => Input::Request(index, request),
            (index, None) => Input::Disconnect(index),
        })
    }

    fn handle(&mut self, input: Input, now: Instant) -> Option<Cause> {
        match input {
            Input::Request(index, request) => return self.answer(index, request, now),
            Input::Disconnect(index) => self.disconnect(index, now),
            Input::Command(Command::Connect(new)) => self.connect(*new, now),
            Input::Command(Command::PlayBot(seq, mv)) => {
                self.table.play_bot(seq, mv, now, &mut rand::rng()).expect("a bot's move was checked");
            }
            Input::Command(Command::SendTo(key, update)) => {
                let tabs = self.connections.iter_mut().filter(|connection| connection.key == key);
                tabs.for_each(|tab| tab.socket.send(&update));
            }
            Input::Command(Command::Close) => self.closing = true,
            Input::Timer => self.tick(now),
        }
        None
    }

    fn answer(&mut self, index: usize, request: Request, now: Instant) -> Option<Cause> {
        #[cfg(debug_assertions)]
        if let Request::Join { name, .. } = &request {
            assert!(std::env::var("LIARS_PANIC_ON_JOIN").as_ref() != Ok(name), "a test asked for this panic");
        }
        let asker = &mut self.connections[index];
        let address = asker.client.address;
        let purpose = Purpose::of(&request, asker.key, &self.table);
        let allowed = purpose.map_or(Ok(()), |purpose| self.log.check_room(address, purpose));
        match allowed.and_then(|()| self.table.handle(asker.key, request, now, &mut rand::rng())) {
            Ok(None) => return purpose.map(|purpose| Cause { connection: index, purpose }),
            Ok(Some(Reply::Asker(update))) => asker.socket.send(&update),
            Ok(Some(Reply::Everyone(update))) => broadcast::update(&update, &mut self.connections),
            Ok(Some(Reply::Hint(seq, view, dossier))) => {
                self.bots.hint(asker.key, address, seq, move || liars_coach::hint(&view, &dossier));
            }
            Err(denied) => asker.socket.send(&Update::Error(denied)),
        }
        None
    }

    fn connect(&mut self, new: NewConnection, now: Instant) {
        self.app.limits.found(new.client.address, self.code);
        if let Err(denied) = self.table.arrive(new.key, now) {
            return new.socket.close(Some(denied));
        }
        self.connections.add(new, now);
        self.was_empty = false;
    }

    fn disconnect(&mut self, index: usize, now: Instant) {
        let Connection { key, socket, disconnect, .. } = self.connections.remove(index);
        self.table.depart(key, now);
        if let Some(Disconnect::Dropped(reason)) = disconnect {
            tracing::info!(table = self.log.id(), reason, "dropped a client");
            self.app.metrics.dropped.inc();
        }
        socket.close(if let Some(Disconnect::Closed(why)) = disconnect { why } else { None });
    }

    fn tick(&mut self, now: Instant) {
        if now >= self.next_heartbeat {
            self.next_heartbeat = now + HEARTBEAT;
            self.connections.iter_mut().for_each(|connection| connection.check_silence(now));
            watchers::ration(&mut self.connections, &self.table, now);
            self.closing = std::mem::replace(&mut self.was_empty, self.connections.is_empty());
        }
        if let Some(turn) = self.table.tick(now) {
            self.bots.play(turn);
        }
    }

    async fn save_and_send(&mut self, cause: Option<Cause>) {
        let mut changes = self.table.take_changes();
        let mut pause = Duration::ZERO;
        if !changes.events.is_empty() {
            match self.log.append(&changes.events, self.table.is_playing()).await {
                Ok(bytes) => {
                    self.table.saved();
                    self.credit_turn(&changes.events);
                    pause = self.charge(cause, bytes);
                }
                Err(_) if self.log.has_diverged() => return,
                Err(denied) => {
                    self.table.unsaved(Instant::now());
                    changes.game = false;
                    changes.table &= cause.is_none();
                    if let Some(cause) = cause {
                        self.connections[cause.connection].socket.send(&Update::Error(denied));
                    }
                }
            }
        }
        if changes.table || self.connections.last().is_some_and(|newest| newest.feed == Feed::CatchUp) {
            watchers::ration(&mut self.connections, &self.table, Instant::now());
        }
        broadcast::changes(&self.table, &changes, &mut self.connections);
        if !pause.is_zero() {
            Box::pin(tokio::time::sleep(pause)).await;
        }
    }

    fn credit_turn(&mut self, saved: &[Event]) {
        if saved.iter().any(|event| matches!(event, Event::Move(..) | Event::Start { .. })) {
            let now = Instant::now();
            self.connections.iter_mut().for_each(|connection| connection.credit_turn(now));
        }
    }

    /// Counts stored bytes against an address, and says how long the table must pause for them.
    fn charge(&self, cause: Option<Cause>, bytes: usize) -> Duration {
        let asker = cause.map(|cause| self.connections[cause.connection].client.address);
        let purpose = cause.map_or(Purpose::Play, |cause| cause.purpose);
        if let Some(asker) = asker.filter(|_| purpose != Purpose::Play) {
            self.app.limits.spend_storage(asker, purpose, bytes);
            return Duration::ZERO;
        }
        let members =
            self.connections.iter().filter(|connection| self.table.member(connection.key).is_some());
        let payers = asker.into_iter().chain(members.map(|member| member.client.address));
        self.app.limits.spend_on_play(payers, bytes)
    }
}

impl Drop for TableTask {
    fn drop(&mut self) {
        self.app.metrics.tables.dec();
    }
}
