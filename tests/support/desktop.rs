//! `oncebitten desktop`, for a user with a home of their own and a fake browser that logs each URL.

use std::{
    fs,
    net::IpAddr,
    path::{Path, PathBuf},
    process::{ExitStatus, Stdio},
};

use oncebitten::web::Adapter;
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

use super::{Actor, eventually, in_time, oncebitten, skip};

pub struct Home(TempDir);

pub struct Desktop {
    process: Child,
    pub port: u16,
    /// Signs a browser in as host.
    pub link: String,
    teacher: Actor,
}

impl Home {
    #[expect(clippy::new_without_default, reason = "it creates a folder")]
    pub fn new() -> Self {
        let home = Self(TempDir::with_prefix("Вчителька Марія ").unwrap());
        fs::write(home.file("browser.sh"), "echo \"$1\" >> opened").unwrap();
        home
    }

    pub fn file(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn data_folder(&self) -> PathBuf {
        self.file(if cfg!(windows) {
            "AppData/Local/Once Bitten"
        } else if cfg!(target_os = "macos") {
            "Library/Application Support/Once Bitten"
        } else {
            ".local/share/oncebitten"
        })
    }

    pub fn database(&self) -> PathBuf {
        self.data_folder().join("oncebitten.db")
    }

    /// The names in the data folder, in order.
    pub fn data_files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.data_folder()).unwrap();
        let mut names: Vec<_> = entries
            .map(|it| it.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub fn command(&self) -> Command {
        self.command_of(oncebitten(self.0.path()))
    }

    /// `program` is a copy of the binary.
    pub fn command_of(&self, mut program: Command) -> Command {
        for variable in ["HOME", "USERPROFILE", "TMPDIR"] {
            program.env(variable, self.0.path());
        }
        program
            .env_remove("XDG_DATA_HOME")
            .env("LOCALAPPDATA", self.0.path().join("AppData/Local"));
        program
            .env("BROWSER", "sh browser.sh %s")
            .env("ONCEBITTEN_SEED", "1");
        program
            .current_dir(self.0.path())
            .arg("desktop")
            .kill_on_drop(true);
        program
    }

    /// On any free port, so that tests can run side by side.
    pub async fn start(&self) -> Desktop {
        Desktop::start(self.command().args(["--bind", "127.0.0.1:0"])).await
    }

    /// Waits until the browser has been asked to open `count` URLs, and gives them.
    pub async fn opened(&self, count: usize) -> Vec<String> {
        eventually("the browser has been opened", async || {
            let opened = fs::read_to_string(self.file("opened")).ok()?;
            (opened.matches('\n').count() >= count)
                .then(|| opened.lines().map(String::from).collect())
        })
        .await
    }
}

impl Desktop {
    pub async fn start(command: &mut Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let line = in_time("it starts", lines.next_line()).await;
        let line = line.unwrap().expect("it did not start");
        let link = line[line.find("http://").unwrap()..].to_owned();
        let url: reqwest::Url = link.parse().unwrap();
        let (port, teacher) = (
            url.port().unwrap(),
            Actor::new(url.origin().ascii_serialization()),
        );
        let sign_in = &link[link.find("/host").unwrap()..];
        teacher.get(sign_in).await.expect_status(200);
        Self {
            process,
            port,
            link,
            teacher,
        }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    /// Someone at this computer who has opened the sign-in link.
    pub fn teacher(&self) -> Actor {
        self.teacher.clone()
    }

    pub fn process_id(&self) -> u32 {
        self.process.id().unwrap()
    }

    pub async fn ended(&mut self) -> ExitStatus {
        in_time("it exits", self.process.wait()).await.unwrap()
    }

    pub async fn quit(&mut self) {
        self.teacher()
            .post("/host/quit", &[])
            .await
            .expect_status(200);
        assert!(self.ended().await.success());
    }
}

/// This computer's own address on its network. Without one, the test is skipped.
pub fn own_network_address() -> Option<IpAddr> {
    let address = Adapter::likeliest_first(Adapter::all()).first().copied();
    if address.is_none() {
        skip("this computer is on no network");
    }
    address
}
