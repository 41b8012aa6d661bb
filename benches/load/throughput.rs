//! Requests a second, as ratios to bare axum, and the weight of a first visit.

use std::sync::Arc;
use std::time::{Duration, Instant};

use engine::opponent::Rng;
use tokio::task::JoinSet;

use crate::Latencies;
use crate::client::{Client, random_move};
use crate::rival::Rival;
use crate::server::{self, Server};

const CONNECTIONS: u64 = 256;
const ROUNDS: usize = 5;
const ROUND: Duration = Duration::from_secs(2);

pub async fn first_visit() {
    let folder = server::folder();
    let server = Server::start(folder.path()).await;
    let mut client = server.visitor().await;
    let html = String::from_utf8(client.body.clone()).unwrap();
    client.headers = "Accept-Encoding: gzip\r\n";
    let mut bytes = 0;
    for path in html
        .split('"')
        .filter(|text| text.starts_with("/static/"))
        .chain(["/"])
    {
        client.get(path).await;
        bytes += client.received;
    }
    println!("First visit: {bytes} bytes, with headers, styles, script and icon");
}

pub async fn page_and_games() {
    let folder = server::folder();
    let server = Server::start(folder.path()).await;
    let mut host = server.host().await;
    host.post("/train", "sparring=hunter&games=100").await;
    assert_eq!(
        host.json("/memory").await["ways_to_win"]["you_first"],
        0,
        "the memory is full"
    );
    // The page with the most on it in play: a reply, with the lesson that it used drawn and outlined.
    let url = host.post("/new", "cell=1").await;
    let url = host.post(&url, "cell=2").await;
    assert_eq!(host.json(&url).await["reason"]["kind"], "defend");
    host.get(&url).await;
    let (page, bytes) = (folder.path().join("page.html"), host.body.len());
    std::fs::write(&page, &host.body).unwrap();
    let bare = Server::bare(&page).await;
    let cookies = host.cookies.split_inclusive("; ");
    let cookies = &String::from_iter(cookies.filter(|cookie| cookie.starts_with("player")));

    let rival = Rival::start().await;

    // The loads are interleaved, so that a change in the computer's speed affects all alike.
    let page = Load::Page(url.into(), cookies.as_str().into());
    let mut contenders = vec![
        ("Bare axum, the same page", bare.port, page.clone()),
        ("The game page", server.port, page),
        ("Moves as the script makes them", server.port, Load::Taps),
        (
            "Moves without it, two requests each",
            server.port,
            Load::Forms,
        ),
    ];
    contenders.extend((rival.iter()).map(|it| ("Moves in PHP and MariaDB", it.port, Load::Taps)));
    let mut rounds: Vec<Vec<Round>> = contenders.iter().map(|_| Vec::new()).collect();
    for _ in 0..ROUNDS {
        for ((_, port, load), rounds) in contenders.iter().zip(&mut rounds) {
            rounds.push(Round::run(*port, load).await);
        }
    }
    println!("The page has {bytes} bytes");
    for ((name, ..), own) in contenders.iter().zip(&rounds) {
        let rate = median(own.iter().map(|round| round.rate));
        let ratio = median(
            own.iter()
                .zip(&rounds[0])
                .map(|(it, bare)| it.rate / bare.rate),
        );
        let mut times = Latencies(own.iter().flat_map(|it| it.times.clone()).collect());
        let p99 = times.percentile(99);
        println!("{name}: {rate:.0} a second, {ratio:.2} of bare axum, p99 {p99:.1?}");
    }
    let games = |rounds: &[Vec<Round>]| rounds.iter().flatten().map(|it| it.games).sum::<u32>();
    let stored: u32 = sqlx::query_scalar("SELECT count(*) FROM games")
        .fetch_one(&mut server::sql(folder.path()).await)
        .await
        .unwrap();
    assert_eq!(stored, games(&rounds[..4]), "every game is stored");
    if let Some(rival) = rival {
        assert_eq!(rival.games(), games(&rounds[4..]), "the rival's are too");
    }
}

/// What each connection does, again and again.
#[derive(Clone)]
enum Load {
    /// An address, and the cookies to ask for it with.
    Page(Arc<str>, Arc<str>),
    Taps,
    Forms,
}

struct Round {
    /// Pages or moves a second.
    rate: f64,
    times: Vec<Duration>,
    games: u32,
}

impl Round {
    async fn run(port: u16, load: &Load) -> Self {
        let mut clients = Vec::new();
        for _ in 0..CONNECTIONS {
            clients.push(Client::connect(port).await);
        }
        let (start, seeds) = (Instant::now(), clients.into_iter().zip(0..));
        let tasks: JoinSet<_> = seeds
            .map(|(client, seed)| load.clone().repeat(client, seed, start + ROUND))
            .collect();
        let (times, games): (Vec<_>, Vec<u32>) = tasks.join_all().await.into_iter().unzip();
        let (elapsed, times) = (start.elapsed(), times.concat());
        Self {
            rate: times.len() as f64 / elapsed.as_secs_f64(),
            times,
            games: games.iter().sum(),
        }
    }
}

impl Load {
    /// Gives the time that each took, and how many games were finished.
    async fn repeat(self, mut client: Client, seed: u64, until: Instant) -> (Vec<Duration>, u32) {
        let (mut rng, mut game, mut finished) = (Rng::seeded(seed), None::<String>, 0);
        if let Self::Page(_, cookies) = &self {
            client.cookies = cookies.to_string();
        }
        let (mut times, mut began) = (Vec::new(), Instant::now());
        while began < until {
            match &self {
                Self::Page(url, _) => client.get(url).await,
                Self::Forms => game = client.make_move(game, &mut rng).await,
                Self::Taps => {
                    let form = random_move(game.as_deref().unwrap_or_default(), 9, &mut rng);
                    game = client.tap(game.as_deref(), &form).await.unwrap();
                }
            }
            finished += u32::from(game.is_none() && !matches!(self, Self::Page(..)));
            let before = std::mem::replace(&mut began, Instant::now());
            times.push(began - before);
        }
        (times, finished)
    }
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
