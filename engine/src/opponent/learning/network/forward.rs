//! The forward pass: from the patterns of a position to a value, and a liking for each move.
//!
//! ```text
//! pattern ─► 32 ─► 32 ─┐ four directions, added
//!                      ▼
//!                    cell ─► sum and peak of all cells ─► board ─► value
//!                      │                                    │
//!                      └──────────► liking ◄───── wish ◄────┘
//! ```
//!
//! Nothing in it depends on where a cell is, so a shape that is turned, mirrored or shifted looks
//! the same, and one game teaches it about the whole board.

use super::board::{Board, Sight};
use super::patterns::Patterns;
use super::spots::Spot;
use super::vector::{Vector, WIDTH};
use super::weights::{Layer, Weights};
use crate::game::Size;

/// Keeps a sum over many cells in the range of a single one.
pub const SUM_SCALE: f32 = 0.05;

/// Weights that are ready to judge positions.
#[derive(Clone)]
pub struct Judge {
    weights: Weights,
    size: Size,
    /// The first two layers' answer for each pattern.
    directions: Vec<Vector>,
}

/// Every neuron's answer to one position. It is used again and again, to save allocating.
pub struct Activity {
    /// In the order of the sights.
    pub cells: Vec<Vector>,
    /// The cells' scaled sum, and then their peaks.
    pub pooled: [f32; 2 * WIDTH],
    pub board: Vector,
    pub wish: Vector,
    /// For the side to move, from −1 (lost) to 1 (won).
    pub value: f32,
}

impl Judge {
    pub fn new(weights: Weights, size: Size) -> Self {
        let direction = |inputs: &[f32; _]| {
            let pattern = weights.apply(Layer::PATTERN, inputs).fired();
            weights.apply(Layer::CELL, &pattern.0)
        };
        Self {
            directions: Patterns::of(size.line())
                .inputs()
                .iter()
                .map(direction)
                .collect(),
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

    pub fn patterns(&self) -> &'static Patterns {
        Patterns::of(self.size.line())
    }

    pub fn bytes(&self) -> usize {
        Weights::BYTES + size_of_val(&*self.directions)
    }

    /// Each considered cell's share of its liking, and the position's value.
    pub fn glance(&self, board: &Board) -> (Vec<(Spot, f32)>, f32) {
        let (mut sights, mut activity) = (Vec::new(), Activity::default());
        board.look(&mut sights);
        self.judge(&sights, &mut activity);
        let spots = sights.iter().map(|sight| sight.spot);
        let mut shares: Vec<_> = spots.zip(activity.likings()).collect();
        into_shares(&mut shares);
        (shares, activity.value)
    }

    pub fn judge(&self, sights: &[Sight], activity: &mut Activity) {
        let (mut sum, mut peak) = (Vector::ZERO, Vector::ZERO);
        activity.cells.clear();
        activity.cells.extend(sights.iter().map(|sight| {
            let along = |direction: usize| self.directions[sight.patterns[direction].number()];
            let cell = ((along(0) + along(1)) + (along(2) + along(3))).fired();
            sum += cell;
            peak = peak.max(&cell);
            cell
        }));
        activity.pooled[..WIDTH].copy_from_slice(&(sum * SUM_SCALE).0);
        activity.pooled[WIDTH..].copy_from_slice(&peak.0);
        activity.board = self.weights.apply(Layer::BOARD, &activity.pooled).fired();
        activity.wish = self.weights.apply(Layer::WISH, &activity.board.0);
        activity.value = tanh(activity.board.dot(&self.weights.bias(Layer::VALUE)));
    }
}

impl Activity {
    /// How well each cell fits the wish. Only the differences matter: see [`into_shares`].
    pub fn likings(&self) -> impl Iterator<Item = f32> {
        self.cells.iter().map(|cell| cell.dot(&self.wish))
    }
}

impl Default for Activity {
    fn default() -> Self {
        Self {
            cells: Vec::new(),
            pooled: [0.0; _],
            board: Vector::ZERO,
            wish: Vector::ZERO,
            value: 0.0,
        }
    }
}

/// Softmax: turns likings into shares that add up to 1.
pub fn into_shares<T>(likings: &mut [(T, f32)]) {
    let best = likings.iter().map(|it| it.1).fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for (_, liking) in likings.iter_mut() {
        // The floor keeps clear of numbers so small that processors slow down for them.
        *liking = (*liking - best).max(-30.0).exp();
        total += *liking;
    }
    likings.iter_mut().for_each(|(_, share)| *share /= total);
}

/// Quicker than `f32::tanh`, and as exact as a value needs to be.
fn tanh(x: f32) -> f32 {
    1.0 - 2.0 / ((2.0 * x).exp() + 1.0)
}
