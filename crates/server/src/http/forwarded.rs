//! What a request says of its maker: their address behind any proxy, and the site that they think they are on.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::FromRequestParts,
    http::{HeaderMap, header, request::Parts},
};
use liars_table::protocol::Invite;

use super::refusal::Refusal;
use crate::{
    app::App,
    client::{Client, FORWARDED_FOR, Peer, RELAY_HEADER},
    code::TableCode,
    denial::Denial,
    limits::Address,
    origin::Origin,
};

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Client, Refusal> {
        let headers = &parts.headers;
        if headers.contains_key(header::ORIGIN) && !is_our_origin(app, headers) {
            return Err(Denial::OtherSite.into());
        }
        let peer = parts.extensions.get::<Arc<Peer>>().expect("the listener adds the peer").clone();
        let vouched = headers.get(RELAY_HEADER).is_some_and(|pass| app.store.is_relay_pass(pass.as_bytes()));
        let believed = vouched || peer.permit.is_none();
        let forwarded = forwarded_address(app, headers).filter(|_| believed);
        let counted_here = forwarded.filter(|_| !vouched);
        Ok(Client {
            address: forwarded.unwrap_or(peer.address),
            relayed: headers.contains_key(RELAY_HEADER),
            vouched,
            _permit: counted_here.map(|address| app.limits.connect(address)).transpose()?,
            _peer: peer,
        })
    }
}

/// Each proxy appends the address that it saw, and only the part that our own proxies wrote is true.
fn forwarded_address(app: &App, headers: &HeaderMap) -> Option<Address> {
    let lines = headers.get_all(FORWARDED_FOR).iter().rev();
    let hops = lines.flat_map(|hops| hops.to_str().unwrap_or("").rsplit(',')).map_while(read_hop);
    hops.reduce(|nearer, farther| if app.config.may_be_proxy(nearer) { farther } else { nearer })
        .map(Address::new)
}

/// Some load balancers add the port.
fn read_hop(hop: &str) -> Option<IpAddr> {
    hop.trim().parse().or_else(|_| hop.trim().parse().map(|address: SocketAddr| address.ip())).ok()
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()?.split(',').next().map(str::trim)
}

/// The host that the client asked for.
fn host(headers: &HeaderMap) -> Option<&str> {
    text(headers, "x-forwarded-host").or_else(|| text(headers, "host"))
}

fn is_our_origin(app: &App, headers: &HeaderMap) -> bool {
    let origin = text(headers, "origin").and_then(|origin| origin.parse::<Origin>().ok());
    origin.is_some_and(|origin| {
        app.config.public_url.as_ref() == Some(&origin)
            || host(headers).is_some_and(|host| origin.has_host(host))
    })
}

/// The link to a table that is likeliest to work for the asker's friends.
pub fn invite(app: &App, headers: &HeaderMap, code: TableCode) -> Result<Invite, Denial> {
    let invite =
        |site: String, local_only| Invite { link: format!("{site}/t/{}", code.as_str()), local_only };
    if let Some(url) = &app.config.public_url {
        return Ok(invite(url.to_string(), false));
    }
    let secure = text(headers, "x-forwarded-proto").is_some_and(|sent| sent.eq_ignore_ascii_case("https"));
    let scheme = if secure { "https" } else { "http" };
    let host = host(headers).filter(|host| !host.is_empty()).unwrap_or("localhost");
    let site: Origin = format!("{scheme}://{host}").parse().map_err(|_| Denial::BadHost)?;
    Ok(match app.lan {
        Some(lan) if site.is_local() => invite(format!("http://{lan}"), false),
        _ => invite(site.to_string(), site.is_local()),
    })
}
