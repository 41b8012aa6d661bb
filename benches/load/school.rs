//! Pupils at play: how long their moves take, and how far behind the projector is.

use std::time::Duration;

use engine::opponent::Rng;
use futures_util::future::join_all;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::Latencies;
use crate::client::Client;
use crate::server::{self, Server};

const SECOND: Duration = Duration::from_secs(1);

/// A move each `gap`, timed from when it was due, so that a stall cannot hide the moves it delays.
pub async fn play(
    mut pupil: Client,
    seed: u64,
    start: Instant,
    gap: Duration,
    moves: u32,
) -> Vec<Duration> {
    let (mut rng, mut game, mut times) = (Rng::seeded(seed), None, Vec::new());
    let offset = gap * u32::try_from(rng.below(1_000)).unwrap() / 1_000;
    for turn in 0..moves {
        let due = start + offset + gap * turn;
        sleep_until(due).await;
        game = pupil.make_move(game, &mut rng).await;
        times.push(due.elapsed());
    }
    times
}

pub async fn join(server: &Server, class: &str) -> Client {
    let mut pupil = server.visitor().await;
    pupil
        .post(
            "/join",
            &format!("code={}", class.trim_start_matches("/class/")),
        )
        .await;
    pupil
}

pub async fn begin_activity(teacher: &mut Client, class: &str, activity: &str, stage: usize) {
    for (verb, form) in [
        ("activity", format!("activity={activity}")),
        ("stage", format!("to={stage}")),
    ] {
        teacher.post(&format!("{class}/{verb}"), &form).await;
    }
}

pub async fn one_class() {
    let folder = server::folder();
    let server = Server::start(folder.path()).await;
    let mut teacher = server.host().await;
    let class = teacher.post("/classes", "name=7B").await;
    let mut events = teacher.reconnect().await;
    events.get(&format!("{class}/events")).await;

    let mut pupils = JoinSet::new();
    for (mut pupil, seed) in join_all((0..30).map(|_| join(&server, &class)))
        .await
        .into_iter()
        .zip(0..)
    {
        pupils.spawn(async move {
            let (mut rng, mut endings) = (Rng::seeded(seed), Vec::new());
            while pupil.json("/").await["ways_left"] != 0 {
                let mut game = Some(pupil.post("/new", "").await);
                while let Some(url) = game {
                    tokio::time::sleep(Duration::from_millis(rng.below(200))).await;
                    game = match pupil.json(&format!("{url}&hint=1")).await["hint"].as_u64() {
                        Some(cell) => Some(pupil.post(&url, &format!("cell={cell}")).await)
                            .filter(|url| !url.contains("&end=")),
                        None => pupil.make_move(Some(url), &mut rng).await,
                    };
                }
                endings.push(Instant::now());
            }
            endings
        });
    }
    let mut shown = Vec::new();
    let watch = async {
        loop {
            events.next_event().await;
            let games = teacher.json(&class).await["games"].as_u64().unwrap();
            shown.resize(usize::try_from(games).unwrap(), Instant::now());
        }
    };
    let finish = async {
        (
            pupils.join_all().await.concat(),
            tokio::time::sleep(2 * SECOND).await,
        )
            .0
    };
    let mut endings = tokio::select! { endings = finish => endings, never = watch => never };
    endings.sort();
    assert_eq!(endings.len(), shown.len(), "each game is counted once");
    let mut lag = Latencies(
        endings
            .iter()
            .zip(shown)
            .map(|(ended, shown)| shown.saturating_duration_since(*ended))
            .collect(),
    );
    println!(
        "30 pupils until rote is unbeatable, from a game's end to the projector: {}",
        lag.summary()
    );
}

pub async fn beside_heavy_work() {
    let folder = server::folder();
    let server = Server::start(folder.path()).await;
    let mut host = server.host().await;
    host.post(
        "/train",
        "opponent=learner&board=7x7x4&sparring=scorer&games=150",
    )
    .await;
    host.get("/memory.json").await;
    let export = String::from_utf8(host.body.clone()).unwrap();

    for work in [
        "nothing",
        "proofs",
        "searches",
        "imports",
        "training",
        "self-play",
    ] {
        let mut heavy = JoinSet::new();
        for _ in 0..4 {
            let (mut host, export) = (server.host().await, export.clone());
            heavy.spawn(async move {
                loop {
                    match work {
                        "proofs" => drop(
                            host.post(
                                "/train",
                                "machine=mine&opponent=menace&sparring=random&games=1",
                            )
                            .await,
                        ),
                        "searches" => drop(
                            host.post("/new", "opponent=deep&board=15x15x5&cell=113")
                                .await,
                        ),
                        "imports" => drop((
                            host.send("POST", "/memory/import?machine=mine", &export)
                                .await,
                            host.post("/clear", "machine=mine").await,
                        )),
                        "training" => drop(
                            host.send(
                                "POST",
                                "/train",
                                "machine=mine&opponent=menace&sparring=hunter&games=100000",
                            )
                            .await,
                        ),
                        "self-play" => drop(
                            host.send(
                                "POST",
                                "/train",
                                "opponent=network&board=15x15x5&games=100000",
                            )
                            .await,
                        ),
                        _ => {}
                    }
                    tokio::time::sleep(Duration::from_millis(2)).await;
                }
            });
        }
        let (start, mut playing) = (Instant::now() + SECOND / 2, JoinSet::new());
        for seed in 0..30 {
            playing.spawn(play(server.visitor().await, seed, start, SECOND / 10, 40));
        }
        println!(
            "A move and its page, beside {work}: {}",
            Latencies(playing.join_all().await.concat()).summary()
        );
        assert!(heavy.try_join_next().is_none(), "the heavy work failed");
    }
}
