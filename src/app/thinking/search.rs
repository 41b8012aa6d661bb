//! Recording a search, so that it can be drawn.

use tokio::sync::OnceCell;

use crate::{
    app::{Act, App, Result, Visitor},
    game::{Position, Size},
    opponent::fixed::search::{NodeCounts, Pruning, Trace},
    store::MemoryKey,
};

static TEXTBOOK: OnceCell<NodeCounts> = OnceCell::const_new();

impl App {
    /// `None` where [`Trace::of`] has none.
    pub async fn trace(
        &self,
        visitor: &Visitor,
        key: MemoryKey,
        position: Position,
        pruning: Pruning,
    ) -> Result<Option<Trace>> {
        visitor.may(Act::Analyse, key.machine)?;
        let record = move || Trace::of(key.opponent, &position, pruning);
        self.workers.searches.run(record).await
    }

    /// The positions that the textbook search visits from the empty board, counted once.
    pub async fn textbook_counts(&self) -> Result<NodeCounts> {
        let count = || {
            Trace::textbook(&Position::empty(Size::CLASSIC), Pruning::On)
                .expect("the empty 3×3 board can be searched")
                .counts()
        };
        let counts = TEXTBOOK.get_or_try_init(|| self.workers.searches.run(count));
        counts.await.copied()
    }
}
