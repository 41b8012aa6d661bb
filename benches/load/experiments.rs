//! Thirty pupils press the same button at the same moment.

use std::time::Instant;

use futures_util::future::join_all;

use crate::Latencies;
use crate::client::Client;
use crate::school::{begin_activity, join};
use crate::server::{self, Server};

pub async fn thirty_at_once() {
    let folder = server::folder();
    let server = Server::start(folder.path()).await;
    let mut teacher = server.host().await;
    let class = teacher.post("/classes", "name=7B").await;
    let mut pupils = join_all((0..30).map(|_| join(&server, &class))).await;
    let mut events = teacher.reconnect().await;
    events.get(&format!("{class}/events")).await;
    let (mut watcher, page) = (teacher.reconnect().await, class.clone());
    let projector = tokio::spawn(async move {
        loop {
            events.next_event().await;
            watcher.get(&page).await;
        }
    });

    let trainers = |pupil| format!("trainers=random:{},blocker:{}", 100 - pupil, 100 + pupil);
    let posts: [(_, _, &dyn Fn(usize) -> String); 3] = [
        (Some("good-data"), "train", &trainers),
        (None, "exam", &|_| "guess=60".to_owned()),
        (Some("rewards"), "train", &|_| "rewards=0,3,0".to_owned()),
    ];
    for (activity, verb, form) in posts {
        if let Some(activity) = activity {
            begin_activity(&mut teacher, &class, activity, 2).await;
        }
        let mut times = all_post(&mut pupils, &format!("{class}/{verb}"), form).await;
        println!(
            "30 pupils at once, {verb} with {}, until its page: {}",
            form(0),
            times.summary()
        );
    }
    assert!(!projector.is_finished(), "the projector failed");
    projector.abort();
}

/// Training is never cached, and no two pupils have the same machine to examine.
async fn all_post(pupils: &mut [Client], path: &str, form: &dyn Fn(usize) -> String) -> Latencies {
    let start = Instant::now();
    let post = async |(number, pupil): (usize, &mut Client)| {
        pupil.post(path, &form(number)).await;
        start.elapsed()
    };
    Latencies(join_all(pupils.iter_mut().enumerate().map(post)).await)
}
