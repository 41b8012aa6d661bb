//! From the unpacked Linux download to a pupil's first move, on another computer.

use std::{env, fs, path::Path, process::Stdio};

use reqwest::Method;
use tokio::process::Command;

use super::{
    desktop::{Desktop, quit},
    unpack,
};
use crate::chromium::{Browser, LAPTOP, PHONE};
use crate::sandbox::{self, TEACHER, connect_the_classroom, on_the_pupils_computer};
use crate::support::{Actor, Page};

#[tokio::test]
#[ignore = "needs the downloads"]
async fn a_double_click_and_three_more_bring_a_pupil_to_a_first_move() {
    match sandbox::role().as_deref() {
        Some("early pupil") => sandbox::be_too_early().await,
        Some("pupil") => be_the_pupil().await,
        _ => sandbox::inside(be_the_teacher()).await,
    }
}

#[tokio::test]
#[ignore = "needs the downloads"]
async fn a_launcher_that_is_moved_away_says_so_on_screen() {
    sandbox::inside(async {
        let desktop = Desktop::new();
        let (folder, moved) = (
            unpack::linux(desktop.home()).await,
            desktop.home().join("Moved"),
        );
        fs::rename(folder.join("Once Bitten"), &moved).unwrap();
        let ending = double_click(&moved, &desktop).status().await.unwrap();
        assert!(!ending.success());
        let note = fs::read_to_string(desktop.next_opened().await).unwrap();
        assert!(note.contains("must stay in one folder"), "{note}");
    })
    .await;
}

async fn be_the_teacher() {
    connect_the_classroom().await;
    let desktop = Desktop::new();
    let folder = unpack::linux(&desktop.home().join("Мои загрузки")).await;
    let launcher = folder.join("Once Bitten");
    let running = double_click(&launcher, &desktop).spawn().unwrap();
    let address = desktop.next_opened().await;

    let browser = Browser::launch().await.unwrap();
    let teacher = browser.tab(LAPTOP, true).await;
    teacher.open(&address).await;
    assert_eq!(teacher.count("#board .cell").await, 9);
    let port: String = teacher.evaluate("location.port").await;
    on_the_pupils_computer("early pupil", &format!("{TEACHER}:{port}"), "").await;

    for button in ["#host-link", "#lan button", "#create-free"] {
        teacher.click(button).await;
    }
    let join_address = teacher.text("#join-address").await;
    assert_eq!(join_address, format!("{TEACHER}:{port}/join"));
    on_the_pupils_computer("pupil", &join_address, &teacher.text("#code").await).await;
    teacher
        .wait_until("document.querySelector('#pupil-count')?.textContent.includes('1 pupil')")
        .await;

    let again = double_click(&launcher, &desktop).status().await.unwrap();
    assert!(again.success());
    let (origin, host) = desktop.next_host().await;
    assert!(address.starts_with(&origin));

    quit(&host, running).await;
    let data = desktop.home().join(".local/share/oncebitten");
    assert!(data.join("oncebitten.db").exists());
}

/// The pupil knows only what the projector shows.
async fn be_the_pupil() {
    let (address, code) = (env::var("ADDRESS").unwrap(), env::var("CODE").unwrap());
    let browser = Browser::launch().await.unwrap();
    let pupil = browser.tab(PHONE, true).await;
    pupil.open(&format!("http://{address}")).await;
    pupil.type_into("#join [name=code]", &code).await;
    pupil.click("#join button").await;
    assert_ne!(pupil.text("#pupil bdi").await, "");
    assert_eq!(pupil.count("#host-link").await, 0);

    let free_cells = "#board [name=cell]";
    assert_eq!(pupil.count(free_cells).await, 9);
    pupil.click(free_cells).await;
    assert_eq!(pupil.count(free_cells).await, 7, "a move, and a reply");

    claim_to_be_local(address.trim_end_matches("/join")).await;
}

async fn claim_to_be_local(server: &str) {
    let port = server.rsplit(':').next().unwrap();
    let pupil = Actor::new(format!("http://{server}"));
    for name in [
        "localhost".to_owned(),
        format!("localhost:{port}"),
        format!("127.0.0.1:{port}"),
    ] {
        let claiming = |method, path| pupil.request(method, path).header("host", &name);
        let home = Page::from(claiming(Method::GET, "/")).await;
        assert_eq!(home.expect_status(200).count("#host-link"), 0);
        let backup = Page::from(claiming(Method::GET, "/host/backup")).await;
        backup.expect_status(403);
        for (path, fields, refusal) in [
            ("/classes", &[("name", "Mine")][..], "host-only"),
            ("/clear", &[], "host-only"),
            ("/host/lan", &[("open", "false")], "this-computer-only"),
            ("/host/quit", &[], "this-computer-only"),
        ] {
            let request = claiming(Method::POST, path)
                .header("origin", format!("http://{name}"))
                .header("accept", "application/json");
            let answer = Page::from(request.form(fields)).await;
            assert_eq!(answer.error(), (403, refusal.into()), "{path} as {name}");
        }
    }
}

/// With no flags, no terminal, and no setting of ours.
fn double_click(launcher: &Path, desktop: &Desktop) -> Command {
    let mut command = Command::new(launcher);
    command
        .env_clear()
        .envs(["HOME", "PATH", "TMPDIR"].map(|name| (name, desktop.home())))
        .current_dir("/")
        .stdin(Stdio::null())
        .stdout(Stdio::null());
    command
}
