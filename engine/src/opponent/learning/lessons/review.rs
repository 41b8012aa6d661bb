//! Going back over lost games to draw lessons from them.

use std::collections::HashMap;

use super::{LessonIndex, Lessons, MoveAnalysis};
use crate::game::{Cell, Game, Position, Size};
use crate::opponent::{Defeat, GameOrigin, Lesson, LessonId};

/// Beyond 3×3 only this many recent defeats are reviewed, so that the cost does not grow with the
/// memory. More are reviewed after a short lesson, which nearly every proof can use.
const REVIEWED_AFTER_SHORT_LESSON: usize = 40;
const REVIEWED_AFTER_LONG_LESSON: usize = 3;

/// Whether each move was proved, so that games with the same ending are examined once in a pass.
type Examined = HashMap<(Position, Cell), bool>;

/// Stores a lost game and what it teaches, and says whether any of that was new.
pub fn learn(memory: &mut Lessons<impl LessonIndex>, game: &Game, origin: GameOrigin) -> bool {
    let (first_id, known) = (memory.games.next_id(), memory.all.len());
    let id = memory.add_games(|games| games.add(game, origin));
    let game = game.into();
    walk_back(memory, &Defeat { id, game, origin }, &mut Examined::new());
    match memory.all[known..].iter().map(|new| new.moves_to_win).min() {
        Some(..=Lesson::SHORT) => review_again(memory),
        Some(_) => review_latest(memory, REVIEWED_AFTER_LONG_LESSON),
        None => {}
    }
    memory.games.next_id() > first_id
}

/// Goes backwards through the winner's moves, for as long as they can be proved to win.
fn walk_back(memory: &mut Lessons<impl LessonIndex>, defeat: &Defeat, examined: &mut Examined) {
    for (position, cell) in defeat.winning_steps() {
        let is_proved = examined
            .entry((position, cell))
            .or_insert_with(|| learn_move(memory, defeat, position, cell));
        if !*is_proved {
            return;
        }
    }
}

/// Stores what one move teaches, and returns whether the move was proved to win.
fn learn_move(
    memory: &mut Lessons<impl LessonIndex>,
    defeat: &Defeat,
    position: Position,
    cell: Cell,
) -> bool {
    let analysis = memory.index.explain(&memory.all, &position, cell);
    if let MoveAnalysis::New {
        cells,
        moves_to_win,
    } = analysis
    {
        let mut lesson = Lesson {
            id: LessonId(0),
            defeat: defeat.id,
            position,
            winning_move: cell,
            held: cells & position.marks(position.to_move()),
            open: cells & position.free(),
            moves_to_win,
        };
        // A search that was cut short can overlook a lesson that is there already.
        if !memory.index.knows(&lesson) {
            lesson.id = LessonId(memory.games.fresh_id());
            memory.add(lesson);
        }
    }
    !matches!(analysis, MoveAnalysis::Unproved)
}

/// A new lesson can complete a proof in an older defeat, so the older defeats are reviewed again
/// until they teach nothing more.
pub fn review_again(memory: &mut Lessons<impl LessonIndex>) {
    review_latest(memory, REVIEWED_AFTER_SHORT_LESSON);
}

fn review_latest(memory: &mut Lessons<impl LessonIndex>, on_larger_boards: usize) {
    let skipped = match memory.games.size() {
        Size::CLASSIC => 0,
        _ => memory.games.all().len().saturating_sub(on_larger_boards),
    };
    let defeats = memory.games.all()[skipped..].to_vec();
    loop {
        let (known, mut examined) = (memory.all.len(), Examined::new());
        for defeat in &defeats {
            walk_back(memory, defeat, &mut examined);
        }
        if memory.all.len() == known {
            return;
        }
    }
}
