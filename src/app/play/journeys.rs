//! Handing out the stars of the journey.

use engine::game::Verdict;
use engine::lab::{taught_by, would_block};
use engine::opponent::Opponent;

use crate::app::Result;
use crate::app::memory::Memories;
use crate::app::runtime::{Change, Snapshot, Writer, offload};
use crate::model::{Address, Claims, JourneyStep, Star, Visitor};

/// A learner knows every trick long before it has lost this many games.
const DEFEATS_COMPARED: usize = 30;

#[derive(Clone, derive_new::new)]
pub struct Journeys {
    memories: Memories,
    writer: Writer,
}

impl Journeys {
    /// Stores a star for each step that this scoring game has just completed. `before` is the
    /// memory as it was before it learned from this game.
    pub async fn reward(
        &self,
        visitor: &Visitor,
        address: &Address,
        before: &Snapshot,
    ) -> Result<()> {
        let (player, game) = (visitor.player, address.id);
        let mut stars = Vec::new();
        for step in JourneyStep::ALL {
            if !visitor.profile.has_taken(step)
                && step.is_shown_by(address)
                && self.is_confirmed(step, address, before).await?
            {
                stars.push((player, Star { step, game }));
            }
        }
        if !stars.is_empty() {
            let change = Change {
                stars,
                ..Change::default()
            };
            self.writer.commit(change).await?;
        }
        Ok(())
    }

    async fn is_confirmed(
        &self,
        step: JourneyStep,
        address: &Address,
        before: &Snapshot,
    ) -> Result<bool> {
        let setup = address.setup;
        match step {
            JourneyStep::Unbeatable => {
                let had_ways = |claims: Claims| claims.ways.is_some_and(|ways| ways > 0);
                // Training one's own machine counts, but playing one that others made unbeatable
                // does not.
                let has_a_part = setup.key.machine.owner().is_some()
                    || address.verdict() == Some(Verdict::Win)
                        && address.claims.is_some_and(had_ways);
                let now = self.memories.latest(setup.key).await?;
                Ok(has_a_part && self.memories.ways_in_seat(&now, setup.visitor).await? == Some(0))
            }
            JourneyStep::OutwitRote => {
                let (memory, game) = (before.memory().clone(), address.game.clone());
                offload(move || {
                    let defeats = memory.contents().defeats;
                    let latest = defeats.iter().rev().take(DEFEATS_COMPARED);
                    let latest: Vec<_> = latest.map(|defeat| defeat.replay()).collect();
                    would_block(&taught_by(Opponent::LEARNER, latest.iter().rev()), &game)
                })
                .await
            }
            _ => Ok(true),
        }
    }
}
