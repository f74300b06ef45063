//! What reaches a table's task other than from its sockets.

use liars_table::Outcome;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};

use super::connection::NewConnection;

pub type CommandSender = UnboundedSender<Command>;
pub type CommandReceiver = UnboundedReceiver<Command>;

pub enum Command {
    Connect(Box<NewConnection>),
    Finished(Outcome),
    Close,
}
