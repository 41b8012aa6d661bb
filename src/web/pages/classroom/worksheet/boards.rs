//! The tasks that are done on drawn boards: following a rule, learning a shape, searching and proving.

use engine::game::{Position, Size, Verdict};

use super::{Task, WorksheetWriter};
use crate::web::draw::cell_names;

impl WorksheetWriter<'_> {
    pub(super) fn rules(&self) -> Task {
        let puzzles = [
            (&self.sheet.block, "sheet-block"),
            (&self.sheet.fork, "sheet-fork"),
        ];
        let figures = puzzles.map(|(puzzle, key)| {
            let answer = cell_names(Size::CLASSIC, puzzle.answer);
            let mut figure = self.figure(&puzzle.position, self.say(key), Some(answer));
            if self.with_answers {
                figure.sketch = figure.sketch.starred(puzzle.answer);
            }
            figure
        });
        let empty = Position::empty(Size::CLASSIC);
        let mut numbered = self.figure(&empty, self.say("sheet-cells"), None);
        for cell in Size::CLASSIC.cells() {
            numbered.sketch = numbered.sketch.noted(cell, cell);
        }
        Task {
            figures: [numbered].into_iter().chain(figures).collect(),
            ..self.task("sheet-rules", "sheet-rules-text")
        }
    }

    pub(super) fn learning(&self) -> Task {
        let defeat = self.figure(self.sheet.defeat.position(), self.say("sheet-defeat"), None);
        let threats = self.sheet.recognitions.iter().map(|threat| {
            let answer = match (threat.by_rote, threat.by_learner) {
                (true, true) => "sheet-both",
                (true, false) => "opponent-rote",
                (false, true) => "opponent-learner",
                (false, false) => "sheet-neither",
            };
            let answer = Some(self.say(answer).to_string());
            self.figure(&threat.position, self.say("sheet-who-blocks"), answer)
        });
        Task {
            figures: [defeat].into_iter().chain(threats).collect(),
            questions: vec![self.question("sheet-why-fewer", "sheet-why-fewer-answer")],
            ..self.task("sheet-learning", "sheet-learning-text")
        }
    }

    pub(super) fn search(&self) -> Task {
        let endgame = &self.sheet.endgame;
        let start = self.figure(endgame, self.say("sheet-x-to-move"), None);
        let moves = endgame.successors().zip(&self.sheet.endgame_values);
        let branches = moves.map(|((cell, position), (_, value))| {
            let answer = match value.verdict {
                Verdict::Win => "sheet-x-wins",
                Verdict::Draw => "sheet-draw",
                Verdict::Loss => "sheet-o-wins",
            };
            let caption = self.t.say("sheet-x-takes").with("cell", cell.number());
            let mut figure = self.figure(&position, caption, Some(self.say(answer).to_string()));
            figure.sketch = figure.sketch.shaded(cell.into());
            figure
        });
        Task {
            figures: [start].into_iter().chain(branches).collect(),
            questions: vec![self.question("sheet-pruning", "sheet-pruning-answer")],
            ..self.task("sheet-search", "sheet-search-text")
        }
    }

    pub(super) fn proof(&self) -> Task {
        Task {
            questions: vec![
                self.question("sheet-proved", "sheet-proved-answer"),
                self.question("sheet-elsewhere", "sheet-elsewhere-answer"),
            ],
            ..self.task("sheet-proof", "sheet-proof-text")
        }
    }
}
