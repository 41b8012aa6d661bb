//! The arena's page and its command.

use std::process::Output;

use serde_json::Value;

use crate::support::{Server, oncebitten};

async fn command(flags: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut command = oncebitten(folder.path());
    let output = command
        .arg("arena")
        .args(flags.split(' '))
        .output()
        .await
        .unwrap();
    assert_eq!(
        folder.path().read_dir().unwrap().count(),
        0,
        "it makes no database"
    );
    output
}

#[tokio::test]
async fn a_whole_class_gets_the_table_that_the_command_gives() {
    let server = Server::start().await;
    let pupils: Vec<_> = (0..30).map(|_| server.visitor()).collect();
    // Thirty separate runs would overflow the queue, so they must share one.
    let asked = pupils.iter().map(|pupil| pupil.json("/arena?seed=7"));
    let tables = futures_util::future::join_all(asked).await;
    let games = &tables[0]["games_per_pairing"];
    let printed = command(&format!("--seed 7 --games {games} --json")).await;
    let printed: Value = serde_json::from_slice(&printed.stdout).unwrap();
    assert!(tables.iter().all(|table| *table == printed));
    assert_eq!(
        server.count("SELECT count(*) FROM losing_positions").await,
        0
    );

    let page = pupils[0].get("/arena?seed=7").await;
    let pairings = printed["pairings"].as_array().unwrap();
    assert_eq!(page.count("#cross td[class]"), pairings.len());
    assert_eq!(page.count("#hurried"), 0);
}

#[tokio::test]
async fn the_page_says_when_deep_was_hurried() {
    let server = Server::start().await;
    let page = server.visitor().get("/arena?board=7x7x4").await;
    assert!(page.text("#hurried").contains("a twentieth"));
}

#[tokio::test]
async fn the_command_prints_a_ranking_and_both_seats() {
    let output = command("--opponents first-free,perfect --games 3").await;
    let text = String::from_utf8(output.stdout).unwrap();
    let lines: Vec<_> = text
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    for line in [
        "1 perfect 12 6 0 0",
        "1 perfect . 3-0-0",
        "2 first-free 0-0-3 .",
    ] {
        assert!(
            lines.iter().any(|printed| printed == line),
            "{line}\n{text}"
        );
    }
}

#[tokio::test]
async fn the_command_refuses_what_cannot_be_played() {
    for (flags, cause) in [
        ("--opponents perfect", "at least two"),
        ("--opponents perfect,random --board 7x7x4", "does not play"),
        ("--opponents human,random", "for machines"),
        ("--opponents nobody,random", "nobody"),
        ("--games 0", "--games"),
        ("--board 2x2x2", "--board"),
    ] {
        let output = command(flags).await;
        assert!(!output.status.success(), "{flags}");
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{flags}"
        );
    }
}
