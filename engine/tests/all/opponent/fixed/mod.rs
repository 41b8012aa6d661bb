//! The opponents that do not learn.

mod deep;
mod rules;

use oncebitten_engine::game::{Cell, CellSet, Game, Position, Size};
use oncebitten_engine::opponent::{Choice, Memory, Opponent, Rng, Rule};

/// A board drawn as rows with spaces between them. `X` began, `O` did not, and `.` is free.
/// `*` is a free cell that the test expects something of.
pub struct Drawing {
    pub position: Position,
    pub starred: CellSet,
}

impl Drawing {
    /// The line to make is 3 on the classic board, and is otherwise written first: `4: .... ....`.
    pub fn read(text: &str) -> Self {
        let (line, rows) = text.split_once(':').unwrap_or(("3", text));
        let rows: Vec<&str> = rows.split_whitespace().collect();
        let size = size(&format!("{}x{}x{line}", rows[0].len(), rows.len()));
        let drawn = |wanted| -> CellSet {
            let signs = size
                .cells()
                .into_iter()
                .zip(rows.iter().flat_map(|row| row.chars()));
            signs
                .filter_map(|(cell, sign)| (sign == wanted).then_some(cell))
                .collect()
        };
        let game = Game::reaching(size, drawn('X'), drawn('O')).expect("a legal drawing");
        Self {
            position: *game.position(),
            starred: drawn('*'),
        }
    }
}

/// The opponent's candidates are exactly the starred cells, each chosen by this rule.
#[track_caller]
pub fn check(opponent: Opponent, drawing: &str, rule: &'static Rule) {
    let Drawing { position, starred } = Drawing::read(drawing);
    let expected = Choice::among(starred, rule).expect("a starred cell");
    assert_eq!(
        choose(opponent, &position),
        expected,
        "{opponent}: {drawing}"
    );
}

pub fn choose(opponent: Opponent, position: &Position) -> Choice {
    Memory::empty(opponent, position.size(), 0).choose(position)
}

pub fn size(text: &str) -> Size {
    text.parse().unwrap()
}

pub fn cell(number: u16) -> Cell {
    Cell::new(number).unwrap()
}

/// A seeded game between two opponents, the first of which begins.
pub fn play(size: Size, seats: [Opponent; 2], seed: u64) -> Game {
    let mut rng = Rng::seeded(seed);
    let mut game = Game::new(size);
    while !game.position().is_over() {
        let choice = choose(seats[game.position().to_move().index()], game.position());
        game.play(choice.draw(&mut rng).cell).unwrap();
    }
    game
}

/// The unfinished positions of games between two `blocker`s, which outlast random games.
pub fn seeded_positions(size: Size, games: u64) -> Vec<Position> {
    let positions = |seed| {
        let game = play(size, [Opponent::BLOCKER; 2], seed);
        game.steps().map(|(before, _)| before).collect::<Vec<_>>()
    };
    (0..games).flat_map(positions).collect()
}
