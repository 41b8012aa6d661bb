//! `oncebitten desktop`: what a double click does.

mod browser;
mod notice;
mod port;
mod server;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use self::port::Port;
use self::server::Server;
use super::data_folder::desktop_database;
use super::database::{Database, UnusableDatabase};
use super::output::CommandResult;
use super::{health, listen};
use crate::app::host::OneTimeKeys;
use crate::app::{App, Options};
use crate::model::HostKey;
use crate::store::OpenError;
use crate::web::Route;

pub use self::notice::show_failure;

/// How long another copy is given to finish starting, or quitting.
const WAIT_FOR_OTHER_COPY: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct DesktopFlags {
    /// The SQLite file that holds everything [default: in your data folder]
    #[arg(long, env = "ONCEBITTEN_DATABASE", value_name = "FILE")]
    database: Option<PathBuf>,
    /// The loopback address and port to try first [default: the last one, or 127.0.0.1:3000]
    #[arg(long, env = "ONCEBITTEN_BIND", value_name = "ADDRESS:PORT", value_parser = listen::resolve)]
    bind: Option<SocketAddr>,
    /// Only print the host's sign-in link
    #[arg(long)]
    no_browser: bool,
    #[arg(long, env = "ONCEBITTEN_SEED", hide = true)]
    seed: Option<u64>,
}

enum Found {
    Free(Box<App>),
    RunningAt(SocketAddr),
}

impl DesktopFlags {
    pub async fn run(self) -> CommandResult {
        let outcome = self.serve().await;
        if let Err(error) = &outcome
            && !self.no_browser
        {
            show_failure(error.as_ref());
        }
        outcome
    }

    async fn serve(&self) -> CommandResult {
        if let Some(bind) = self.bind.filter(|bind| !bind.ip().is_loopback()) {
            let advice = "let pupils join from its page, or use `oncebitten serve`";
            return Err(
                format!("desktop starts on loopback, which {bind} is not: {advice}").into(),
            );
        }
        let database = match &self.database {
            Some(path) => std::path::absolute(path)?,
            None => usual_database()?,
        };
        let options = Options {
            seed: self.seed,
            most_megabytes: Some(Options::USUAL_MEGABYTES),
            ..Options::default()
        };
        let is_new = !database.exists();
        let app = match open_or_find(&database, &options).await? {
            Found::Free(app) => *app,
            Found::RunningAt(address) => {
                let server = Database { path: database }.server().await?;
                let (key, one_time) = (&server.host_key, OneTimeKeys::new(&server));
                self.announce(address, key, &one_time, "It was running already.");
                browser::wait_until_opened();
                return Ok(());
            }
        };
        let port = Port::find(self.bind, &database)?;
        let (address, app) = (port.address, Arc::new(app));
        let server = Server::new(Arc::clone(&app), options, port, &database)?;
        let more = format!(
            "Everything is stored in {}{}. Quit from its page, or press Ctrl+C.",
            if is_new { "a new database, " } else { "" },
            database.display()
        );
        self.announce(address, &app.keys.host_key(), &app.keys.one_time, &more);
        // A restore replaces the app, so no reference to the old one may be kept here.
        drop(app);
        server.run().await
    }

    fn announce(&self, address: SocketAddr, key: &HostKey, one_time: &OneTimeKeys, more: &str) {
        let link = format!("http://{address}{}", Route::Host.with("key", key.as_str()));
        // After a double click there is no terminal, so a failure to print is ignored.
        let _ = writeln!(
            io::stdout(),
            "Once Bitten is running. Sign in as host at {link}\n{more}"
        );
        let one_time = Route::Host.with("key", one_time.issue(key));
        let one_time = format!("http://{address}{one_time}");
        if !self.no_browser && browser::open(one_time.as_ref()).is_err() {
            notice::show_address(&one_time);
        }
    }
}

fn usual_database() -> CommandResult<PathBuf> {
    let path = desktop_database();
    let path = path.ok_or("this user has no home folder: name a file with --database")?;
    match std::fs::create_dir_all(path.with_file_name("")).map_err(OpenError::from) {
        Ok(()) => Ok(path),
        Err(cause) => Err(UnusableDatabase { path, cause }.into()),
    }
}

/// Opens the database, or finds the copy of the program that has it open.
async fn open_or_find(path: &Path, options: &Options) -> Result<Found, UnusableDatabase> {
    let start = std::time::Instant::now();
    loop {
        match App::open(path, options.clone()).await {
            Ok(app) => return Ok(Found::Free(Box::new(app))),
            Err(OpenError::InUse) if start.elapsed() < WAIT_FOR_OTHER_COPY => {}
            Err(cause) => {
                return Err(UnusableDatabase {
                    path: path.to_owned(),
                    cause,
                });
            }
        }
        if let Some(address) = port::last_used(path)
            && health::is_well(address).await
        {
            return Ok(Found::RunningAt(address));
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}
