//! Putting lessons together, which only `planner` does, and only on boards larger than 3×3.
//!
//! Five in a row is won by threats that cross or follow one another. There are thousands of such
//! shapes, and learning each would cost a defeat. So once `planner` has lost to one, it also tries
//! moves that would *set up* its one-line lessons. The prover still decides which win.

use crate::game::{Cell, Direction, Size};
use crate::opponent::Lesson;
use crate::opponent::learning::learner::board::{Role, ScratchBoard};
use crate::opponent::learning::learner::matcher::Matcher;
use crate::opponent::learning::learner::patterns::PatternTrie;
use crate::opponent::learning::lessons::Suggestion;

#[derive(Clone, Debug, Default)]
pub struct Combinations {
    /// The lessons that complete a line. Where one matches, no other suggestion is needed.
    finishers: PatternTrie,
    /// Each one-line lesson as it stands a move earlier: once for each mark that could be missing.
    set_ups: PatternTrie,
    /// Whether any lesson has a shape that takes more than one line.
    has_multi_line_lesson: bool,
}

impl Combinations {
    pub fn add(&mut self, lesson: &Lesson) {
        let size = lesson.position.size();
        if size == Size::CLASSIC {
            return;
        }
        let others = (lesson.held | lesson.open) - lesson.winning_move.into();
        let mut directions = (others.iter()).map(|cell| direction(size, lesson.winning_move, cell));
        let first = directions.next().flatten();
        if first.is_none() || directions.any(|other| other != first) {
            self.has_multi_line_lesson = true;
            return;
        }
        if lesson.moves_to_win == 1 {
            self.finishers.add(lesson);
        }
        for missing in lesson.held {
            self.set_ups.add(&Lesson {
                winning_move: missing,
                held: lesson.held - missing.into(),
                open: lesson.open.with(missing),
                ..*lesson
            });
        }
    }

    /// The suggestions of the lessons themselves, and then those that come of putting them together.
    pub fn suggestions(
        &self,
        lessons: &[Lesson],
        matcher: &mut Matcher,
        board: &mut ScratchBoard,
        latest: Option<Cell>,
    ) -> Vec<Suggestion> {
        if !self.has_multi_line_lesson {
            return matcher.matches(board);
        }
        if board.threatens(Role::Attacker) {
            let finishers = self.finishers.matches(board);
            if !finishers.is_empty() {
                return finishers;
            }
        }
        match board.forced_block() {
            Some(block) => self
                .block(lessons, matcher, board, block)
                .into_iter()
                .collect(),
            None => self.threats(lessons, matcher, board, latest),
        }
    }

    /// A counter-threat only delays an attack: the attacker blocks it, and carries on.
    fn block(
        &self,
        lessons: &[Lesson],
        matcher: &mut Matcher,
        board: &mut ScratchBoard,
        cell: Cell,
    ) -> Option<Suggestion> {
        board.place(Role::Attacker, cell);
        let waiting = self.threats(lessons, matcher, board, None);
        board.remove(Role::Attacker, cell);
        let next = waiting.into_iter().min_by_key(Suggestion::precedence)?;
        Some(Suggestion {
            cell,
            is_combined: true,
            ..next
        })
    }

    /// All but short lessons must build on the latest move, as trying unrelated threats in every
    /// order would swamp the search.
    fn threats(
        &self,
        lessons: &[Lesson],
        matcher: &mut Matcher,
        board: &ScratchBoard,
        latest: Option<Cell>,
    ) -> Vec<Suggestion> {
        let mut set_ups = self.set_ups.matches(board);
        set_ups.sort_unstable_by_key(|set_up| (set_up.cell, set_up.precedence()));
        let by_cell = set_ups.chunk_by(|one, other| one.cell == other.cell);
        let mut suggestions = matcher.matches(board);
        suggestions
            .extend(by_cell.filter_map(|set_ups| combine(lessons, board.size(), set_ups, latest)));
        if let Some(latest) = latest {
            suggestions.retain(|suggestion| {
                suggestion.moves_to_win <= Lesson::SHORT
                    || suggestion.cells(lessons).contains(latest)
            });
        }
        suggestions
    }
}

/// A cell is worth trying if it sets up two lessons that cross, or one along the latest move's line.
fn combine(
    lessons: &[Lesson],
    size: Size,
    set_ups: &[Suggestion],
    latest: Option<Cell>,
) -> Option<Suggestion> {
    let runs = |set_up: &Suggestion| {
        let next = set_up.lesson.among(lessons)?.winning_move;
        direction(size, set_up.cell, set_up.placement.cell(size, next)?)
    };
    let (first, others) = set_ups.split_first()?;
    let along = runs(first);
    let second = others.iter().find(|other| runs(other) != along);
    let is_in_line = |latest| direction(size, latest, first.cell) == along;
    (second.is_some() || latest.is_none_or(is_in_line)).then(|| Suggestion {
        is_combined: true,
        crossing: second.map(|second| (second.lesson, second.placement)),
        // This estimate only orders the moves. A single threat is easily blocked, so it goes last.
        moves_to_win: second.map_or(first.moves_to_win + 3, |second| second.moves_to_win + 1),
        ..*first
    })
}

/// The direction of the line through two different cells, if a line can pass through both.
fn direction(size: Size, one: Cell, other: Cell) -> Option<Direction> {
    let (from, to) = (size.coordinates(one), size.coordinates(other));
    Direction::ALL.into_iter().find(|direction| {
        let (across, down) = direction.step();
        (to.0 - from.0) * down == (to.1 - from.1) * across
    })
}
