//! The `--bind` flag, listening there, and accepting connections.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use futures_util::future::select_all;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::sleep;

#[derive(clap::Args)]
pub struct Bind {
    /// The address and port that the server listens on
    #[arg(
        long = "bind",
        env = "ONCEBITTEN_BIND",
        default_value = "127.0.0.1:3000",
        value_name = "ADDRESS:PORT",
        value_parser = resolve
    )]
    pub address: SocketAddr,
}

pub struct IncomingConnection {
    pub stream: TcpStream,
    pub address: IpAddr,
}

impl IncomingConnection {
    /// A connection from this computer comes from loopback, or from the address that it connected to.
    pub fn is_another_device(&self) -> bool {
        let dialled = self.stream.local_addr().map(|local| local.ip());
        !self.address.is_loopback() && dialled.is_ok_and(|dialled| dialled != self.address)
    }
}

/// Also accepts a name such as `localhost:3000`. IPv4 is preferred, since more programs support it.
pub fn resolve(text: &str) -> Result<SocketAddr, String> {
    let advice = |cause| format!("{cause}: write an address and a port, like localhost:3000");
    let found = text.trim().to_socket_addrs();
    let found = found.map_err(|error| advice(error.to_string()))?;
    let best = found.min_by_key(SocketAddr::is_ipv6);
    best.ok_or_else(|| advice("that name has no address".to_owned()))
}

/// Where this computer itself finds a server that is bound there.
pub fn seen_from_here(mut bound: SocketAddr) -> SocketAddr {
    if bound.ip().is_unspecified() {
        bound.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    bound
}

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    reserve(address)?.listen(4096)
}

/// Binds a socket to the address, without listening yet.
pub fn reserve(address: SocketAddr) -> io::Result<TcpSocket> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()?
    } else {
        TcpSocket::new_v6()?
    };
    // On Windows the same option would let two servers share a port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    Ok(socket)
}

/// Accepts the next connection on any of these listeners, of which there must be at least one.
pub async fn accept(listeners: &[&TcpListener]) -> IncomingConnection {
    loop {
        let calls = listeners.iter().map(|listener| Box::pin(listener.accept()));
        match select_all(calls).await.0 {
            Ok((stream, peer)) => {
                let address = peer.ip();
                return IncomingConnection { stream, address };
            }
            // Most likely there are no file descriptors left, until some connection ends.
            Err(_) => sleep(Duration::from_millis(50)).await,
        }
    }
}
