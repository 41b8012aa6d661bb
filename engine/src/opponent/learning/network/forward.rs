//! The forward pass: from the patterns of a position to a value, and a logit for each move.
//!
//! ```text
//! pattern ─► 32 ─► 32 ─┐ four directions, added
//!                      ▼
//!                    cell ─► sum and max pooling ─► board ─► value
//!                      │                              │
//!                      └──────► logit ◄─── query ◄────┘
//! ```
//!
//! No weight depends on where a cell is, so the network is invariant to rotation, reflection and
//! translation, and one game teaches it about the whole board.

use super::bitboard::Coord;
use super::board::{Board, CellFeatures};
use super::patterns::PatternTable;
use super::vector::{Vector, WIDTH};
use super::weights::{Layer, Weights};
use crate::game::Size;

/// Keeps a sum over many cells in the range of a single one.
pub const SUM_SCALE: f32 = 0.05;

/// The weights, with the embeddings that are precomputed from them, ready for forward passes.
#[derive(Clone)]
pub struct Model {
    weights: Weights,
    size: Size,
    /// The output of the first two layers for each pattern.
    embeddings: Vec<Vector>,
}

/// Every layer's output for one position. It is reused between passes, to save allocations.
#[derive(Default)]
pub struct Activations {
    /// One vector for each considered cell, in the order of the features.
    pub cells: Vec<Vector>,
    /// The scaled sum of the cells' vectors, and then their element-wise maximum.
    pub pooled: [[f32; WIDTH]; 2],
    pub board: Vector,
    pub query: Vector,
    /// For the side to move, from −1 (lost) to 1 (won).
    pub value: f32,
}

impl Model {
    pub fn new(weights: Weights, size: Size) -> Self {
        let inputs = PatternTable::of(size.line()).inputs();
        let embed = |inputs: &[f32; _]| {
            let hidden = weights.apply(Layer::PATTERN, inputs).leaky_relu();
            weights.apply(Layer::CELL, &hidden.0)
        };
        Self {
            embeddings: inputs.iter().map(embed).collect(),
            weights,
            size,
        }
    }

    pub fn weights(&self) -> &Weights {
        &self.weights
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn patterns(&self) -> &'static PatternTable {
        PatternTable::of(self.size.line())
    }

    pub fn bytes(&self) -> usize {
        Weights::BYTES + size_of_val(&*self.embeddings)
    }

    /// The policy, as a probability for each considered cell, and the position's value.
    pub fn predict(&self, board: &Board) -> (Vec<(Coord, f32)>, f32) {
        let (mut features, mut activations) = (Vec::new(), Activations::default());
        board.extract_features(&mut features);
        self.forward(&features, &mut activations);
        let coords = features.iter().map(|it| it.coord);
        let mut policy: Vec<_> = coords.zip(activations.logits()).collect();
        softmax(&mut policy);
        (policy, activations.value)
    }

    pub fn forward(&self, features: &[CellFeatures], activations: &mut Activations) {
        let (mut sum, mut max) = (Vector::ZERO, Vector::ZERO);
        activations.cells.clear();
        activations.cells.extend(features.iter().map(|feature| {
            let along = |way: usize| self.embeddings[feature.patterns[way].number()];
            let cell = ((along(0) + along(1)) + (along(2) + along(3))).leaky_relu();
            sum += cell;
            max = max.max(&cell);
            cell
        }));
        activations.pooled = [(sum * SUM_SCALE).0, max.0];
        let pooled = activations.pooled.as_flattened();
        activations.board = self.weights.apply(Layer::BOARD, pooled).leaky_relu();
        activations.query = self.weights.apply(Layer::QUERY, &activations.board.0);
        activations.value = tanh(activations.board.dot(&self.weights.bias(Layer::VALUE)));
    }
}

impl Activations {
    /// Each cell's dot product with the query. [`softmax`] turns these into the policy.
    pub fn logits(&self) -> impl Iterator<Item = f32> {
        self.cells.iter().map(|cell| cell.dot(&self.query))
    }
}

/// Turns logits into probabilities that add up to 1, in place.
pub fn softmax<T>(logits: &mut [(T, f32)]) {
    let best = logits.iter().map(|it| it.1).fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for (_, logit) in logits.iter_mut() {
        // The floor avoids subnormal numbers, on which processors are slow.
        *logit = (*logit - best).max(-30.0).exp();
        total += *logit;
    }
    logits.iter_mut().for_each(|(_, p)| *p /= total);
}

/// Quicker than `f32::tanh`, and as exact as a value needs to be.
fn tanh(x: f32) -> f32 {
    1.0 - 2.0 / ((2.0 * x).exp() + 1.0)
}
