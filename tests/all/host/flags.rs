//! Flags and variables as hosts really write them.

use tempfile::TempDir;

use crate::support::{Server, oncebitten};

#[tokio::test]
async fn every_empty_variable_counts_as_unset() {
    let folder = TempDir::new().unwrap();
    let help = oncebitten(folder.path())
        .arg("--help")
        .output()
        .await
        .unwrap()
        .stdout;
    let help = String::from_utf8(help).unwrap();
    let names = help
        .split([' ', '=', ']'])
        .filter(|word| word.starts_with("ONCEBITTEN_"));
    let empty: Vec<_> = names.map(|name| (name, "")).collect();
    assert!(empty.len() >= 9, "{help}");
    let command = || {
        let mut command = oncebitten(folder.path());
        command.envs(empty.clone());
        command
    };
    let (serve, mut backup) = (command(), command());

    let server = Server::start_as(serve, folder, &[]).await;

    assert!(server.database().exists());
    assert_eq!(server.visitor().json("/clear").await["needs_key"], false);
    assert!(
        backup
            .args(["backup", "copy.db"])
            .output()
            .await
            .unwrap()
            .status
            .success()
    );
}

#[tokio::test]
async fn bind_takes_a_name() {
    let server = Server::start().await;
    let mut health = oncebitten(server.folder.path());
    health.args(["health", "--bind", &format!("localhost:{}", server.port)]);
    assert!(health.output().await.unwrap().status.success());
}

#[tokio::test]
async fn an_address_that_will_not_do_is_refused_with_an_example() {
    let folder = TempDir::new().unwrap();
    for (flag, value, advice) in [
        ("--bind", "localhost", "like localhost:3000"),
        (
            "--public-url",
            "school.test/games",
            "like https://school.example/games",
        ),
        (
            "--public-url",
            "https://school.test/games?a=1",
            "like https://school.example/games",
        ),
        (
            "--public-url",
            "https://school.test/a;b",
            "the path may have only",
        ),
        (
            "--public-url",
            "https://school.test/a/../b",
            "the path may have only",
        ),
        (
            "--public-url",
            "https://school.test//",
            "the path may have only",
        ),
        ("--embed-in", "https://moodle.test/course", "with no path"),
        (
            "--embed-in",
            "https://moodle.test;script-src",
            "with no path",
        ),
        ("--embed-in", "*", "with no path"),
    ] {
        let output = oncebitten(folder.path())
            .args([flag, value])
            .output()
            .await
            .unwrap();
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && complaint.contains(advice),
            "{value}: {complaint}"
        );
    }
}
