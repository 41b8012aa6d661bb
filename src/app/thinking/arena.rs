//! Round robins for the page, each played once however many visitors ask for it.

use std::sync::{Arc, LazyLock};

use tokio::sync::OnceCell;

use crate::{
    app::{App, Result, cache::Cache},
    game::Size,
    lab::contest::{Arena, Results},
};

/// 3×3 is the page that everyone opens, so it plays fewer games than its allowance would cover.
const CLASSIC_GAMES: u32 = 10;
const TABLES_KEPT: usize = 64;

/// Empty while its games are being played, so that latecomers wait for the same run.
type Table = Arc<OnceCell<Results>>;

/// A table depends on its board and seed and on nothing stored, so it never goes stale.
static TABLES: LazyLock<Cache<(Size, u64), Table>> = LazyLock::new(|| Cache::new(TABLES_KEPT));

impl App {
    /// Every machine that plays this size against every other. It touches no memory.
    pub async fn arena(&self, size: Size, seed: u64) -> Result<Results> {
        let table = TABLES.get_or_default((size, seed));
        let app = self.clone();
        // In a task of its own, the result is kept even if whoever asked first hangs up.
        tokio::spawn(async move {
            let run = || app.workers.experiments.run(move || play(size, seed));
            table.get_or_try_init(run).await.cloned()
        })
        .await?
    }
}

fn play(size: Size, seed: u64) -> Results {
    let arena = Arena::everyone(size);
    if size == Size::CLASSIC {
        arena.run(CLASSIC_GAMES, seed, |_| {})
    } else {
        arena.run_bounded(seed, |_| {})
    }
}
