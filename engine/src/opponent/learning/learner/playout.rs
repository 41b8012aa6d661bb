//! Playing out the moves that lessons suggest, to see whether they really win.
//!
//! The attacker has a *known win* if a lesson suggests a move that *holds up*: it completes a line,
//! or no reply wins and every reply again leaves a known win. A lesson only suggests, and the
//! rules decide, so a known win is a true win whatever the lessons say.

use std::rc::Rc;

use foldhash::HashMap;

use super::board::{Role, ScratchBoard};
use super::habits::Advice;
use super::matcher::Matcher;
use super::zone::Zone;
use crate::game::{Cell, CellSet, Position, Side, Size};
use crate::opponent::learning::lessons::Suggestion;

/// A search for one side's known wins. It is bounded by a count of positions and never by the
/// clock, so that the same memory always gives the same answer.
pub struct Playout<'a> {
    advice: Advice<'a>,
    board: ScratchBoard,
    matcher: Matcher<'a>,
    /// For habits that follow up: the attacker's last move in this line, unless it was a forced block.
    latest: Option<Cell>,
    seen: HashMap<([CellSet; 2], Option<Cell>), SearchState>,
    positions_left: u32,
}

/// A move holds up.
#[derive(Clone, Debug)]
pub struct ForcedWin {
    /// The attacker's moves against the best defence, this one included.
    pub moves: u16,
    zone: Zone,
}

/// A lesson's move that holds up.
#[derive(Debug)]
pub struct KnownWin {
    pub suggestion: Suggestion,
    pub proof: ForcedWin,
}

/// Why no win was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoWin {
    /// No longer search would find one with these lessons.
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
    /// Every cell where a mark of the defender's might spoil it.
    pub fn critical(&self) -> CellSet {
        self.zone.critical()
    }
}

impl<'a> Playout<'a> {
    /// The attacker moves first, even if it is not its turn: that shows what it threatens.
    /// It looks at nothing until it is [allowed](Self::allow) to.
    pub fn new(advice: Advice<'a>, position: &Position, attacker: Side) -> Self {
        let board = ScratchBoard::new(position, attacker);
        Self {
            advice,
            latest: None,
            matcher: Matcher::new(advice.lessons, advice.patterns, &board),
            board,
            seen: HashMap::default(),
            positions_left: 0,
        }
    }

    pub fn board(&self) -> &ScratchBoard {
        &self.board
    }

    /// The moves suggested to the attacker, in the order they are tried.
    pub fn suggestions(&mut self) -> Vec<Suggestion> {
        let Advice {
            lessons, habits, ..
        } = self.advice;
        let all = habits.suggest(lessons, &mut self.matcher, &mut self.board, self.latest);
        Suggestion::best_for_each_cell(all)
    }

    pub fn positions_left(&self) -> u32 {
        self.positions_left
    }

    /// Sets how many new positions the next questions may look at.
    pub fn allow(&mut self, positions: u32) {
        self.positions_left = positions;
    }

    /// Asks a question with one more mark on the board.
    pub fn with_mark<T>(&mut self, role: Role, cell: Cell, ask: impl FnOnce(&mut Self) -> T) -> T {
        let earlier = self.latest;
        if role == Role::Attacker && self.advice.habits.follows_up() {
            self.latest = (!self.board.threatens(Role::Defender)).then_some(cell);
        }
        self.board.place(role, cell);
        let answer = ask(self);
        self.board.lift(role, cell);
        self.latest = earlier;
        answer
    }

    /// The attacker's quickest known win of at most `depth` moves.
    pub fn known_win(&mut self, depth: u16) -> Result<Rc<KnownWin>, NoWin> {
        if depth == 1 && !self.board.threatens(Role::Attacker) {
            return Err(NoWin::CutShort);
        }
        let key = (self.board.marks(), self.latest);
        let progress = match self.seen.remove(&key) {
            Some(progress) => progress,
            None => self.first_look()?,
        };
        let progress = self.deepen(progress, depth);
        let answer = match &progress {
            SearchState::Won(win) if win.proof.moves <= depth => Ok(Rc::clone(win)),
            SearchState::Open { suggestions, .. } if suggestions.is_empty() => Err(NoWin::Refuted),
            _ => Err(NoWin::CutShort),
        };
        self.seen.insert(key, progress);
        answer
    }

    /// Whether taking this free cell wins within `depth` moves, given the known wins that follow.
    pub fn holds_up(&mut self, cell: Cell, depth: u16) -> Result<ForcedWin, NoWin> {
        if let Some(line) = self.board.line_completed_by(cell) {
            let mut zone = Zone::of_defender_lines(&self.board);
            zone.reserve(line.cells().collect());
            return Ok(ForcedWin { moves: 1, zone });
        }
        if depth <= 1 {
            return Err(NoWin::CutShort);
        }
        let mut proof = self.with_mark(Role::Attacker, cell, |playout| {
            playout.answer_every_reply(depth - 1)
        })?;
        proof.moves += 1;
        proof.zone.reserve(cell.into());
        Ok(proof)
    }

    /// Lets the defender pass, then tries only the replies that could spoil the win that follows.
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
            let win = self.with_mark(Role::Defender, reply, |playout| playout.known_win(depth))?;
            proof.moves = proof.moves.max(win.proof.moves);
            proof.zone.include(&win.proof.zone);
        }
        Ok(proof)
    }

    /// On 3×3 a search always runs to its end: it is short, and the proof relies on exact answers.
    fn is_spent(&self) -> bool {
        self.positions_left == 0 && self.board.size() != Size::CLASSIC
    }

    fn first_look(&mut self) -> Result<SearchState, NoWin> {
        if self.is_spent() {
            return Err(NoWin::CutShort);
        }
        self.positions_left = self.positions_left.saturating_sub(1);
        Ok(SearchState::Open {
            suggestions: self.suggestions(),
            searched: 0,
        })
    }

    /// Looks one move further at a time, so that the first win found is the quickest.
    fn deepen(&mut self, progress: SearchState, depth: u16) -> SearchState {
        let SearchState::Open {
            mut suggestions,
            mut searched,
        } = progress
        else {
            return progress;
        };
        while searched < depth && !suggestions.is_empty() {
            let mut unsettled = Vec::new();
            for suggestion in suggestions {
                match self.holds_up(suggestion.cell, searched + 1) {
                    Ok(proof) => return SearchState::Won(self.known(suggestion, proof)),
                    Err(NoWin::CutShort) => unsettled.push(suggestion),
                    Err(NoWin::Refuted) => {}
                }
            }
            suggestions = unsettled;
            if self.is_spent() {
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
        // A mark on one of the lesson's cells might leave the win there, but no longer known.
        proof.zone.reserve(suggestion.cells(self.advice.lessons));
        Rc::new(KnownWin { suggestion, proof })
    }
}
