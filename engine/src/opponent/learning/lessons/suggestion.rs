//! A move that a lesson suggests, and the cells that it rests on.

use crate::game::{Cell, CellSet};
use crate::opponent::{Candidate, Evidence, Lesson, LessonId, Placement, Reason, Rule, Tone};

/// A lesson shows that this move wins.
pub const KNOWN_WIN: &Rule = &Rule::new("known-win", 'k', Tone::Attack);
/// The lessons show that every move loses, and this one loses latest.
pub const HOLD_OUT: &Rule = &Rule::new("hold-out", 'h', Tone::Worried);

/// A move that a lesson suggests. The prover decides whether it wins.
#[derive(Clone, Copy, Debug)]
pub struct Suggestion {
    pub cell: Cell,
    pub lesson: LessonId,
    pub placement: Placement,
    /// How long the win took when it was learned. Here it may take longer, or fail.
    pub moves_to_win: u16,
    /// Whether the move is not the lesson's own, but prepares for it.
    pub is_combined: bool,
    /// A second lesson that the same move would set up.
    pub crossing: Option<(LessonId, Placement)>,
}

impl Suggestion {
    /// The order in which suggestions are tried: the lessons' own moves first, the quickest and oldest
    /// of them before the rest.
    pub fn precedence(&self) -> (bool, u16, LessonId) {
        (self.is_combined, self.moves_to_win, self.lesson)
    }

    /// Keeps one suggestion for each cell, and puts them in order.
    pub fn best_for_each_cell(mut suggestions: Vec<Self>) -> Vec<Self> {
        suggestions.sort_by_key(|suggestion| (suggestion.cell, suggestion.precedence()));
        suggestions.dedup_by_key(|suggestion| suggestion.cell);
        suggestions.sort_by_key(Self::precedence);
        suggestions
    }

    /// The cells of the board that the suggestion depends on, whether held or open.
    pub fn cells(&self, lessons: &[Lesson]) -> CellSet {
        let mut cells = CellSet::from(self.cell);
        let first = (self.lesson, self.placement);
        for (id, placement) in [first].into_iter().chain(self.crossing) {
            if let Some(lesson) = id.among(lessons) {
                cells |= placement.cells(lesson.position.size(), lesson.held | lesson.open);
            }
        }
        cells
    }

    pub fn reason(&self, rule: &'static Rule) -> Reason {
        let evidence = Evidence::Lesson(self.lesson, self.placement);
        Reason { rule, evidence }
    }

    /// The suggested move, as a candidate whose reason is a known win.
    pub fn as_win(&self) -> Candidate {
        Candidate::new(self.cell, self.reason(KNOWN_WIN))
    }
}
