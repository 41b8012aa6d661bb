//! The markbook of the largest class, after as many runs as a class can have.

use std::time::Instant;

use oncebitten::model::{MOST_PUPILS, MOST_RUNS};

use crate::Latencies;
use crate::server::{self, Server};

/// Every pupil has done every run: five answers, a game's score, a bookmark, and 2 KB of tries.
const FILL: [&str; 5] = [
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
     INSERT INTO runs SELECT id, i, json_array('beat-it', 'good-data', 'rewards', 'rules') ->> (i % 4),
                             json_object('stage', 7, 'date', date('2027-01-01', i || ' days')) FROM classes, n",
    "INSERT INTO answers SELECT class, number, player, value, 0, (id + number + key) % 3 > 0, NULL, 0, NULL, key > 0
     FROM runs JOIN pupils USING (class), (SELECT key, value FROM json_each(json_array('a', 'b', 'c', 'd', 'e'))) WHERE ?",
    "INSERT INTO run_scores SELECT class, number, player, 'learner', '3x3x3', id % 5, 2, 1, 3, 100, 40
     FROM runs JOIN pupils USING (class) WHERE ?",
    "INSERT INTO bookmarks SELECT class, number, player, 7, false, true, NULL FROM runs JOIN pupils USING (class) WHERE ?",
    "INSERT INTO logbooks SELECT class, number, player, printf('%2000s', '{}'), id % 3
     FROM runs JOIN pupils USING (class) WHERE ? AND activity <> 'beat-it'",
];

pub async fn the_largest_class() {
    let folder = server::folder();
    let server = Server::start(folder.path()).await;
    let mut host = server.host().await;
    let class = host.post("/classes", "name=7B").await;
    let letters = |number: usize| {
        number
            .to_string()
            .bytes()
            .map(|it| char::from(it + 49))
            .collect::<String>()
    };
    let list = String::from_iter((0..MOST_PUPILS).map(|it| format!("P{} Kim\n", letters(it))));
    host.post(&format!("{class}/pupils"), &list).await;
    server.kill().await;
    let mut sql = server::sql(folder.path()).await;
    for statement in FILL {
        sqlx::query(statement)
            .bind(MOST_RUNS)
            .execute(&mut sql)
            .await
            .unwrap();
    }
    sqlx::Connection::close(sql).await.unwrap();

    let server = Server::start(folder.path()).await;
    let mut host = server.host().await;
    for page in ["marks", "marks.csv", "marks.xlsx", "run?run=4"] {
        let mut times = Latencies::default();
        for _ in 0..20 {
            let start = Instant::now();
            host.get(&format!("{class}/{page}")).await;
            times.0.push(start.elapsed());
        }
        println!(
            "{MOST_PUPILS} pupils and {MOST_RUNS} runs, {page}: {}",
            times.summary()
        );
    }
    let book = host.json(&format!("{class}/marks")).await;
    let marks = book["pupils"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|it| it["marks"].as_array().unwrap());
    assert_eq!(
        marks.filter(|it| it.is_number()).count(),
        MOST_PUPILS * MOST_RUNS as usize
    );
    println!("The server's peak memory: {}", server.peak_memory());
    server.kill().await;
}
