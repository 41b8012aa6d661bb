//! `oncebitten brain`, spoken to as a match runner does.

use std::process::Stdio;

use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use crate::memory::command_line::run;
use crate::support::oncebitten;

/// Its answers to these commands, which are separated by `|`.
async fn converse(mut program: Command, commands: &str) -> Vec<String> {
    let mut brain = program
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, lines) = (brain.stdin.take().unwrap(), commands.replace('|', "\r\n"));
    input
        .write_all(format!("{lines}\r\nEND\r\nABOUT\r\n").as_bytes())
        .await
        .unwrap();
    // The pipe stays open, so only END can end it.
    let output = brain.wait_with_output().await.unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect()
}

async fn answers(folder: &TempDir, flags: &str, commands: &str) -> Vec<String> {
    let mut program = oncebitten(folder.path());
    program.arg("brain").args(flags.split_whitespace());
    converse(program, commands).await
}

#[tokio::test]
async fn it_plays_a_game_takes_moves_back_and_starts_again() {
    let folder = TempDir::new().unwrap();
    let commands = "START 3|INFO game_type 1|INFO folder C:\\a b||BEGIN|TURN 0,1|TAKEBACK 0,2|\
        TAKEBACK 0,1|turn 1, 1|RESTART|TURN 0,0|YXBOARD";
    let expected = [
        "OK",
        "0,0",
        "0,2",
        "OK",
        "OK",
        "0,1",
        "OK",
        "0,1",
        "UNKNOWN YXBOARD",
    ];
    assert_eq!(
        answers(&folder, "--opponent first-free", commands).await,
        expected
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn a_board_may_be_listed_in_any_order_and_under_any_limits() {
    let folder = TempDir::new().unwrap();
    let four = "BOARD|3,0,1|9,9,2|0,0,1|1,0,1|9,7,2|7,9,2|2,0,1|5,5,2|DONE";
    let block = "BOARD|3,0,2|0,0,2|1,0,2|2,0,2|9,9,1|9,7,1|7,9,1|DONE";
    for (flags, start, limit) in [
        ("", "START 15", "timeout_turn 0"),
        ("", "RECTSTART 19,12", "timeout_match 600000"),
        ("--opponent legend", "START 15", "time_left -5"),
        ("--opponent network", "START 15", "max_memory 1"),
        ("--opponent blocker", "START 10", "time_left 2147483647"),
    ] {
        let commands = format!("INFO {limit}|{start}|{four}|{block}");
        assert_eq!(
            answers(&folder, flags, &commands).await,
            ["OK", "4,0", "4,0"],
            "{limit}"
        );
    }
}

#[tokio::test]
async fn the_tournaments_board_of_twenty_is_played_to_its_far_corner() {
    let folder = TempDir::new().unwrap();
    let across = "BOARD|15,19,1|16,19,1|17,19,1|18,19,1|14,19,2|0,0,2|2,0,2|4,0,2|DONE";
    let diagonal = "BOARD|15,15,2|16,16,2|17,17,2|18,18,2|14,14,1|0,19,1|19,0,1|DONE";
    for opponent in ["champion", "network", "deep", "scorer", "blocker"] {
        let commands = format!("START 20|{across}|{diagonal}|TURN 20,0");
        assert_eq!(
            answers(&folder, &format!("--opponent {opponent}"), &commands).await,
            ["OK", "19,19", "19,19", "ERROR 20,0 is off the board"],
            "{opponent}"
        );
    }
}

#[tokio::test]
async fn a_search_ends_when_its_time_or_its_memory_runs_out() {
    let folder = TempDir::new().unwrap();
    for limits in [
        "timeout_turn 30",
        "time_left 100",
        "timeout_turn 99999999|INFO max_memory 40000000",
    ] {
        let answers = answers(&folder, "", &format!("START 15|INFO {limits}|TURN 7,7")).await;
        let (x, y) = answers[1].split_once(',').unwrap();
        assert!(
            [x, y]
                .iter()
                .all(|it| (5..=9).contains(&it.parse::<u8>().unwrap()))
        );
    }
}

#[tokio::test]
async fn what_it_cannot_do_is_an_error_that_ends_nothing() {
    let folder = TempDir::new().unwrap();
    for (commands, cause) in [
        ("BEGIN", "START"),
        ("START 21", "3 to 19"),
        ("RECTSTART 20,15", "20x15"),
        ("START 9", "champion does not play on 9x9x5"),
        ("START 15|TURN 15,0", "off the board"),
        ("START 15|TURN seven", "seven"),
        ("START 15|TAKEBACK 1,1", "free"),
        ("START 15|BOARD|1,1,1|1,1,2|DONE", "taken"),
        ("START 15|BOARD|1,1,1|DONE", "turn"),
        ("START 15|BOARD|1,1,3|DONE", "1 or 2"),
        ("START 15|INFO rule 4|BEGIN", "rule 4"),
    ] {
        let answers = answers(&folder, "--opponent champion", &format!("{commands}|ABOUT")).await;
        let [.., error, about] = &answers[..] else {
            panic!("{answers:?}")
        };
        assert!(
            error.starts_with("ERROR ") && error.contains(cause),
            "{error}"
        );
        assert!(about.starts_with("name=\"Once Bitten\", version=\""));
    }
}

#[tokio::test]
async fn a_learner_plays_by_the_memory_in_its_database() {
    let folder = TempDir::new().unwrap();
    run(
        folder.path(),
        "train --games 400 --seed 3 --database taught.db",
    )
    .await
    .unwrap();
    let threat = "START 3".to_owned() + &"|BOARD|0,0,2|1,1,1|1,0,2|DONE".repeat(20);
    let taught = answers(&folder, "--opponent learner --database taught.db", &threat).await;
    assert_eq!(taught[1..], ["2,0"; 20]);
    let unseen = answers(
        &folder,
        "--opponent learner --database taught.db",
        "START 20",
    )
    .await;
    assert_eq!(unseen, ["OK"]);
    assert_ne!(
        answers(&folder, "--opponent learner", &threat).await,
        taught
    );
    let missing = run(
        folder.path(),
        "brain --opponent learner --database other.db",
    )
    .await;
    assert!(missing.unwrap_err().contains("other.db"));
}

#[cfg(unix)]
#[tokio::test]
async fn under_the_name_that_piskvork_wants_it_needs_no_arguments() {
    let mut program = Command::new(env!("CARGO_BIN_EXE_oncebitten"));
    program.arg0("engines/pbrain-oncebitten.exe");
    assert_eq!(converse(program, "START 15").await, ["OK"]);
}
