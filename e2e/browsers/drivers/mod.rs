//! Starting Firefox and WebKit. Each takes WebDriver's commands, in an envelope of its own.

mod firefox;
mod webkit;
mod window;

use std::{env, path::Path, path::PathBuf, process::Stdio, time::Duration};

use serde_json::Value;
use tokio::process::Command;

pub use firefox::Firefox;
pub use webkit::WebKit;
pub use window::Window;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

pub enum Order<'a> {
    Open,
    Resize,
    Evaluate,
    Find,
    Click { element: &'a str },
    Type { element: &'a str },
    Screenshot,
}

pub trait Driver {
    const NAME: &str;

    /// The answer's value, or the browser's complaint.
    async fn send(&mut self, order: Order<'_>, parameters: Value) -> Result<Value, Value>;
}

/// The first of these programs that is on the `PATH`.
fn find(names: &[&str]) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| names.iter().map(move |name| folder.join(name)))
        .find(|path| path.is_file())
}

/// A program that keeps its files in `home`, knows nothing of the desktop, and ends with the test.
fn isolated(program: &Path, home: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .env_clear()
        .envs(env::var_os("PATH").map(|path| ("PATH", path)))
        .envs(["HOME", "TMPDIR", "XDG_RUNTIME_DIR"].map(|name| (name, home)))
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .kill_on_drop(true);
    command
}

/// Tries until there is something.
async fn eventually<T>(what: &str, mut attempt: impl AsyncFnMut() -> Option<T>) -> T {
    let attempts = async {
        loop {
            match attempt().await {
                Some(found) => return found,
                None => tokio::time::sleep(Duration::from_millis(50)).await,
            }
        }
    };
    let outcome = tokio::time::timeout(PATIENCE, attempts).await;
    outcome.unwrap_or_else(|_| panic!("waited in vain: {what}"))
}
