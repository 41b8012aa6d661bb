//! The exam: seeded games against a fixed examiner, from which the machine learns nothing.

use derive_more::Display;
use serde::Serialize;
use serde_with::SerializeDisplay;

use super::Tally;
use crate::game::{Game, Position, Side, Size, Verdict};
use crate::opponent::search::Solver;
use crate::opponent::{Choice, Memory, Opponent, Rng};

/// The opening marks lie at most this many steps from the centre.
const CENTRAL: i16 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Exam {
    pub examiner: Opponent,
    pub games: u32,
    pub seed: u64,
    pub search: SearchEffort,
}

pub struct ExamGame {
    pub game: Game,
    /// The result for the machine that is being examined.
    pub verdict: Verdict,
}

/// How much a machine may search. It affects only those whose search can be cut short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, SerializeDisplay)]
#[display("{}", self.name())]
pub enum SearchEffort {
    /// As in a game with a person.
    Full,
    Quick,
    None,
}

impl Exam {
    /// It plays well and quickly, on a board of any size.
    pub const USUAL_EXAMINER: Opponent = Opponent::SCORER;

    /// The opponents that can examine on this board, from weakest to strongest.
    pub fn examiners(size: Size) -> impl Iterator<Item = Opponent> + Clone {
        Self::all_examiners().filter(move |it| it.plays(size))
    }

    /// Those that can examine on any of the boards.
    pub fn all_examiners() -> impl Iterator<Item = Opponent> + Clone {
        Opponent::all().filter(|it| !it.learns() && !it.is_human())
    }

    /// Plays all the exam's games. Both sides must be able to play on the memory's board.
    pub fn sit(&self, memory: &Memory) -> Tally {
        let verdict = |number| self.game(memory, number).verdict;
        (0..self.games).map(verdict).collect()
    }

    /// Plays one of the exam's games, counted from 0. No game depends on another.
    pub fn game(&self, memory: &Memory, number: u32) -> ExamGame {
        let examiner = Memory::empty(self.examiner, memory.size(), 0);
        exam_game(
            memory.size(),
            self.seed,
            number,
            |position| self.search.choose(memory, position),
            |position| examiner.choose(position),
        )
    }
}

impl SearchEffort {
    pub const ALL: [Self; 3] = [Self::Full, Self::Quick, Self::None];

    /// The value of the `search` parameter in a URL.
    pub fn name(self) -> &'static str {
        match self {
            Self::Full => "on",
            Self::Quick => "quick",
            Self::None => "off",
        }
    }

    pub fn choose(self, memory: &Memory, position: &Position) -> Choice {
        match self {
            Self::Full => memory.choose(position),
            Self::Quick => memory.strategy().choose_quickly(position),
            Self::None => memory.strategy().choose_without_search(position),
        }
    }
}

/// The candidate begins the even games, and each odd one has the same opening with
/// the seats exchanged, so that a lopsided opening favours neither.
pub fn exam_game(
    size: Size,
    seed: u64,
    number: u32,
    mut candidate: impl FnMut(&Position) -> Choice,
    mut examiner: impl FnMut(&Position) -> Choice,
) -> ExamGame {
    let pair = Rng::seeded(seed).next_u64() ^ Rng::seeded((number / 2).into()).next_u64();
    let mut rng = Rng::seeded(pair);
    let (mut game, seat) = (opening(size, &mut rng), Side::after(number as usize));
    // Without a new seed, two random players would play the same game twice.
    rng = Rng::seeded(rng.next_u64() ^ u64::from(number));
    loop {
        let position = *game.position();
        let choice = match position.outcome() {
            Some(outcome) => {
                let verdict = outcome.for_side(seat);
                return ExamGame { game, verdict };
            }
            None if position.to_move() == seat => candidate(&position),
            None => examiner(&position),
        };
        (game.play(choice.draw(&mut rng).cell)).expect("every candidate is a legal move");
    }
}

/// A game of a machine against itself without search, to show what it has learned so far.
pub fn show_game(memory: &Memory, seed: u64) -> Game {
    let mut rng = Rng::seeded(seed);
    let mut game = opening(memory.size(), &mut rng);
    while !game.position().is_over() {
        let choice = SearchEffort::None.choose(memory, game.position());
        (game.play(choice.draw(&mut rng).cell)).expect("every candidate is a legal move");
    }
    game
}

/// Two random central marks, without which deterministic players would repeat a single game. A
/// board small enough to solve gets none, as two marks could decide the game.
fn opening(size: Size, rng: &mut Rng) -> Game {
    let mut game = Game::new(size);
    let (across, down) = (i16::from(size.width() / 2), i16::from(size.height() / 2));
    let is_central = |&cell: &_| {
        let (column, row) = size.coordinates(cell);
        (column - across).abs().max((row - down).abs()) <= CENTRAL
    };
    while !Solver::can_solve(size) && game.moves().len() < 2 {
        let central: Vec<_> = game.position().free().iter().filter(is_central).collect();
        let cell = central[rng.index_below(central.len())];
        game.play(cell).expect("two marks end no game");
    }
    game
}
