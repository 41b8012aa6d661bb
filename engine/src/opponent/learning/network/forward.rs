//! The forward pass: from the patterns of a position to a value, and a logit for each move.
//!
//! ```text
//!                 ┌─► gates ─► messages from the cells in line ─┐
//! pattern ─► 32 ──┤                                             │
//!                 └─► embedding ─► four directions, added ─► cell ─► pooling ─► board ─► value
//!                                                               │                 │
//!                                                               └► logit ◄ query ◄┘
//! ```
//!
//! No weight depends on where a cell is, so the network is invariant to rotation, reflection and
//! translation, and one game teaches it about the whole board.

use fearless_simd::{Level, Simd, dispatch};

use super::bitboard::Coord;
use super::board::{Board, CellFeatures};
use super::messages::{Gates, Messages};
use super::patterns::PatternTable;
use super::vector::{Vector, WIDTH};
use super::weights::{Layer, Weights};
use crate::game::Size;

/// Keeps a sum over many cells in the range of a single one.
pub const SUM_SCALE: f32 = 0.05;

/// The weights, with what is precomputed from them for each pattern, ready for forward passes.
#[derive(Clone)]
pub struct Model {
    weights: Weights,
    size: Size,
    embeddings: Vec<Vector>,
    pub(super) gates: Vec<Gates>,
}

/// Every layer's output for one position. It is reused between passes, to save allocations.
#[derive(Default)]
pub struct Activations {
    pub messages: Messages,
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
        let (mut embeddings, mut gates) = (Vec::new(), Vec::new());
        dispatch!(Level::new(), _ => for inputs in PatternTable::of(size.line()).inputs() {
            let hidden = weights.apply(Layer::PATTERN, inputs).leaky_relu();
            embeddings.push(weights.apply(Layer::CELL, &hidden.0));
            gates.push(Gates::new(weights.apply(Layer::GATES, &hidden.0)));
        });
        Self {
            weights,
            size,
            embeddings,
            gates,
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
        Weights::BYTES + size_of_val(&*self.embeddings) + size_of_val(&*self.gates)
    }

    /// The policy, as a probability for each considered cell, and the position's value.
    pub fn predict(&self, board: &Board) -> (Vec<(Coord, f32)>, f32) {
        let (mut features, mut activations, mut policy) = Default::default();
        board.extract_features(&mut features);
        self.forward(&features, &mut activations);
        activations.logits(&features, &mut policy);
        softmax(&mut policy);
        (policy, activations.value)
    }

    pub fn forward(&self, features: &[CellFeatures], activations: &mut Activations) {
        dispatch!(Level::new(), simd => self.forward_with(simd, features, activations));
    }

    #[inline(always)]
    fn forward_with(&self, simd: impl Simd, features: &[CellFeatures], out: &mut Activations) {
        out.messages.forward(&self.gates, features);
        out.cells.resize(features.len(), Vector::ZERO);
        let (mut sum, mut max) = (Vector::ZERO, Vector::ZERO);
        let (inputs, embeddings) = (
            features.iter().zip(&out.messages.received),
            &self.embeddings[..],
        );
        for ((feature, &[first, second]), stored) in inputs.zip(&mut out.cells) {
            let [&a, &b, &c, &d] = feature.look_up(embeddings);
            let [a, b, c, d] = ((a + b) + (c + d)).quarters();
            let cell = Vector::from_quarters([a + first, b + second, c, d]).leaky_relu();
            (sum, max, *stored) = (sum + cell, max.max(&cell), cell);
        }
        out.pooled = [(sum * SUM_SCALE).0, max.0];
        out.board = (self.weights.apply(Layer::BOARD, out.pooled.as_flattened())).leaky_relu();
        out.query = self.weights.apply(Layer::QUERY, &out.board.0);
        out.value = tanh(out.board.dot(simd, &self.weights.bias(Layer::VALUE)));
    }
}

impl Activations {
    /// Replaces `logits` with each cell's dot product with the query, and returns the highest.
    /// [`softmax`] turns them into the policy.
    pub fn logits(&self, features: &[CellFeatures], logits: &mut Vec<(Coord, f32)>) -> f32 {
        logits.resize(features.len(), Default::default());
        dispatch!(Level::new(), simd => {
            let (query, mut best) = (self.query, f32::MIN);
            for ((stored, feature), cell) in logits.iter_mut().zip(features).zip(&self.cells) {
                let logit = cell.dot(simd, &query);
                *stored = (feature.coord, logit);
                best = if logit > best { logit } else { best };
            }
            best
        })
    }

    /// The logit of the cell with this index.
    pub fn logit(&self, index: usize) -> f32 {
        dispatch!(Level::new(), simd => self.cells[index].dot(simd, &self.query))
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
