//! `classic`'s final boards.

use std::ops::Range;

use engine::game::{CellSet, Mark};
use engine::opponent::learning::classic::Classic;
use engine::opponent::{Defeat, Evidence, FinalBoard};

use super::view::{MoveMade, TaughtData, View, Wording, indices_of};
use crate::web::draw::cells::cell_names;
use crate::web::draw::lesson::LessonCard;
use crate::web::draw::sketch::Sketch;
use crate::web::http::Locale;

#[derive(serde::Serialize)]
struct BoardData {
    id: u32,
    winner: CellSet,
    loser: CellSet,
}

impl View for Classic {
    fn wording() -> Wording {
        Wording {
            defeat: "ending-same-board",
            ..Wording::LESSONS
        }
    }

    fn card(&self, t: Locale, index: usize, winner: Mark) -> Option<(LessonCard, Option<&Defeat>)> {
        let (board, size) = (self.boards.get(index)?, self.games.size());
        let label = t
            .say("board-label")
            .with("winner", cell_names(size, board.winner))
            .with("loser", cell_names(size, board.loser));
        let sketch = Sketch::blank(size).marked(winner, board.winner);
        let card = LessonCard {
            sketch: sketch.marked(winner.other(), board.loser).labelled(label),
            title: t.say("lesson-title").with("number", index + 1),
            sentence: t.say("lesson-final-board").with("mark", winner.letter()),
        };
        Some((card, board.defeat.and_then(|id| self.games.get(id))))
    }

    fn data(&self, indices: Range<usize>) -> Box<dyn erased_serde::Serialize + '_> {
        let data = |board: &FinalBoard| {
            let (id, winner, loser) = (board.id.0, board.winner, board.loser);
            let defeat = board.defeat.and_then(|id| self.games.get(id));
            TaughtData::new(BoardData { id, winner, loser }, defeat)
        };
        Box::new(self.boards[indices].iter().map(data).collect::<Vec<_>>())
    }

    fn indices_of(&self, ids: &Range<u32>) -> Range<usize> {
        indices_of(&self.boards, |board| board.id.0, ids)
    }

    fn evidence(&self, t: Locale, made: &MoveMade) -> Option<(CellSet, LessonCard)> {
        let is_used = |board: &FinalBoard| made.reason.evidence == Evidence::Board(board.id);
        let index = self.boards.iter().position(is_used)?;
        let (card, _) = self.card(t, index, made.mark.other())?;
        Some((self.boards[index].winner, card))
    }
}
