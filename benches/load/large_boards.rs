//! A whole school on 15×15.

use std::time::Duration;

use engine::opponent::{Memory, Opponent, Rng};
use oncebitten::game::{Game, Size};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::Latencies;
use crate::client::{Client, move_form, moves_in};
use crate::school::join;
use crate::server::{self, Server};

const CLASS_SIZE: usize = 25;
const GAP: Duration = Duration::from_secs(5);
const LENGTH: Duration = Duration::from_secs(60);

pub async fn against(opponent: Opponent, pupils: usize) {
    let folder = server::folder();
    let server = Server::start(folder.path()).await;
    let mut cookies = Vec::new();
    for _ in 0..pupils / CLASS_SIZE {
        let mut teacher = server.host().await;
        let class = teacher.post("/classes", "name=7B").await;
        teacher
            .post(
                &format!("{class}/settings"),
                &format!("opponent={opponent}&board=15x15x5"),
            )
            .await;
        for _ in 0..CLASS_SIZE {
            cookies.push(join(&server, &class).await.cookies);
        }
    }
    let (start, mut playing) = (Instant::now(), JoinSet::new());
    for (cookies, seed) in cookies.into_iter().zip(0..) {
        let mut pupil = Client::connect(server.port).await;
        pupil.cookies = cookies;
        playing.spawn(play(pupil, seed, start));
    }
    let mut times = Latencies(playing.join_all().await.concat());
    println!(
        "{pupils} pupils against {opponent} on 15×15, {:.0} moves a second: {}; no error",
        times.0.len() as f64 / start.elapsed().as_secs_f64(),
        times.summary()
    );
}

/// They play as `scorer` does, since against random moves a search would hardly have to think.
/// Nobody can move before the reply has come, so one who is kept waiting falls behind.
async fn play(mut pupil: Client, seed: u64, start: Instant) -> Vec<Duration> {
    let (mut rng, scorer) = (
        Rng::seeded(seed),
        Memory::empty(Opponent::SCORER, Size::GOMOKU, 0),
    );
    let (mut due, mut times, mut url) = (
        start + GAP.mul_f32(rng.fraction()),
        Vec::new(),
        None::<String>,
    );
    while due < start + LENGTH {
        sleep_until(due).await;
        let address = url.as_deref().unwrap_or_default();
        let game = Game::parse(Size::GOMOKU, moves_in(address)).unwrap();
        let cell = scorer.choose(game.position()).draw(&mut rng).cell;
        url = pupil
            .tap(url.as_deref(), &move_form(address, cell.number()))
            .await
            .unwrap();
        times.push(due.elapsed());
        due = Instant::now().max(due + GAP);
    }
    times
}
