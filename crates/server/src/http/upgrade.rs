//! The WebSocket handshake.

use axum::{
    extract::Request,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use hyper_util::rt::TokioIo;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;

use crate::{denial::Denial, socket::Socket};

/// Answers a request for a WebSocket, and hands the socket to `then`.
pub fn accept<F: Future + Send>(
    mut request: Request,
    then: impl FnOnce(Box<Socket>) -> F + Send + 'static,
) -> Result<Response, Denial> {
    let headers = request.headers();
    let is = |name, value: &str| {
        headers.get(name).is_some_and(|sent| sent.as_bytes().eq_ignore_ascii_case(value.as_bytes()))
    };
    let key = headers.get(header::SEC_WEBSOCKET_KEY);
    let key = key.filter(|_| is(header::UPGRADE, "websocket") && is(header::SEC_WEBSOCKET_VERSION, "13"));
    let accept = derive_accept_key(key.ok_or(Denial::NotUpgraded)?.as_bytes());
    let upgraded = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        let socket = {
            let parts = upgraded.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
            Socket::new(parts.io.into_inner(), parts.read_buf.to_vec())
        };
        then(socket).await;
        Some(())
    });
    let headers = [
        (header::CONNECTION, "upgrade"),
        (header::UPGRADE, "websocket"),
        (header::SEC_WEBSOCKET_ACCEPT, &accept),
    ];
    Ok((StatusCode::SWITCHING_PROTOCOLS, headers).into_response())
}
