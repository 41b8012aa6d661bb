//! Reviewing games on large boards. A review is made of one search for each position, and those are
//! cached. So a request can stop when it likes, and the next one carries on from there.

use std::sync::Arc;
use std::time::{Duration, Instant};

use engine::game::{Game, Position};
use engine::lab::{Assessment, Coaching};

use super::Review;
use crate::app::Result;
use crate::app::runtime::{Cache, Pools};
use crate::model::Visitor;

/// Enough for each pupil of a few classes to have a long game open.
const POSITIONS_KEPT: usize = 16_384;
const GAMES_KEPT: usize = 256;

#[derive(Clone, derive_new::new)]
pub struct Coach {
    pools: Arc<Pools>,
    #[new(value = "Cache::new(POSITIONS_KEPT)")]
    assessments: Cache<Position, Assessment>,
    #[new(value = "Cache::new(GAMES_KEPT)")]
    reviews: Cache<Game, Arc<Coaching>>,
}

impl Coach {
    pub(super) async fn assess(&self, visitor: &Visitor, position: Position) -> Result<Assessment> {
        let search = || (self.pools.analysis).run_for(visitor, move || Assessment::of(&position));
        self.assessments.get_or_load(position, search).await
    }

    /// Gives only its progress, if the review would take longer than `patience`.
    pub(super) async fn review(
        &self,
        visitor: &Visitor,
        game: Game,
        patience: Duration,
    ) -> Result<Review> {
        if let Some(coaching) = self.reviews.get(&game) {
            return Ok(Review::Coached(coaching));
        }
        let (start, mut assessments) = (Instant::now(), Vec::new());
        for position in Vec::from_iter(game.positions()) {
            assessments.push(self.assess(visitor, position).await?);
            if start.elapsed() > patience {
                return Ok(Review::UnderWay(assessments.len() - 1));
            }
        }
        let key = game.clone();
        let conclude = move || Arc::new(Coaching::new(&game, assessments));
        let load = || self.pools.analysis.run_for(visitor, conclude);
        Ok(Review::Coached(self.reviews.get_or_load(key, load).await?))
    }
}
