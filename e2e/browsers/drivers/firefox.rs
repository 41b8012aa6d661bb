//! Headless Firefox, driven over Marionette, which it has built in.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
    process::Child,
};

use super::{Driver, Operation, find, isolated};
use crate::browsers::proxy::Proxy;
use crate::support::{eventually, skip};

/// Its toolbars would keep the window wider than a phone.
const NO_TOOLBARS: &str =
    ":root, body { min-width: 0 !important } #navigator-toolbox { display: none !important }";

pub struct Firefox {
    connection: BufReader<TcpStream>,
    _process: Child,
    _profile: TempDir,
}

impl Firefox {
    /// `None` if there is no Firefox, which is said loudly, and is a failure in CI.
    pub async fn launch(proxy: &Proxy) -> Option<Self> {
        let Some(program) = find(&["firefox-esr", "firefox"]) else {
            skip("no Firefox was found: install firefox-esr");
            return None;
        };
        let profile = TempDir::new().unwrap();
        write_profile(profile.path(), proxy);
        let process = isolated(&program, profile.path())
            .args(["--headless", "--marionette", "--no-remote", "--profile"])
            .arg(profile.path())
            .spawn()
            .unwrap();
        let port: u16 = eventually("Firefox starts", async || {
            let port = fs::read_to_string(profile.path().join("MarionetteActivePort"));
            port.ok()?.trim().parse().ok()
        })
        .await;
        let mut firefox = Self {
            connection: BufReader::new(TcpStream::connect(("127.0.0.1", port)).await.unwrap()),
            _process: process,
            _profile: profile,
        };
        let _greeting = firefox.receive().await;
        firefox.call("NewSession", json!({})).await.unwrap();
        Some(firefox)
    }

    /// A message is its length, a colon, and JSON.
    async fn receive(&mut self) -> Value {
        let mut length = Vec::new();
        self.connection.read_until(b':', &mut length).await.unwrap();
        length.pop().expect("Firefox hung up");
        let mut message = vec![0; serde_json::from_slice(&length).unwrap()];
        self.connection.read_exact(&mut message).await.unwrap();
        serde_json::from_slice(&message).unwrap()
    }

    async fn call(&mut self, command: &str, parameters: Value) -> Result<Value, Value> {
        let request = json!([0, 1, format!("WebDriver:{command}"), parameters]).to_string();
        let message = format!("{}:{request}", request.len());
        self.connection.write_all(message.as_bytes()).await.unwrap();
        let mut answer = self.receive().await;
        match answer[2].take() {
            Value::Null => Ok(answer[3]["value"].take()),
            error => Err(error),
        }
    }
}

impl Driver for Firefox {
    const NAME: &str = "firefox";

    async fn send(
        &mut self,
        operation: Operation<'_>,
        mut parameters: Value,
    ) -> Result<Value, Value> {
        if let Operation::Click { element } | Operation::Type { element } = operation {
            parameters["id"] = element.into();
        }
        let command = match operation {
            Operation::Open => "Navigate",
            Operation::Resize => "SetWindowRect",
            Operation::Evaluate => "ExecuteScript",
            Operation::Find => "FindElement",
            Operation::Click { .. } => "ElementClick",
            Operation::Type { .. } => "ElementSendKeys",
            Operation::Screenshot => "TakeScreenshot",
        };
        self.call(command, parameters).await
    }
}

fn write_profile(folder: &Path, proxy: &Proxy) {
    let preferences = json!({
        "marionette.port": 0,
        "toolkit.legacyUserProfileCustomizations.stylesheets": true,
        "dom.ipc.processPrelaunch.enabled": false,
        "dom.security.https_first": false,
        // Everything goes to the proxy, with no way round it and no names looked up.
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": proxy.port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": proxy.port,
        "network.proxy.allow_bypass": false,
        "network.proxy.failover_direct": false,
        "network.dns.disabled": true,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
    });
    let lines = preferences.as_object().unwrap().iter();
    let lines = lines.map(|(name, value)| format!("user_pref(\"{name}\", {value});\n"));
    fs::write(folder.join("user.js"), lines.collect::<String>()).unwrap();
    fs::create_dir(folder.join("chrome")).unwrap();
    fs::write(folder.join("chrome/userChrome.css"), NO_TOOLBARS).unwrap();
}
