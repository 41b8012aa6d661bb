//! The pages on which a class watches the neural network teach itself, and plays its earlier checkpoints.

pub mod selves;
pub mod watch;
