//! Starting Firefox and WebKit. Both take WebDriver's commands, each over its own transport.

mod firefox;
mod webkit;
mod window;

use std::{env, path::Path, path::PathBuf, process::Stdio};

use serde_json::Value;
use tokio::process::Command;

pub use firefox::Firefox;
pub use webkit::WebKit;
pub use window::Window;

pub enum Operation<'a> {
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

    /// The answer's value, or the browser's error.
    async fn send(&mut self, operation: Operation<'_>, parameters: Value) -> Result<Value, Value>;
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
