//! One client uses up what it may, from the same address as a class that goes on playing.
//! `cargo bench -- floods` measures how long the class waits meanwhile.

use futures_util::future::join_all;
use reqwest::Method;
use tokio::net::TcpStream;

use crate::memory::{export_of, import, lost_games};
use crate::support::{Actor, Class, Page, Server, flood_until_refused, plain_client, until};

struct School {
    server: Server,
    class: Class,
    pupil: Actor,
}

impl School {
    async fn open() -> Self {
        let server = Server::hosted().await;
        let class = Class::create(&server, "7B").await;
        class.set(&[("machine_each", "true")]).await;
        let pupil = class.pupil(&server).await;
        Self {
            server,
            class,
            pupil,
        }
    }

    async fn stranger(&self) -> Actor {
        let stranger = self.server.visitor();
        stranger.get("/healthz").await;
        stranger
    }

    /// Posts without a cookie until that is refused, and gives how many went through.
    async fn post_until_refused(&self, path: &str) -> usize {
        let (client, mut sent) = (plain_client(), 0);
        let post = async |_| {
            client
                .post(self.server.url(path))
                .send()
                .await
                .unwrap()
                .status()
        };
        while join_all((0..50).map(post))
            .await
            .iter()
            .all(|&it| it != 429)
        {
            sent += 50;
            assert!(sent < 10_000, "{path} was never refused");
        }
        sent
    }

    /// A pupil finishes a game, which may be their machine's first, and the teacher signs in anew.
    async fn goes_on(&self) {
        let game = self.pupil.finish(self.pupil.new_game(&[]).await, &[]).await;
        assert_eq!(game["counts"], true);
        let key = self.class.teacher_key().await;
        let link = self.class.path(&format!("/teacher?key={key}"));
        self.server.visitor().get(&link).await.expect_status(200);
    }
}

async fn ask(actor: &Actor, path: String) -> Page {
    Page::from(
        actor
            .request(Method::GET, &path)
            .header("accept", "application/json"),
    )
    .await
}

#[tokio::test]
async fn wrong_codes_lock_out_no_key_and_no_known_player() {
    let school = School::open().await;
    let ada = school.stranger().await;
    ada.win(&[], &[1, 2, 3]).await;
    assert!(school.post_until_refused("/join?code=AAAAAA").await >= 300);
    school.server.host().await;
    school.goes_on().await;
    ada.post("/join", &[("code", &school.class.code)])
        .await
        .expect_status(200);
}

#[tokio::test]
async fn after_too_many_wrong_keys_the_right_one_is_still_taken() {
    let school = School::open().await;
    let guesser = school.stranger().await;
    until("guesses are refused", async || {
        guesser.get("/host?key=guess").await.status == 429
    })
    .await;
    guesser
        .get(&school.server.sign_in_path())
        .await
        .expect_status(200);
    school.post_until_refused("/clear?key=guess").await;
    school.goes_on().await;
    school.class.pupil(&school.server).await;
}

#[tokio::test]
async fn new_players_use_up_only_the_newcomers_budget() {
    let school = School::open().await;
    let ada = school.stranger().await;
    ada.win(&[], &[1, 2, 3]).await;
    assert!(school.post_until_refused("/me/name").await >= 4_000);
    school.goes_on().await;
    school.class.pupil(&school.server).await;
    for opponent in ["learner", "classic", "menace"] {
        ada.win(&[("machine", "mine"), ("opponent", opponent)], &[1, 2, 3])
            .await;
    }
}

#[tokio::test]
async fn a_flood_of_experiments_is_refused_while_large_boards_are_played_and_analysed() {
    let school = School::open().await;
    school
        .class
        .set(&[
            ("board", "15x15x5"),
            ("opponent", "learner"),
            ("hints", "true"),
        ])
        .await;
    let eve = school.stranger().await;
    for path in [
        "/analyse?board=15x15x5&opponent=deep&moves=113,114&seed=",
        "/arena?board=5x5x4&seed=",
    ] {
        let request = |seed| ask(&eve, format!("{path}{seed}"));
        let (refusal, _flood) = flood_until_refused(80, request).await;
        assert_eq!(refusal.error(), (503, "busy".into()));
        school.pupil.new_game(&[("cell", "113")]).await;
        school.pupil.json("/analyse?moves=113").await;
        eve.new_game(&[("board", "15x15x5"), ("cell", "113")]).await;
    }
}

#[tokio::test]
async fn a_flood_of_exports_is_refused_while_a_teacher_exports() {
    let school = School::open().await;
    let eve = school.stranger().await;
    let file = export_of(&[lost_games("classic", "3x3x3", 5_000, 1)]);
    import(&eve, file, &[("machine", "mine")])
        .await
        .expect_status(200);
    let request = |_| ask(&eve, "/memory.json?machine=mine".into());
    let (refusal, _flood) = flood_until_refused(40, request).await;
    assert_eq!(refusal.error(), (503, "busy".into()));
    school.class.teacher.json("/memory.json").await;
    school.goes_on().await;
}

#[tokio::test]
async fn a_pupil_holds_only_so_many_streams_and_gets_them_back() {
    let school = School::open().await;
    let path = school.class.path("/events");
    let listen = async |actor: &Actor| actor.request(Method::GET, &path).send().await.unwrap();
    let streams = join_all((0..40).map(|_| listen(&school.pupil))).await;
    let open = streams
        .iter()
        .filter(|stream| stream.status() == 200)
        .count();
    assert_eq!(
        (open, listen(&school.pupil).await.status().as_u16()),
        (16, 503)
    );
    for other in [
        &school.class.teacher,
        &school.class.pupil(&school.server).await,
    ] {
        assert_eq!(listen(other).await.status(), 200);
    }
    drop(streams);
    until("a stream is allowed again", async || {
        listen(&school.pupil).await.status() == 200
    })
    .await;
}

#[cfg(unix)]
#[tokio::test]
async fn when_no_connection_is_left_an_idle_one_makes_room() {
    let (folder, mut command) = (
        tempfile::TempDir::new().unwrap(),
        tokio::process::Command::new("sh"),
    );
    command.args([
        "-c",
        r#"ulimit -n 200 && exec "$@""#,
        "sh",
        env!("CARGO_BIN_EXE_oncebitten"),
    ]);
    command.current_dir(folder.path()).kill_on_drop(true);
    let server = Server::start_as(command, folder, &[]).await;
    let mut idle = Vec::new();
    for _ in 0..250 {
        idle.push(
            TcpStream::connect(("127.0.0.1", server.port))
                .await
                .unwrap(),
        );
    }
    server.visitor().win(&[], &[1, 2, 3]).await;
    let is_open = |stream: &TcpStream| stream.try_read(&mut [0]).is_err();
    assert!(
        !is_open(&idle[0]) && is_open(&idle[249]),
        "the game waited for them to time out"
    );
}
