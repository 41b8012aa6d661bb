//! The worksheet's positions. The engine works out every answer, so the key cannot drift from it.

use super::{Recognition, example_defeat, values};
use crate::game::{Cell, CellSet, Game, Position, Size};
use crate::opponent::search::{NodeCounts, Pruning, Trace, Value};
use crate::opponent::{Memory, Opponent};

pub struct Worksheet {
    /// A position in which to block, and one in which to fork.
    pub block: Puzzle,
    pub fork: Puzzle,
    /// The one game that both learners have lost.
    pub defeat: Game,
    pub recognitions: [Recognition; 3],
    /// A position with a winning, a drawing and a losing move.
    pub endgame: Position,
    pub endgame_values: Vec<(Cell, Value)>,
    /// The positions that the textbook search visits from the empty board.
    pub textbook: NodeCounts,
}

pub struct Puzzle {
    pub position: Position,
    pub answer: CellSet,
}

impl Worksheet {
    pub fn solve() -> Self {
        let textbook = Trace::textbook(&Position::empty(Size::CLASSIC), Pruning::On);
        let empty = |opponent| Memory::empty(opponent, Size::CLASSIC, 0);
        let puzzle = |moves| {
            let position = *game(moves).position();
            let answer = empty(Opponent::FORKER).choose(&position).cells();
            Puzzle { position, answer }
        };
        let defeat = example_defeat();
        let recognition = |moves| Recognition::of(&defeat, *game(moves).position());
        let endgame = *game("2,7,3,8,4,6").position();
        Self {
            block: puzzle("1,5,9,2"),
            fork: puzzle("1,2,5,9"),
            recognitions: ["3,5,6", "4,1,5", "1,2,5"].map(recognition),
            defeat,
            endgame,
            endgame_values: values(&endgame).expect("3×3 is solved"),
            textbook: textbook.expect("3×3 can be searched").counts(),
        }
    }
}

fn game(moves: &str) -> Game {
    Game::parse(Size::CLASSIC, moves).expect("the worksheet's games are legal")
}
