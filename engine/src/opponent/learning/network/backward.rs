//! The backward pass: how much each weight is to blame for the network's errors.
//!
//! *Blame* is the derivative of the error. It starts at the answers, and goes back through the
//! layers of `forward.rs` in reverse.

use super::board::Sight;
use super::forward::{Activity, Judge, SUM_SCALE, into_shares};
use super::spots::Spot;
use super::vector::{Vector, WIDTH};
use super::weights::{Layer, Weights};

/// What the network should have answered in one position.
#[derive(Clone, Debug)]
pub struct Target {
    /// The good moves, with shares that add up to 1. Empty where every move loses.
    pub moves: Box<[(Spot, f32)]>,
    pub value: f32,
}

/// Adds up the blame for a batch of positions.
pub struct Gradient<'a> {
    judge: &'a Judge,
    blame: Weights,
    /// For each pattern. The first two layers are gone through once for the whole batch.
    directions: Vec<Vector>,
    activity: Activity,
    shares: Vec<(Spot, f32)>,
}

impl<'a> Gradient<'a> {
    pub fn new(judge: &'a Judge) -> Self {
        Self {
            judge,
            blame: Weights::zero(),
            directions: vec![Vector::ZERO; judge.patterns().inputs().len()],
            activity: Activity::default(),
            shares: Vec::new(),
        }
    }

    /// Adds one position, and gives its error: the cross-entropy of the moves and of the value.
    pub fn add(&mut self, sights: &[Sight], target: &Target) -> f32 {
        self.judge.judge(sights, &mut self.activity);
        let error = self.compare_moves(sights, target) + value_error(self.activity.value, target);
        let (weights, activity) = (self.judge.weights(), &self.activity);

        let mut wish = Vector::ZERO;
        for (&cell, &(_, excess)) in activity.cells.iter().zip(&self.shares) {
            wish += cell * excess;
        }
        let value = activity.value - target.value;
        let board = wish.back_through(&weights[Layer::WISH]) + weights.bias(Layer::VALUE) * value;
        let board = board.before_firing(&activity.board);
        self.blame.blame(Layer::VALUE, &[], activity.board * value);
        self.blame.blame(Layer::WISH, &activity.board.0, wish);
        self.blame.blame(Layer::BOARD, &activity.pooled, board);

        let (sum_rows, peak_rows) = weights[Layer::BOARD].split_at(WIDTH);
        let sum = board.back_through(sum_rows) * SUM_SCALE;
        let mut unclaimed = board.back_through(peak_rows);
        let peak = Vector(std::array::from_fn(|lane| activity.pooled[WIDTH + lane]));
        for ((sight, cell), &(_, excess)) in sights.iter().zip(&activity.cells).zip(&self.shares) {
            // The blame for a peak goes to the first cell that reaches it.
            let shortfall = peak.zip(cell, |peak, cell| peak - cell);
            let passed_on =
                unclaimed.zip(&shortfall, |blame, by| if by > 0.0 { blame } else { 0.0 });
            let claimed = unclaimed.zip(&passed_on, |all, rest| all - rest);
            unclaimed = passed_on;
            let blame = (activity.wish * excess + sum + claimed).before_firing(cell);
            for pattern in sight.patterns {
                self.directions[pattern.number()] += blame;
            }
        }
        error
    }

    /// The derivative of the sum of the errors by each weight.
    pub fn finish(mut self) -> Weights {
        let weights = self.judge.weights();
        for (inputs, &direction) in self.judge.patterns().inputs().iter().zip(&self.directions) {
            if direction != Vector::ZERO {
                let pattern = weights.apply(Layer::PATTERN, inputs).fired();
                let blame = direction.back_through(&weights[Layer::CELL]);
                self.blame.blame(Layer::CELL, &pattern.0, direction);
                (self.blame).blame(Layer::PATTERN, inputs, blame.before_firing(&pattern));
            }
        }
        self.blame
    }

    /// Leaves in `shares` how much more than it should the network likes each cell.
    fn compare_moves(&mut self, sights: &[Sight], target: &Target) -> f32 {
        let spots = sights.iter().map(|sight| sight.spot);
        self.shares.clear();
        self.shares.extend(spots.zip(self.activity.likings()));
        into_shares(&mut self.shares);
        let place = |spot| sights.binary_search_by_key(&spot, |sight| sight.spot).ok();
        let seen = || (target.moves.iter()).filter_map(|&(spot, due)| Some((place(spot)?, due)));
        let error = seen().map(|(place, due)| -due * self.shares[place].1.ln());
        let (error, total) = (error.sum(), seen().map(|(_, due)| due).sum::<f32>());
        (self.shares.iter_mut()).for_each(|(_, share)| *share *= total);
        seen().for_each(|(place, due)| self.shares[place].1 -= due);
        error
    }
}

fn value_error(value: f32, target: &Target) -> f32 {
    let surprise = |sign: f32| {
        let chance = |value: f32| f32::midpoint(1.0, sign * value);
        -chance(target.value) * chance(value).max(f32::MIN_POSITIVE).ln()
    };
    surprise(1.0) + surprise(-1.0)
}
