//! `planner`: `learner` with a heuristic that prefers promising lines, and with lessons put
//! together into larger attacks (see `combinations`).

mod combinations;

use std::sync::Arc;

use self::combinations::Combinations;
use super::learner::board::ScratchBoard;
use super::learner::generator::MoveGenerator;
use super::learner::matcher::Matcher;
use super::learner::{DEFEND, DEVIATE, Shapes};
use super::lessons::{HOLD_OUT, KNOWN_WIN, Lessons, Suggestion};
use crate::game::{Cell, Line, Position, Side};
use crate::opponent::{Candidate, Choice, Defeat, Description, Lesson, Rule, Strategy, Tone};

pub const DESCRIPTION: Description = Description {
    rules: &[KNOWN_WIN, DEFEND, HOLD_OUT, DEVIATE, PLAN],
    ignores_orientation: true,
    hat: "M38 25V3l22 7-22 8",
    ..Description::named("planner")
};

/// The safe cell with the most promising lines, of the kinds that `planner` has lost to.
pub const PLAN: &Rule = &Rule::new("plan", 'p', Tone::Plain);

pub type Planner = Lessons<Shapes<Planning>>;

#[derive(Clone, Default)]
pub struct Planning {
    lost_to: LineKinds,
    combinations: Arc<Combinations>,
}

/// The kinds of line that `planner` has lost to. Its heuristic ignores the other kinds.
#[derive(Clone, Copy, Debug, Default)]
struct LineKinds {
    straight: bool,
    diagonal: bool,
}

impl LineKinds {
    fn includes(self, line: Line) -> bool {
        if line.direction().is_diagonal() {
            self.diagonal
        } else {
            self.straight
        }
    }
}

impl Strategy for Planner {
    fn choose(&self, position: &Position) -> Choice {
        let priority = |cell| heuristic(position, cell, self.index.generator.lost_to);
        let choice = self.index.choose(&self.all, position, priority);
        let scores: Vec<_> = choice.cells().iter().map(priority).collect();
        let Some(&best) = scores.iter().max().filter(|&&best| best > 0) else {
            return choice;
        };
        let scored = choice.candidates().iter().zip(scores);
        let planned = scored
            .filter(|&(_, score)| score == best)
            .map(|(&kept, _)| {
                if kept.reason.rule == Rule::GUESS {
                    Candidate::new(kept.cell, PLAN)
                } else {
                    kept
                }
            });
        Choice::new(planned).unwrap_or(choice)
    }
}

impl MoveGenerator for Planning {
    fn add_defeat(&mut self, defeat: &Defeat) {
        for line in defeat.replay().position().winning_lines() {
            self.lost_to.diagonal |= line.direction().is_diagonal();
            self.lost_to.straight |= !line.direction().is_diagonal();
        }
    }

    fn add_lesson(&mut self, lesson: &Lesson) {
        Arc::make_mut(&mut self.combinations).add(lesson);
    }

    fn follows_up(&self) -> bool {
        true
    }

    fn suggest(
        &self,
        lessons: &[Lesson],
        matcher: &mut Matcher,
        board: &mut ScratchBoard,
        latest: Option<Cell>,
    ) -> Vec<Suggestion> {
        self.combinations
            .suggestions(lessons, matcher, board, latest)
    }
}

/// Each line through the cell that the sides do not share counts 4 to the power of its marks.
fn heuristic(position: &Position, cell: Cell, kinds: LineKinds) -> u32 {
    let marks = Side::BOTH.map(|side| position.marks(side));
    let lines = position.size().lines_through(cell).iter();
    lines
        .filter(|&&line| kinds.includes(line))
        .map(|line| match marks.map(|marks| line.count(&marks)) {
            [0, count] | [count, 0] => 1 << (2 * count),
            _ => 0,
        })
        .sum()
}
