//! `rote`: the learner with generalising switched off. A lesson matches only its whole position.

mod position_index;

use self::position_index::{PositionIndex, key};
use super::lessons::{HOLD_OUT, KNOWN_WIN, Lessons, Suggestion};
use crate::game::{Cell, Position, Side};
use crate::opponent::{Candidate, Choice, Description, Reason, Rng, Rule, Strategy, Tone};

pub const DESCRIPTION: Description = Description {
    most_cells: 9,
    rules: &[KNOWN_WIN, COPY, HABIT, AVOID, HOLD_OUT],
    ignores_orientation: true,
    plays_by_seed: true,
    hat: "M14 15 40 5l26 10-26 10zM62 17v10",
    ..Description::named("rote")
};

/// What the winner played next in a game that was lost from this position.
pub const COPY: &Rule = &Rule::new("copy", 'c', Tone::Plain);
/// The safe cell that comes first in the memory's fixed order.
pub const HABIT: &Rule = &Rule::new("habit", 'a', Tone::Plain);
/// Nothing threatens yet, but a lesson rules out some other cell.
pub const AVOID: &Rule = &Rule::new("avoid", 'v', Tone::Plain);

pub type Rote = Lessons<PositionIndex>;

/// A legal move, with the lesson, if any, by which the other side then wins.
struct Move {
    cell: Cell,
    /// Canonical, so that mirror images of a move are treated alike.
    leads_to: Position,
    refuted_by: Option<Suggestion>,
}

impl Strategy for Rote {
    fn choose(&self, position: &Position) -> Choice {
        let moves: Vec<_> = position
            .successors()
            .map(|(cell, after)| Move {
                cell,
                leads_to: after.canonical().0,
                refuted_by: self.index.lookup(&after),
            })
            .collect();
        known_win(position, self)
            .or_else(|| copy(position, &moves, self))
            .or_else(|| habit(&moves, self))
            .or_else(|| hold_out(position, &moves, self))
            .unwrap_or_else(|| Choice::any_free_cell(position, Rule::GUESS))
    }
}

/// The lesson's move, in each way that the lesson fits the board.
fn known_win(position: &Position, memory: &Rote) -> Option<Choice> {
    let mut suggestions: Vec<_> = memory.index.suggestions(position).collect();
    suggestions.sort_by_key(|suggestion| suggestion.cell);
    suggestions.dedup_by_key(|suggestion| suggestion.cell);
    Choice::new(suggestions.iter().map(Suggestion::as_win))
}

/// A safe cell that the winner played next in a game that was lost from here.
fn copy(position: &Position, moves: &[Move], memory: &Rote) -> Option<Choice> {
    let chosen = memory.index.safe_copy(position)?;
    let equivalents = moves
        .iter()
        .filter(|equivalent| key(&equivalent.leads_to) == chosen);
    Choice::new(equivalents.map(|equivalent| {
        let mut warnings = moves.iter().filter_map(|other| other.refuted_by);
        let blocked = warnings.find(|suggestion| suggestion.cell == equivalent.cell);
        let reason = blocked.map_or(COPY.into(), |suggestion| suggestion.reason(COPY));
        Candidate::new(equivalent.cell, reason)
    }))
}

fn habit(moves: &[Move], memory: &Rote) -> Option<Choice> {
    let order = |option: &&Move| rank(&option.leads_to, memory.seed);
    let safe = moves.iter().filter(|option| option.refuted_by.is_none());
    let chosen = safe.min_by_key(order)?;
    // A lesson is the reason only if it changed the move.
    let reason = match moves.iter().min_by_key(order)?.refuted_by {
        Some(suggestion) => suggestion.reason(AVOID),
        None => Reason::from(HABIT),
    };
    let equivalents = moves
        .iter()
        .filter(|equivalent| equivalent.leads_to == chosen.leads_to);
    Choice::among(equivalents.map(|equivalent| equivalent.cell), reason)
}

/// For when every move loses: of those that lose latest, the first in the fixed order.
fn hold_out(position: &Position, moves: &[Move], memory: &Rote) -> Option<Choice> {
    let chosen = moves.iter().max_by_key(|option| {
        let after = position.after(option.cell);
        let lasts =
            (option.refuted_by).and_then(|suggestion| memory.index.prove(&after, suggestion.cell));
        let order = rank(&option.leads_to, memory.seed);
        (lasts, std::cmp::Reverse(order))
    })?;
    let equivalents = moves
        .iter()
        .filter(|equivalent| equivalent.leads_to == chosen.leads_to);
    Choice::new(equivalents.filter_map(|equivalent| {
        let reason = equivalent.refuted_by?.reason(HOLD_OUT);
        Some(Candidate::new(equivalent.cell, reason))
    }))
}

/// A position's rank in the fixed order, which is a hash of the position and the memory's seed.
fn rank(position: &Position, seed: u64) -> u64 {
    let [first, second] = Side::BOTH.map(|side| u64::from(position.marks(side).low_bits()));
    let digit = |cell: u8| (first >> cell & 1) + 2 * (second >> cell & 1);
    let code = (0..9).fold(0, |code, cell| code * 3 + digit(cell));
    Rng::seeded(Rng::seeded(seed).next_u64() ^ Rng::seeded(code).next_u64()).next_u64()
}
