//! `oncebitten train`, `export` and `import`.

use std::{fs, path::Path};

use tempfile::TempDir;

use super::OLD_TABLE;
use crate::support::{Home, Server, oncebitten, train};

/// What it printed, or else its complaint.
pub async fn run(folder: &Path, arguments: &str) -> Result<String, String> {
    let output = oncebitten(folder)
        .args(arguments.split(' '))
        .output()
        .await
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err(text(output.stderr))
    }
}

#[tokio::test]
async fn a_memory_is_trained_exported_and_imported() {
    let folder = TempDir::new().unwrap();
    let run = async |arguments| run(folder.path(), arguments).await;
    let summary = run("train --games 400 --seed 3").await.unwrap();
    assert!(
        summary.contains("Games: 400") && summary.contains("Ways to win: 0 if you begin, 0 if")
    );
    assert_eq!(
        run("train --games 400 --seed 3 --database twin.db")
            .await
            .unwrap(),
        summary
    );
    run("export --output memory.json").await.unwrap();
    let file = fs::read_to_string(folder.path().join("memory.json")).unwrap();
    assert_eq!(run("export --database twin.db").await.unwrap(), file);

    assert!(
        run("import memory.json --database new.db")
            .await
            .unwrap()
            .contains("Added lessons: ")
    );
    let proof = run("train --games 1 --database new.db").await.unwrap();
    assert!(proof.contains("(0 new)\nWays to win: 0 if you begin, 0 if"));

    fs::write(
        folder.path().join("xo.csv"),
        format!("{OLD_TABLE}7,0,0,0,0,0,0,0,0,0,0\n"),
    )
    .unwrap();
    assert_eq!(
        run("import xo.csv").await.unwrap(),
        "classic on 3x3x3\n  Added final boards: 6\n  Skipped rows: 1 (not a finished win over the machine), by line: 8\n"
    );
}

#[tokio::test]
async fn mistakes_are_named() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("large.csv"), vec![b'0'; 11 << 20]).unwrap();
    for (arguments, cause) in [
        ("export", "does not exist"),
        ("import nowhere.json", "cannot read nowhere.json"),
        ("import large.csv", "10 MB"),
        ("train --games 100001", "100000"),
        ("train --opponent random", "does not learn"),
        ("train --opponent rote --board 7x7x4", "rote does not play"),
        (
            "train --sparring hunter --board 7x7x4",
            "hunter does not play",
        ),
        ("export --output oncebitten.db", "the database itself"),
    ] {
        let complaint = run(folder.path(), arguments).await.unwrap_err();
        assert!(complaint.contains(cause), "{arguments}: {complaint}");
    }
}

#[tokio::test]
async fn only_export_works_beside_a_running_server() {
    let server = Server::start().await;
    let (ada, folder) = (server.visitor(), server.folder.path());
    train(&ada, &[("games", "5")]).await;
    assert_eq!(
        run(folder, "export -o memory.json").await.unwrap(),
        "Wrote memory.json\n"
    );
    assert_eq!(
        run(folder, "export").await.unwrap(),
        ada.get("/memory.json").await.body
    );
    for arguments in ["train", "import memory.json"] {
        assert!(run(folder, arguments).await.unwrap_err().contains("in use"));
    }
}

#[tokio::test]
async fn a_large_boards_memory_gains_no_lesson_on_its_way_through_a_file() {
    let folder = TempDir::new().unwrap();
    let run = async |arguments| run(folder.path(), arguments).await.unwrap();
    let summary = run("train --opponent learner --board 15x15x5 --games 30 --seed 5").await;
    assert!(summary.contains("Lessons: 54 "), "{summary}");
    run("export --output memory.json").await;
    let report = run("import memory.json --database new.db").await;
    assert!(report.contains("Added lessons: 54\n"), "{report}");
}

#[tokio::test]
async fn an_export_is_written_only_over_an_earlier_export() {
    let folder = TempDir::new().unwrap();
    let run = async |arguments: &str| run(folder.path(), arguments).await;
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    for step in [
        "train --games 3",
        "backup backup.db",
        "export -o memory.json",
        "train --games 30",
    ] {
        run(step).await.unwrap();
    }
    fs::write(folder.path().join("notes.json"), "{\"marks\": [1]}").unwrap();
    for name in ["backup.db", "notes.json"] {
        let before = read(name);
        let complaint = run(&format!("export -o {name}")).await.unwrap_err();
        assert!(complaint.contains("is not an earlier export") && read(name) == before);
    }
    run("export -o memory.json").await.unwrap();
    assert_eq!(read("memory.json"), run("export").await.unwrap().as_bytes());
}

#[tokio::test]
async fn a_new_database_is_announced_with_its_place_and_that_of_the_desktops() {
    let home = Home::new();
    let notice = async |arguments: &str| {
        let mut command = oncebitten(&home.file(""));
        command
            .env("HOME", home.file(""))
            .env_remove("XDG_DATA_HOME");
        let output = command.args(arguments.split(' ')).output().await.unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    let first = notice("train --games 1").await;
    assert!(
        first.starts_with("Made a new database: ") && first.ends_with("oncebitten.db\n"),
        "{first}"
    );
    assert_eq!(notice("train --games 1").await, "");

    home.start().await.quit().await;
    fs::write(home.file("xo.csv"), OLD_TABLE).unwrap();
    let mistyped = notice("import xo.csv --database oncebiten.db").await;
    assert!(mistyped.contains("oncebiten.db\n"), "{mistyped}");
    assert!(
        mistyped.contains(home.database().to_str().unwrap()) || cfg!(windows),
        "{mistyped}"
    );
}
