//! The Python starter, run as a pupil would run it.

use std::path::Path;

use tempfile::TempDir;
use tokio::process::Command;

use crate::support::{Class, Server, skip};

/// Whether it ended well, and all that it printed. `None` without Python.
async fn run(folder: &Path, arguments: &[&str]) -> Option<(bool, String)> {
    let mut python = Command::new("python3");
    // Isolated, and without the site's packages: the standard library must do.
    python
        .args(["-I", "-S", "starter.py"])
        .args(arguments)
        .current_dir(folder);
    let Ok(output) = python.kill_on_drop(true).output().await else {
        skip("python3 is not installed");
        return None;
    };
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    Some((output.status.success(), printed))
}

#[tokio::test]
async fn it_joins_a_class_plays_and_follows_the_one_function() {
    let (server, folder) = (Server::hosted().await, TempDir::new().unwrap());
    let (class, ada) = (Class::create(&server, "7B").await, server.visitor());
    class.set(&[("opponent", "first-free")]).await;
    let source = ada
        .follow(&ada.get("/starter").await, "#download")
        .await
        .body;
    let file = folder.path().join("starter.py");
    std::fs::write(&file, &source).unwrap();
    let Some((is_fine, printed)) = run(folder.path(), &[&class.code]).await else {
        return;
    };
    assert!(is_fine && printed.contains("Game 10: "), "{printed}");

    // First Free goes down the left column, so the right one wins.
    std::fs::write(
        &file,
        source.replace("random.choice(free)", "3 + 3 * len(mine)"),
    )
    .unwrap();
    let (_, printed) = run(folder.path(), &[&class.code]).await.unwrap();
    assert_eq!(
        printed.matches("won, after 3 1 6 4 9").count(),
        10,
        "{printed}"
    );
    let desk = class.teacher_page().await;
    assert_eq!(
        (desk["pupils"].as_array().unwrap().len(), &desk["games"]),
        (1, &20.into())
    );

    std::fs::write(&file, source.replace("random.choice(free)", "3")).unwrap();
    let (is_fine, printed) = run(folder.path(), &[]).await.unwrap();
    assert!(
        !is_fine && printed.ends_with("Cell 3 is taken. Pick another.\n"),
        "{printed}"
    );
}
