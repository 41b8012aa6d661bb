//! Incremental matching of lessons during a search, so that no position is matched from scratch.
//!
//! A search only adds marks. A defender's mark can spoil a match but never make one, and an
//! attacker's mark makes only the matches that need it. So the matches for a set of the attacker's
//! marks are computed once, from those for one mark fewer, whatever the defender has tried.
//! As in the Rete algorithm, partial matches are kept too, so a new mark only carries those on.

use foldhash::HashMap;

use super::board::{Role, ScratchBoard};
use super::patterns::{Matches, PatternTrie};
use crate::game::{Cell, CellSet, Size};
use crate::opponent::learning::lessons::Suggestion;

pub struct Matcher<'a> {
    patterns: &'a PatternTrie,
    /// The search's root position. `None` on 3×3, where matching afresh is quicker than caching.
    start: Option<Box<ScratchBoard>>,
    /// Keyed by the marks that the attacker has added since the root.
    gains: HashMap<CellSet, Gain<'a>>,
    /// The sum of [`Matches::work`] so far.
    pub work: usize,
}

/// The matches that one more mark made.
struct Gain<'a> {
    /// The marks added before this one. `None` for the root, which lists all its matches.
    earlier: Option<CellSet>,
    matches: Matches<'a>,
}

impl<'a> Matcher<'a> {
    pub fn new(patterns: &'a PatternTrie, start: &ScratchBoard) -> Self {
        Self {
            patterns,
            start: (start.size() != Size::CLASSIC).then(|| Box::new(start.clone())),
            gains: HashMap::default(),
            work: 0,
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
        let mut matches = Vec::new();
        for gain in up_to_root(&self.gains, Some(added)) {
            let unspoiled = (gain.whole.iter())
                .filter(|(it, open)| free.contains(it.cell) && open.is_disjoint(&defender));
            matches.extend(unspoiled.map(|&(suggestion, _)| suggestion));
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
        let partial = || up_to_root(&self.gains, earlier).flat_map(|it| &it.partial);
        let matches = match latest {
            Some(mark) => self.patterns.matches_with(board, mark, partial()),
            None => self.patterns.matches_to_keep(board),
        };
        added.iter().for_each(|it| board.remove(Role::Attacker, it));
        self.work += matches.work;
        self.gains.insert(added, Gain { earlier, matches });
    }
}

/// What each of these marks gained, and then the root's matches.
fn up_to_root<'a, 'b>(
    gains: &'b HashMap<CellSet, Gain<'a>>,
    added: Option<CellSet>,
) -> impl Iterator<Item = &'b Matches<'a>> {
    let gain = |added: Option<CellSet>| gains.get(&added?);
    std::iter::successors(gain(added), move |it| gain(it.earlier)).map(|it| &it.matches)
}
