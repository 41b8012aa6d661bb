//! What proxies say about a request, and whom to believe.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::{HeaderMap, HeaderName};
use ipnet::IpNet;

use super::headers::header_text;

const FORWARDED_FOR: HeaderName = HeaderName::from_static("x-forwarded-for");
const FORWARDED_PROTO: HeaderName = HeaderName::from_static("x-forwarded-proto");

/// An address or a network whose `X-Forwarded-For` is believed.
#[derive(Clone, Copy, Debug)]
pub struct TrustedProxy(IpNet);

impl TrustedProxy {
    pub(super) fn contains(self, address: IpAddr) -> bool {
        self.0.contains(&address)
    }
}

impl FromStr for TrustedProxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        let network = (text.trim().parse().ok()).or_else(|| address(text).map(IpNet::from));
        network
            .map(Self)
            .ok_or("write an address or a network, like 10.0.0.5 or 10.0.0.0/24")
    }
}

/// The addresses in `X-Forwarded-For`, the nearest first, up to the first that cannot be read.
pub fn forwarded_for(headers: &HeaderMap) -> impl Iterator<Item = IpAddr> {
    let lines = headers.get_all(FORWARDED_FOR).into_iter().rev();
    let entries = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    entries.map_while(|entry| address(str::from_utf8(entry).ok()?))
}

/// The scheme by which the browser reached the first proxy, if that says.
pub fn forwarded_scheme(headers: &HeaderMap) -> Option<&str> {
    let first = header_text(headers, &FORWARDED_PROTO).split(',').next()?;
    Some(first.trim()).filter(|scheme| !scheme.is_empty())
}

/// A default nginx adds none of these headers.
pub fn names_a_proxy(headers: &HeaderMap) -> bool {
    headers.keys().map(HeaderName::as_str).any(|name| {
        matches!(name, "forwarded" | "via" | "x-real-ip") || name.starts_with("x-forwarded-")
    })
}

/// Some proxies add the port.
fn address(text: &str) -> Option<IpAddr> {
    let text = text.trim();
    let with_port = text.parse().map(|it: SocketAddr| it.ip());
    let address = with_port.or_else(|_| text.trim_matches(['[', ']']).parse());
    address.ok().map(|it: IpAddr| it.to_canonical())
}
