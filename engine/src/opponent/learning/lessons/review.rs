//! Going back over lost games to draw lessons from them.

use std::collections::HashMap;

use super::{Finding, Index, Lessons};
use crate::game::{Cell, Game, Position, Size};
use crate::opponent::{Defeat, Lesson, LessonId, Origin};

/// On a larger board, revising goes back only so many lost games, so that its cost does not grow
/// with their number. It goes further after a short lesson, which nearly every proof can use.
const REVISED_AFTER_SHORT_LESSON: usize = 40;
const REVISED_AFTER_LONG_LESSON: usize = 3;

/// Which moves held up, so that games which share an ending are examined once in a round.
type Examined = HashMap<(Position, Cell), bool>;

/// Stores a lost game and what it teaches, and says whether any of that was new.
pub fn learn(memory: &mut Lessons<impl Index>, game: &Game, origin: Origin) -> bool {
    let (first_id, known) = (memory.games.next_id(), memory.all.len());
    let id = memory.add_games(|games| games.add(game, origin));
    let game = game.into();
    walk_back(memory, &Defeat { id, game, origin }, &mut Examined::new());
    match memory.all[known..].iter().map(|new| new.moves_to_win).min() {
        Some(..=Lesson::SHORT) => revise(memory),
        Some(_) => revise_latest(memory, REVISED_AFTER_LONG_LESSON),
        None => {}
    }
    memory.games.next_id() > first_id
}

/// Goes through the winner's moves from the last, for as long as they hold up.
fn walk_back(memory: &mut Lessons<impl Index>, defeat: &Defeat, examined: &mut Examined) {
    for (position, cell) in defeat.winning_steps() {
        let held_up = examined
            .entry((position, cell))
            .or_insert_with(|| study(memory, defeat, position, cell));
        if !*held_up {
            return;
        }
    }
}

/// Stores what one move teaches, and says whether it held up.
fn study(
    memory: &mut Lessons<impl Index>,
    defeat: &Defeat,
    position: Position,
    cell: Cell,
) -> bool {
    let finding = memory.index.examine(&memory.all, &position, cell);
    if let Finding::New {
        cells,
        moves_to_win,
    } = finding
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
    !matches!(finding, Finding::Unproved)
}

/// A new lesson can complete the proof that an older defeat lacked, so those are walked again
/// until they teach nothing more.
pub fn revise(memory: &mut Lessons<impl Index>) {
    revise_latest(memory, REVISED_AFTER_SHORT_LESSON);
}

fn revise_latest(memory: &mut Lessons<impl Index>, on_larger_boards: usize) {
    let passed_over = match memory.games.size() {
        Size::CLASSIC => 0,
        _ => memory.games.all().len().saturating_sub(on_larger_boards),
    };
    let defeats = memory.games.all()[passed_over..].to_vec();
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
