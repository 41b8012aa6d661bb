//! An AND/OR search that tests whether the moves that lessons suggest really win.
//!
//! The attacker has a *known win* if a lesson suggests a move that can be *proved*: it completes a
//! line, or no reply wins and every reply again leaves a known win. Lessons only generate the
//! moves, and the rules decide the result, so even a false lesson cannot produce a false win.

use std::rc::Rc;

use foldhash::HashMap;

use super::board::{Role, ScratchBoard};
use super::generator::SearchContext;
use super::matcher::Matcher;
use super::zone::RelevanceZone;
use crate::game::{Cell, CellSet, Position, Side, Size};
use crate::opponent::learning::lessons::Suggestion;

/// A search for one side's known wins. It is bounded by a count of positions and never by the
/// clock, so that the same memory always gives the same answer.
pub struct Prover<'a> {
    context: SearchContext<'a>,
    board: ScratchBoard,
    matcher: Matcher<'a>,
    /// The attacker's last move, if the generator follows up moves and it was not a forced block.
    latest: Option<Cell>,
    table: HashMap<([CellSet; 2], Option<Cell>), SearchState>,
    positions_left: u32,
    /// How much work on matching costs as much as a position. Each position costs at least one.
    work_per_position: usize,
}

/// The proof that a move wins.
#[derive(Clone, Debug)]
pub struct ForcedWin {
    /// The attacker's moves against the best defence, this one included.
    pub moves: u16,
    zone: RelevanceZone,
}

/// A lesson's move, with the proof that it wins.
#[derive(Debug)]
pub struct KnownWin {
    pub suggestion: Suggestion,
    pub proof: ForcedWin,
}

/// Why no win was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoWin {
    /// With these lessons, even a deeper search would find none.
    Refuted,
    /// The search reached its depth, or ran out of positions.
    CutShort,
}

/// How far the search of one position has come.
enum SearchState {
    Won(Rc<KnownWin>),
    /// These suggestions are not refuted, but none wins within `searched` moves.
    Open {
        suggestions: Vec<Suggestion>,
        searched: u16,
    },
}

impl ForcedWin {
    /// Every cell where a mark of the defender's might spoil the win.
    pub fn critical(&self) -> CellSet {
        self.zone.critical()
    }
}

impl<'a> Prover<'a> {
    /// The attacker moves first, even if it is not its turn, which shows what it threatens. The
    /// node budget is 0 until [`Self::set_budget`] is called.
    pub fn new(context: SearchContext<'a>, position: &Position, attacker: Side) -> Self {
        let board = ScratchBoard::new(position, attacker);
        Self {
            context,
            latest: None,
            matcher: Matcher::new(context.patterns, &board),
            board,
            table: HashMap::default(),
            positions_left: 0,
            work_per_position: usize::MAX,
        }
    }

    /// Makes matching count against the budget, so that a search takes no longer with more lessons.
    pub fn charge_for_matching(&mut self, work_per_position: usize) {
        self.work_per_position = work_per_position;
    }

    pub fn board(&self) -> &ScratchBoard {
        &self.board
    }

    /// The moves suggested to the attacker, in the order they are tried.
    pub fn suggestions(&mut self) -> Vec<Suggestion> {
        let SearchContext {
            lessons, generator, ..
        } = self.context;
        let all = generator.suggest(lessons, &mut self.matcher, &mut self.board, self.latest);
        Suggestion::best_for_each_cell(all)
    }

    pub fn positions_left(&self) -> u32 {
        self.positions_left
    }

    /// Sets how many new positions the next searches may visit.
    pub fn set_budget(&mut self, positions: u32) {
        self.positions_left = positions;
    }

    /// Makes a mark, calls `search`, and unmakes the mark.
    pub fn with_mark<T>(
        &mut self,
        role: Role,
        cell: Cell,
        search: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let earlier = self.latest;
        if role == Role::Attacker && self.context.generator.follows_up() {
            self.latest = (!self.board.threatens(Role::Defender)).then_some(cell);
        }
        self.board.place(role, cell);
        let answer = search(self);
        self.board.remove(role, cell);
        self.latest = earlier;
        answer
    }

