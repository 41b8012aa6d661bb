//! The view of any learner that keeps lessons.

use std::ops::Range;

use engine::game::{CellSet, Mark};
use engine::opponent::learning::lessons::{KNOWN_WIN, Lessons};
use engine::opponent::{Defeat, Evidence, Lesson};

use super::view::{MoveMade, TaughtData, View, Wording, indices_of};
use crate::web::draw::cells::{cell_name, cell_names};
use crate::web::draw::lesson::{LessonCard, LessonData};
use crate::web::draw::sketch::Sketch;
use crate::web::http::Locale;

/// How one lesson is drawn: unless a learner says otherwise, as the shape that won.
pub trait LessonLook {
    /// The key of the sentence beside it.
    const SENTENCE: &str = "lesson-shape";

    /// The key of a sentence on what was built into it.
    const HEAD_START: Option<&str> = None;

    fn sketch(lesson: &Lesson, winner: Mark) -> Sketch {
        Sketch::blank(lesson.position.size())
            .marked(winner, lesson.held)
            .shaded(lesson.open - lesson.winning_move.into())
    }

    /// The cells to outline where it has been used.
    fn outline(lesson: &Lesson) -> CellSet {
        lesson.held | lesson.open
    }
}

impl<I> View for Lessons<I>
where
    Self: LessonLook,
{
    fn wording() -> Wording {
        Wording {
            head_start: Self::HEAD_START,
            ..Wording::LESSONS
        }
    }

    fn card(&self, t: Locale, index: usize, winner: Mark) -> Option<(LessonCard, Option<&Defeat>)> {
        let (lesson, size) = (self.all.get(index)?, self.games.size());
        let label = t
            .say("lesson-label")
            .with("mark", winner.letter())
            .with("held", cell_names(size, lesson.held))
            .with("cell", cell_name(size, lesson.winning_move));
        let sketch = Self::sketch(lesson, winner).starred(lesson.winning_move.into());
        let sentence = t.say(Self::SENTENCE).with("moves", lesson.moves_to_win);
        let card = LessonCard {
            sketch: sketch.cropped().labelled(label),
            title: t.say("lesson-title").with("number", index + 1),
            sentence: sentence.with("mark", winner.letter()),
        };
        Some((card, self.games.get(lesson.defeat)))
    }

    fn data(&self, indices: Range<usize>) -> Box<dyn erased_serde::Serialize + '_> {
        let data = |it: &Lesson| TaughtData::new(LessonData::from(it), self.games.get(it.defeat));
        Box::new(self.all[indices].iter().map(data).collect::<Vec<_>>())
    }

    fn indices_of(&self, ids: &Range<u32>) -> Range<usize> {
        indices_of(&self.all, |lesson| lesson.id.0, ids)
    }

    fn lessons(&self, indices: Range<usize>) -> Vec<LessonData> {
        self.all[indices].iter().map(LessonData::from).collect()
    }

    fn evidence(&self, t: Locale, made: &MoveMade) -> Option<(CellSet, LessonCard)> {
        let Evidence::Lesson(id, placement) = made.reason.evidence else {
            return None;
        };
        let index = self.all.binary_search_by_key(&id, |it| it.id).ok()?;
        let is_own_win = made.reason.rule == KNOWN_WIN;
        let winner = if is_own_win {
            made.mark
        } else {
            made.mark.other()
        };
        let cells = placement.cells(self.games.size(), Self::outline(&self.all[index]));
        Some((cells, self.card(t, index, winner)?.0))
    }
}
