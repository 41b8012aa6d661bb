//! A class behind a real nginx, set up with the very lines that the hosting guide gives.

use std::{fs, net::TcpListener, path::Path};

use reqwest::Method;
use tokio::{
    net::TcpStream,
    process::{Child, Command},
};

use crate::support::{Actor, Home, Page, Server, in_time, play_by_hints, skip, until};

const GUIDE: &str = include_str!("../../../docs/hosting.md");

/// A server under `path`, the nginx before it, and its origin. The error log is `errors.log`.
async fn behind_nginx(path: &str) -> Option<(Server, Child, String)> {
    let port = free_port().await?;
    let origin = format!("http://127.0.0.1:{port}");
    let server = Server::start_with(&["--public-url", &format!("{origin}{path}")]).await;
    let location = GUIDE[GUIDE.find("location / {").unwrap()..]
        .split_inclusive('}')
        .next()
        .unwrap();
    let location = location
        .replace("location /", &format!("location {path}/"))
        .replace("127.0.0.1:3000", &format!("127.0.0.1:{}", server.port));
    let nginx = start_nginx(server.folder.path(), port, &location).await;
    Some((server, nginx, origin))
}

/// `None` if there is no nginx to listen there.
async fn free_port() -> Option<u16> {
    if Command::new("nginx").arg("-v").output().await.is_err() {
        skip("nginx is not on the PATH");
        return None;
    }
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    Some(listener.local_addr().unwrap().port())
}

async fn start_nginx(folder: &Path, port: u16, location: &str) -> Child {
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {kind};"))
        .concat();
    let configuration = format!(
        "daemon off; master_process off; pid nginx.pid; error_log errors.log warn; events {{}}
         http {{ access_log off; {temporary} server {{ listen 127.0.0.1:{port}; {location} }} }}"
    );
    fs::write(folder.join("nginx.conf"), configuration).unwrap();
    let mut nginx = Command::new("nginx")
        .args(["-e", "stderr", "-c", "nginx.conf", "-p"])
        .arg(folder)
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    until("nginx listens", async || {
        assert!(nginx.try_wait().unwrap().is_none(), "nginx did not start");
        TcpStream::connect(("127.0.0.1", port)).await.is_ok()
    })
    .await;
    nginx
}

#[tokio::test]
async fn behind_proxy_pass_alone_nobody_is_host_without_the_key() {
    let (Some(port), home) = (free_port().await, Home::new()) else {
        return;
    };
    let (server, desktop) = (Server::start().await, home.start().await);
    for (upstream, host) in [
        (server.url(""), server.host().await),
        (desktop.url(""), desktop.teacher()),
    ] {
        let class = host.post("/classes", &[]).await.url;
        let folder = tempfile::TempDir::new().unwrap();
        let location = format!("location / {{ proxy_pass {upstream}; }}");
        let mut nginx = start_nginx(folder.path(), port, &location).await;
        let visitor = Actor::new(format!("http://127.0.0.1:{port}"));

        for path in [
            &format!("{class}/teacher"),
            &class,
            "/host/space",
            "/host/key",
        ] {
            visitor.get(path).await.expect_status(403);
        }
        assert_ne!(visitor.get("/host/backup").await.status, 200);
        for path in ["/classes", "/host/prune", "/host/key/renew", "/host/quit"] {
            assert_ne!(visitor.post(path, &[]).await.status, 200, "{path}");
        }
        assert_eq!(visitor.win(&[], &[1, 2, 3]).await["counts"], true);
        nginx.kill().await.unwrap();
    }
}