    /// The attacker's quickest known win of at most `depth` moves.
    pub fn known_win(&mut self, depth: u16) -> Result<Rc<KnownWin>, NoWin> {
        if depth == 1 && !self.board.threatens(Role::Attacker) {
            return Err(NoWin::CutShort);
        }
        let key = (self.board.marks(), self.latest);
        let state = match self.table.remove(&key) {
            Some(state) => state,
            None => self.expand()?,
        };
        let state = self.deepen(state, depth);
        let answer = match &state {
            SearchState::Won(win) if win.proof.moves <= depth => Ok(Rc::clone(win)),
            SearchState::Open { suggestions, .. } if suggestions.is_empty() => Err(NoWin::Refuted),
            _ => Err(NoWin::CutShort),
        };
        self.table.insert(key, state);
        answer
    }

    /// Whether taking this free cell wins within `depth` moves, given the known wins that follow.
    pub fn prove(&mut self, cell: Cell, depth: u16) -> Result<ForcedWin, NoWin> {
        if let Some(line) = self.board.line_completed_by(cell) {
            let mut zone = RelevanceZone::of_defender_lines(&self.board);
            zone.reserve(line.cells().collect());
            return Ok(ForcedWin { moves: 1, zone });
        }
        if depth <= 1 {
            return Err(NoWin::CutShort);
        }
        let mut proof = self.with_mark(Role::Attacker, cell, |prover| {
            prover.answer_every_reply(depth - 1)
        })?;
        proof.moves += 1;
        proof.zone.reserve(cell.into());
        Ok(proof)
    }

    /// Lets the defender pass (a null move), then tries only the replies that could spoil that win.
    fn answer_every_reply(&mut self, depth: u16) -> Result<ForcedWin, NoWin> {
        if self.board.threatens(Role::Defender) {
            return Err(NoWin::Refuted);
        }
        let threat = self.known_win(depth)?;
        let mut proof = ForcedWin {
            moves: threat.proof.moves,
            zone: threat.proof.zone.before_spare_move(),
        };
        // Taking the very cell that the attacker wants is the likeliest defence, so it goes first.
        let block = threat.suggestion.cell;
        let others = (threat.proof.critical() & self.board.free()) - block.into();
        for reply in [block].into_iter().chain(others) {
            let win = self.with_mark(Role::Defender, reply, |prover| prover.known_win(depth))?;
            proof.moves = proof.moves.max(win.proof.moves);
            proof.zone.include(&win.proof.zone);
        }
        Ok(proof)
    }

    /// On 3×3 there is no budget: searches are short, and `ways_to_win` needs exact answers.
    fn is_exhausted(&self) -> bool {
        self.positions_left == 0 && self.board.size() != Size::CLASSIC
    }

    fn expand(&mut self) -> Result<SearchState, NoWin> {
        if self.is_exhausted() {
            return Err(NoWin::CutShort);
        }
        let (before, suggestions) = (self.matcher.work, self.suggestions());
        let cost = (self.matcher.work - before) / self.work_per_position;
        let cost = u32::try_from(cost).unwrap_or(u32::MAX).max(1);
        self.positions_left = self.positions_left.saturating_sub(cost);
        Ok(SearchState::Open {
            suggestions,
            searched: 0,
        })
    }

    /// Iterative deepening, so that the first win found is the quickest.
    fn deepen(&mut self, state: SearchState, depth: u16) -> SearchState {
        let SearchState::Open {
            mut suggestions,
            mut searched,
        } = state
        else {
            return state;
        };
        while searched < depth && !suggestions.is_empty() {
            let mut unsettled = Vec::new();
            for suggestion in suggestions {
                match self.prove(suggestion.cell, searched + 1) {
                    Ok(proof) => return SearchState::Won(self.known(suggestion, proof)),
                    Err(NoWin::CutShort) => unsettled.push(suggestion),
                    Err(NoWin::Refuted) => {}
                }
            }
            suggestions = unsettled;
            if self.is_exhausted() {
                break;
            }
            searched += 1;
        }
        SearchState::Open {
            suggestions,
            searched,
        }
    }

    fn known(&self, suggestion: Suggestion, mut proof: ForcedWin) -> Rc<KnownWin> {
        // A mark on one of the lesson's cells stops the match, even if the win is still there.
        proof.zone.reserve(suggestion.cells(self.context.lessons));
        Rc::new(KnownWin { suggestion, proof })
    }
}
