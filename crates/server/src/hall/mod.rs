//! The open tables, a task each, and the way from a new socket to one of them.

mod guest;
mod host;
mod relay;
mod show;
mod watchers;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use liars_rules::Move;
use liars_table::{
    Key,
    protocol::{Code, Denied, Request, Update},
};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use crate::{
    app::App,
    client::Client,
    code::{TableCode, no_such_table},
    socket::{Heard, Socket},
    store::Claim,
};

const HELLO_TIMEOUT: Duration = Duration::from_secs(10);

/// A client that has said hello.
struct Arrival {
    client: Client,
    socket: Box<Socket>,
    token: String,
    key: Key,
}

/// What reaches a table's task other than from its sockets.
enum Mail {
    Arrival(Box<Arrival>),
    /// A bot's move, for the state with this number.
    BotMove(u32, Move),
    /// Something for the holder of this key.
    For(Key, Box<Update>),
    Close,
}

#[derive(Default)]
pub struct Hall {
    tables: Mutex<HashMap<TableCode, UnboundedSender<Mail>>>,
}

impl Hall {
    /// Tells every table to close. Their clients reconnect by themselves.
    pub fn ask_all_to_close(&self) {
        self.tables().values().for_each(|table| drop(table.send(Mail::Close)));
    }

    pub async fn close_all(&self) {
        while !self.tables().is_empty() {
            self.ask_all_to_close();
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    fn tables(&self) -> MutexGuard<'_, HashMap<TableCode, UnboundedSender<Mail>>> {
        self.tables.lock().expect("no holder panics")
    }
}

/// Waits for a new socket's hello, and hands it to its table.
pub async fn welcome(app: Arc<App>, code: String, client: Client, mut socket: Box<Socket>) {
    let heard = tokio::time::timeout(HELLO_TIMEOUT, socket.next()).await;
    let greeted = || {
        let request = match heard {
            Ok(Heard::Text(text)) => Some(guest::read(&text)?),
            Ok(Heard::Fault(denied) | Heard::End(Some(denied))) => return Err(denied),
            _ => None,
        };
        let (token, key) = match request {
            Some(Request::Hello { token: Some(token) }) => Key::of(&token).map(|key| (token, key))?,
            Some(Request::Hello { token: None }) => Key::issue(&mut rand::rng()),
            _ => return Err(Denied::new(Code::Malformed, "The first message must be hello.")),
        };
        let code = TableCode::read(&code)?;
        if !client.vouched {
            app.limits.look_up(client.address, code)?;
        }
        Ok((code, token, key))
    };
    match greeted() {
        Ok((code, token, key)) => deliver(&app, code, Box::new(Arrival { client, socket, token, key })),
        Err(denied) => socket.close(Some(denied)),
    }
}

/// Posts an arrival to its table, which is opened if need be.
fn deliver(app: &Arc<App>, code: TableCode, arrival: Box<Arrival>) {
    let mut tables = app.hall.tables();
    let table = tables.entry(code).or_insert_with(|| {
        let (post, inbox) = mpsc::unbounded_channel();
        tokio::spawn(open(Desk { app: app.clone(), code, inbox, post: post.clone() }));
        post
    });
    drop(table.send(Mail::Arrival(arrival)));
}

/// A table's place in the hall. Dropping it, even in a panic, frees the place for a fresh start from storage.
struct Desk {
    app: Arc<App>,
    code: TableCode,
    inbox: UnboundedReceiver<Mail>,
    post: UnboundedSender<Mail>,
}

impl Desk {
    fn waiting(&mut self) -> impl Iterator<Item = Box<Arrival>> {
        let mail = std::iter::from_fn(|| self.inbox.try_recv().ok());
        mail.filter_map(|mail| if let Mail::Arrival(arrival) = mail { Some(arrival) } else { None })
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.app.hall.tables().remove(&self.code);
        if std::thread::panicking() {
            self.app.metrics.panics.inc();
            tracing::error!("a table panicked; it will reopen from storage");
        }
    }
}

/// Hosts the table here, or sends those who wait for it to its owner, or turns them away.
async fn open(mut desk: Desk) {
    let (app, code) = (desk.app.clone(), desk.code);
    let denied = match Box::pin(app.store.claim(code)).await {
        Ok(Claim::Ours(lease, log)) => match Box::pin(host::Host::restore(&app, code, lease, log)).await {
            Ok(host) => {
                host.run(&mut desk).await;
                let late: Vec<_> = desk.waiting().collect();
                drop(desk);
                return late.into_iter().for_each(|arrival| deliver(&app, code, arrival));
            }
            Err(denied) => denied,
        },
        Ok(Claim::Theirs(owner)) => {
            return desk.waiting().for_each(|arrival| {
                tokio::spawn(relay::relay(app.clone(), code, owner.clone(), *arrival));
            });
        }
        Ok(Claim::Missing) => no_such_table(),
        Err(error) => error.into(),
    };
    desk.waiting().for_each(|arrival| {
        if denied.code == Code::NotFound {
            app.limits.missed(arrival.client.address);
        }
        arrival.socket.close(Some(denied.clone()));
    });
}
