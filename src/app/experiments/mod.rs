//! Running pupils' experiments. A class's logbooks of them are in `classroom`.

mod trials;

pub use trials::Trials;
