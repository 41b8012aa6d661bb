//! What pupils try out for themselves on 3×3. Each result follows from their choices and a seed.

mod card_table;
mod good_data;
mod rewards;
mod rules;
mod schedule;
mod three_ways;
mod tournament;

pub use good_data::{DataTrial, ExamPaper, Openings};
pub use rewards::{RewardCurve, RewardTrial};
pub use rules::{CardGoal, CardMarks, fewest_cards};
pub use schedule::{BadSchedule, Schedule};
pub use three_ways::ThreeWays;
pub use tournament::tournament;
