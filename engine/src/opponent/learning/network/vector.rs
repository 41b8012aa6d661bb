//! The arithmetic: rows of 32 numbers, and layers made of such rows.
//!
//! Every loop here has a fixed length and independent lanes, which is all that the compiler needs
//! to use the vector instructions of whichever processor it builds for.

use std::ops::{Add, AddAssign, Mul};

/// How many neurons each layer has.
pub const WIDTH: usize = 32;

/// The slope of the leaky ReLU below zero. With a plain ReLU, half the neurons die in training.
const NEGATIVE_SLOPE: f32 = 0.1;

/// One number for each neuron of a layer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Vector(pub [f32; WIDTH]);

impl Vector {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline]
    pub fn zip(mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..WIDTH {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    /// Avoids `f32::max`, whose handling of NaN costs several instructions.
    #[inline]
    pub fn max(self, other: &Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    /// The activation function: positive inputs pass unchanged, and negative ones are scaled down.
    #[inline]
    pub fn leaky_relu(self) -> Self {
        self.max(&(self * NEGATIVE_SLOPE))
    }

    /// Turns the gradient for the outputs of [`Self::leaky_relu`] into the gradient for its inputs.
    #[inline]
    pub fn leaky_relu_backward(self, outputs: &Self) -> Self {
        let backward = |d, output| if output > 0.0 { d } else { NEGATIVE_SLOPE * d };
        self.zip(outputs, backward)
    }

    /// Keeps eight running sums, as the compiler may not vectorise a single floating-point sum.
    #[inline]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; 8];
        for start in 0..WIDTH / 8 {
            for (lane, sum) in sums.iter_mut().enumerate() {
                *sum += self.0[8 * start + lane] * other.0[8 * start + lane];
            }
        }
        let [a, b, c, d, e, f, g, h] = sums;
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    /// Adds the product of `inputs` and a weight matrix, which has a row for each input.
    #[inline]
    pub fn plus_linear(mut self, rows: &[Self], inputs: &[f32]) -> Self {
        for (row, &input) in rows.iter().zip(inputs) {
            self += *row * input;
        }
        self
    }

    /// Turns the gradient for a linear layer's output into the gradient for its inputs.
    pub fn linear_backward(&self, rows: &[Self]) -> Self {
        Self(std::array::from_fn(|input| rows[input].dot(self)))
    }

    /// From the gradient for a linear layer's output, adds the gradient for each weight to `rows`.
    pub fn add_weight_gradient(&self, rows: &mut [Self], inputs: &[f32]) {
        for (row, &input) in rows.iter_mut().zip(inputs) {
            *row += *self * input;
        }
    }
}

impl Add for Vector {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(&other, |a, b| a + b)
    }
}

impl AddAssign for Vector {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        self.zip(&Self::ZERO, |a, _| a * factor)
    }
}
