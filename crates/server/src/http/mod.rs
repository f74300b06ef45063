//! Listening, routing, and the headers that every answer carries.

mod api;
mod client;
mod site;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    extract::DefaultBodyLimit,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
    routing::{get, post},
};
pub use client::Client;
use hyper_util::rt::{TokioIo, TokioTimer};
use liars_table::protocol::{Code, Denied};
use tokio::net::{TcpListener, TcpSocket};
use tower_http::{compression::CompressionLayer, timeout::RequestBodyTimeoutLayer};
use tower_service::Service;

use crate::{App, StartError, limits};

/// How long a client may take to send a request's headers, or the next part of its body.
const READ_TIMEOUT: Duration = Duration::from_secs(15);

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";

pub fn listen(address: SocketAddr) -> Result<TcpListener, StartError> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let a second server take the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(4096)
    };
    bind().map_err(|error| StartError::Listen(address, error))
}

pub async fn serve(mut listener: TcpListener, app: Arc<App>) {
    let router = router(app.clone());
    loop {
        let (stream, address) = axum::serve::Listener::accept(&mut listener).await;
        let Some(peer) = client::Peer::admit(&app, address.ip()).filter(|_| stream.set_nodelay(true).is_ok())
        else {
            continue;
        };
        let router = router.clone();
        let service = hyper::service::service_fn(move |mut request| {
            request.extensions_mut().insert(peer.clone());
            router.clone().call(request)
        });
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(READ_TIMEOUT).max_buf_size(32 << 10);
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    }
}

fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/healthz", get(api::health))
        .route("/api/games", get(api::games))
        .route("/api/rules", get(api::rules))
        .route("/api/odds", get(api::odds))
        .route("/api/review", post(api::review_text))
        .route("/api/tables", post(api::create))
        .route("/api/tables/{code}/invite", get(api::invite))
        .route("/api/tables/{code}/qr.svg", get(api::qr))
        .route("/api/tables/{code}/record", get(api::record))
        .route("/api/tables/{code}/review", get(api::review))
        .fallback(get(site::file))
        .layer((CompressionLayer::new(), RequestBodyTimeoutLayer::new(READ_TIMEOUT)))
        .layer((DefaultBodyLimit::max(limits::MAX_MESSAGE_BYTES), axum::middleware::map_response(protect)))
        .route("/api/tables/{code}/ws", get(api::socket))
        .with_state(app)
}

async fn protect(mut response: Response) -> Response {
    let headers = response.headers_mut();
    // Policies govern only documents, and on every script and sheet they would be a tenth of the first load.
    let kind = headers.get(header::CONTENT_TYPE).map_or(&[][..], HeaderValue::as_bytes);
    if !kind.starts_with(b"text/javascript") && !kind.starts_with(b"text/css") {
        headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
        headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    }
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// A refusal as an HTTP answer.
pub struct Refused(Denied);

impl<E: Into<Denied>> From<E> for Refused {
    fn from(error: E) -> Refused {
        Refused(error.into())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            Code::Malformed | Code::Refused | Code::Stale => StatusCode::BAD_REQUEST,
            Code::Locked | Code::Removed | Code::Replaced | Code::Forbidden => StatusCode::FORBIDDEN,
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::Busy => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Json(self.0)).into_response()
    }
}
