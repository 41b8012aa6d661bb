//! Looking at a memory, and proving how many ways are left to beat it.

use std::sync::Arc;

use engine::game::{Side, Size};
use engine::lab::{WaysToWin, ways_to_win};
use engine::opponent::{Fingerprint, Opponent};

use crate::app::Result;
use crate::app::runtime::{Cache, Pools, Snapshot, Snapshots};
use crate::model::{Act, MemoryKey, Visitor};

const GISTS_KEPT: usize = 20_000;

#[derive(Clone, derive_new::new)]
pub struct Memories {
    snapshots: Snapshots,
    pools: Arc<Pools>,
    /// Proofs are shared, because thousands of pupils' machines pass through the same early states.
    #[new(value = "Cache::new(GISTS_KEPT)")]
    by_fingerprint: Cache<(Opponent, Fingerprint, Side), Option<u64>>,
}

impl Memories {
    pub async fn view(&self, visitor: &Visitor, key: MemoryKey) -> Result<Arc<Snapshot>> {
        visitor.may(Act::View(key.machine))?;
        self.latest(key).await
    }

    /// Checks no permission, so the calling service must have done that.
    pub(in crate::app) async fn latest(&self, key: MemoryKey) -> Result<Arc<Snapshot>> {
        self.snapshots.get(key).await
    }

    /// A visitor's ways to win against exactly this snapshot, computed once. `None` where there
    /// is no proof.
    pub async fn ways_in_seat(&self, snapshot: &Snapshot, visitor: Side) -> Result<Option<u64>> {
        if snapshot.key.size != Size::CLASSIC || snapshot.key.opponent.is_human() {
            return Ok(None);
        }
        let proof = &snapshot.proofs[visitor.index()];
        if let Some(&ways) = proof.get() {
            return Ok(ways);
        }
        // The future is boxed to keep the common path above small.
        Box::pin(proof.get_or_try_init(|| self.prove(snapshot, visitor)))
            .await
            .copied()
    }

    pub async fn ways_to_win(&self, snapshot: &Snapshot) -> Result<Option<WaysToWin>> {
        let first = self.ways_in_seat(snapshot, Side::First).await?;
        let both = first.zip(self.ways_in_seat(snapshot, Side::Second).await?);
        Ok(both.map(|(you_first, machine_first)| WaysToWin {
            you_first,
            machine_first,
        }))
    }

    async fn prove(&self, snapshot: &Snapshot, visitor: Side) -> Result<Option<u64>> {
        let (key, memory) = (snapshot.key, snapshot.memory().clone());
        let fingerprint = memory.strategy().fingerprint();
        let count = move || ways_to_win(&memory, visitor);
        let prove = || self.pools.quick.run_for(key, count);
        match fingerprint {
            Some(fingerprint) => {
                self.by_fingerprint
                    .get_or_load((key.opponent, fingerprint, visitor), prove)
                    .await
            }
            None => prove().await,
        }
    }
}
