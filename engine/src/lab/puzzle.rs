//! Questions about what a machine has learned from a defeat. The engine works out each answer.

use crate::game::{Cell, CellSet, Game, Position, Side, Size, Symmetry};
use crate::opponent::learning::rote::HABIT;
use crate::opponent::{Evidence, GameOrigin, Memory, Opponent, Rule, Tone};

/// "Here is its lesson. Where will it play now?"
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonPuzzle {
    /// The lesson's cells: those that the winner held, those that had to be open, and the win.
    pub held: CellSet,
    pub open: CellSet,
    pub star: Cell,
    /// With the machine to move.
    pub position: Position,
    /// The cells that the machine might play.
    pub right: CellSet,
}

/// A threat, and whether each of two learners is sure to block it after the same single defeat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recognition {
    pub position: Position,
    pub by_rote: bool,
    pub by_learner: bool,
}

/// The game to use when no pupil has won one.
pub fn example_defeat() -> Game {
    Game::parse(Size::CLASSIC, "1,5,2,9,3").expect("the example is a legal game")
}

/// A new memory that has lost just these games.
pub fn taught_by<'a>(learner: Opponent, defeats: impl IntoIterator<Item = &'a Game>) -> Memory {
    let mut memory = Memory::empty(learner, Size::CLASSIC, 0);
    for defeat in defeats {
        memory.learn(defeat, defeat.position().to_move(), GameOrigin::Training);
    }
    memory
}

/// Whether a lesson would have made this memory block, where the loser of this game did not.
pub fn would_block(memory: &Memory, defeat: &Game) -> bool {
    let mut losers_turns = defeat
        .steps()
        .filter(|(it, _)| it.to_move() == defeat.position().to_move());
    losers_turns.any(|(position, played)| {
        let choice = memory.choose(&position);
        choice.candidates()[0].reason.rule.tone == Tone::Block && !choice.cells().contains(played)
    })
}

impl LessonPuzzle {
    /// The last position of a lost game in which a lesson now makes the machine block. The seed
    /// picks a rotation or reflection, so that the answer cannot be copied from the lesson.
    pub fn from_defeat(memory: &Memory, defeat: &Game, seed: u64) -> Option<Self> {
        let lessons = memory.contents().lessons;
        let steps: Vec<_> = defeat.steps().map(|(position, _)| position).collect();
        let losers_turns = steps.into_iter().rev().skip(1).step_by(2);
        let turned =
            losers_turns.flat_map(|it| symmetries_from(seed).map(move |turn| it.transformed(turn)));
        let puzzles = turned.filter_map(|position| {
            let choice = memory.choose(&position);
            let reason = choice.candidates()[0].reason;
            let Evidence::Lesson(id, _) = reason.evidence else {
                return None;
            };
            let (lesson, right) = (id.among(&lessons)?, choice.cells());
            (reason.rule.tone == Tone::Block && right != position.free()).then_some(Self {
                held: lesson.held,
                open: lesson.open,
                star: lesson.winning_move,
                position,
                right,
            })
        });
        puzzles.min_by_key(|puzzle| (puzzle.right.len(), puzzle.right.contains(puzzle.star)))
    }
}

impl Recognition {
    pub fn of(defeat: &Game, position: Position) -> Self {
        Self::by(&Self::learners(defeat), position)
    }

    /// A threat like the line that won, rotated or shifted, with the loser to move. An even seed
    /// prefers one that both learners recognise.
    pub fn from_defeat(defeat: &Game, seed: u64) -> Option<Self> {
        let (learners, loser) = (Self::learners(defeat), defeat.position().to_move());
        let seen = *defeat
            .up_to(defeat.moves().len().checked_sub(2)?)
            .position();
        let mut start = vec![Position::empty(Size::CLASSIC)];
        for _ in 0..3 + loser.other().index() {
            start = start
                .iter()
                .flat_map(Position::successors)
                .map(|(_, next)| next)
                .collect();
        }
        let rotation = usize::try_from(seed / 2).ok()? % start.len();
        start.rotate_left(rotation);
        let wants_both = seed.is_multiple_of(2);
        let both = symmetries_from(seed)
            .map(|turn| seen.transformed(turn))
            .filter(|_| wants_both);
        let is_plain = |it: &Position| {
            it.winning_cells(loser.other()).len() == 1 && it.winning_cells(loser).is_empty()
        };
        let threats = both.chain(start).filter(is_plain);
        threats
            .map(|it| Self::by(&learners, it))
            .find(|it| it.by_learner)
    }

    fn learners(defeat: &Game) -> [Memory; 2] {
        [Opponent::ROTE, Opponent::LEARNER].map(|learner| taught_by(learner, [defeat]))
    }

    fn by(learners: &[Memory; 2], position: Position) -> Self {
        let attacker: Side = position.to_move().other();
        let gaps = position.winning_cells(attacker);
        // A lucky guess does not count.
        let [by_rote, by_learner] =
            learners.each_ref().map(|memory| {
                memory.choose(&position).candidates().iter().all(|it| {
                    gaps.contains(it.cell) && ![Rule::GUESS, HABIT].contains(&it.reason.rule)
                })
            });
        Self {
            position,
            by_rote,
            by_learner,
        }
    }
}

/// Every symmetry of the board, beginning at one that the seed picks.
fn symmetries_from(seed: u64) -> impl Iterator<Item = Symmetry> + Clone {
    let first = usize::try_from(seed / 2 % 7).unwrap_or_default() + 1;
    Symmetry::all().cycle().skip(first).take(8)
}
