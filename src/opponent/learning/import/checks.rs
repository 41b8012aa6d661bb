//! Whether a record from a file makes sense on its face, before anything is played out.

use crate::{
    game::{Game, Outcome, Side, Size},
    opponent::learning::{FinalBoard, Lesson, Matchbox, playout::DEPTH, review::Reading},
};

pub fn winner(game: &Game) -> Option<Side> {
    match game.position().outcome()? {
        Outcome::Win(side) => Some(side),
        Outcome::Draw => None,
    }
}

pub fn ends_in(game: &Game, board: &FinalBoard) -> bool {
    let marks = |side: Side| [side, side.other()].map(|side| game.position().marks(side));
    winner(game).map(marks) == Some([board.winner, board.loser])
}

/// Whether a lesson matches its own position, and has room in its cells for the win it claims.
pub fn is_well_formed(lesson: &Lesson, reading: Reading) -> bool {
    let Lesson {
        position,
        held,
        open,
        ..
    } = lesson;
    let (own, free) = (position.marks(position.to_move()), position.free());
    let matches = match reading {
        Reading::Shapes | Reading::Combinations => {
            held.is_subset(&own) && open.is_subset(&((own | free) - *held))
        }
        Reading::WholePositions => *held == own && *open == free,
    };
    let has_room = position.size().lines().iter().any(|line| {
        let missing = usize::from(position.size().line()) - line.count(held);
        line.is_within(&(*held | *open)) && missing <= usize::from(lesson.moves_to_win)
    });
    let is_playable = (*open & free).contains(lesson.winning_move);
    matches && has_room && is_playable && lesson.moves_to_win <= DEPTH
}

/// Whether some legal game ends on this board, whichever side began.
pub fn is_finished_win(size: Size, board: &FinalBoard) -> bool {
    [(board.winner, board.loser), (board.loser, board.winner)]
        .into_iter()
        .filter_map(|(first, second)| Game::reaching(size, first, second))
        .any(|game| ends_in(&game, board))
}

/// Whether a 3×3 box, with its beads in order of cell, is one that `menace` could have filled.
pub fn is_usable(matchbox: &Matchbox) -> bool {
    let Matchbox { position, beads } = matchbox;
    if position.is_over() || position.canonical().0 != *position {
        return false;
    }
    let moves = Matchbox::unused(position)
        .beads
        .into_iter()
        .map(|(cell, _)| cell);
    moves.eq(beads.iter().map(|&(cell, _)| cell)) && beads.iter().any(|&(_, count)| count > 0)
}
