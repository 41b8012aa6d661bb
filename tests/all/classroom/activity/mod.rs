//! A teacher leads an activity.

mod projector_only;
mod questions;
pub mod rehearsal;
mod simulation;
mod stages;

use serde_json::Value;

use crate::support::{Actor, Page, play_by_hints};

pub const PREDICT: usize = 1;
pub const OWN: usize = 2;
pub const LOOK: usize = 3;
pub const HUNT: usize = 4;
pub const RACE: usize = 5;
pub const TICKET: usize = 6;
pub const RESULTS: usize = 7;

pub async fn answer(pupil: &Actor, question: &str, option: u64) -> Page {
    pupil
        .post_json(
            "/answer",
            &[("question", question), ("option", &option.to_string())],
        )
        .await
}

/// Plays by the hints until a game is won.
pub async fn win(pupil: &Actor) -> Value {
    for _ in 0..50 {
        let game = play_by_hints(pupil).await;
        if game["status"] == "won" {
            return game;
        }
    }
    panic!("the hints led to no win");
}
