//! Incremental matching of lessons during a search, so that no position is matched from scratch.
//!
//! A search only adds marks. A defender's mark can spoil a match but never make one, and an
//! attacker's mark makes only the matches that need it. So the matches for a set of the attacker's
//! marks are computed once, from those for one mark fewer, whatever the defender has tried.

use foldhash::HashMap;

use super::board::{Role, ScratchBoard};
use super::patterns::PatternTrie;
use crate::game::{Cell, CellSet, Size};
use crate::opponent::Lesson;
use crate::opponent::learning::lessons::Suggestion;

pub struct Matcher<'a> {
    lessons: &'a [Lesson],
    patterns: &'a PatternTrie,
    /// The search's root position. `None` on 3×3, where matching afresh is quicker than caching.
    start: Option<Box<ScratchBoard>>,
    /// Keyed by the marks that the attacker has added since the root.
    gains: HashMap<CellSet, Gain>,
}

/// The matches that one more mark made.
struct Gain {
    /// The marks added before this one. `None` for the root, which lists all its matches.
    earlier: Option<CellSet>,
    /// Each match, with all the cells that it depends on.
    matches: Vec<(Suggestion, CellSet)>,
}

impl<'a> Matcher<'a> {
    pub fn new(lessons: &'a [Lesson], patterns: &'a PatternTrie, start: &ScratchBoard) -> Self {
        Self {
            lessons,
            patterns,
            start: (start.size() != Size::CLASSIC).then(|| Box::new(start.clone())),
            gains: HashMap::default(),
        }
    }

    /// Every way in which a lesson fits a position of this search.
    pub fn matches(&mut self, board: &ScratchBoard) -> Vec<Suggestion> {
        let Some(start) = &self.start else {
            return self.patterns.matches(board);
        };
        let ([attacker, defender], free) = (board.marks(), board.free());
        let added = attacker - start.marks()[0];
        self.compute(added);
        let (mut matches, mut next) = (Vec::new(), Some(added));
        while let Some(gain) = next.and_then(|added| self.gains.get(&added)) {
            let unspoiled = (gain.matches.iter())
                .filter(|(it, cells)| free.contains(it.cell) && cells.is_disjoint(&defender));
            matches.extend(unspoiled.map(|&(suggestion, _)| suggestion));
            next = gain.earlier;
        }
        matches
    }

    fn compute(&mut self, added: CellSet) {
        if self.gains.contains_key(&added) {
            return;
        }
        let without = |mark: Cell| added - mark.into();
        let latest = (added.iter()).max_by_key(|&mark| self.gains.contains_key(&without(mark)));
        let earlier = latest.map(without);
        if let Some(earlier) = earlier {
            self.compute(earlier);
        }
        let Some(board) = &mut self.start else {
            return;
        };
        added.iter().for_each(|it| board.place(Role::Attacker, it));
        let found = match latest {
            Some(mark) => self.patterns.matches_with(board, mark),
            None => self.patterns.matches(board),
        };
        added.iter().for_each(|it| board.remove(Role::Attacker, it));
        let matches = found
            .into_iter()
            .map(|it| (it, it.cells(self.lessons)))
            .collect();
        self.gains.insert(added, Gain { earlier, matches });
    }
}
