//! What reaches a table's task other than from its sockets.

use liars_rules::Move;
use liars_table::{Key, protocol::Update};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};

use super::connection::NewConnection;

pub type CommandSender = UnboundedSender<Command>;
pub type CommandReceiver = UnboundedReceiver<Command>;

pub enum Command {
    Connect(Box<NewConnection>),
    /// Play a bot's move, which answers the state with this number.
    PlayBot(u32, Move),
    /// Send this to the holder of this key.
    SendTo(Key, Box<Update>),
    Close,
}
