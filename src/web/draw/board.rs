//! The large board. Inside a form, it sends the chosen `cell`.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::{Cell, CellSet, Game, Mark, Position, Size};

use super::cells::{Marks, UNIT, legible, strike};
use crate::web::http::Locale;

/// On a phone, a board with more cells to a side has cells smaller than a fingertip.
const LONGEST_SIDE_TO_TAP: u8 = 7;

#[derive(Template)]
#[template(path = "draw/board.html")]
pub struct BoardView {
    pub t: Locale,
    pub position: Position,
    pub marks: Marks,
    pub control: Control,
    /// The latest moves, oldest first. They are drawn stroke by stroke, and the last is marked.
    pub fresh: Vec<Cell>,
    /// The cells that a reason is about.
    pub outlined: CellSet,
    pub starred: CellSet,
    /// Free cells that are numbered from 1.
    pub ranked: Vec<Cell>,
    /// For the script, which has the other cells already.
    pub only: Option<CellSet>,
    /// Without the script, the keyboard starts here.
    pub focus: Option<Cell>,
}

/// How a move is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Control {
    /// Each free cell is a button.
    Tap,
    /// A cell is picked and then confirmed, so that a wrong tap costs nothing.
    PickThenConfirm,
    /// The game is over, or it is someone else's turn. The cells are still buttons, so that the focus has somewhere to stay.
    Disabled,
    /// It is only to be looked at.
    Picture,
}

/// What a screen reader adds to a cell's number on 3×3.
const PLACES: [&str; 9] = [
    "place-1", "place-2", "place-3", "place-4", "place-5", "place-6", "place-7", "place-8",
    "place-9",
];

struct BoardCell {
    cell: Cell,
    number: u16,
    letter: char,
    /// From 1, at the bottom.
    row: u16,
    mark: Option<Mark>,
    /// On 3×3 alone, where a cell goes by its number and not its coordinates.
    place: Option<&'static str>,
}

impl BoardView {
    /// A board to play the next move on. `first` is the mark of the side that began.
    pub fn new(t: Locale, position: Position, first: Mark) -> Self {
        let size = position.size();
        let control = if position.is_over() {
            Control::Disabled
        } else if is_dense(size) {
            Control::PickThenConfirm
        } else {
            Control::Tap
        };
        Self {
            t,
            position,
            marks: Marks(first),
            control,
            fresh: Vec::new(),
            outlined: CellSet::EMPTY,
            starred: CellSet::EMPTY,
            ranked: Vec::new(),
            only: None,
            focus: None,
        }
    }

    /// A board in a game, whose last `fresh` moves are new to the visitor.
    pub fn of_game(t: Locale, game: &Game, first: Mark, fresh: usize) -> Self {
        let (moves, size) = (game.moves(), game.size());
        let middle = (i16::from(size.width() / 2), i16::from(size.height() / 2));
        let (x, y) = moves.last().map_or(middle, |&last| size.coordinates(last));
        let distance = |&cell: &Cell| {
            let (column, row) = size.coordinates(cell);
            (column - x).abs() + 2 * (row - y).abs()
        };
        let free = is_dense(size).then(|| game.position().free());
        Self {
            fresh: moves[moves.len().saturating_sub(fresh)..].to_vec(),
            focus: free.and_then(|free| free.into_iter().min_by_key(distance)),
            ..Self::new(t, *game.position(), first)
        }
    }

    fn size(&self) -> Size {
        self.position.size()
    }

    pub fn is_dense(&self) -> bool {
        is_dense(self.size())
    }

    fn view_box(&self) -> String {
        let [width, height] = [self.size().width(), self.size().height()].map(i16::from);
        format!("0 0 {} {}", width * UNIT, height * UNIT)
    }

    fn strike(&self) -> String {
        strike(&self.position)
    }

    fn squares(&self) -> impl Iterator<Item = BoardCell> {
        let size = self.size();
        self.only
            .unwrap_or(size.cells())
            .into_iter()
            .map(move |cell| {
                let (letter, row) = size.letter_and_row(cell);
                BoardCell {
                    cell,
                    number: cell.number(),
                    letter: legible(letter),
                    row,
                    mark: self.position.owner(cell).map(|side| self.marks.of(side)),
                    place: (size == Size::CLASSIC).then(|| self.t.plain(PLACES[cell.index()])),
                }
            })
    }

    fn is_fresh(&self, square: &BoardCell) -> bool {
        self.fresh.contains(&square.cell)
    }

    fn rank(&self, square: &BoardCell) -> Option<usize> {
        Some(self.ranked.iter().position(|&it| it == square.cell)? + 1)
    }

    fn is_last(&self, square: &BoardCell) -> bool {
        self.fresh.last() == Some(&square.cell)
    }
}

impl HtmlSafe for BoardView {}

fn is_dense(size: Size) -> bool {
    size.width().max(size.height()) > LONGEST_SIDE_TO_TAP
}
