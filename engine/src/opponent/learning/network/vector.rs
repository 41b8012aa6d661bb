//! The arithmetic: rows of 32 numbers, and layers made of such rows.
//!
//! Every loop here has a fixed length and independent lanes, which is all that the compiler needs
//! to use the vector instructions of whichever processor it builds for.

use std::ops::{Add, AddAssign, Mul};

/// How many neurons each layer has.
pub const WIDTH: usize = 32;

/// How much of a negative input a neuron passes on. With none, half of them die in training.
const LEAK: f32 = 0.1;

/// One number for each neuron of a layer.
#[derive(Clone, Copy, Debug, PartialEq)]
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

    /// Not `f32::max`, whose care for NaN costs several instructions.
    #[inline]
    pub fn max(self, other: &Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    /// A neuron fires with its input if that is positive, and otherwise only leaks a little.
    #[inline]
    pub fn fired(self) -> Self {
        self.max(&(self * LEAK))
    }

    /// [`Self::fired`] backwards: from the blame for what neurons gave, that for what they got.
    #[inline]
    pub fn before_firing(self, neurons: &Self) -> Self {
        let back = |blame, fired| if fired > 0.0 { blame } else { LEAK * blame };
        self.zip(neurons, back)
    }

    /// Eight running sums, as the compiler may not reorder a single one.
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

    /// Adds a layer's answer to `inputs`. The layer has a row of weights for each input.
    #[inline]
    pub fn plus_layer(mut self, rows: &[Self], inputs: &[f32]) -> Self {
        for (row, &input) in rows.iter().zip(inputs) {
            self += *row * input;
        }
        self
    }

    /// [`Self::plus_layer`] backwards: from the blame for its answer, the blame for its inputs.
    pub fn back_through(&self, rows: &[Self]) -> Self {
        Self(std::array::from_fn(|input| rows[input].dot(self)))
    }

    /// From the blame for a layer's answer to `inputs`, adds the blame for each of its weights.
    pub fn blame_weights(&self, rows: &mut [Self], inputs: &[f32]) {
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
