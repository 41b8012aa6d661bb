//! One opponent's view of a position, as a card on the analysis page.

use engine::game::{CellSet, Game, Side, Size};
use engine::lab::Assessment;
use engine::opponent::Opponent;
use engine::opponent::search::Solver;
use serde::Serialize;

use crate::app::analysis::Opinion;
use crate::model::{MemoryKey, Setup};
use crate::web::draw::{
    Explanation, Face, Marks, Mood, MoveMade, ReasonData, Sketch, cell_names, position_url,
    setup_url,
};
use crate::web::http::{Locale, Phrase};
use crate::web::routes::{Route, Url};

/// More candidates than this are counted rather than listed.
const MOST_LISTED: usize = 9;

pub struct OpinionCard {
    pub opponent: Opponent,
    pub face: Face,
    pub sketch: Sketch,
    pub cells: CellSet,
    pub summary: Phrase,
    /// The reason for the first of its candidates.
    pub reason: Explanation,
    /// A practice game in which it makes the next move.
    pub play: Url,
    pub search: Option<Url>,
}

#[derive(Serialize)]
pub struct OpinionData {
    opponent: Opponent,
    candidates: CellSet,
    pub reason: ReasonData,
}

impl OpinionCard {
    pub fn new(t: Locale, key: MemoryKey, game: &Game, marks: Marks, opinion: &Opinion) -> Self {
        let (opponent, position) = (opinion.snapshot.key.opponent, *game.position());
        let (key, mover) = (MemoryKey { opponent, ..key }, position.to_move());
        let (cells, first) = (opinion.choice.cells(), opinion.choice.candidates()[0]);
        let is_aimless = cells.len() > 1 && cells == position.free();
        let summary = match cells.len() {
            _ if is_aimless => t.say("analyse-any-cell"),
            count if count > MOST_LISTED => t.say("analyse-many-cells").with("count", count),
            count => t
                .say("analyse-cells")
                .with("count", count)
                .with("cells", cell_names(key.size, cells)),
        };
        let sketch = Sketch::of(&position, marks.0);
        let is_drawn = opponent.shows_search(key.size);
        let made = MoveMade::new(position, first.cell, marks.of(mover), first.reason);
        Self {
            opponent,
            face: Face::new(opponent, Mood::Ready),
            sketch: match (is_aimless, Solver::can_solve(key.size)) {
                (false, _) => sketch.starred(cells).cropped(),
                (true, true) => sketch.shaded(cells),
                // Hundreds of shaded cells would be a blur.
                (true, false) => sketch.cropped(),
            },
            cells,
            summary,
            reason: Explanation::new(t, opinion.snapshot.memory(), &made),
            play: practice_url(key, game, marks, mover.other()),
            search: is_drawn.then(|| position_url(Route::Search, key, marks, game)),
        }
    }

    /// On a large board, an opponent that might take a corner is only guessing, unless the coach's
    /// search would take it too.
    pub fn is_sensible(&self, size: Size, assessment: &Assessment) -> bool {
        let corners = size
            .cells()
            .iter()
            .take(1)
            .flat_map(|first| size.symmetries().map(move |it| it.cell(size, first)));
        let best = assessment.moves.first().map(|it| it.0);
        corners
            .filter(|&it| Some(it) != best)
            .all(|corner| !self.cells.contains(corner))
    }

    pub fn data(&self) -> OpinionData {
        let mut reason = self.reason.data();
        // There is no board here to outline them on.
        reason.cells = None;
        OpinionData {
            opponent: self.opponent,
            candidates: self.cells,
            reason,
        }
    }
}

/// An address without a signature, which makes it a practice game.
pub fn practice_url(key: MemoryKey, game: &Game, marks: Marks, visitor: Side) -> Url {
    let mark = marks.of(visitor);
    setup_url(Route::Game, Setup { key, visitor, mark }).with("moves", game)
}
