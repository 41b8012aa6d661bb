//! Making training examples, by searching each position of a self-play game or of anyone's game.
//!
//! The search plays better than the policy that guides it. So the policy is trained to match the
//! search's visit counts, which makes the next search better still.

use std::{ops::RangeInclusive, sync::Arc};

use super::backward::TrainingTarget;
use super::bitboard::Coord;
use super::board::Board;
use super::forward::Model;
use super::mcts::{Mcts, SearchResult};
use super::opening::random_opening;
use super::tree::Proven;
use crate::game::{Game, Outcome, Size};
use crate::opponent::Rng;

/// Visits for one position. They grow with training, so that the search stays ahead of the policy.
const VISITS: RangeInclusive<u32> = 250..=1_000;
const GAMES_PER_EXTRA_VISIT: u32 = 20;
/// The most visits for each free cell, which is the limit on small boards.
const VISITS_PER_CELL: u32 = 12;
/// Most games that last longer than `LATE` moves are dull draws. From then on, only one position in
/// `LATE_STRIDE` becomes an example, and the rest get a fast search.
const LATE: usize = 50;
const LATE_STRIDE: usize = 7;
const FAST_VISITS: u32 = 24;
/// TD(λ): the share of a value target that comes from the next position. The rest is the search's.
const TD_LAMBDA: f32 = 0.8;
/// The most moves that a policy target keeps.
const MOST_MOVES: usize = 12;

/// A position, and the network's training target for it.
pub struct Example {
    game: Arc<[Coord]>,
    played: usize,
    pub target: TrainingTarget,
}

/// A finished game, and an example for each position that was sampled.
pub struct LabelledGame {
    pub game: Game,
    pub examples: Vec<Example>,
}

/// Plays or reviews one game, and labels its positions with the search's results.
pub struct Labeller<'a> {
    model: &'a Model,
    size: Size,
    board: Board,
    search: Mcts<'a>,
    visits: u32,
    rng: Rng,
}

impl Example {
    pub const USUAL_BYTES: usize = 128;

    /// The moves that lead to the example's position.
    pub fn moves(&self) -> &[Coord] {
        &self.game[..self.played]
    }
}

impl LabelledGame {
    /// `results` are for the game's last positions. The outcome is backed up through them.
    fn new(game: Game, results: &[SearchResult]) -> Self {
        let coords = game.moves().iter().map(|&it| Coord::of(game.size(), it));
        let coords: Arc<[Coord]> = coords.collect();
        let is_drawn = game.position().outcome() == Some(Outcome::Draw);
        let mut value = if is_drawn { 0.0 } else { -1.0 };
        let example = |(played, result): (usize, &SearchResult)| {
            value = match result.proven {
                Proven::None => TD_LAMBDA * -value + (1.0 - TD_LAMBDA) * result.value,
                Proven::Win(_) | Proven::Loss(_) => result.value,
            };
            let moves = policy_target(result);
            Example {
                game: Arc::clone(&coords),
                played,
                target: TrainingTarget { moves, value },
            }
        };
        let backwards = (0..coords.len()).rev().zip(results.iter().rev());
        let examples = backwards
            .map(example)
            .filter(|it| is_sampled(it.played))
            .collect();
        Self { game, examples }
    }
}

impl<'a> Labeller<'a> {
    /// `age` is the number of games that the model has learned from.
    pub fn new(model: &'a Model, age: u32, seed: u64) -> Self {
        Self {
            model,
            size: model.size(),
            board: Board::empty(model.size()),
            search: Mcts::new(model),
            visits: (VISITS.start() + age / GAMES_PER_EXTRA_VISIT).min(*VISITS.end()),
            rng: Rng::seeded(seed),
        }
    }

    /// Plays both sides, after a few random marks that keep the games varied.
    pub fn play_itself(mut self) -> LabelledGame {
        let (mut game, mut results) = (Game::new(self.size), Vec::new());
        let opening = random_opening(self.model, &mut self.rng);
        while !game.position().is_over() {
            let played = game.moves().len();
            let coord = if let Some(&mark) = opening.get(played) {
                mark
            } else {
                let result = self.search_position(played);
                let coord = sample_move(&result, played, &mut self.rng);
                results.push(result);
                coord
            };
            (game.play(coord.cell(self.size))).expect("the search's moves are legal");
            self.board.play(coord);
        }
        LabelledGame::new(game, &results)
    }

    /// Searches each position of a finished game that was played elsewhere, for both sides.
    pub fn review(mut self, game: &Game) -> LabelledGame {
        let search = |(played, &cell)| {
            let result = self.search_position(played);
            self.board.play(Coord::of(self.size, cell));
            result
        };
        let results: Vec<_> = game.moves().iter().enumerate().map(search).collect();
        LabelledGame::new(game.clone(), &results)
    }

    fn search_position(&mut self, played: usize) -> SearchResult {
        // Training runs for minutes, so any other thread that is waiting for this core goes first.
        std::thread::yield_now();
        let visits = match is_sampled(played) {
            true => (self.visits).min(VISITS_PER_CELL * u32::from(self.board.free_count())),
            false => FAST_VISITS,
        };
        self.search.explore(&mut self.board, visits, &mut self.rng)
    }
}

fn is_sampled(played: usize) -> bool {
    played <= LATE || played.is_multiple_of(LATE_STRIDE)
}

/// Samples a move by its visit count: at temperature 1 for the first moves, and ⅓ after that.
fn sample_move(result: &SearchResult, played: usize, rng: &mut Rng) -> Coord {
    let power = if played < 8 { 1 } else { 3 };
    let weight = |visits: u32| u64::from(visits).pow(power);
    let total: u64 = result.moves.iter().map(|it| weight(it.1)).sum();
    let mut roll = rng.below(total.max(1));
    let drawn = result.moves.iter().find(|&&(_, visits)| {
        let is_drawn = roll < weight(visits);
        roll = roll.saturating_sub(weight(visits));
        is_drawn
    });
    drawn.unwrap_or(&result.moves[0]).0
}

/// Each move's share of the visits.
fn policy_target(result: &SearchResult) -> Box<[(Coord, f32)]> {
    let (best, most) = result.moves[0];
    if most == 0 {
        return [(best, 1.0)].into();
    }
    let tried = result
        .moves
        .iter()
        .take(MOST_MOVES)
        .filter(|&&(_, visits)| visits > most / 50);
    let total: u32 = tried.clone().map(|&(_, visits)| visits).sum();
    tried
        .map(|&(coord, visits)| (coord, visits as f32 / total as f32))
        .collect()
}
