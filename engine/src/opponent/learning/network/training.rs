//! Training: gradient descent on mini-batches that are sampled from a replay buffer.

use std::collections::VecDeque;
use std::sync::Arc;

use super::backward::Backprop;
use super::board::Board;
use super::examples::Example;
use super::forward::Model;
use super::loss::Loss;
use super::vector::WIDTH;
use super::weights::Weights;
use crate::opponent::Rng;

const BATCH_SIZE: usize = 64;
/// How many times an example is sampled before it leaves the buffer, on average.
const SAMPLES_PER_EXAMPLE: usize = 16;
/// The replay buffer starts small, as early examples soon go stale, and grows with each game.
const MIN_BUFFER: usize = 1_500;
const BUFFER_PER_GAME: usize = 15;
const MAX_BUFFER: usize = 80_000;
/// The initial learning rate, and the number of games after which it has halved.
const LEARNING_RATE: f32 = 0.008;
const HALVED_AFTER: f32 = 1_000.0;
/// Single steps are noisy, so the weights are averaged over about this share of the games so far.
const AVERAGED_SHARE: f32 = 0.05;
/// After a restart the learning rate rises over this many games, while the buffer refills.
const WARM_UP_GAMES: u32 = 100;

/// What training carries from one game to the next. None of it is saved.
#[derive(Clone, Default)]
pub struct TrainingState {
    replay_buffer: VecDeque<Arc<Example>>,
    /// The games since this state was created, up to [`WARM_UP_GAMES`].
    games: u32,
    adam: Option<Adam>,
    /// The weights that gradient descent moves. The network plays by their moving average.
    pub latest: Option<Model>,
}

/// The AdamW optimiser: a weight moves by its mean gradient over its root mean square gradient.
#[derive(Clone)]
struct Adam {
    mean: Weights,
    mean_square: Weights,
    steps: i32,
}

impl TrainingState {
    /// Stores one game's examples, trains a model that has already learned from `age` games, and
    /// returns the mean loss of the batches. `None` if the game gave no example.
    pub fn train(
        &mut self,
        model: &mut Model,
        examples: Vec<Example>,
        age: u32,
        rng: &mut Rng,
    ) -> Option<Loss> {
        let batches = (examples.len() * SAMPLES_PER_EXAMPLE).div_ceil(BATCH_SIZE);
        let buffer = &mut self.replay_buffer;
        buffer.extend(examples.into_iter().map(Arc::new));
        let capacity = MAX_BUFFER.min(MIN_BUFFER + BUFFER_PER_GAME * age as usize);
        buffer.drain(..buffer.len().saturating_sub(capacity));
        // After a restart there are only a few examples, which must not undo thousands of games.
        let warm_up = (self.games + 1) as f32 / (age.min(WARM_UP_GAMES) + 1) as f32;
        let rate = warm_up.min(1.0) * LEARNING_RATE / (1.0 + age as f32 / HALVED_AFTER);
        self.games = WARM_UP_GAMES.min(self.games + 1);
        let (mut latest, mut mean_loss) =
            (self.latest.take().unwrap_or_else(|| model.clone()), None);
        for (count, _) in (1..).zip(0..batches) {
            let ((gradient, loss), mut weights) =
                (self.gradient(&latest, rng), latest.weights().clone());
            mean_loss.get_or_insert(loss).average_in(loss, count);
            (self.adam.get_or_insert_with(Adam::new)).step(&mut weights, &gradient, rate);
            latest = Model::new(weights, model.size());
        }
        let mut average = model.weights().clone();
        average.move_towards(latest.weights(), 1.0 / (1.0 + AVERAGED_SHARE * age as f32));
        (*model, self.latest) = (Model::new(average, model.size()), Some(latest));
        mean_loss
    }

    pub fn bytes(&self) -> usize {
        let latest = self.latest.as_ref().map_or(0, Model::bytes);
        self.replay_buffer.len() * Example::USUAL_BYTES + 2 * Weights::BYTES + latest
    }

    fn gradient(&self, model: &Model, rng: &mut Rng) -> (Weights, Loss) {
        let (empty, mut features) = (Board::empty(model.size()), Vec::new());
        let (mut backprop, mut loss) = (Backprop::new(model), Loss::default());
        for (count, _) in (1..).zip(0..BATCH_SIZE) {
            let example = &self.replay_buffer[rng.index_below(self.replay_buffer.len())];
            let mut board = empty.clone();
            example.moves().iter().for_each(|&coord| board.play(coord));
            board.extract_features(&mut features);
            loss.average_in(backprop.add(&features, &example.target), count);
        }
        (backprop.finish(), loss)
    }
}

impl Adam {
    /// The decay rates of the two moving averages.
    const BETA_1: f32 = 0.9;
    const BETA_2: f32 = 0.99;
    /// Pulls every weight a little towards 0.
    const WEIGHT_DECAY: f32 = 0.01;

    fn new() -> Self {
        Self {
            mean: Weights::zero(),
            mean_square: Weights::zero(),
            steps: 0,
        }
    }

    fn step(&mut self, weights: &mut Weights, gradient: &Weights, rate: f32) {
        // Both averages start at 0, so Adam corrects their bias in the early steps.
        self.steps = 2_000.min(self.steps + 1);
        let correction = |beta: f32| 1.0 - beta.powi(self.steps);
        let step_size = rate * correction(Self::BETA_2).sqrt() / correction(Self::BETA_1);
        let kept = 1.0 - rate * Self::WEIGHT_DECAY;
        let means = (self.mean.rows_mut().iter_mut()).zip(self.mean_square.rows_mut());
        let rows = weights.rows_mut().iter_mut().zip(gradient.rows());
        for ((row, gradient), (mean, square)) in rows.zip(means) {
            for lane in 0..WIDTH {
                // The square must neither overflow nor become subnormal, which is slow.
                let gradient = gradient.0[lane].clamp(-1e6, 1e6) + 1e-12;
                let (mean, square) = (&mut mean.0[lane], &mut square.0[lane]);
                *mean += (1.0 - Self::BETA_1) * (gradient - *mean);
                *square += (1.0 - Self::BETA_2) * (gradient * gradient - *square);
                let moved = kept * row.0[lane] - step_size * *mean / (square.sqrt() + 1e-6);
                row.0[lane] = moved.clamp(-Weights::LIMIT, Weights::LIMIT);
            }
        }
    }
}
