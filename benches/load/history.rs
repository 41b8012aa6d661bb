//! Whether a long history slows anything down.

use std::time::Instant;

use engine::opponent::Rng;
use tempfile::TempDir;

use crate::Latencies;
use crate::server::{self, Server};

const PAGES: [&str; 11] = [
    "/",
    "/play?moves=1,5,2",
    "/memory",
    "/analyse",
    "/clear",
    "/records",
    "/records?page=20",
    "/me",
    "/classes",
    "CLASS",
    "CLASS/teacher",
];

/// A trained machine, a class, and this many games by a twentieth as many players.
async fn database(games: u32) -> (TempDir, String) {
    let folder = server::folder();
    let server = Server::start(folder.path()).await;
    let mut host = server.host().await;
    host.post("/train", "sparring=hunter&games=1000").await;
    let class = host.post("/classes", "name=7B").await;
    server.kill().await;
    let mut sql = server::sql(folder.path()).await;
    for statement in [
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
         INSERT INTO games SELECT i, i % (?1 / 20) * 1000003 + 1, NULL, 'learner', '3x3x3', '1,5,2,9,3', iif(i % 7, 'draw', 'win'), 0, 0 FROM n",
        "INSERT INTO players (id) SELECT DISTINCT player FROM games WHERE ?",
        "INSERT INTO scores (player, class, opponent, board, wins, draws, losses, lessons)
         SELECT player, 0, opponent, board, sum(result = 'win'), sum(result = 'draw'), 0, player % 3
         FROM games WHERE ? GROUP BY player",
    ] {
        sqlx::query(statement).bind(games).execute(&mut sql).await.unwrap();
    }
    sqlx::Connection::close(sql).await.unwrap();
    (folder, class)
}

pub async fn a_million_games() {
    let databases = [database(100_000).await, database(1_000_000).await];
    let names: Vec<_> = ["start-up", "a whole game"]
        .into_iter()
        .chain(PAGES)
        .collect();
    let mut times: Vec<[Latencies; 2]> = names.iter().map(|_| Default::default()).collect();
    for round in 0..15 {
        for (size, (folder, class)) in databases.iter().enumerate() {
            let mut time = |row: usize, start: Instant| times[row][size].0.push(start.elapsed());
            let start = Instant::now();
            let server = Server::start(folder.path()).await;
            let mut host = server.host().await;
            time(0, start);
            let mut rng = Rng::seeded(round);
            for _ in 0..20 {
                let (start, mut game) = (Instant::now(), host.make_move(None, &mut rng).await);
                while game.is_some() {
                    game = host.make_move(game, &mut rng).await;
                }
                time(1, start);
                for (page, row) in PAGES.iter().zip(2..) {
                    let start = Instant::now();
                    host.get(&page.replace("CLASS", class)).await;
                    time(row, start);
                }
            }
            server.kill().await;
        }
    }
    for (name, times) in names.iter().zip(times) {
        let [small, large] = times.map(|mut times| times.percentile(50));
        println!(
            "100,000 games against a million, {name}: {small:.2?} and {large:.2?}, {:.2}×",
            large.div_duration_f64(small)
        );
    }
}
