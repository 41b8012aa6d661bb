//! The Windows download, under Wine, from folders with a space and Cyrillic in their names.

use std::{fs, net::TcpListener, path::Path, process::Stdio};

use reqwest::{Method, multipart};
use tempfile::TempDir;
use tokio::process::Command;

use super::desktop::quit;
use super::unpack;
use super::wine::{USER, Wine};
use crate::sandbox::{self, shell, succeed};
use crate::support::{Actor, Page, Server, eventually};

#[tokio::test]
#[ignore = "needs the downloads"]
async fn the_program_learns_refuses_a_second_writer_restarts_and_backs_up() {
    sandbox::inside(async {
        let wine = Wine::boot().await;
        let folder = TempDir::with_prefix("Уроки 7 Б ").unwrap();
        let here = folder.path().to_owned();
        unpack::windows(&here).await;
        let oncebitten = || {
            let mut command = wine.run(here.join("oncebitten.exe"));
            command.current_dir(&here);
            command
        };

        let mut server = Server::start_as(oncebitten(), folder, &[]).await;
        assert_eq!(lessons(&server.visitor()).await, 0);
        let learned = teach(&server.visitor(), [1, 5, 9]).await;

        let mut second = oncebitten();
        let second = second.args(["--bind", "127.0.0.1:0"]).output().await;
        let second = second.unwrap();
        let complaint = String::from_utf8_lossy(&second.stderr);
        assert!(!second.status.success());
        assert!(complaint.contains("is in use by a running"), "{complaint}");

        // As when the Task Manager ends it.
        server.kill().await;
        let server = Server::start_as(oncebitten(), server.folder, &[]).await;
        assert_eq!(lessons(&server.visitor()).await, learned);
        let learned = teach(&server.visitor(), [1, 2, 3]).await;

        let said = succeed(oncebitten().args(["backup", "Копия за май.db"])).await;
        assert!(said.contains("Копия за май.db"), "{said}");
        assert_eq!(lessons_in(&here.join("Копия за май.db")).await, learned);

        // Wine turns this signal into Ctrl+C.
        shell(&format!("kill -INT {}", server.process_id())).await;
        let log = here.join("oncebitten.db-wal");
        eventually("the log is gone", async || (!log.exists()).then_some(())).await;
        assert_eq!(lessons_in(&server.database()).await, learned);
    })
    .await;
}

#[tokio::test]
#[ignore = "needs the downloads"]
async fn the_launcher_alone_opens_a_game_is_found_again_and_restores_a_backup() {
    sandbox::inside(async {
        let wine = Wine::boot().await;
        // A double click inside a zip unpacks that one file, into a folder that does not last.
        let (unpacked, passing) = (
            TempDir::new().unwrap(),
            wine.users("Temp/Temp1_Уроки 7.zip"),
        );
        unpack::windows(unpacked.path()).await;
        fs::create_dir_all(&passing).unwrap();
        let launcher = passing.join("Once Bitten.exe");
        fs::copy(unpacked.path().join("Once Bitten.exe"), &launcher).unwrap();

        let other_program = TcpListener::bind("127.0.0.1:3000").unwrap();
        let running = double_click(&wine, &launcher).spawn().unwrap();
        let (address, host) = wine.desktop.next_host().await;
        assert_eq!(address, "http://127.0.0.1:3001");
        drop(other_program);
        let page = host.follow(&host.get("/").await, "#host-link").await;
        assert_eq!(
            page.text("#database"),
            format!(r"C:\users\{USER}\AppData\Local\Once Bitten\oncebitten.db")
        );

        let again = double_click(&wine, &launcher).status().await.unwrap();
        assert!(again.success());
        assert_eq!(wine.desktop.next_host().await.0, address);

        let learned = teach(&host, [1, 5, 9]).await;
        let backup = host.request(Method::GET, &page.attribute("#backup", "href"));
        let backup = backup.send().await.unwrap().bytes().await.unwrap();
        let learned_later = teach(&host, [1, 2, 3]).await;
        let replaced = restore(&host, backup.into()).await;
        assert_eq!(lessons(&host).await, learned);
        let kept = wine.users("AppData/Local/Once Bitten").join(replaced);
        assert_eq!(lessons_in(&kept).await, learned_later);

        quit(&host, running).await;
        let running = double_click(&wine, &launcher).spawn().unwrap();
        assert_eq!(wine.desktop.next_host().await.0, address);
        assert_eq!(lessons(&host).await, learned);
        quit(&host, running).await;
        assert_eq!(passing.read_dir().unwrap().count(), 1);
    })
    .await;
}

#[tokio::test]
#[ignore = "needs the downloads"]
async fn on_a_stick_the_launcher_keeps_its_data_there_and_shows_a_failure_in_words() {
    sandbox::inside(async {
        let wine = Wine::boot().await;
        let stick = TempDir::with_prefix("Моя флешка ").unwrap();
        unpack::windows(stick.path()).await;
        fs::write(stick.path().join("portable.txt"), "").unwrap();
        let launcher = stick.path().join("Once Bitten.exe");
        let database = stick.path().join("oncebitten.db");

        let running = double_click(&wine, &launcher).spawn().unwrap();
        let (_, host) = wine.desktop.next_host().await;
        let learned = teach(&host, [1, 5, 9]).await;
        quit(&host, running).await;
        assert_eq!(lessons_in(&database).await, learned);
        assert!(!wine.users("AppData/Local/Once Bitten").exists());

        fs::write(&database, "Not a database any more.").unwrap();
        let ending = double_click(&wine, &launcher).status().await.unwrap();
        assert!(!ending.success());
        let note = reqwest::Url::parse(&wine.desktop.next_opened().await).unwrap();
        let words = fs::read_to_string(note.to_file_path().unwrap()).unwrap();
        assert!(
            words.contains("Моя флешка") && words.contains("is damaged"),
            "{words}"
        );
    })
    .await;
}

fn double_click(wine: &Wine, launcher: &Path) -> Command {
    let mut command = wine.run(launcher);
    command
        .current_dir(launcher.parent().unwrap())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

/// Beats the machine with this line, and returns how many lessons it then has.
async fn teach(player: &Actor, line: [u64; 3]) -> u64 {
    let before = lessons(player).await;
    player.win(&[], &line).await;
    let after = lessons(player).await;
    assert!(after > before, "it learned nothing from {line:?}");
    after
}

async fn lessons(visitor: &Actor) -> u64 {
    visitor.json("/").await["lesson_count"].as_u64().unwrap()
}

/// What a server on Linux finds in a copy of this one file.
async fn lessons_in(database: &Path) -> u64 {
    let folder = TempDir::new().unwrap();
    fs::copy(database, folder.path().join("oncebitten.db")).unwrap();
    let server = Server::start_in(folder, &[]).await;
    lessons(&server.visitor()).await
}

/// Returns the name of the file that holds what was replaced.
async fn restore(host: &Actor, backup: Vec<u8>) -> String {
    let file = multipart::Part::bytes(backup).file_name("Копия за май.db");
    let upload = host.request(Method::POST, "/host/restore");
    let question = Page::from(upload.multipart(multipart::Form::new().part("file", file))).await;
    let restored = host.submit(&question, "#confirm", &[]).await;
    let path = restored.expect_status(200).text("#restored code");
    path.rsplit('\\').next().unwrap().to_owned()
}
