//! The pages on which one person experiments in the lab. Each is built around a *bench*, which a
//! class's stages show too.

mod bench;
mod data_bench;
mod explainers;
mod good_data;
mod reward_bench;
mod rewards;
mod rule_bench;
mod rules;
mod starter;
mod tries_table;

use axum::routing::get;
pub use bench::Place;
pub use data_bench::DataBench;
pub use explainers::{Likeness, ThreeWaysCard};
pub use reward_bench::{RewardBench, ending_chart};
pub use rule_bench::RuleBench;
pub use tries_table::TriesTable;

use crate::web::http::Routes;

pub fn routes() -> Routes {
    Routes::new()
        .route("/good-data", get(good_data::show))
        .route("/rewards", get(rewards::show))
        .route("/rules", get(rules::show))
        .route("/starter", get(starter::show))
        .route("/starter.py", get(starter::download))
}
