//! Which tables are open on this node, and their opening and closing.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use liars_table::protocol::Code;
use tokio::{sync::mpsc, time::Instant};

use super::{
    command::{Command, CommandReceiver, CommandSender},
    connection::NewConnection,
    relay::relay,
    task::TableTask,
};
use crate::{
    app::App,
    code::TableCode,
    denial::Denial,
    store::{self, Claim},
};

pub struct OpenTables {
    pub(super) app: Arc<App>,
    senders: Mutex<HashMap<TableCode, CommandSender>>,
}

impl OpenTables {
    pub fn new(app: Arc<App>) -> Arc<OpenTables> {
        Arc::new(OpenTables { app, senders: Mutex::default() })
    }

    /// Renews this node's lease. Once it has lapsed, other nodes may have taken any table, so all are closed.
    pub async fn keep_lease(&self) {
        let mut renewed = Instant::now();
        loop {
            tokio::time::sleep(store::RENEW_EVERY).await;
            let renewal = self.app.store.renew().await;
            match &renewal {
                Ok(_) => renewed = Instant::now(),
                Err(error) => tracing::warn!(%error, "cannot renew the lease"),
            }
            if matches!(renewal, Ok(false)) || renewed.elapsed() > store::LEASE {
                tracing::warn!("the lease lapsed; closing every table");
                self.ask_all_to_close();
            }
        }
    }

    pub async fn close_all(&self) {
        while !self.senders().is_empty() {
            self.ask_all_to_close();
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    /// Hands a connection to its table, which is opened if need be.
    pub(super) fn connect(self: &Arc<OpenTables>, code: TableCode, new: Box<NewConnection>) {
        let mut senders = self.senders();
        let sender = senders.entry(code).or_insert_with(|| {
            let (sender, commands) = mpsc::unbounded_channel();
            tokio::spawn(open(Registration { tables: self.clone(), code, commands }, sender.clone()));
            sender
        });
        drop(sender.send(Command::Connect(new)));
    }

    /// Their clients reconnect by themselves.
    fn ask_all_to_close(&self) {
        self.senders().values().for_each(|table| drop(table.send(Command::Close)));
    }

    fn senders(&self) -> MutexGuard<'_, HashMap<TableCode, CommandSender>> {
        self.senders.lock().expect("no holder panics")
    }
}

/// A table's place among the open ones. Dropping it, even in a panic, frees the place for a fresh start from
/// storage.
struct Registration {
    tables: Arc<OpenTables>,
    code: TableCode,
    commands: CommandReceiver,
}

impl Registration {
    /// Frees the place, and gives the connections that were still waiting for the table.
    fn end(mut self) -> Vec<NewConnection> {
        let commands = std::iter::from_fn(|| self.commands.try_recv().ok());
        commands
            .filter_map(|command| if let Command::Connect(new) = command { Some(*new) } else { None })
            .collect()
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.tables.senders().remove(&self.code);
        if std::thread::panicking() {
            self.tables.app.metrics.panics.inc();
            tracing::error!("a table panicked; it will reopen from storage");
        }
    }
}

/// Runs the table here, or relays those who wait for it to its owner, or turns them away.
async fn open(mut registration: Registration, sender: CommandSender) {
    let tables = registration.tables.clone();
    let app = &tables.app;
    let code = registration.code;
    let denied = match Box::pin(app.store.claim(code)).await {
        Ok(Claim::Ours(lease, log)) => {
            match Box::pin(TableTask::restore(app, code, lease, log, sender)).await {
                Ok(task) => {
                    task.run(&mut registration.commands).await;
                    return registration.end().into_iter().for_each(|late| tables.connect(code, late.into()));
                }
                Err(denied) => denied,
            }
        }
        Ok(Claim::Theirs(owner)) => {
            for new in registration.end() {
                tokio::spawn(relay(app.clone(), code, owner.clone(), new));
            }
            return;
        }
        Ok(Claim::Missing) => Denial::NoSuchTable.into(),
        Err(error) => error.into(),
    };
    for new in registration.end() {
        if denied.code == Code::NotFound {
            app.limits.missed(new.client.address);
        }
        new.socket.close(Some(denied.clone()));
    }
}
