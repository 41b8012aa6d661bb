//! A test's own network and processes. Nothing in there can reach out, or outlive the test.
//!
//! A running program cannot move there, so the test starts itself again inside.

use std::{env, fs, os::unix::fs::PermissionsExt, path::Path, time::Duration};

use tempfile::TempDir;
use tokio::process::Command;

const ROLE: &str = "DOWNLOAD_TEST_ROLE";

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
        .args(["--ignored", "--exact", &test])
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
