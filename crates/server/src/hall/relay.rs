//! Carries a client's messages to the node that owns its table, and back.

use std::{
    error::Error,
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt};
use liars_table::protocol::{Code, Denied, Request, Update};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig};

use super::{Arrival, guest::DROP_AFTER};
use crate::{
    App,
    code::TableCode,
    socket::{Heard, Socket},
    store::Node,
};

/// Marks a connection as another node's, so that it is neither limited as one address nor relayed again.
pub const PASS_HEADER: &str = "x-liars-relay";

/// How long the owner may take to accept a connection or a message.
const PATIENCE: Duration = Duration::from_secs(3);

/// Relays until either side closes or the owner's lease lapses. The client then reconnects, and whichever
/// node it reaches takes the table over.
pub async fn relay(app: Arc<App>, code: TableCode, owner: Node, Arrival { mut socket, token, .. }: Arrival) {
    app.limits.found(socket.client.ip, code);
    let moving =
        Some(Denied::new(Code::Unavailable, "This table is moving to another server. Reconnecting."));
    if socket.client.relayed {
        return socket.close(moving);
    }
    let why = tokio::select! {
        ended = carry(&mut socket, code, &owner, token) => ended.unwrap_or(moving),
        () = app.store.lapse_of(&owner) => moving,
    };
    socket.close(why);
}

/// Gives what the client should be told as it is closed, if anything.
async fn carry(
    client: &mut Socket,
    code: TableCode,
    owner: &Node,
    token: String,
) -> Result<Option<Denied>, Box<dyn Error + Send + Sync>> {
    let mut request =
        format!("ws://{}/api/tables/{}/ws", owner.address, code.as_str()).into_client_request()?;
    request.headers_mut().insert(PASS_HEADER, owner.pass.parse()?);
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let connect = tokio_tungstenite::connect_async_with_config(request, Some(config), true);
    let (mut owner, _) = timeout(PATIENCE, connect).await??;
    owner.send(serde_json::to_string(&Request::Hello { token: Some(token) })?.into()).await?;
    let mut last_heard = Instant::now();
    while !client.is_clogged() {
        tokio::select! {
            heard = client.next() => {
                last_heard = Instant::now();
                match heard {
                    Heard::Text(text) => timeout(PATIENCE, owner.send(Message::Text(text))).await??,
                    Heard::Control => {}
                    Heard::Fault(denied) => client.send(&Update::Error(denied)),
                    Heard::End(why) => return Ok(why),
                }
            }
            message = owner.next() => match message.transpose()? {
                Some(Message::Text(text)) => client.send_text(&[text.as_bytes()]),
                // The library answers the owner's pings, so it falls to the relay to notice a dead client.
                Some(Message::Ping(_)) if last_heard.elapsed() < DROP_AFTER => client.ping(),
                _ => break,
            },
        }
    }
    Ok(None)
}
