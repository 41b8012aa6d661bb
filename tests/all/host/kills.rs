//! `kill -9` during games, imports, clears, undos and changes of stage.

use std::time::Duration;

use engine::opponent::Rng;
use reqwest::{Method, RequestBuilder};
use tokio::sync::watch;

use super::durability::{Shown, check_whole, under_load};
use crate::memory::{count, export_of, lost_games};
use crate::support::{Actor, STAGED_MACHINES, Server, in_time};

/// A client that cycles through some states, one request for each step, until the server is gone.
struct CyclingClient {
    actor: Actor,
    /// The last state that it was shown.
    state: watch::Sender<usize>,
}

/// The lost games in a machine's two memories. The first is too large for one transaction.
const FULL: [usize; 2] = [4_200, 5];
const OPERATIONS: [&str; 4] = [
    "/memory/import",
    "/clear",
    "/clear/undo",
    "/host/space/delete",
];
const STAGES: usize = 3;

impl CyclingClient {
    fn state(&self) -> usize {
        *self.state.borrow()
    }

    async fn cycle(&self, states: usize, step: impl Fn(usize) -> RequestBuilder) {
        while let Ok(answer) = step(self.state()).send().await {
            assert_eq!(answer.status(), 200, "{}", answer.url());
            self.state.send_replace((self.state() + 1) % states);
        }
    }

    /// The step that was under way has been taken whole, or not at all.
    fn resume(&self, states: usize, fits: impl Fn(usize) -> bool) {
        let (shown, next) = (self.state(), (self.state() + 1) % states);
        assert!(
            fits(shown) || fits(next),
            "neither state {shown} nor the next is stored"
        );
        self.state
            .send_replace(if fits(shown) { shown } else { next });
    }

    fn post(&self, path: &str) -> RequestBuilder {
        self.actor
            .request(Method::POST, path)
            .header("accept", "application/json")
    }
}

/// Gives how many kills fell during each operation.
async fn kill_repeatedly(times: u64) -> [u32; 4] {
    let mut server = Server::start().await;
    let players: Vec<_> = (0..8).map(|_| server.visitor()).collect();
    let (shown, mut rng, mut kills) = (Shown::default(), Rng::seeded(1), [0; 4]);
    let [host, teacher] = [server.host().await, server.host().await].map(|actor| CyclingClient {
        actor,
        state: watch::Sender::new(0),
    });
    host.actor.get("/").await;
    let machine = host.actor.json("/clear?machine=mine").await["machine"].take();
    let machine = format!("?opponent=classic&machine={}", machine.as_str().unwrap());
    let file = export_of(&[
        lost_games("classic", "3x3x3", FULL[0], 1),
        lost_games("rote", "3x3x3", FULL[1], 2),
    ]);
    let class = teacher
        .actor
        .post_json("/classes", &[("activity", "beat-it")])
        .await
        .json();
    let class = format!("/class/{}", class["code"].as_str().unwrap());

    for round in 0..times {
        let operation = |state: usize| {
            let request = host.post(&format!("{}{machine}", OPERATIONS[state]));
            if state == 0 {
                request.body(file.clone())
            } else {
                request
            }
        };
        let stage = |state| teacher.post(&format!("{class}/stage?to={}", (state + 1) % STAGES));
        // Each round aims at another operation, or the slowest would draw nearly every kill.
        let aim = usize::try_from(round).unwrap() % OPERATIONS.len();
        let delay = Duration::from_millis(rng.below(if aim == 0 { 400 } else { 120 }));
        let mut states = host.state.subscribe();
        let kill = async {
            let has_begun = in_time("that step begins", states.wait_for(|&state| state == aim));
            drop(has_begun.await.unwrap());
            tokio::time::sleep(delay).await;
            server.kill().await;
        };
        tokio::join!(
            under_load(&players, round, &shown, kill),
            host.cycle(OPERATIONS.len(), operation),
            teacher.cycle(STAGES, stage),
        );
        kills[host.state()] += 1;
        server.resume().await;
        check_whole(&server, &shown.clone().into_inner()).await;

        let export = host.actor.json(&format!("/memory.json{machine}")).await;
        let memories = export["memories"].as_array().unwrap().iter();
        let mut sizes: Vec<_> = memories.map(|it| count(&it["lost_games"])).collect();
        sizes.sort_by(|one, other| other.cmp(one));
        let clears = count(&host.actor.json(&format!("/clear{machine}")).await["clears"]);
        host.resume(OPERATIONS.len(), |state| match state {
            0 => sizes.is_empty() && clears == 0,
            2 => sizes.is_empty() && clears == 1,
            _ => sizes == FULL && clears == 0,
        });
        let stage = teacher.actor.json(&class).await["stage"]["index"].take();
        teacher.resume(STAGES, |state| stage == state);
    }
    server.until_none(STAGED_MACHINES).await;
    eprintln!(
        "{} results were shown. Kills during {OPERATIONS:?}: {kills:?}",
        shown.borrow().len()
    );
    kills
}

#[tokio::test]
async fn eight_kills_lose_nothing_that_was_shown_and_leave_nothing_half_done() {
    kill_repeatedly(8).await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn nor_do_two_hundred() {
    let kills = kill_repeatedly(200).await;
    assert!(kills.iter().all(|&count| count > 0), "{kills:?}");
}
