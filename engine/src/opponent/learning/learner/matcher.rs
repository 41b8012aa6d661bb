//! Matching lessons during a play-out, without searching all of them again in each position.
//!
//! A play-out only adds marks. One of the defender's can spoil a match, but never make one. One of
//! the attacker's makes only the matches that need it. So the matches for a set of the attacker's
//! marks are worked out once, from those for one mark fewer, whatever the defender has tried.

use foldhash::HashMap;

use super::board::{Role, ScratchBoard};
use super::patterns::Patterns;
use crate::game::{Cell, CellSet, Size};
use crate::opponent::Lesson;
use crate::opponent::learning::lessons::Suggestion;

pub struct Matcher<'a> {
    lessons: &'a [Lesson],
    patterns: &'a Patterns,
    /// The play-out's first position. `None` on 3×3, where a search is quicker than remembering.
    start: Option<Box<ScratchBoard>>,
    /// By the marks that the attacker has added since then.
    gains: HashMap<CellSet, Gain>,
}

/// The matches that one more mark made.
struct Gain {
    /// The marks added before it. `None` for the first position, with all its matches.
    earlier: Option<CellSet>,
    /// Each with all the cells that matter to it.
    matches: Vec<(Suggestion, CellSet)>,
}

impl<'a> Matcher<'a> {
    pub fn new(lessons: &'a [Lesson], patterns: &'a Patterns, start: &ScratchBoard) -> Self {
        Self {
            lessons,
            patterns,
            start: (start.size() != Size::CLASSIC).then(|| Box::new(start.clone())),
            gains: HashMap::default(),
        }
    }

    /// Every way in which a lesson fits a position of the play-out.
    pub fn matches(&mut self, board: &ScratchBoard) -> Vec<Suggestion> {
        let Some(start) = &self.start else {
            return self.patterns.matches(board);
        };
        let ([attacker, defender], free) = (board.marks(), board.free());
        let added = attacker - start.marks()[0];
        self.work_out(added);
        let (mut matches, mut next) = (Vec::new(), Some(added));
        while let Some(gain) = next.and_then(|added| self.gains.get(&added)) {
            let unspoiled = (gain.matches.iter())
                .filter(|(it, cells)| free.contains(it.cell) && cells.is_disjoint(&defender));
            matches.extend(unspoiled.map(|&(suggestion, _)| suggestion));
            next = gain.earlier;
        }
        matches
    }

    fn work_out(&mut self, added: CellSet) {
        if self.gains.contains_key(&added) {
            return;
        }
        let without = |mark: Cell| added - mark.into();
        let latest = (added.iter()).max_by_key(|&mark| self.gains.contains_key(&without(mark)));
        let earlier = latest.map(without);
        if let Some(earlier) = earlier {
            self.work_out(earlier);
        }
        let Some(board) = &mut self.start else {
            return;
        };
        added.iter().for_each(|it| board.place(Role::Attacker, it));
        let found = match latest {
            Some(mark) => self.patterns.matches_with(board, mark),
            None => self.patterns.matches(board),
        };
        added.iter().for_each(|it| board.lift(Role::Attacker, it));
        let matches = found
            .into_iter()
            .map(|it| (it, it.cells(self.lessons)))
            .collect();
        self.gains.insert(added, Gain { earlier, matches });
    }
}
