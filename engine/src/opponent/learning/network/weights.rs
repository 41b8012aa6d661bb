//! The network's parameters, as one list of rows that is divided among the layers.

use std::ops::{Index, IndexMut};

use super::messages::Gates;
use super::patterns::INPUTS;
use super::vector::{Vector, WIDTH};
use crate::opponent::Rng;

/// A linear layer's range of rows: one of weights for each input, and then one of biases.
#[derive(Clone, Copy)]
pub struct Layer {
    start: usize,
    inputs: usize,
}

/// A number for each weight of the network. Gradients have this shape too.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(Box<[Vector]>);

impl Layer {
    /// From a pattern's counts to a hidden layer.
    pub const PATTERN: Self = Self {
        start: 0,
        inputs: INPUTS,
    };
    /// From that hidden layer to the pattern's embedding, which one direction adds to its cell.
    pub const CELL: Self = Self::PATTERN.then(WIDTH);
    /// From the sum and the maximum over all cells to a vector for the whole board.
    pub const BOARD: Self = Self::CELL.then(2 * WIDTH);
    /// The policy head: from the board's vector to a query, which each cell is compared with.
    pub const QUERY: Self = Self::BOARD.then(WIDTH);
    /// The value head: a single row, whose dot product with the board's vector gives the value.
    pub const VALUE: Self = Self::QUERY.then(0);
    /// From a pattern's hidden layer to its gates for messages.
    pub const GATES: Self = Self::VALUE.then(WIDTH);

    const fn then(self, inputs: usize) -> Self {
        Self {
            start: self.end(),
            inputs,
        }
    }

    const fn end(self) -> usize {
        self.start + self.inputs + 1
    }
}

impl Weights {
    pub const COUNT: usize = Layer::GATES.end() * WIDTH;
    /// Version 1 of the format ends before the gates.
    pub const COUNT_WITHOUT_GATES: usize = Layer::GATES.start * WIDTH;
    pub const BYTES: usize = Self::COUNT * size_of::<f32>();
    /// Weights are clamped to ± this, so that no sum can overflow. Trained ones stay far below it.
    pub const LIMIT: f32 = 100.0;

    pub fn zero() -> Self {
        Self(vec![Vector::ZERO; Layer::GATES.end()].into())
    }

    /// Uniform initialisation, scaled so that activations neither vanish nor explode.
    pub fn random(seed: u64) -> Self {
        let (mut weights, mut rng) = (Self::zero(), Rng::seeded(seed));
        for (layer, spread) in [
            (Layer::PATTERN, 0.6),
            (Layer::CELL, 0.15),
            (Layer::BOARD, 0.15),
            (Layer::QUERY, 0.03),
            (Layer::VALUE, 0.1),
            (Layer::GATES, 0.15),
        ] {
            let rows = &mut weights.0[layer.start..layer.end()];
            for weight in rows.iter_mut().flat_map(|row| &mut row.0) {
                *weight = spread * (2.0 * rng.fraction() - 1.0);
            }
        }
        // With these at zero, messages change nothing until training finds a use for them.
        for row in &mut weights.0[Layer::GATES.start..] {
            row.0[Gates::RECEIVING].fill(0.0);
        }
        weights
    }

    /// Reads [`Self::bytes`]. Weights beyond their end keep this seed's initial values.
    /// `None` if a weight is not within the limit.
    pub fn read(seed: u64, bytes: &[u8]) -> Option<Self> {
        let mut weights = Self::random(seed);
        for (weight, &bytes) in weights.numbers_mut().zip(bytes.as_chunks().0) {
            *weight = Some(f32::from_le_bytes(bytes)).filter(|it| it.abs() <= Self::LIMIT)?;
        }
        Some(weights)
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.numbers().flat_map(f32::to_le_bytes)
    }

    /// Adds the difference between `after` and `before` to these weights.
    pub fn add_change(&mut self, before: &Self, after: &Self) {
        let changes = before.numbers().zip(after.numbers());
        for (weight, (before, after)) in self.numbers_mut().zip(changes) {
            *weight = (*weight + (after - before)).clamp(-Self::LIMIT, Self::LIMIT);
        }
    }

    /// Goes this share of the way to `target`.
    pub fn move_towards(&mut self, target: &Self, share: f32) {
        for (weight, target) in self.numbers_mut().zip(target.numbers()) {
            *weight = (*weight + share * (target - *weight)).clamp(-Self::LIMIT, Self::LIMIT);
        }
    }

    pub fn numbers(&self) -> impl Iterator<Item = f32> {
        self.0.iter().flat_map(|row| row.0)
    }

    pub fn numbers_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        self.0.iter_mut().flat_map(|row| &mut row.0)
    }

    pub fn rows(&self) -> &[Vector] {
        &self.0
    }

    pub fn rows_mut(&mut self) -> &mut [Vector] {
        &mut self.0
    }

    #[inline(always)]
    pub fn bias(&self, layer: Layer) -> Vector {
        self.0[layer.end() - 1]
    }

    /// A layer's output for these inputs, before any activation function.
    #[inline(always)]
    pub fn apply(&self, layer: Layer, inputs: &[f32]) -> Vector {
        self.bias(layer).plus_linear(&self[layer], inputs)
    }

    /// Adds the gradient for a layer's weights and biases, given the gradient for its output.
    #[inline(always)]
    pub fn accumulate(&mut self, layer: Layer, inputs: &[f32], d_output: Vector) {
        d_output.add_weight_gradient(&mut self[layer], inputs);
        self.0[layer.end() - 1] += d_output;
    }
}

/// A layer's rows without its biases.
impl Index<Layer> for Weights {
    type Output = [Vector];

    fn index(&self, layer: Layer) -> &[Vector] {
        &self.0[layer.start..layer.end() - 1]
    }
}

impl IndexMut<Layer> for Weights {
    fn index_mut(&mut self, layer: Layer) -> &mut [Vector] {
        &mut self.0[layer.start..layer.end() - 1]
    }
}
