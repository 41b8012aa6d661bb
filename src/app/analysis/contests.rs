//! Races and arenas, limited to a length that a visitor will wait for. They use no stored memory,
//! so their results are cached, and identical requests share one computation.

use std::sync::Arc;
use std::time::{Duration, Instant};

use engine::game::Size;
use engine::lab::{Arena, RaceLane, Results, Sparring, race};

use crate::app::runtime::{Cache, Pools, QuotaKey};
use crate::app::{Error, Result};

/// Everyone opens the 3×3 arena, so it plays fewer games than there would be time for.
const CLASSIC_GAMES: u32 = 10;
const RESULTS_KEPT: usize = 64;
/// On a larger board, a race that took this long is not run again with more games.
const TIME_LIMIT: Duration = Duration::from_millis(900);

#[derive(Clone, derive_new::new)]
pub struct Contests {
    pools: Arc<Pools>,
    #[new(value = "Cache::new(RESULTS_KEPT)")]
    races: Cache<Race, Arc<[RaceLane]>>,
    #[new(value = "Cache::new(RESULTS_KEPT)")]
    arenas: Cache<(Size, u64), Results>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Race {
    pub size: Size,
    pub sparring: Sparring,
    /// On a larger board, fewer are played if these would take too long.
    pub games: u32,
    pub seed: u64,
}

impl Race {
    pub const MOST_GAMES: u32 = 1_000;

    /// Slow opponents are left out beyond 3×3, where one of their games could outlast the race.
    pub fn partners(size: Size) -> impl Iterator<Item = Sparring> {
        let is_slow = |partner| matches!(partner, Sparring::Fixed(it) if it.description().is_slow);
        Sparring::all(size).filter(move |&partner| size == Size::CLASSIC || !is_slow(partner))
    }

    fn run(self) -> Vec<RaceLane> {
        let mut games = if self.size == Size::CLASSIC {
            self.games
        } else {
            self.games.min(2)
        };
        loop {
            let began = Instant::now();
            let lanes = race(self.size, self.sparring, games, self.seed);
            if games == self.games || began.elapsed() > TIME_LIMIT {
                return lanes;
            }
            let growth = if began.elapsed() < TIME_LIMIT / 3 {
                4
            } else {
                2
            };
            games = self.games.min(games * growth);
        }
    }
}

impl Contests {
    pub async fn race_for(
        &self,
        quota: impl Into<QuotaKey>,
        race: Race,
    ) -> Result<Arc<[RaceLane]>> {
        let quota = quota.into();
        let Race { size, sparring, .. } = race;
        if !sparring.plays(size) {
            return Err(Error::NoSuchPartner(sparring, size));
        }
        if !Race::partners(size).any(|partner| partner == sparring) {
            return Err(Error::TooSlowToRace(sparring, size));
        }
        let run = || {
            self.pools
                .contests
                .run_for(quota, move || race.run().into())
        };
        self.races.get_or_load(race, run).await
    }

    /// Every machine that plays this size against every other.
    pub async fn arena_for(
        &self,
        quota: impl Into<QuotaKey>,
        size: Size,
        seed: u64,
    ) -> Result<Results> {
        let quota = quota.into();
        let Self { pools, arenas, .. } = self.clone();
        let play = move || match Arena::everyone(size) {
            arena if size == Size::CLASSIC => arena.run(CLASSIC_GAMES, seed, |_| {}),
            arena => arena.run_bounded(seed, |_| {}),
        };
        // A separate task caches the result even if the first caller disconnects.
        tokio::spawn(async move {
            arenas
                .get_or_load((size, seed), || pools.contests.run_for(quota, play))
                .await
        })
        .await?
    }
}
