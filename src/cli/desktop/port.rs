//! Finding a free port, keeping it for next time, and opening it to the network.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::{fs, io};

use tokio::net::TcpListener;

use crate::app::host::Desktop;
use crate::cli::listen::{self, IncomingConnection};

/// At least one of the listeners is always there.
pub struct Port {
    pub address: SocketAddr,
    loopback: Option<TcpListener>,
    network: Option<TcpListener>,
}

impl Port {
    /// Tries the wanted address, the last one, the usual ones, and then any. Pupils' bookmarks
    /// name the port, so it is kept beside the database.
    pub fn find(wanted: Option<SocketAddr>, database: &Path) -> io::Result<Self> {
        let ip = wanted.map_or(Ipv4Addr::LOCALHOST.into(), |wanted| wanted.ip());
        let last = last_used(database).map(|last| last.port());
        let ports = wanted.map(|wanted| wanted.port()).into_iter().chain(last);
        let mut refusal = io::ErrorKind::AddrInUse.into();
        for port in ports.chain(Desktop::USUAL_PORTS).chain([0]) {
            match take(SocketAddr::new(ip, port)) {
                Ok(listener) => {
                    let address = listener.local_addr()?;
                    fs::write(note(database), address.to_string())?;
                    return Ok(Self {
                        address,
                        loopback: Some(listener),
                        network: None,
                    });
                }
                Err(error) => refusal = error,
            }
        }
        Err(io::Error::other(format!(
            "cannot listen on {ip}: {refusal}"
        )))
    }

    pub async fn accept(&self) -> IncomingConnection {
        listen::accept(&Vec::from_iter(self.loopback.iter().chain(&self.network))).await
    }

    pub fn is_open(&self) -> bool {
        self.network.is_some()
    }

    /// If this fails, [`close`](Self::close) must follow.
    pub fn open(&mut self) -> io::Result<()> {
        if self.is_open() {
            return Ok(());
        }
        let everywhere = everywhere(self.address);
        // Windows and macOS let the two listeners overlap. On Linux one must replace the other.
        self.network = Some(listen::bind(everywhere).or_else(|_| {
            self.loopback = None;
            listen::bind(everywhere)
        })?);
        Ok(())
    }

    pub fn close(&mut self) -> io::Result<()> {
        self.network = None;
        if self.loopback.is_none() {
            self.loopback = Some(listen::bind(self.address)?);
        }
        Ok(())
    }
}

/// Where the program with this database last listened, and may still.
pub fn last_used(database: &Path) -> Option<SocketAddr> {
    let address = fs::read_to_string(note(database)).ok()?.trim().parse().ok();
    address.filter(|address: &SocketAddr| address.ip().is_loopback())
}

fn note(database: &Path) -> PathBuf {
    database.with_added_extension("address")
}

/// Windows and macOS would let us bind loopback while another program listens on all interfaces. So
/// the wildcard address is bound first as a test, without listening on it.
fn take(address: SocketAddr) -> io::Result<TcpListener> {
    drop(listen::reserve(everywhere(address))?);
    listen::bind(address)
}

fn everywhere(address: SocketAddr) -> SocketAddr {
    (Ipv4Addr::UNSPECIFIED, address.port()).into()
}
