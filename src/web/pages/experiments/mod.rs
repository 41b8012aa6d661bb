//! The pages on which one person experiments in the lab. Each is built around an *experiment panel*, which a
//! class's stages show too.

mod data_panel;
mod explainers;
pub mod good_data;
mod panel;
mod reward_panel;
pub mod rewards;
mod rule_panel;
pub mod rules;
pub mod starter;
mod tries_table;

pub use data_panel::{DataPanel, openings_map};
pub use explainers::{AiComparison, ThreeWaysCard};
pub use panel::PanelLocation;
pub use reward_panel::{RewardPanel, ending_chart};
pub use rule_panel::RulePanel;
pub use tries_table::TriesTable;
