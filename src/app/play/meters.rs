//! A machine's progress from knowing nothing to being proved unbeatable.

use engine::game::Side;
use engine::lab::ways_to_win;
use engine::opponent::{Memory, Opponent};

use crate::app::Result;
use crate::app::memory::Memories;
use crate::app::runtime::{Cache, Snapshot, offload};

const STARTS_KEPT: usize = 20_000;

#[derive(Clone, derive_new::new)]
pub struct Meters {
    memories: Memories,
    /// The ways to beat an empty memory, by its learner, its seed and the visitor's seat.
    #[new(value = "Cache::new(STARTS_KEPT)")]
    starts: Cache<(Opponent, u64, Side), u64>,
}

/// The ways to beat a machine, now and before it had learned anything.
#[derive(Clone, Copy, Debug)]
pub struct Meter {
    pub ways: u64,
    pub at_first: u64,
}

impl Meters {
    pub async fn read(&self, snapshot: &Snapshot, seat: Side) -> Result<Option<Meter>> {
        let Some(ways) = self.memories.ways_in_seat(snapshot, seat).await? else {
            return Ok(None);
        };
        let memory = snapshot.memory();
        if memory.is_empty() {
            return Ok(Some(Meter {
                ways,
                at_first: ways,
            }));
        }
        let (opponent, size) = (memory.opponent(), memory.size());
        let seed = if opponent.description().plays_by_seed {
            memory.seed()
        } else {
            0
        };
        let prove = move || ways_to_win(&Memory::empty(opponent, size, seed), seat).unwrap_or(ways);
        let at_first = self
            .starts
            .get_or_load((opponent, seed, seat), || offload(prove));
        Ok(Some(Meter {
            ways,
            at_first: at_first.await?,
        }))
    }
}

impl Meter {
    /// From 0 to 100, on a logarithmic scale, since the first lesson would nearly fill a linear one.
    pub fn percent(self) -> u8 {
        let height = |ways: u64| (ways as f64).ln_1p();
        let left = 100.0 * height(self.ways) / height(self.at_first.max(1));
        (0..=100)
            .rev()
            .find(|&done| f64::from(100 - done) >= left)
            .unwrap_or(0)
    }
}
