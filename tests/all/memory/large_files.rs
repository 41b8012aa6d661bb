//! Memories that are too large for one transaction, and files that are too large to hold.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use super::command_line::run;
use super::{count, export_of, import, lost_games};
use crate::support::{STAGED_MACHINES, Server};

const LOST_GAMES: &str = "SELECT count(*) FROM lost_games";

fn two_memories() -> String {
    export_of(&[
        lost_games("learner", "3x3x3", 4_500, 1),
        lost_games("rote", "3x3x3", 10, 2),
    ])
}

fn sizes(export: &Value) -> Vec<usize> {
    let memories = export["memories"].as_array().unwrap().iter();
    memories
        .map(|memory| count(&memory["lost_games"]))
        .collect()
}

#[tokio::test]
async fn the_host_and_the_command_line_import_an_export_over_the_limit() {
    let file = two_memories().replacen('[', &format!("[{}", " ".repeat(10 << 20)), 1);
    let server = Server::hosted().await;
    let host = server.host().await;
    import(&host, file.clone(), &[]).await.expect_status(200);
    assert_eq!(sizes(&host.json("/memory.json").await), [4_500, 10]);

    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("large.json"), file).unwrap();
    run(folder.path(), "import large.json").await.unwrap();
    let exported = run(folder.path(), "export").await.unwrap();
    assert_eq!(exported, host.get("/memory.json").await.body);
}

#[tokio::test]
async fn a_long_import_clear_or_undo_that_fails_at_its_end_leaves_nothing_of_itself() {
    let server = Server::start().await;
    let ada = server.visitor();
    let sql = async |statement| {
        sqlx::query(statement)
            .execute(&mut server.sql().await)
            .await
            .unwrap()
    };
    let (fault, mend) = (
        "CREATE TRIGGER fault BEFORE INSERT ON memories WHEN new.opponent = 'rote' BEGIN SELECT raise(ABORT, 'no'); END",
        "DROP TRIGGER fault",
    );
    let deed = async |path| match path {
        "import" => import(&ada, two_memories(), &[]).await.status,
        _ => ada.post_json(path, &[]).await.status,
    };
    for (path, lost_games) in [("import", 4_510), ("/clear", 0), ("/clear/undo", 4_510)] {
        let before = (ada.json("/memory.json").await, ada.json("/clear").await);
        sql(fault).await;
        assert_eq!(deed(path).await, 503, "{path}");
        assert_eq!(
            (ada.json("/memory.json").await, ada.json("/clear").await),
            before
        );
        sql(mend).await;
        assert_eq!(deed(path).await, 200, "{path}");
        server.until_none(STAGED_MACHINES).await;
        assert_eq!(server.count(LOST_GAMES).await, lost_games, "{path}");
    }
}
