//! The benchmark: `cargo bench`, or `cargo bench -- page district` for some of its parts.
//! `cargo bench -- match "PROGRAM ARGUMENTS" "PROGRAM ARGUMENTS"` plays two engines instead.
//!
//! It starts its own servers on loopback, and every part stops by itself.

#![allow(clippy::unwrap_used, reason = "a benchmark that fails should panic")]

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/authority.rs"]
mod authority;
mod client;
mod district;
mod engine;
mod experiments;
mod flooder;
mod floods;
mod history;
mod https;
mod large_boards;
mod large_file;
mod markbook;
mod matches;
mod network;
mod pool;
mod projector;
mod rival;
mod school;
mod server;
mod throughput;

use std::time::Duration;

use ::engine::opponent::Opponent;
use tokio::time::timeout;

/// Several times what all the parts take together.
const DEADLINE: Duration = Duration::from_hours(2);

fn main() {
    let words: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"))
        .collect();
    if let [bare, page] = &words[..]
        && bare == "bare"
    {
        return server::serve_bare(page);
    }
    if let [part, one, other] = &words[..]
        && part == "match"
    {
        let programs =
            [one, other].map(|it| Vec::from_iter(it.split_whitespace().map(String::from)));
        let engines = programs.each_ref().map(|it| matches::Engine::Program(it));
        return println!("{}", matches::play(engines));
    }
    let wanted = |part: &str| words.is_empty() || words.iter().any(|word| word == part);
    // One thread, so that the load leaves the other cores to the server.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap();
    rlimit::increase_nofile_limit(16_384).unwrap();
    let parts_with_a_server = async {
        if wanted("page") {
            throughput::first_visit().await;
            throughput::page_and_games().await;
        }
        if wanted("district") {
            district::live(5_000).await;
            district::live(10_000).await;
        }
        if wanted("https") {
            district::over_https(2_000).await;
        }
        if wanted("projector") {
            projector::large_beside_small().await;
        }
        if wanted("levels") {
            large_boards::against(Opponent::CHAMPION, 500).await;
            large_boards::against(Opponent::LEGEND, 150).await;
        }
        if wanted("class") {
            school::one_class().await;
        }
        if wanted("experiments") {
            experiments::thirty_at_once().await;
        }
        if wanted("stalls") {
            school::beside_heavy_work().await;
        }
        if wanted("floods") {
            floods::each_beside_a_class().await;
        }
        if wanted("large") {
            large_file::there_and_back().await;
        }
        if wanted("marks") {
            markbook::the_largest_class().await;
        }
        if wanted("history") {
            history::a_million_games().await;
        }
    };
    let finished = runtime.block_on(async { timeout(DEADLINE, parts_with_a_server).await });
    finished.expect("a server has stopped answering");
    if wanted("engine") {
        engine::training();
        engine::large_board_moves();
    }
    if wanted("network") {
        network::self_play();
    }
    // These take long, and so must be asked for.
    if words.iter().any(|word| word == "lessons") {
        engine::ten_times_the_lessons();
    }
    if words.iter().any(|word| word == "champion") {
        network::champion();
    }
    if words.iter().any(|word| word == "strength") {
        (1..=3).for_each(network::strength);
    }
}

/// Latency samples.
#[derive(Default)]
struct Latencies(Vec<Duration>);

impl Latencies {
    fn percentile(&mut self, percent: usize) -> Duration {
        self.0.sort();
        self.0[(self.0.len() - 1) * percent / 100]
    }

    fn summary(&mut self) -> String {
        let [median, p99, longest] = [50, 99, 100].map(|percent| self.percentile(percent));
        format!(
            "median {median:.1?}, p99 {p99:.1?}, longest {longest:.1?} (of {})",
            self.0.len()
        )
    }
}
