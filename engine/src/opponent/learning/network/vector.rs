//! The arithmetic: short rows of numbers, and layers made of such rows.
//!
//! Every loop here has a fixed length and independent lanes, so the compiler turns it into vector
//! (SIMD) instructions. Inside `dispatch!`, the widest that the processor has are chosen at run
//! time. That works only on code which is inlined there, hence `#[inline(always)]`.

use std::ops::{Add, AddAssign, Mul, Sub};

use fearless_simd::{f32x8, prelude::*};

/// How many neurons each layer has.
pub const WIDTH: usize = 32;

/// The slope of the leaky ReLU below zero. With a plain ReLU, half the neurons die in training.
const NEGATIVE_SLOPE: f32 = 0.1;

/// One number for each neuron of a layer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
pub struct Vector<const N: usize = WIDTH>(pub [f32; N]);

/// A quarter of a [`Vector`].
pub type Quarter = Vector<{ WIDTH / 4 }>;

impl<const N: usize> Vector<N> {
    pub const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    pub fn zip(mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..N {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    /// Avoids `f32::max`, whose handling of NaN costs several instructions.
    #[inline(always)]
    pub fn max(self, other: &Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    /// The activation function: positive inputs pass unchanged, and negative ones are scaled down.
    #[inline(always)]
    pub fn leaky_relu(self) -> Self {
        self.max(&(self * NEGATIVE_SLOPE))
    }

    /// Turns the gradient for the outputs of [`Self::leaky_relu`] into the gradient for its inputs.
    #[inline(always)]
    pub fn leaky_relu_backward(self, outputs: &Self) -> Self {
        let backward = |d, output| if output > 0.0 { d } else { NEGATIVE_SLOPE * d };
        self.zip(outputs, backward)
    }
}

impl Vector {
    #[inline(always)]
    pub fn quarters(&self) -> [Quarter; 4] {
        let (quarters, _) = self.0.as_chunks();
        [quarters[0], quarters[1], quarters[2], quarters[3]].map(Vector)
    }

    #[inline(always)]
    pub fn from_quarters([a, b, c, d]: [Quarter; 4]) -> Self {
        let mut whole = Self::ZERO;
        whole.0.copy_from_slice([a.0, b.0, c.0, d.0].as_flattened());
        whole
    }

    /// The compiler may not reorder a floating-point sum, so this one is vectorised explicitly.
    #[inline(always)]
    pub fn dot(&self, simd: impl Simd, other: &Self) -> f32 {
        let ([a, b, c, d], [e, f, g, h]) = (self.quarters(), other.quarters());
        let load = |quarter: Quarter| f32x8::load_array(simd, quarter.0);
        let products =
            load(a) * load(e) + load(b) * load(f) + load(c) * load(g) + load(d) * load(h);
        products.reduce_sum()
    }

    /// Adds the product of `inputs` and a weight matrix, which has a row for each input.
    #[inline(always)]
    pub fn plus_linear(mut self, rows: &[Self], inputs: &[f32]) -> Self {
        for (row, &input) in rows.iter().zip(inputs) {
            self += *row * input;
        }
        self
    }

    /// Turns the gradient for a linear layer's output into the gradient for its inputs.
    #[inline(always)]
    pub fn linear_backward(&self, simd: impl Simd, rows: &[Self]) -> Self {
        let mut d_inputs = Self::ZERO;
        for (d_input, row) in d_inputs.0.iter_mut().zip(rows) {
            *d_input = row.dot(simd, self);
        }
        d_inputs
    }

    /// From the gradient for a linear layer's output, adds the gradient for each weight to `rows`.
    #[inline(always)]
    pub fn add_weight_gradient(&self, rows: &mut [Self], inputs: &[f32]) {
        for (row, &input) in rows.iter_mut().zip(inputs) {
            *row += *self * input;
        }
    }
}

impl<const N: usize> Default for Vector<N> {
    fn default() -> Self {
        Self::ZERO
    }
}

impl<const N: usize> Add for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(&other, |a, b| a + b)
    }
}

impl<const N: usize> AddAssign for Vector<N> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const N: usize> Sub for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(&other, |a, b| a - b)
    }
}

/// Element by element.
impl<const N: usize> Mul for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(&other, |a, b| a * b)
    }
}

impl<const N: usize> Mul<f32> for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self * Self([factor; N])
    }
}
