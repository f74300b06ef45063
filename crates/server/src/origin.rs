//! A site's scheme, host and port, spelled as browsers spell them.

use std::{fmt, str::FromStr};

use axum::http::Uri;

/// The longest name that the DNS allows.
const MAX_HOST_BYTES: usize = 253;

/// Where a site is, such as `https://liars.example.org`. Letter case, a default port and a trailing slash
/// make no difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    scheme: &'static str,
    host: String,
    port: u16,
}

/// Text that is not an [`Origin`].
#[derive(Debug, thiserror::Error)]
#[error("give http or https and an ASCII host with no path, such as https://liars.example.org")]
pub struct OriginError;

impl Origin {
    /// Whether a `Host` header names this site. Proxies often pass one on without its port.
    pub(crate) fn has_host(&self, header: &str) -> bool {
        header.eq_ignore_ascii_case(&self.host)
            || format!("{}://{header}", self.scheme).parse().is_ok_and(|other: Origin| other == *self)
    }

    /// Whether it leads only to the machine that it is opened on.
    pub(crate) fn is_local(&self) -> bool {
        let ip = self.host.trim_matches(['[', ']']).parse::<std::net::IpAddr>();
        self.host == "localhost" || ip.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
    }
}

fn default_port(scheme: &str) -> u16 {
    if scheme == "https" { 443 } else { 80 }
}

impl FromStr for Origin {
    type Err = OriginError;

    fn from_str(text: &str) -> Result<Origin, OriginError> {
        let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
        let (scheme, authority) = text.split_once("://").ok_or(OriginError)?;
        let scheme = ["http", "https"].into_iter().find(|known| *known == scheme).ok_or(OriginError)?;
        let uri: Uri = text.parse().map_err(|_| OriginError)?;
        let host = uri.host().filter(|host| (1..=MAX_HOST_BYTES).contains(&host.len())).ok_or(OriginError)?;
        let port = match authority.strip_prefix(host).ok_or(OriginError)? {
            "" | ":" => default_port(scheme),
            rest => rest.strip_prefix(':').and_then(|port| port.parse().ok()).ok_or(OriginError)?,
        };
        Ok(Origin { scheme, host: host.into(), port })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}://{}", self.scheme, self.host)?;
        if self.port != default_port(self.scheme) {
            write!(f, ":{}", self.port)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_site_has_one_spelling() {
        for (text, spelled) in [
            ("https://site:443", "https://site"),
            ("HTTP://Site.Example:80/", "http://site.example"),
            ("https://site:80", "https://site:80"),
            ("http://site:0443", "http://site:443"),
            ("https://[::1]:443/", "https://[::1]"),
        ] {
            assert_eq!(text.parse::<Origin>().unwrap().to_string(), spelled);
        }
    }

    #[test]
    fn anything_more_or_less_than_a_site_is_refused() {
        let long = format!("https://{}", "a".repeat(254));
        let others = ["site", "null", "ftp://site", "https://", "https://site/a", "https://site?a", &long];
        for text in others.into_iter().chain(["https://a@site", "https://site:65536", "https://site#a"]) {
            assert!(text.parse::<Origin>().is_err(), "{text}");
        }
    }
}
