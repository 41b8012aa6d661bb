//! A test's own network and processes. Nothing in there can reach out, or outlive the test.
//!
//! A running program cannot move there, so the test starts itself again inside.

use std::{env, fs, os::unix::fs::PermissionsExt, path::Path, time::Duration};

use tempfile::TempDir;
use tokio::process::Command;

/// The teacher's address, in [`connect_the_classroom`].
pub const TEACHER: &str = "192.168.77.1";

const ROLE: &str = "SANDBOX_ROLE";

/// Whether this account may make a network of its own.
pub async fn is_possible() -> bool {
    let mut trial = Command::new("unshare");
    trial.args([
        "--map-root-user",
        "--net",
        "--mount-proc",
        "--pid",
        "--fork",
        "ip",
        "link",
        "add",
        "type",
        "veth",
    ]);
    trial.output().await.is_ok_and(|it| it.status.success())
}

/// Who this process is within its test. The one that the test runner started has no role.
pub fn role() -> Option<String> {
    env::var(ROLE).ok()
}

/// Runs the body where there is only a loopback network, with every port free.
pub async fn inside(body: impl Future<Output = ()>) {
    if role().is_some() {
        shell("mount -t tmpfs tmpfs /run; ip link set lo up").await;
        return body.await;
    }
    let temporary = TempDir::new().unwrap();
    let mut unshare = Command::new("unshare");
    unshare
        .args(["--map-root-user", "--net", "--mount", "--mount-proc"])
        .args(["--pid", "--fork", "--kill-child"])
        .env("TMPDIR", temporary.path())
        // A browser that is missing must fail the test, and not skip it.
        .env("CI", "true");
    for (name, _) in env::vars().filter(|(name, _)| name.starts_with("ONCEBITTEN_")) {
        unshare.env_remove(name);
    }
    run_again(unshare, "teacher").await;
}

/// Runs the current test in another role, by way of `wrapper`, and insists that it passes.
pub async fn run_again(mut wrapper: Command, role: &str) {
    let test = std::thread::current().name().unwrap().to_owned();
    let report = tempfile::NamedTempFile::new().unwrap();
    wrapper
        .arg(env::current_exe().unwrap())
        .args(["--include-ignored", "--exact", &test])
        .env(ROLE, role)
        // A pipe would stay open for as long as any browser that was left behind.
        .stdout(report.as_file().try_clone().unwrap())
        .kill_on_drop(true);
    let ending = tokio::time::timeout(Duration::from_secs(600), wrapper.status()).await;
    let report = fs::read_to_string(report.path()).unwrap();
    assert!(
        report.contains("test result: ok. 1 passed"),
        "as the {role}: {ending:?}\n{report}"
    );
}

/// Two computers and a wire. The teacher's also has a network that leads nowhere, as Docker makes.
pub async fn connect_the_classroom() {
    shell(&format!(
        "ip link add docker0 type veth peer name veth0
         ip address add 172.17.0.1/16 dev docker0
         ip link set docker0 up
         ip link set veth0 up
         ip netns add pupil
         ip link add wlan0 type veth peer name wlan0 netns pupil
         ip address add {TEACHER}/24 dev wlan0
         ip link set wlan0 up
         ip -netns pupil address add 192.168.77.2/24 dev wlan0
         ip -netns pupil link set wlan0 up
         ip -netns pupil link set lo up"
    ))
    .await;
}

pub async fn on_the_pupils_computer(role: &str, address: &str, code: &str) {
    // The tests' browser reaches only 127.0.0.1, unless a later flag says otherwise.
    let folder = TempDir::new().unwrap();
    let browser = folder.path().join("chromium");
    let real = env::var("CHROMIUM").unwrap_or("chromium".into());
    let rules = format!("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {TEACHER}");
    write_script(&browser, &format!("exec '{real}' \"$@\" '{rules}'"));

    let mut there = Command::new("nsenter");
    there
        .arg("--net=/run/netns/pupil")
        .env("CHROMIUM", browser)
        .envs([("ADDRESS", address), ("CODE", code)]);
    run_again(there, role).await;
}

/// Until the teacher lets pupils join, nothing listens on the network.
pub async fn be_too_early() {
    let attempt = tokio::net::TcpStream::connect(env::var("ADDRESS").unwrap()).await;
    let refusal = attempt.unwrap_err().kind();
    assert_eq!(refusal, std::io::ErrorKind::ConnectionRefused);
}

pub async fn shell(script: &str) {
    succeed(Command::new("sh").args(["-ec", script])).await;
}

/// Returns what the command printed.
pub async fn succeed(command: &mut Command) -> String {
    let output = command.output().await;
    let output = output.unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

pub fn write_script(path: &Path, line: &str) {
    fs::write(path, format!("#!/bin/sh\n{line}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}
