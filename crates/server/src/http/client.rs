//! Who is asking: their address behind any proxy, and the site that they think they are on.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, header, request::Parts, uri::Authority},
};
use liars_table::protocol::{Code, Denied, Invite};
use tokio::sync::OwnedSemaphorePermit;

use super::Refused;
use crate::{App, code::TableCode, hall::PASS_HEADER, limits::Counted};

/// The other end of a TCP connection, which counts against the limits for as long as this lives.
pub struct Peer {
    ip: IpAddr,
    /// `None` for what may be a proxy, whose clients are counted instead.
    counted: Option<Counted>,
    _slot: OwnedSemaphorePermit,
}

impl Peer {
    pub fn admit(app: &App, ip: IpAddr) -> Option<Arc<Peer>> {
        let ip = ip.to_canonical();
        let counted = if may_be_proxy(app, ip) { None } else { Some(app.limits.connect(ip).ok()?) };
        Some(Arc::new(Peer { ip, counted, _slot: app.limits.slot()? }))
    }
}

fn may_be_proxy(app: &App, ip: IpAddr) -> bool {
    let private = match ip {
        IpAddr::V4(ip) => ip.is_private(),
        IpAddr::V6(ip) => ip.is_unique_local(),
    };
    ip.is_loopback()
        || (private && app.config.private_proxies)
        || app.config.proxies.iter().any(|net| net.contains(&ip))
}

/// The maker of a request that no other site's page has forged.
pub struct Client {
    pub ip: IpAddr,
    /// Whether it says that another node is asking on a client's behalf. If so, it is never relayed again.
    pub relayed: bool,
    /// Whether it proved that, so that the other node has applied the limits.
    pub vouched: bool,
    _counted: Option<Counted>,
    _peer: Arc<Peer>,
}

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Client, Refused> {
        let headers = &parts.headers;
        if headers.contains_key(header::ORIGIN) && !is_our_origin(app, headers) {
            let message = "This request came from another site. Behind a proxy, pass on the Host header or set --public-url.";
            return Err(Denied::new(Code::Forbidden, message).into());
        }
        let peer = parts.extensions.get::<Arc<Peer>>().expect("the listener adds the peer").clone();
        // Each proxy appends the address that it saw, and only the part that our own proxies wrote is true.
        let hops = headers
            .get_all("x-forwarded-for")
            .iter()
            .rev()
            .flat_map(|hops| hops.to_str().unwrap_or("").rsplit(','));
        let mut forwarded = None;
        for hop in hops.map_while(read_hop).filter(|_| peer.counted.is_none()) {
            if forwarded.is_none_or(|ip| may_be_proxy(app, ip)) {
                forwarded = Some(hop);
            }
        }
        Ok(Client {
            ip: forwarded.unwrap_or(peer.ip),
            relayed: headers.contains_key(PASS_HEADER),
            vouched: headers.get(PASS_HEADER).is_some_and(|pass| app.store.is_relay_pass(pass.as_bytes())),
            _counted: forwarded.map(|ip| app.limits.connect(ip)).transpose()?,
            _peer: peer,
        })
    }
}

/// Some load balancers add the port.
fn read_hop(hop: &str) -> Option<IpAddr> {
    hop.trim().parse().or_else(|_| hop.trim().parse().map(|address: SocketAddr| address.ip())).ok()
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()?.split(',').next().map(str::trim)
}

/// The host that the client asked for.
fn host(headers: &HeaderMap) -> Option<Authority> {
    text(headers, "x-forwarded-host").or_else(|| text(headers, "host"))?.parse().ok()
}

fn is_our_origin(app: &App, headers: &HeaderMap) -> bool {
    let origin = text(headers, "origin").unwrap_or("");
    let theirs = origin.split_once("://").and_then(|(_, authority)| authority.parse::<Authority>().ok());
    // Proxies often pass on the host without its port.
    let same = |(ours, theirs): (Authority, Authority)| ours == theirs || ours == theirs.host();
    app.config.public_url.as_ref().is_some_and(|url| url.eq_ignore_ascii_case(origin))
        || host(headers).zip(theirs).is_some_and(same)
}

/// The link to a table that is likeliest to work for the asker's friends.
pub fn invite(app: &App, headers: &HeaderMap, code: TableCode) -> Invite {
    let host = host(headers).unwrap_or_else(|| Authority::from_static("localhost"));
    let name = host.host().trim_matches(['[', ']']);
    let local =
        name == "localhost" || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback() || ip.is_unspecified());
    let scheme = if text(headers, "x-forwarded-proto") == Some("https") { "https" } else { "http" };
    let (site, local_only) = match (&app.config.public_url, app.lan) {
        (Some(url), _) => (url.clone(), false),
        (None, Some(lan)) if local => (format!("http://{lan}"), false),
        _ => (format!("{scheme}://{host}"), local),
    };
    Invite { link: format!("{site}/t/{}", code.as_str()), local_only }
}