#[tokio::test]
async fn a_region_has_several_servers_that_share_nothing() {
    let Some(port) = free_port().await else {
        return;
    };
    let origin = format!("http://127.0.0.1:{port}");
    let region = &GUIDE[GUIDE.find("## Past one server").unwrap()..];
    let lines = region.split("```nginx").nth(1).unwrap().split("```").next();
    let (mut lines, mut servers) = (lines.unwrap().to_owned(), Vec::new());
    for (path, address) in [("/north", "10.0.0.11:3000"), ("/south", "10.0.0.12:3000")] {
        let server = Server::start_with(&["--public-url", &format!("{origin}{path}/")]).await;
        lines = lines.replace(address, &format!("127.0.0.1:{}", server.port));
        servers.push((path, server));
    }
    assert!(
        !lines.contains("10.0.0."),
        "nginx is to call only the test's servers"
    );
    let folder = tempfile::TempDir::new().unwrap();
    let _nginx = start_nginx(folder.path(), port, &lines).await;

    // One browser each, with one jar of cookies for both servers.
    let (teacher, pupil) = (Actor::new(origin.clone()), Actor::new(origin.clone()));
    let mut classes = Vec::new();
    for (path, server) in &servers {
        let create = format!("{path}/classes");
        assert_eq!(
            teacher.post(&create, &[]).await.status,
            403,
            "another's key earns nothing"
        );
        teacher
            .get(&format!("{path}{}", server.sign_in_path()))
            .await
            .expect_status(200);
        let class = teacher.post_json(&create, &[]).await.json();
        let code = class["code"].as_str().unwrap().to_owned();
        assert_eq!(
            class["join_url"],
            format!("{origin}{path}/join?code={code}")
        );
        pupil
            .post(&format!("{path}/join"), &[("code", &code)])
            .await
            .expect_status(200);
        classes.push((format!("{path}/class/{code}"), code));
    }
    let [(north, norths_code), (south, _)] = &classes[..] else {
        unreachable!()
    };
    let lost = pupil.post("/south/join", &[("code", norths_code)]).await;
    assert_eq!(lost.status, 404);

    let play_at = async |path| {
        let game = pupil.post_json(&format!("{path}/new"), &[]).await.json();
        pupil.finish(game, &[1, 2, 3, 4, 5, 6, 7, 8, 9]).await
    };
    let games = async |class| teacher.json(class).await["games"].clone();
    let events = teacher.request(Method::GET, &format!("{south}/events"));
    let mut events = events.send().await.unwrap();
    assert_eq!(events.chunk().await.unwrap().unwrap(), "data: changed\n\n");
    play_at("/north").await;
    assert_eq!([games(north).await, games(south).await], [1, 0]);

    servers[0].1.stop().await;
    teacher.get(north).await.expect_status(502);
    play_at("/south").await;
    assert_eq!(events.chunk().await.unwrap().unwrap(), "data: changed\n\n");
    servers[0].1.resume().await;
    assert_eq!([games(north).await, games(south).await], [1, 1]);
}

#[tokio::test]
async fn under_a_path_no_key_reaches_the_error_log() {
    let Some((mut server, _nginx, origin)) = behind_nginx("/games").await else {
        return;
    };
    let host = Actor::new(format!("{origin}/games"));
    assert_eq!(host.get(&server.sign_in_path()).await.url, "/games/classes");
    host.post("/classes", &[]).await.expect_status(200);

    server.stop().await;
    host.get(&server.sign_in_path()).await.expect_status(502);

    let log = fs::read_to_string(server.folder.path().join("errors.log")).unwrap();
    assert_eq!(log, "");
}

#[tokio::test]
async fn a_class_is_played_behind_nginx_with_live_updates() {
    let Some((server, _nginx, origin)) = behind_nginx("").await else {
        return;
    };
    let (teacher, pupil) = (Actor::new(origin.clone()), Actor::new(origin.clone()));
    assert_eq!(
        teacher.post("/classes", &[]).await.status,
        403,
        "the proxy's loopback address earns nothing"
    );
    teacher.get(&server.sign_in_path()).await.expect_status(200);
    let create = teacher
        .request(Method::POST, "/classes")
        .header("origin", &origin)
        .header("accept", "application/json");
    let class = Page::from(create).await.expect_status(200).json();
    let code = class["code"].as_str().unwrap();
    assert_eq!(class["join_url"], format!("{origin}/join?code={code}"));
    pupil
        .post("/join", &[("code", code)])
        .await
        .expect_status(200);

    let mut events = teacher
        .request(Method::GET, &format!("/class/{code}/events"))
        .send()
        .await
        .unwrap();
    let mut next_event = async || {
        in_time("nginx passes an event on", events.chunk())
            .await
            .unwrap()
            .unwrap()
    };
    assert_eq!(next_event().await, "data: changed\n\n");
    assert_eq!(play_by_hints(&pupil).await["status"], "won");
    assert_eq!(next_event().await, "data: changed\n\n");
    assert_eq!(teacher.json(&format!("/class/{code}")).await["games"], 1);

    // Two people fill the largest board in stripes, which make no line.
    let is_first = |cell: &u64| ((cell - 1) % 19 / 2 + (cell - 1) / 19).is_multiple_of(2);
    let (mut firsts, mut seconds): (Vec<_>, Vec<_>) = (1..=361).partition(is_first);
    let mut game = teacher
        .new_game(&[("opponent", "human"), ("board", "19x19x6")])
        .await;
    while let Some(cell) = firsts.pop() {
        game = teacher.play(&game, cell).await;
        std::mem::swap(&mut firsts, &mut seconds);
    }
    assert_eq!(game["status"], "draw");
}
