//! Where the server listens, and the names that it answers to.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;

use crate::Error;

/// "LUDO" on a telephone's keys.
pub const USUAL_PORT: u16 = 5836;

/// How to serve.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The name or address to listen on, if not 127.0.0.1.
    pub host: Option<String>,
    /// The port; with 0, any that is free.
    pub port: u16,
    /// Whether to listen on every network.
    pub lan: bool,
    /// The address that visitors use, where a proxy or a router stands in front.
    pub public_url: Option<PublicUrl>,
    /// Whether to replace the owner's key.
    pub new_owner_link: bool,
    /// How much each visitor may store.
    pub quota: ludoteca_service::Quota,
    /// The bots of the owner's that visitors can play.
    pub custom_bots: ludoteca_service::CustomBots,
}

impl Options {
    pub(crate) fn host(&self) -> &str {
        let usual = if self.lan { "0.0.0.0" } else { "127.0.0.1" };
        self.host.as_deref().map_or(usual, |host| host.trim_matches(['[', ']']))
    }
}

/// A scheme and a host, as a browser names them in `Origin`.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    origin: String,
    host: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, Self::Err> {
        let read = |uri: Uri| {
            let (scheme, host) = (uri.scheme_str()?, uri.host()?.to_owned());
            let usual =
                [("http", 80), ("https", 443)].into_iter().find(|known| known.0 == scheme)?;
            let port = uri.port_u16().filter(|&port| port != usual.1);
            let port = port.map_or(String::new(), |port| format!(":{port}"));
            let is_bare = uri.path() == "/" && uri.query().is_none();
            is_bare.then(|| PublicUrl { origin: format!("{scheme}://{host}{port}"), host })
        };
        let uri = text.trim().to_lowercase().parse().ok();
        uri.and_then(read)
            .ok_or("write a scheme and a host with no path, as in https://games.example")
    }
}

pub struct Addresses {
    /// For a browser on this machine.
    pub own: String,
    /// For other devices, if they can reach the server.
    pub shared: Option<String>,
    /// The name that it was told to listen on.
    host: String,
    public: Option<PublicUrl>,
}

/// This machine's address on the network that a phone is likeliest to share: a home's, and not a
/// container's or a tunnel's.
fn lan_address() -> Result<Option<IpAddr>, Error> {
    let interfaces = if_addrs::get_if_addrs()?.into_iter();
    let usable = interfaces.filter(|found| found.is_oper_up() && !found.is_loopback());
    let addresses = usable.map(|found| found.ip()).filter_map(|ip| match ip {
        IpAddr::V4(ip) => Some(ip),
        IpAddr::V6(_) => None,
    });
    let rank = |ip: &Ipv4Addr| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] != 10);
    Ok(addresses.min_by_key(rank).map(IpAddr::V4))
}

impl Addresses {
    pub fn new(options: &Options, bound: SocketAddr) -> Result<Addresses, Error> {
        let url = |ip: IpAddr| format!("http://{}", SocketAddr::new(ip, bound.port()));
        let (own, shared) = match bound.ip() {
            ip if ip.is_unspecified() => (Ipv4Addr::LOCALHOST.into(), lan_address()?),
            ip => (ip, Some(ip).filter(|ip| !ip.is_loopback())),
        };
        let public = options.public_url.clone();
        let shared = public.as_ref().map(|url| url.origin.clone()).or(shared.map(url));
        if options.lan && shared.is_none() {
            return Err(Error::NoNetwork);
        }
        Ok(Addresses { own: url(own), shared, host: options.host().to_lowercase(), public })
    }

    /// Whether a connection from `peer` comes through the proxy, which then names the visitor.
    pub fn is_proxy(&self, peer: IpAddr) -> bool {
        self.public.is_some() && peer.to_canonical().is_loopback()
    }

    /// Whether a request that arrived at the address `local` may name this `Host`. Any other name
    /// could be a stranger's, made to point here so that their page can read ours.
    pub fn answers_to(&self, host: &str, local: IpAddr) -> bool {
        let Ok(authority) = host.to_lowercase().parse::<Authority>() else { return false };
        let name = authority.host();
        let is_own = |ip: IpAddr| ip.is_loopback() || ip == local.to_canonical();
        ["localhost", &self.host].contains(&name)
            || self.public.as_ref().is_some_and(|url| url.host == name)
            || name.trim_matches(['[', ']']).parse().is_ok_and(is_own)
    }

    /// Whether a page from `origin` is one of ours, given the request's `Host`.
    pub fn is_own_origin(&self, origin: &str, host: &str) -> bool {
        origin.strip_prefix("http://").is_some_and(|from| from.eq_ignore_ascii_case(host))
            || self.public.as_ref().is_some_and(|url| url.origin == origin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_becomes_the_origin_that_a_browser_sends() {
        let origin = |text: &str| text.parse::<PublicUrl>().map(|url| url.origin).ok();
        assert_eq!(origin("HTTPS://Games.example:443/").unwrap(), "https://games.example");
        assert_eq!(origin("http://games.example:8080").unwrap(), "http://games.example:8080");
        for text in ["games.example", "https://games.example/play", "ftp://games.example", ""] {
            assert_eq!(origin(text), None, "{text}");
        }
    }

    #[test]
    fn it_answers_to_the_address_that_was_dialled_and_to_no_other_name() {
        let addresses = Addresses::new(&Options::default(), ([127, 0, 0, 1], 80).into()).unwrap();
        let answers = |host| addresses.answers_to(host, [192, 0, 2, 7].into());
        assert!(["192.0.2.7:80", "LocalHost", "[::1]:9", "127.0.0.1"].into_iter().all(answers));
        assert!(
            !["192.0.2.8", "localhost.example", "127.0.0.1.example", ""].into_iter().any(answers)
        );
    }
}
