//! A class of thirty at play, while one client floods the server from the same address.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::Latencies;
use crate::client::Client;
use crate::flooder::{Flood, Flooder, all_lost_games, export_of, win};
use crate::school::{join, play};
use crate::server::{self, Server};

const LENGTH: Duration = Duration::from_secs(15);
const MOVES_A_SECOND: u32 = 2;

pub async fn each_beside_a_class() {
    let file = export_of(&[all_lost_games("learner")]);
    println!("Floods, of which the imports are of {} bytes:", file.len());
    for flood in Flood::ALL {
        beside_a_class(flood, &file).await;
    }
}

/// Any error that a pupil, the projector or the teacher meets is a panic.
async fn beside_a_class(flood: Flood, file: &str) {
    let folder = server::folder();
    let limit = if flood == Flood::Filling {
        "40"
    } else {
        "4096"
    };
    let server = Server::start_with(folder.path(), &["--database-limit", limit]).await;
    let (class, sign_in) = set_up_class(&server, flood).await;
    let mut eve = match flood {
        Flood::Streams => join(&server, &class).await,
        _ => server.visitor().await,
    };
    if flood == Flood::Exports {
        eve.post("/memory/import?machine=mine", file).await;
    }

    let mut pupils = join_all((0..30).map(|_| join(&server, &class))).await;
    let mut listeners = JoinSet::new();
    for pupil in &mut pupils {
        pupil.cells = if flood == Flood::Experiments { 225 } else { 9 };
        listeners.spawn(follow(pupil.reconnect().await, class.clone(), false));
    }
    listeners.spawn(follow(
        teacher(&server, &sign_in).await,
        class.clone(),
        true,
    ));

    let start = Instant::now() + LENGTH / 100;
    let flooder = Flooder {
        port: server.port,
        cookies: eve.cookies.clone(),
        class_code: class.trim_start_matches("/class/").to_owned(),
        file: file.to_owned(),
        until: (start + LENGTH).into(),
        answers: Default::default(),
    };
    // On a thread of its own, so that the class's times are not the load generator's.
    let flooding = tokio::task::spawn_blocking(move || {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build();
        runtime.unwrap().block_on(flooder.run(flood));
        flooder.answers.into_inner()
    });
    let gap = Duration::from_secs(1) / MOVES_A_SECOND;
    let moves = u32::try_from(LENGTH.as_secs()).unwrap() * MOVES_A_SECOND;
    let playing = pupils.into_iter().zip(0..);
    let playing: JoinSet<_> = playing
        .map(|(pupil, seed)| play(pupil, seed, start, gap, moves))
        .collect();

    tokio::time::sleep_until(start + LENGTH * 3 / 4).await;
    let began = Instant::now();
    teacher(&server, &sign_in)
        .await
        .get(&format!("{class}/teacher"))
        .await;
    let signing_in = began.elapsed();
    server.host().await;

    let mut times = Latencies(playing.join_all().await.concat());
    assert!(
        listeners.try_join_next().is_none(),
        "a stream or the projector failed"
    );
    let answers = flooding.await.unwrap();
    let memory = server.peak_memory();
    println!(
        "{flood:?}: {}; teacher signed in after {signing_in:.0?}; peak memory {memory}; the flood's answers {answers:?}",
        times.summary()
    );
    check_afterwards(&server, flood).await;
}

/// Gives the class's path, and the teacher's private link.
async fn set_up_class(server: &Server, flood: Flood) -> (String, String) {
    let mut host = server.host().await;
    let class = host.post("/classes", "name=7B").await;
    let settings = match flood {
        Flood::Experiments => "opponent=learner&board=15x15x5",
        Flood::NewPlayers => "machine_each=true",
        _ => "",
    };
    host.post(&format!("{class}/settings"), settings).await;
    let page = host.json(&format!("{class}/teacher")).await;
    if flood == Flood::Experiments {
        // Once it has lessons, each of its moves is a real search.
        let machine = page["machine"].as_str().unwrap();
        let run = host
            .post("/train", &format!("{settings}&machine={machine}&games=30"))
            .await;
        while host.json(&run).await["run"]["status"] == "running" {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }
    let key = page["private_link"]
        .as_str()
        .unwrap()
        .split_once('?')
        .unwrap()
        .1;
    let sign_in = format!("{class}/teacher?{key}");
    (class, sign_in)
}

async fn teacher(server: &Server, sign_in: &str) -> Client {
    let mut teacher = Client::connect(server.port).await;
    assert_eq!(teacher.send("GET", sign_in, "").await, 303);
    teacher
}

/// Holds a stream of the class's events. A projector fetches its page at each.
async fn follow(mut viewer: Client, class: String, is_projector: bool) {
    let mut events = viewer.reconnect().await;
    events.get(&format!("{class}/events")).await;
    loop {
        events.next_event().await;
        if is_projector {
            viewer.get(&class).await;
        }
    }
}

async fn check_afterwards(server: &Server, flood: Flood) {
    let mut host = server.host().await;
    if flood == Flood::Filling {
        let space = host.json("/host/space").await;
        let machine = space["largest_machines"][0]["machine"].as_str().unwrap();
        host.post("/clear", &format!("machine={machine}")).await;
        host.post("/host/prune", "older_than=0").await;
        let after = host.json("/host/space").await;
        println!(
            "  the host cleared and pruned: {} bytes became {}",
            space["file_bytes"], after["file_bytes"]
        );
    } else if flood == Flood::ClearAndWin {
        host.post("/me/name", "name=Ada").await;
        win(&mut host, [1, 2, 3]).await;
        win(&mut host, [1, 5, 9]).await;
        let players = &host.json("/records").await["players"];
        assert_eq!(players[0]["name"], "Ada");
        println!("  2 wins rank above its {}", players[1]["wins"]);
    }
}
