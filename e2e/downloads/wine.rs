//! A new Windows, as Wine imitates it. Its user has a space and Cyrillic in her name.

use std::{
    env,
    ffi::OsStr,
    path::{Path, PathBuf},
    process::Stdio,
};

use tempfile::TempDir;
use tokio::process::Command;

use super::desktop::Desktop;
use crate::sandbox::succeed;

pub const USER: &str = "Мария Иванова";

pub struct Wine {
    prefix: TempDir,
    pub desktop: Desktop,
}

impl Wine {
    /// It runs until the sandbox ends.
    pub async fn boot() -> Self {
        let wine = Self {
            prefix: TempDir::new().unwrap(),
            desktop: Desktop::new(),
        };
        // Its services start now, so that they cannot inherit a later program's output.
        let mut server = wine.outside("wineserver");
        server.arg("--persistent");
        let mut boot = wine.run("wineboot");
        boot.arg("--init");
        for mut step in [server, boot] {
            step.stdout(Stdio::null()).stderr(Stdio::null());
            assert!(step.status().await.unwrap().success(), "{step:?}");
        }

        // Addresses and text files go to the desktop outside, where the test can see them.
        let opener = wine.desktop.opener();
        wine.set(
            r"HKCU\Software\Wine\WineBrowser",
            &["/v", "Browsers"],
            opener,
        )
        .await;
        wine.set(r"HKCR\.txt", &["/ve"], "txtfile").await;
        let viewer = r#"C:\windows\system32\winebrowser.exe "%1""#;
        wine.set(r"HKCR\txtfile\shell\open\command", &["/ve"], viewer)
            .await;
        wine.add_random_bytes().await;
        wine
    }

    /// A Windows program, or one of Wine's own.
    pub fn run(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.outside("wine");
        command.arg(program);
        command
    }

    /// Where something in the user's folder is, seen from Linux.
    pub fn users(&self, path: &str) -> PathBuf {
        let users = self.prefix.path().join("drive_c/users");
        users.join(USER).join(path)
    }

    fn outside(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(env::vars().filter(|(name, _)| name == "PATH" || name == "TMPDIR"))
            .envs([
                ("WINEPREFIX", self.prefix.path()),
                ("HOME", self.desktop.home()),
            ])
            .envs([("USER", USER), ("LC_ALL", "C.UTF-8"), ("WINEDEBUG", "-all")])
            // Otherwise Wine offers to download its .NET and its web engine.
            .env("WINEDLLOVERRIDES", "mscoree,mshtml=")
            .stdin(Stdio::null())
            .kill_on_drop(true);
        command
    }

    async fn set(&self, key: &str, name: &[&str], value: impl AsRef<OsStr>) {
        let mut reg = self.run("reg");
        succeed(
            reg.args(["add", key])
                .args(name)
                .args(["/f", "/d"])
                .arg(value),
        )
        .await;
    }

    async fn add_random_bytes(&self) {
        let system = self.prefix.path().join("drive_c/windows/system32");
        let library = system.join("bcryptprimitives.dll");
        if !library.exists() {
            let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("e2e/downloads");
            let mut compiler = Command::new("x86_64-w64-mingw32-gcc");
            compiler.arg(tests.join("process_prng.c"));
            succeed(compiler.args(["-shared", "-o"]).arg(library)).await;
        }
    }
}
