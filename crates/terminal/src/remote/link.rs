use std::{fmt, str::FromStr};

use tungstenite::http::Uri;

use crate::Error;

/// The address of a table on a server: `https://example.com/t/CODE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    secure: bool,
    host: String,
    port: Option<u16>,
    /// The path that the site is served under, without a slash at its end.
    base: String,
    code: String,
}

impl Link {
    fn site(&self) -> String {
        let port = self.port.map(|port| format!(":{port}")).unwrap_or_default();
        format!("{}://{}{port}{}", if self.secure { "s" } else { "" }, self.host, self.base)
    }

    pub(super) fn socket(&self) -> String {
        format!("ws{}/api/tables/{}/ws", self.site(), self.code)
    }

    /// Where the last game's record can be downloaded.
    pub(super) fn record(&self) -> String {
        format!("http{}/api/tables/{}/record", self.site(), self.code)
    }

    /// The page that reviews the last game.
    pub(super) fn review(&self) -> String {
        format!("http{}/review?table={}", self.site(), self.code)
    }

    /// The host and port to connect to.
    pub(super) fn address(&self) -> String {
        format!("{}:{}", self.host, self.port.unwrap_or(if self.secure { 443 } else { 80 }))
    }
}

/// Without a scheme, an address that has a port is taken for `http`, and any other for `https`.
impl FromStr for Link {
    type Err = Error;

    fn from_str(text: &str) -> Result<Link, Error> {
        let read = || {
            let text = text.trim().trim_matches(['<', '>', '"', '.']);
            let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
            let uri: Uri = format!("http://{rest}").parse().ok()?;
            let secure = match &*scheme.to_lowercase() {
                "" => uri.port().is_none(),
                "http" => false,
                "https" => true,
                _ => return None,
            };
            let (base, code) = uri.path().trim_end_matches('/').rsplit_once("/t/")?;
            let host = uri.host()?.to_lowercase();
            let port = uri.port_u16();
            let link = Link { secure, host, port, base: base.into(), code: code.to_uppercase() };
            code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-').then_some(link)
        };
        read().ok_or_else(|| {
            let text: String = text.chars().take(80).collect();
            Error::new(format!(
                "{text:?} is not a table's link. Give the whole of it, such as https://example.com/t/CODE."
            ))
        })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "http{}/t/{}", self.site(), self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_read_as_people_paste_them() {
        for (typed, socket, address) in [
            ("https://Example.com/t/abcd", "wss://example.com/api/tables/ABCD/ws", "example.com:443"),
            (
                " <example.com/games/t/ABCD/?x=1#y>. ",
                "wss://example.com/games/api/tables/ABCD/ws",
                "example.com:443",
            ),
            ("localhost:8080/t/ABCD", "ws://localhost:8080/api/tables/ABCD/ws", "localhost:8080"),
            ("HTTP://[::1]/t/ABCD", "ws://[::1]/api/tables/ABCD/ws", "[::1]:80"),
        ] {
            let link: Link = typed.parse().unwrap();
            assert_eq!((&*link.socket(), &*link.address()), (socket, address));
            assert_eq!(link.to_string().parse::<Link>().unwrap(), link);
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for typed in [
            "",
            "ABCD",
            "https://example.com",
            "ftp://example.com/t/ABCD",
            "example.com/t/",
            "example.com/t/A/B",
        ] {
            assert!(typed.parse::<Link>().unwrap_err().to_string().contains("not a table's link"), "{typed}");
        }
    }
}
