//! Accepts connections, and closes those that take too long to send a request or to read its answer.

use std::{
    convert::Infallible,
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use axum::Router;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    sync::watch,
    time::{Instant, timeout_at},
};
use tower_service::Service;

use crate::{app::App, client::Peer, limits::Address};

/// How long a client may take to send a request's headers, and again for its whole body.
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(15);
/// How long a client may take to read a whole answer.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(20);

pub fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let a second server take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

pub async fn accept_all(mut listener: TcpListener, app: &App, router: Router) {
    loop {
        let (stream, address) = axum::serve::Listener::accept(&mut listener).await;
        if let Some(peer) = admit(app, address.ip()).filter(|_| stream.set_nodelay(true).is_ok()) {
            tokio::spawn(serve(stream, Arc::new(peer), router.clone()));
        }
    }
}

fn admit(app: &App, ip: IpAddr) -> Option<Peer> {
    let address = Address::new(ip);
    let permit = if app.config.may_be_proxy(ip) { None } else { Some(app.limits.connect(address).ok()?) };
    Some(Peer { address, permit, _slot: app.limits.slot()? })
}

async fn serve(stream: TcpStream, peer: Arc<Peer>, router: Router) {
    let (set_deadline, deadline) = watch::channel(None);
    let service = hyper::service::service_fn(move |mut request| {
        request.extensions_mut().insert(peer.clone());
        let answering = router.clone().call(request);
        let set_deadline = set_deadline.clone();
        // This is first polled once the last answer has been written, so pipelining buys no time.
        async move {
            set_deadline.send_replace(None);
            let response = answering.await?;
            set_deadline.send_replace(Some(Instant::now() + ANSWER_TIMEOUT));
            Ok::<_, Infallible>(response)
        }
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIMEOUT).max_buf_size(32 << 10);
    tokio::select! {
        _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades() => {}
        () = expiry(deadline) => {}
    }
}

/// Returns when a deadline passes without having been moved.
async fn expiry(mut deadline: watch::Receiver<Option<Instant>>) {
    loop {
        let due = *deadline.borrow_and_update();
        let moved = match due {
            Some(due) => timeout_at(due, deadline.changed()).await,
            None => Ok(deadline.changed().await),
        };
        if !matches!(moved, Ok(Ok(()))) {
            return;
        }
    }
}
