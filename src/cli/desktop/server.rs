//! The loop that owns the port and the database, and handles the host's requests one at a time.

use std::path::Path;
use std::sync::Arc;

use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::port::Port;
use crate::app::host::{Desktop, DesktopRequest};
use crate::app::{self, App, Error, Options};
use crate::cli::connections::Connections;
use crate::cli::database::UnusableDatabase;
use crate::cli::{listen::IncomingConnection, output::CommandResult, signals::stop_on_signal};
use crate::model::UploadId;
use crate::web::{self, NetworkConfig};

pub struct Server {
    app: Arc<App>,
    options: Options,
    desktop: Arc<Desktop>,
    requests: mpsc::Receiver<DesktopRequest>,
    port: Port,
    network: NetworkConfig,
    connections: Connections,
    /// Cancelled to close every connection that came over the network.
    guests: CancellationToken,
}

impl Server {
    pub fn new(
        app: Arc<App>,
        options: Options,
        port: Port,
        database: &Path,
    ) -> CommandResult<Self> {
        let (desktop, requests) = Desktop::new(database);
        let desktop = Arc::new(desktop);
        stop_on_signal(&desktop.stopping)?;
        let network = NetworkConfig {
            bound: port.address,
            public_url: None,
            trusted_proxies: Vec::new(),
            embedders: Vec::new(),
            has_chosen_key: false,
            desktop: Some(desktop.clone()),
        };
        Ok(Self {
            connections: Connections::new(web::router(app.clone(), network.clone())),
            guests: desktop.stopping.child_token(),
            app,
            options,
            desktop,
            requests,
            port,
            network,
        })
    }

    pub async fn run(mut self) -> CommandResult {
        let outcome = self.serve().await;
        drop((self.port, self.requests));
        self.desktop.stopping.cancel();
        self.app.maintenance.stopping.cancel();
        self.connections.finish().await;
        self.desktop.backups.forget();
        self.app.maintenance.close().await?;
        outcome
    }

    async fn serve(&mut self) -> CommandResult {
        loop {
            tokio::select! {
                caller = self.port.accept() => self.answer(caller),
                Some(request) = self.requests.recv() => match request {
                    DesktopRequest::OpenToNetwork(open, reply) => drop(reply.send(self.set_open(open)?)),
                    DesktopRequest::Restore(upload, reply) => drop(reply.send(self.restore(upload).await?)),
                },
                () = self.desktop.stopping.cancelled() => return Ok(()),
            }
        }
    }

    fn answer(&self, caller: IncomingConnection) {
        if self.port.is_open() && caller.is_another_device() {
            self.desktop.note_device();
        }
        let is_local = caller.address.is_loopback();
        let until = if is_local {
            &self.desktop.stopping
        } else {
            &self.guests
        };
        self.connections.serve(caller, until);
    }

    /// The inner result is for the host's page. The outer one ends the program.
    fn set_open(&mut self, open: bool) -> CommandResult<app::Result<()>> {
        let outcome = if open { self.port.open() } else { Ok(()) };
        if !open || outcome.is_err() {
            self.port.close()?;
            self.guests.cancel();
            self.guests = self.desktop.stopping.child_token();
        }
        self.desktop.note_open(self.port.is_open());
        Ok(outcome.map_err(|error| Error::Network(error.to_string())))
    }

    /// Every service is made anew, since each holds something of the old database.
    async fn restore(&mut self, upload: UploadId) -> CommandResult<app::Result<()>> {
        let old = &self.app.maintenance;
        let outcome = self.desktop.replace_database(upload, old).await;
        if old.stopping.is_cancelled() {
            let path = self.desktop.database.clone();
            let app = App::open(&path, self.options.clone()).await;
            self.app = Arc::new(app.map_err(|cause| UnusableDatabase { path, cause })?);
            let router = web::router(self.app.clone(), self.network.clone());
            self.connections.switch_to(router);
        }
        Ok(outcome)
    }
}
