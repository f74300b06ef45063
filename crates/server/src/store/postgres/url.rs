//! Reads a `postgres://` URL: the parameters that the driver does not know here, and the rest by the driver.

use percent_encoding::percent_decode_str;
use tokio_postgres::{Config, config::Host};

use super::{
    StoreError, failed,
    tls::{Mode, Tls},
    unusable,
};

pub fn parse(url: &str) -> Result<(Config, Tls), StoreError> {
    // A password may hold a question mark.
    let hosts = url.find('@').unwrap_or(0);
    let query = url[hosts..].find('?').map_or(url.len(), |at| hosts + at);
    let (address, query) = url.split_at(query);

    let mut tls = Tls::default();
    let mut for_driver = Vec::new();
    for parameter in query.trim_start_matches('?').split('&').filter(|parameter| !parameter.is_empty()) {
        let (key, value) = parameter.split_once('=').unwrap_or((parameter, ""));
        let value = percent_decode_str(value).decode_utf8_lossy();
        match (key, &*value) {
            ("sslmode", mode) => tls.mode = Some(mode.parse()?),
            ("ssl", "true") => tls.mode = tls.mode.or(Some(Mode::Require)),
            ("sslrootcert", file) => tls.roots = Some(file.into()),
            ("sslcert", file) => tls.client_certificate = Some(file.into()),
            ("sslkey", file) => tls.client_key = Some(file.into()),
            ("target_session_attrs", "read-only" | "standby") => {
                return Err(unusable(format!("Liars must write, so it cannot use {key}={value}")));
            }
            // Liars does what these ask in any case.
            ("target_session_attrs", "any" | "read-write" | "primary" | "prefer-standby")
            | ("gssencmode", "disable" | "prefer")
            | ("sslcompression", "0")
            | ("sslsni", "1")
            | ("schema", "public")
            | ("client_encoding", _) => {}
            // Hosted databases add these for other drivers.
            ("pgbouncer" | "connection_limit" | "pool_timeout" | "supa" | "uselibpqcompat", _) => {}
            _ => for_driver.push(parameter),
        }
    }

    let config: Config = format!("{address}?{}", for_driver.join("&")).parse().map_err(failed)?;
    let is_tcp = |host: &Host| matches!(host, Host::Tcp(_));
    if config.get_hostaddrs().is_empty() && !config.get_hosts().iter().any(is_tcp) {
        // PostgreSQL has no TLS on Unix sockets.
        tls.mode = Some(Mode::Disable);
    }
    Ok((config, tls))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_urls_of_hosted_databases_are_read() {
        for (query, mode) in [
            ("", Mode::Prefer),
            ("?sslmode=require&channel_binding=require&options=endpoint%3Dquiet-lake", Mode::Require),
            ("?pgbouncer=true&connection_limit=1&supa=base-pooler.x&sslmode=require", Mode::Require),
            ("?sslrootcert=system&sslnegotiation=direct", Mode::VerifyFull),
            ("?ssl=true&gssencmode=disable&target_session_attrs=primary", Mode::Require),
            ("?sslmode=verify-ca&ssl=true&schema=public", Mode::VerifyCa),
        ] {
            let (config, tls) =
                parse(&format!("postgres://ann:wh?y%40@db.example:6543/liars{query}")).unwrap();
            assert_eq!(tls.mode(), mode, "{query}");
            assert_eq!(config.get_password(), Some(&b"wh?y@"[..]));
            assert_eq!(config.get_dbname(), Some("liars"));
            assert_eq!(config.get_options().is_some(), query.contains("options"));
        }
    }

    #[test]
    fn a_unix_socket_needs_no_tls() {
        let (_, tls) = parse("postgres:///liars?host=/run/postgresql&sslmode=verify-full").unwrap();
        assert_eq!(tls.mode() == Mode::Disable, cfg!(unix));
    }

    #[test]
    fn what_cannot_be_honoured_is_refused_without_the_password() {
        for (parameter, cause) in [
            ("sslmdoe=require", "sslmdoe"),
            ("sslmode=verify", "verify-full"),
            ("gssencmode=require", "gssencmode"),
            ("sslcrl=revoked.pem", "sslcrl"),
            ("target_session_attrs=standby", "must write"),
        ] {
            let refusal = parse(&format!("postgres://ann:secret@db.example/liars?{parameter}")).unwrap_err();
            let refusal = refusal.to_string();
            assert!(refusal.contains(cause) && !refusal.contains("secret"), "{refusal}");
        }
    }
}
