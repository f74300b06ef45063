//! Carries a client's messages to the node that owns its table, and back.

use std::{
    error::Error,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::{Message, WebSocket};
use futures_util::{SinkExt, StreamExt};
use liars_table::protocol::{Code, Denied, Request};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::{self, client::IntoClientRequest, protocol::WebSocketConfig};

use super::{
    Arrival,
    guests::{DROP_AFTER, json, read_error, turn_away},
};
use crate::{App, code::TableCode, store::Node};

/// Marks a connection as another node's, so that it is neither limited as one address nor relayed again.
pub const PASS_HEADER: &str = "x-liars-relay";

/// How long either side may take to accept a connection or a message.
const PATIENCE: Duration = Duration::from_secs(3);

/// Relays until either side closes or the owner's lease lapses. The client then reconnects, and whichever
/// node it reaches takes the table over.
pub async fn relay(
    app: Arc<App>,
    code: TableCode,
    owner: Node,
    Arrival { mut socket, client, token, .. }: Arrival,
) {
    app.limits.found(client.ip, code);
    let moving = Denied::new(Code::Unavailable, "This table is moving to another server. Reconnecting.");
    let why = tokio::select! {
        ended = carry(&mut socket, code, &owner, token), if !client.relayed => ended.unwrap_or(Some(moving)),
        () = app.store.lapse_of(&owner), if !client.relayed => Some(moving),
        else => Some(moving),
    };
    if let Some(denied) = why {
        turn_away(socket, client, denied);
    }
}

/// Gives what the client should be told as it is closed, if anything.
async fn carry(
    client: &mut WebSocket,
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
    owner.send(json(&Request::Hello { token: Some(token) }).into()).await?;
    let mut heard = Instant::now();
    loop {
        tokio::select! {
            frame = client.next() => match frame.inspect(|_| heard = Instant::now()) {
                Some(Ok(Message::Text(text))) => timeout(PATIENCE, owner.send(text.as_str().into())).await??,
                Some(Ok(Message::Binary(bytes))) => timeout(PATIENCE, owner.send(bytes.into())).await??,
                Some(Ok(Message::Close(_))) | None => return Ok(None),
                Some(Ok(_)) => {}
                Some(Err(error)) => return Ok(read_error(error)),
            },
            frame = owner.next() => match frame.transpose()? {
                Some(tungstenite::Message::Text(text)) => timeout(PATIENCE, client.send(text.as_str().into())).await??,
                // The library answers the owner's pings, so it falls to the relay to notice a dead client.
                Some(tungstenite::Message::Ping(_)) if heard.elapsed() > DROP_AFTER => return Ok(None),
                Some(tungstenite::Message::Ping(_)) => {
                    timeout(PATIENCE, client.send(Message::Ping(Default::default()))).await??;
                }
                Some(tungstenite::Message::Close(_)) | None => return Ok(None),
                Some(_) => {}
            },
        }
    }
}
