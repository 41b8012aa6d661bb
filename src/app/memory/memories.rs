//! Looking at a memory, and proving how many ways are left to beat it.

use std::sync::Arc;

use crate::app::Result;
use crate::app::runtime::{Lane, Snapshot, Snapshots};
use crate::game::{Side, Size};
use crate::lab::{WaysToWin, ways_to_win};
use crate::model::{Act, MemoryKey, Visitor};

#[derive(Clone, derive_new::new)]
pub struct Memories {
    snapshots: Snapshots,
    /// A proof takes a few milliseconds.
    #[new(value = "Lane::for_each_core(4_096)")]
    proofs: Lane,
}

impl Memories {
    pub async fn look(&self, visitor: &Visitor, key: MemoryKey) -> Result<Arc<Snapshot>> {
        visitor.may(Act::Look(key.machine))?;
        self.latest(key).await
    }

    /// For a service that has checked a right of its own.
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
        let memory = snapshot.memory().clone();
        let prove = || {
            self.proofs
                .run_for(snapshot.key, move || ways_to_win(&memory, visitor))
        };
        // Boxed, so that the usual path above does not carry this one's state about.
        Box::pin(proof.get_or_try_init(prove)).await.copied()
    }

    pub async fn ways_to_win(&self, snapshot: &Snapshot) -> Result<Option<WaysToWin>> {
        let first = self.ways_in_seat(snapshot, Side::First).await?;
        let both = first.zip(self.ways_in_seat(snapshot, Side::Second).await?);
        Ok(both.map(|(you_first, machine_first)| WaysToWin {
            you_first,
            machine_first,
        }))
    }
}
