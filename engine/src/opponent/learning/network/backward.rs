//! The backward pass (backpropagation): the gradient of the loss with respect to each weight.
//!
//! The gradient starts at the outputs, and goes through the layers of `forward.rs` in reverse.
//! Each `d_x` is the gradient of the loss with respect to `x`.

use fearless_simd::{Level, Simd, dispatch};

use super::bitboard::Coord;
use super::board::CellFeatures;
use super::forward::{Activations, Model, SUM_SCALE, softmax};
use super::loss::Loss;
use super::messages::Gates;
use super::vector::{Quarter, Vector, WIDTH};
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
    /// Summed for each pattern, so that the first layers are backpropagated once per batch.
    d_embeddings: Vec<Vector>,
    d_gates: Vec<Gates>,
    activations: Activations,
    d_logits: Vec<(Coord, f32)>,
    d_received: Vec<[Quarter; 2]>,
}

impl<'a> Backprop<'a> {
    pub fn new(model: &'a Model) -> Self {
        let patterns = model.patterns().inputs().len();
        Self {
            model,
            gradient: Weights::zero(),
            d_embeddings: vec![Vector::ZERO; patterns],
            d_gates: vec![Gates::default(); patterns],
            activations: Activations::default(),
            d_logits: Vec::new(),
            d_received: Vec::new(),
        }
    }

    /// Adds one position, and returns its loss.
    pub fn add(&mut self, features: &[CellFeatures], target: &TrainingTarget) -> Loss {
        self.model.forward(features, &mut self.activations);
        let loss = Loss {
            policy: self.policy_loss(features, target),
            value: value_loss(self.activations.value, target),
        };
        let d_value = Loss::VALUE_WEIGHT * (self.activations.value - target.value);
        dispatch!(Level::new(), simd => {
            let d_board = self.through_heads(simd, d_value);
            self.through_cells(simd, features, d_board);
        });
        loss
    }

    /// The gradient of the total loss with respect to each weight.
    pub fn finish(mut self) -> Weights {
        dispatch!(Level::new(), simd => self.through_patterns(simd));
        self.gradient
    }

    /// Returns the policy's loss, and leaves its gradient for each logit in `d_logits`.
    fn policy_loss(&mut self, features: &[CellFeatures], target: &TrainingTarget) -> f32 {
        let policy = &mut self.d_logits;
        self.activations.logits(features, policy);
        softmax(policy);
        let index = |coord| features.binary_search_by_key(&coord, |it| it.coord).ok();
        let targets = || (target.moves.iter()).filter_map(|&(coord, p)| Some((index(coord)?, p)));
        let loss = targets().map(|(index, p)| -p * policy[index].1.ln()).sum();
        let total: f32 = targets().map(|(_, p)| p).sum();
        policy.iter_mut().for_each(|(_, p)| *p *= total);
        targets().for_each(|(index, p)| policy[index].1 -= p);
        loss
    }

    /// Returns the gradient for the board layer's output.
    #[inline(always)]
    fn through_heads(&mut self, simd: impl Simd, d_value: f32) -> Vector {
        let (weights, activations) = (self.model.weights(), &self.activations);
        let mut d_query = Vector::ZERO;
        for (&cell, &(_, d_logit)) in activations.cells.iter().zip(&self.d_logits) {
            d_query += cell * d_logit;
        }
        let from_value = weights.bias(Layer::VALUE) * d_value;
        let d_board = d_query.linear_backward(simd, &weights[Layer::QUERY]) + from_value;
        let d_board = d_board.leaky_relu_backward(&activations.board);
        let gradient = &mut self.gradient;
        gradient.accumulate(Layer::VALUE, &[], activations.board * d_value);
        gradient.accumulate(Layer::QUERY, &activations.board.0, d_query);
        gradient.accumulate(Layer::BOARD, activations.pooled.as_flattened(), d_board);
        d_board
    }

    #[inline(always)]
    fn through_cells(&mut self, simd: impl Simd, features: &[CellFeatures], d_board: Vector) {
        let (model, activations) = (self.model, &self.activations);
        let (sum_rows, max_rows) = model.weights()[Layer::BOARD].split_at(WIDTH);
        let d_sum = d_board.linear_backward(simd, sum_rows) * SUM_SCALE;
        let mut unclaimed = d_board.linear_backward(simd, max_rows);
        let max = Vector(activations.pooled[1]);
        let cells = features.iter().zip(&activations.cells);
        self.d_received.clear();
        for ((feature, cell), &(_, d_logit)) in cells.zip(&self.d_logits) {
            // The gradient of max pooling goes to the first cell that reaches the maximum.
            let passed_on = unclaimed.zip(&(max - *cell), |d, by| if by > 0.0 { d } else { 0.0 });
            let d_max = unclaimed - passed_on;
            unclaimed = passed_on;
            let d_cell = (activations.query * d_logit + d_sum + d_max).leaky_relu_backward(cell);
            for pattern in feature.patterns {
                self.d_embeddings[pattern.number()] += d_cell;
            }
            let [first, second, ..] = d_cell.quarters();
            self.d_received.push([first, second]);
        }
        (activations.messages).backward(
            &model.gates,
            features,
            &self.d_received,
            &mut self.d_gates,
        );
    }

    #[inline(always)]
    fn through_patterns(&mut self, simd: impl Simd) {
        let (weights, gradient) = (self.model.weights(), &mut self.gradient);
        let patterns = self
            .model
            .patterns()
            .inputs()
            .iter()
            .zip(&self.d_embeddings);
        for ((inputs, &d_embedding), d_gates) in patterns.zip(&self.d_gates) {
            if d_embedding != Vector::ZERO {
                let hidden = weights.apply(Layer::PATTERN, inputs).leaky_relu();
                let d_gates = d_gates.backward();
                let d_hidden = d_embedding.linear_backward(simd, &weights[Layer::CELL])
                    + d_gates.linear_backward(simd, &weights[Layer::GATES]);
                gradient.accumulate(Layer::CELL, &hidden.0, d_embedding);
                gradient.accumulate(Layer::GATES, &hidden.0, d_gates);
                gradient.accumulate(
                    Layer::PATTERN,
                    inputs,
                    d_hidden.leaky_relu_backward(&hidden),
                );
            }
        }
    }
}

fn value_loss(value: f32, target: &TrainingTarget) -> f32 {
    let cross_entropy = |sign: f32| {
        let chance = |value: f32| f32::midpoint(1.0, sign * value);
        -chance(target.value) * chance(value).max(f32::MIN_POSITIVE).ln()
    };
    cross_entropy(1.0) + cross_entropy(-1.0)
}
