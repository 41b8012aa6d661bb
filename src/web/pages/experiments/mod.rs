//! The pages on which one person experiments in the lab. Each is built around a *bench*, which a
//! class's stages show too.

mod bench;
mod data_bench;
mod explainers;
pub mod good_data;
mod reward_bench;
pub mod rewards;
mod rule_bench;
pub mod rules;
pub mod starter;
mod tries_table;

pub use bench::Place;
pub use data_bench::DataBench;
pub use explainers::{Likeness, ThreeWaysCard};
pub use reward_bench::{RewardBench, ending_chart};
pub use rule_bench::RuleBench;
pub use tries_table::TriesTable;
