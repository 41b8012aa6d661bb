//! The backward pass (backpropagation): the gradient of the loss with respect to each weight.
//!
//! The gradient starts at the outputs, and goes through the layers of `forward.rs` in reverse.

use super::bitboard::Coord;
use super::board::CellFeatures;
use super::forward::{Activations, Model, SUM_SCALE, softmax};
use super::vector::{Vector, WIDTH};
use super::weights::{Layer, Weights};

/// What the network should have output for one position.
#[derive(Clone, Debug)]
pub struct TrainingTarget {
    /// The policy target: moves, with probabilities that add up to 1.
    pub moves: Box<[(Coord, f32)]>,
    pub value: f32,
}

/// Accumulates the gradient over a batch of positions.
pub struct Backprop<'a> {
    model: &'a Model,
    gradient: Weights,
    /// Summed for each pattern, so that the first two layers are backpropagated once per batch.
    embedding_gradients: Vec<Vector>,
    activations: Activations,
    logit_gradients: Vec<(Coord, f32)>,
}

impl<'a> Backprop<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            gradient: Weights::zero(),
            embedding_gradients: vec![Vector::ZERO; model.patterns().inputs().len()],
            activations: Activations::default(),
            logit_gradients: Vec::new(),
        }
    }

    /// Adds one position, and returns its loss: the cross-entropy of the policy and of the value.
    pub fn add(&mut self, features: &[CellFeatures], target: &TrainingTarget) -> f32 {
        self.model.forward(features, &mut self.activations);
        let loss = self.policy_loss(features, target) + value_loss(self.activations.value, target);
        let (weights, activations) = (self.model.weights(), &self.activations);

        // Each `d_x` is the gradient of the loss with respect to `x`.
        let mut d_query = Vector::ZERO;
        for (&cell, &(_, d_logit)) in activations.cells.iter().zip(&self.logit_gradients) {
            d_query += cell * d_logit;
        }
        let d_value = activations.value - target.value;
        let from_value = weights.bias(Layer::VALUE) * d_value;
        let d_board = d_query.linear_backward(&weights[Layer::QUERY]) + from_value;
        let d_board = d_board.leaky_relu_backward(&activations.board);
        let gradient = &mut self.gradient;
        gradient.accumulate(Layer::VALUE, &[], activations.board * d_value);
        gradient.accumulate(Layer::QUERY, &activations.board.0, d_query);
        gradient.accumulate(Layer::BOARD, activations.pooled.as_flattened(), d_board);

        let (sum_rows, max_rows) = weights[Layer::BOARD].split_at(WIDTH);
        let d_sum = d_board.linear_backward(sum_rows) * SUM_SCALE;
        let mut unclaimed = d_board.linear_backward(max_rows);
        let max = Vector(activations.pooled[1]);
        let cells = features.iter().zip(&activations.cells);
        for ((feature, cell), &(_, d_logit)) in cells.zip(&self.logit_gradients) {
            // The gradient of max pooling goes to the first cell that reaches the maximum.
            let shortfall = max.zip(cell, |max, cell| max - cell);
            let passed_on = unclaimed.zip(&shortfall, |d, by| if by > 0.0 { d } else { 0.0 });
            let d_max = unclaimed.zip(&passed_on, |all, rest| all - rest);
            unclaimed = passed_on;
            let d_cell = (activations.query * d_logit + d_sum + d_max).leaky_relu_backward(cell);
            for pattern in feature.patterns {
                self.embedding_gradients[pattern.number()] += d_cell;
            }
        }
        loss
    }

    /// The gradient of the total loss with respect to each weight.
    pub fn finish(mut self) -> Weights {
        let weights = self.model.weights();
        let patterns = self.model.patterns().inputs().iter();
        for (inputs, &d_embedding) in patterns.zip(&self.embedding_gradients) {
            if d_embedding != Vector::ZERO {
                let hidden = weights.apply(Layer::PATTERN, inputs).leaky_relu();
                let d_hidden = d_embedding.linear_backward(&weights[Layer::CELL]);
                let d_hidden = d_hidden.leaky_relu_backward(&hidden);
                (self.gradient).accumulate(Layer::CELL, &hidden.0, d_embedding);
                self.gradient.accumulate(Layer::PATTERN, inputs, d_hidden);
            }
        }
        self.gradient
    }

    /// Returns the policy's loss, and leaves its gradient for each logit in `logit_gradients`.
    fn policy_loss(&mut self, features: &[CellFeatures], target: &TrainingTarget) -> f32 {
        let coords = features.iter().map(|it| it.coord);
        let policy = &mut self.logit_gradients;
        policy.clear();
        policy.extend(coords.zip(self.activations.logits()));
        softmax(policy);
        let index = |coord| features.binary_search_by_key(&coord, |it| it.coord).ok();
        let targets = || (target.moves.iter()).filter_map(|&(coord, p)| Some((index(coord)?, p)));
        let loss = targets().map(|(index, p)| -p * policy[index].1.ln()).sum();
        let total: f32 = targets().map(|(_, p)| p).sum();
        policy.iter_mut().for_each(|(_, p)| *p *= total);
        targets().for_each(|(index, p)| policy[index].1 -= p);
        loss
    }
}

fn value_loss(value: f32, target: &TrainingTarget) -> f32 {
    let cross_entropy = |sign: f32| {
        let chance = |value: f32| f32::midpoint(1.0, sign * value);
        -chance(target.value) * chance(value).max(f32::MIN_POSITIVE).ln()
    };
    cross_entropy(1.0) + cross_entropy(-1.0)
}
