//! Where examples come from: a search of each position of a game, be it its own or anyone's.
//!
//! The search plays better than the weights that guide it. So the weights are taught to like what
//! the search chose, which makes the next search better still.

use std::{ops::RangeInclusive, sync::Arc};

use super::backward::Target;
use super::board::Board;
use super::forward::Judge;
use super::search::{Conclusion, Proof, Search};
use super::spots::Spot;
use crate::game::{Game, Outcome, Size};
use crate::opponent::Dice;

/// Visits for one position. Better weights need a better teacher, so they grow with its games.
const VISITS: RangeInclusive<u32> = 250..=1_000;
const GAMES_FOR_A_VISIT: u32 = 20;
/// The most visits for each free cell, which is the limit on small boards.
const VISITS_FOR_A_CELL: u32 = 12;
/// Most games that last longer are dull draws. After this move only one position in so many is
/// studied, and the rest are played with little thought.
const LATE: usize = 50;
const LATE_STRIDE: usize = 7;
const HASTY_VISITS: u32 = 24;
const MOST_RANDOM_MARKS: usize = 5;
/// How much of a position's value comes from what happened next. The rest is the search's opinion.
const HINDSIGHT: f32 = 0.8;
/// The moves that an example keeps.
const MOST_MOVES: usize = 12;

/// A position, and what the network should have made of it.
pub struct Example {
    game: Arc<[Spot]>,
    played: usize,
    pub target: Target,
}

/// A finished game, and an example for each position that was studied.
pub struct Study {
    pub game: Game,
    pub examples: Vec<Example>,
}

/// Makes a study of one game.
pub struct Student<'a> {
    size: Size,
    board: Board,
    search: Search<'a>,
    visits: u32,
    dice: Dice,
}

impl Example {
    pub const USUAL_BYTES: usize = 128;

    /// The moves that lead to its position.
    pub fn moves(&self) -> &[Spot] {
        &self.game[..self.played]
    }
}

impl Study {
    /// The conclusions are for the game's last positions. Its result flows back through them.
    fn new(game: Game, conclusions: &[Conclusion]) -> Self {
        let spots = game.moves().iter().map(|&cell| Spot::of(game.size(), cell));
        let spots: Arc<[Spot]> = spots.collect();
        let is_drawn = game.position().outcome() == Some(Outcome::Draw);
        let mut value = if is_drawn { 0.0 } else { -1.0 };
        let example = |(played, conclusion): (usize, &Conclusion)| {
            value = match conclusion.proof {
                Proof::None => HINDSIGHT * -value + (1.0 - HINDSIGHT) * conclusion.value,
                Proof::Win(_) | Proof::Loss(_) => conclusion.value,
            };
            let moves = shares(conclusion);
            Example {
                game: Arc::clone(&spots),
                played,
                target: Target { moves, value },
            }
        };
        let backwards = (0..spots.len()).rev().zip(conclusions.iter().rev());
        let examples = backwards
            .map(example)
            .filter(|it| is_studied(it.played))
            .collect();
        Self { game, examples }
    }
}

impl<'a> Student<'a> {
    /// `age` is the number of games that the judge has learned from.
    pub fn new(judge: &'a Judge, age: u32, seed: u64) -> Self {
        Self {
            size: judge.size(),
            board: Board::empty(judge.size()),
            search: Search::new(judge),
            visits: (VISITS.start() + age / GAMES_FOR_A_VISIT).min(*VISITS.end()),
            dice: Dice::seeded(seed),
        }
    }

    /// Plays both sides, after a few random marks that keep its games varied.
    pub fn play_itself(mut self) -> Study {
        let (mut game, mut conclusions) = (Game::new(self.size), Vec::new());
        let random_marks = self.dice.place_among(MOST_RANDOM_MARKS + 1);
        while !game.position().is_over() {
            let played = game.moves().len();
            let spot = if played < random_marks {
                self.random_mark(played)
            } else {
                let conclusion = self.think(played);
                let spot = draw_move(&conclusion, played, &mut self.dice);
                conclusions.push(conclusion);
                spot
            };
            (game.play(spot.cell(self.size))).expect("the search's moves are legal");
            self.board.play(spot);
        }
        Study::new(game, &conclusions)
    }

    /// Goes through a finished game that others had a hand in, and thinks for both sides.
    pub fn review(mut self, game: &Game) -> Study {
        let conclude = |(played, &cell)| {
            let conclusion = self.think(played);
            self.board.play(Spot::of(self.size, cell));
            conclusion
        };
        let conclusions: Vec<_> = game.moves().iter().enumerate().map(conclude).collect();
        Study::new(game.clone(), &conclusions)
    }

    fn think(&mut self, played: usize) -> Conclusion {
        // A request that is waiting for this core goes first.
        std::thread::yield_now();
        let visits = match is_studied(played) {
            true => (self.visits).min(VISITS_FOR_A_CELL * u32::from(self.board.free_count())),
            false => HASTY_VISITS,
        };
        self.search.explore(&mut self.board, visits, &mut self.dice)
    }

    /// The first is the most central of three, as a game that begins at the edge is mostly drawn.
    fn random_mark(&mut self, played: usize) -> Spot {
        let (size, spots) = (self.size, Vec::from_iter(self.board.considered().iter()));
        let off_centre = |spot: &Spot| {
            let across = (2 * spot.column + 1).abs_diff(size.width());
            across.max((2 * spot.row + 1).abs_diff(size.height()))
        };
        let drawn = (0..if played == 0 { 3 } else { 1 }).filter_map(|_| self.dice.pick(&spots));
        (drawn.min_by_key(off_centre)).expect("an unfinished game has a move")
    }
}

fn is_studied(played: usize) -> bool {
    played <= LATE || played.is_multiple_of(LATE_STRIDE)
}

/// Early moves are drawn in proportion to their visits, and later ones favour the best far more.
fn draw_move(conclusion: &Conclusion, played: usize, dice: &mut Dice) -> Spot {
    let power = if played < 8 { 1 } else { 3 };
    let weight = |visits: u32| u64::from(visits).pow(power);
    let total: u64 = conclusion.moves.iter().map(|it| weight(it.1)).sum();
    let mut roll = dice.below(total.max(1));
    let drawn = conclusion.moves.iter().find(|&&(_, visits)| {
        let is_drawn = roll < weight(visits);
        roll = roll.saturating_sub(weight(visits));
        is_drawn
    });
    drawn.unwrap_or(&conclusion.moves[0]).0
}

/// Each move's share of the visits.
fn shares(conclusion: &Conclusion) -> Box<[(Spot, f32)]> {
    let (best, most) = conclusion.moves[0];
    if most == 0 {
        return [(best, 1.0)].into();
    }
    let tried = conclusion
        .moves
        .iter()
        .take(MOST_MOVES)
        .filter(|&&(_, visits)| visits > most / 50);
    let total: u32 = tried.clone().map(|&(_, visits)| visits).sum();
    tried
        .map(|&(spot, visits)| (spot, visits as f32 / total as f32))
        .collect()
}
