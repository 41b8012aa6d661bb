//! Looking into how opponents think: analysis, search traces and the arena.

use std::sync::Arc;

use super::{Act, App, Result, Snapshot, Visitor};
use crate::{
    game::{Cell, Position},
    lab::contest::{Value, values},
    opponent::Choice,
    store::MemoryKey,
};

pub struct Analysis {
    pub snapshot: Arc<Snapshot>,
    /// `None` once the game is over.
    pub choice: Option<Choice>,
    /// `None` on a board that is too large to solve.
    pub values: Option<Vec<(Cell, Value)>>,
}

impl App {
    pub async fn analyse(
        &self,
        visitor: &Visitor,
        key: MemoryKey,
        position: Position,
    ) -> Result<Analysis> {
        visitor.may(Act::Analyse, key.machine)?;
        let snapshot = self.recall(key).await?;
        let analyse = move || Analysis {
            choice: (!position.is_over())
                .then(|| key.opponent.choose(&position, snapshot.memory())),
            values: values(&position),
            snapshot,
        };
        self.workers.searches.run(analyse).await
    }
}
