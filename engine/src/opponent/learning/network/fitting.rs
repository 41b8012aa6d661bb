//! Fitting: nudging every weight against its blame, for batches drawn from recent examples.

use std::collections::VecDeque;
use std::sync::Arc;

use super::backward::Gradient;
use super::board::Board;
use super::forward::Judge;
use super::study::Example;
use super::vector::WIDTH;
use super::weights::Weights;
use crate::opponent::Dice;

const BATCH: usize = 64;
/// How often an example is used before it is forgotten, on average.
const USES: usize = 16;
/// The examples kept: few at first, as they soon go stale, and more with each game.
const FEWEST_KEPT: usize = 1_500;
const KEPT_FOR_A_GAME: usize = 15;
const MOST_KEPT: usize = 80_000;
/// The size of the first steps, and the games after which it has halved.
const RATE: f32 = 0.005;
const HALVED_AFTER: f32 = 1_000.0;
/// The games that it takes to refill the examples after a restart.
const WARM_UP: u32 = 100;

/// What fitting carries from one game to the next. None of it is stored.
#[derive(Clone, Default)]
pub struct Fitting {
    recent: VecDeque<Arc<Example>>,
    /// The games that it has seen itself.
    games: u32,
    adam: Option<Adam>,
}

/// The optimiser, AdamW. It moves each weight by its recent blame, relative to its usual blame.
#[derive(Clone)]
struct Adam {
    mean: Weights,
    mean_square: Weights,
    steps: i32,
}

impl Fitting {
    /// Takes in one game's examples, and improves a judge that has learned from `age` games.
    pub fn fit(&mut self, judge: &mut Judge, examples: Vec<Example>, age: u32, dice: &mut Dice) {
        let batches = (examples.len() * USES).div_ceil(BATCH);
        self.recent.extend(examples.into_iter().map(Arc::new));
        let room = MOST_KEPT.min(FEWEST_KEPT + KEPT_FOR_A_GAME * age as usize);
        self.recent.drain(..self.recent.len().saturating_sub(room));
        // After a restart there are only a few examples, which must not undo thousands of games.
        let warmth = (self.games + 1) as f32 / (age.min(WARM_UP) + 1) as f32;
        let rate = warmth.min(1.0) * RATE / (1.0 + age as f32 / HALVED_AFTER);
        self.games = WARM_UP.min(self.games + 1);
        for _ in 0..batches {
            let (blame, mut weights) = (self.blame(judge, dice), judge.weights().clone());
            (self.adam.get_or_insert_with(Adam::new)).step(&mut weights, &blame, rate);
            *judge = Judge::new(weights, judge.size());
        }
    }

    pub fn bytes(&self) -> usize {
        self.recent.len() * Example::USUAL_BYTES + 2 * Weights::BYTES
    }

    fn blame(&self, judge: &Judge, dice: &mut Dice) -> Weights {
        let (empty, mut sights) = (Board::empty(judge.size()), Vec::new());
        let mut gradient = Gradient::new(judge);
        for _ in 0..BATCH {
            let example = &self.recent[dice.place_among(self.recent.len())];
            let mut board = empty.clone();
            example.moves().iter().for_each(|&spot| board.play(spot));
            board.look(&mut sights);
            gradient.add(&sights, &example.target);
        }
        gradient.finish()
    }
}

impl Adam {
    /// How much of each mean is kept from step to step.
    const MEAN_MEMORY: f32 = 0.9;
    const SQUARE_MEMORY: f32 = 0.99;
    /// Pulls every weight a little towards 0.
    const DECAY: f32 = 0.01;

    fn new() -> Self {
        Self {
            mean: Weights::zero(),
            mean_square: Weights::zero(),
            steps: 0,
        }
    }

    fn step(&mut self, weights: &mut Weights, blame: &Weights, rate: f32) {
        // Both means start at 0, and are scaled up until they have filled.
        self.steps = 2_000.min(self.steps + 1);
        let filled = |memory: f32| 1.0 - memory.powi(self.steps);
        let stride = rate * filled(Self::SQUARE_MEMORY).sqrt() / filled(Self::MEAN_MEMORY);
        let kept = 1.0 - rate * Self::DECAY;
        let means = (self.mean.rows_mut().iter_mut()).zip(self.mean_square.rows_mut());
        let rows = weights.rows_mut().iter_mut().zip(blame.rows());
        for ((row, blame), (mean, square)) in rows.zip(means) {
            for lane in 0..WIDTH {
                // Its square must not overflow, nor dwindle to where processors slow down.
                let blame = blame.0[lane].clamp(-1e6, 1e6) + 1e-12;
                let (mean, square) = (&mut mean.0[lane], &mut square.0[lane]);
                *mean += (1.0 - Self::MEAN_MEMORY) * (blame - *mean);
                *square += (1.0 - Self::SQUARE_MEMORY) * (blame * blame - *square);
                let moved = kept * row.0[lane] - stride * *mean / (square.sqrt() + 1e-6);
                row.0[lane] = moved.clamp(-Weights::LIMIT, Weights::LIMIT);
            }
        }
    }
}
