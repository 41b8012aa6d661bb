//! What a projector costs for 500 pupils with a machine each, beside what it costs for 30.

use std::time::{Duration, Instant};

use engine::opponent::Rng;

use crate::Latencies;
use crate::client::Client;
use crate::school::{begin_activity, join};
use crate::server::{self, Server};

const FETCHES: usize = 200;
/// At a move in two seconds, about one pupil in this many ends a game between two fetches.
const ONE_IN: usize = 15;

pub async fn large_beside_small() {
    for in_an_activity in [true, false] {
        let [small, large] = [
            watch(30, in_an_activity).await,
            watch(500, in_an_activity).await,
        ];
        let scene = if in_an_activity {
            "an activity"
        } else {
            "free play"
        };
        for (what, (small, large)) in ["while they play", "first after a restart"]
            .iter()
            .zip(small.into_iter().zip(large))
        {
            println!(
                "The projector in {scene}, {what}: {small:.2?} for 30 pupils and {large:.2?} for 500, {:.1}×",
                large.div_duration_f64(small)
            );
        }
    }
}

/// The median time of a fetch, and that of the first after a restart.
async fn watch(size: usize, in_an_activity: bool) -> [Duration; 2] {
    let folder = server::folder();
    let server = Server::start(folder.path()).await;
    let mut teacher = server.host().await;
    let class = teacher.post("/classes", "name=7B").await;
    teacher
        .post(&format!("{class}/settings"), "machine_each=true")
        .await;
    if in_an_activity {
        begin_activity(&mut teacher, &class, "beat-it", 1).await;
    }
    let mut pupils = Vec::new();
    for number in 0..size {
        let mut pupil = join(&server, &class).await;
        if in_an_activity {
            pupil
                .post(
                    "/answer",
                    &format!("question=defeats&option={}", number % 4),
                )
                .await;
        }
        pupils.push(pupil.cookies);
    }
    let mut teacher = teacher.reconnect().await;
    if in_an_activity {
        teacher.post(&format!("{class}/stage"), "to=2").await;
    }
    let (mut desk, mut rng, mut times) = (
        teacher.reconnect().await,
        Rng::seeded(1),
        Latencies::default(),
    );
    for fetch in 0..FETCHES {
        for pupil in pupils.iter().skip(fetch % ONE_IN).step_by(ONE_IN) {
            pupil.clone_into(&mut desk.cookies);
            let mut game = desk.make_move(None, &mut rng).await;
            while game.is_some() {
                game = desk.make_move(game, &mut rng).await;
            }
        }
        times.0.push(fetch_time(&mut teacher, &class).await);
    }
    server.kill().await;
    let server = Server::start(folder.path()).await;
    [
        times.percentile(50),
        fetch_time(&mut server.host().await, &class).await,
    ]
}

async fn fetch_time(teacher: &mut Client, class: &str) -> Duration {
    let start = Instant::now();
    teacher.get(class).await;
    start.elapsed()
}
