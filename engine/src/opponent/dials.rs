//! [`Dials`]: the hyperparameters of Q-learning.

/// Each is from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Dials {
    /// ε: the share of its moves in training that are random.
    pub exploration: f32,
    /// α: the share of the way to its target that a value moves in one update.
    pub step: f32,
    /// γ: what a reward is still worth one move earlier.
    pub discount: f32,
}

impl Dials {
    pub const USUAL: Self = Self {
        exploration: 0.1,
        step: 0.5,
        discount: 0.9,
    };
    /// In the order of [`Self::numbers`].
    pub const NAMES: [&str; 3] = ["exploration", "step", "discount"];

    /// `None` if one is out of range.
    pub fn new(numbers @ [exploration, step, discount]: [f32; 3]) -> Option<Self> {
        let dials = Self {
            exploration,
            step,
            discount,
        };
        numbers
            .iter()
            .all(|it| (0.0..=1.0).contains(it))
            .then_some(dials)
    }

    /// With those numbers that are given, if they are in range.
    #[must_use]
    pub fn turned_to(self, numbers: [Option<f32>; 3]) -> Self {
        let numbers = std::array::from_fn(|index| numbers[index].unwrap_or(self.numbers()[index]));
        Self::new(numbers).unwrap_or(self)
    }

    pub fn numbers(self) -> [f32; 3] {
        [self.exploration, self.step, self.discount]
    }
}

impl Default for Dials {
    fn default() -> Self {
        Self::USUAL
    }
}
