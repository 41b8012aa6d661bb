//! What pages share: their layout and links, and the boards, lessons, faces and charts on them.

mod board;
mod cells;
mod chart;
mod chips;
mod curve;
mod error;
mod explanation;
mod face;
mod film;
mod layout;
mod learners;
mod lesson;
mod links;
mod qr_code;
mod race_track;
mod report_card;
mod rewards;
mod sketch;

pub use board::{BoardView, Control};
pub use cells::{Marks, cell_name, cell_names};
pub use chart::Chart;
pub use chips::{Chip, StepButton, board_chips, offered_sizes, sides, step_buttons};
pub use curve::CurveChart;
pub use error::error_page;
pub use explanation::{Explanation, ReasonData};
pub use face::{Face, Mood};
pub use film::Filmstrip;
pub use layout::Layout;
pub use learners::{MoveMade, view, wording};
pub use lesson::{LessonCard, LessonData};
pub use links::{game_url, learning, on_board, position_url, replay_of_defeat, setup_url};
pub use qr_code::qr_picture;
pub use race_track::RaceTrack;
pub use report_card::report_card_chart;
pub use rewards::signed;
pub use sketch::Sketch;
