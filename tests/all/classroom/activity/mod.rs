//! A teacher leads an activity.

pub mod browser;
mod projector_only;
mod questions;
pub mod rehearsal;
mod simulation;
mod stages;

use serde_json::Value;

use super::Class;
use crate::support::{Actor, Page, Server};

pub const PREDICT: usize = 1;
pub const OWN: usize = 2;
pub const LOOK: usize = 3;
pub const HUNT: usize = 4;
pub const RACE: usize = 5;
pub const TICKET: usize = 6;
pub const RESULTS: usize = 7;

impl Class {
    /// One that waits in the lobby of `beat-it`.
    pub async fn in_the_lobby(server: &Server) -> Self {
        let class = Self::create(server, "7B").await;
        class
            .lead("/activity", &[("activity", "beat-it")])
            .await
            .expect_status(200);
        class
    }

    pub async fn lead(&self, path: &str, fields: &[(&str, &str)]) -> Page {
        self.teacher.post_json(&self.path(path), fields).await
    }

    pub async fn go_to(&self, stage: usize) {
        self.lead("/stage", &[("to", &stage.to_string())])
            .await
            .expect_status(200);
    }

    pub async fn answers(&self, query: &str) -> Vec<Vec<String>> {
        let file = self
            .teacher
            .get(&self.path(&format!("/answers.csv{query}")))
            .await
            .expect_status(200);
        let mut rows = csv::ReaderBuilder::new()
            .has_headers(false)
            .from_reader(file.body.as_bytes());
        rows.deserialize().map(Result::unwrap).collect()
    }
}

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
        let game = super::play_by_hints(pupil).await;
        if game["status"] == "won" {
            return game;
        }
    }
    panic!("the hints led to no win");
}
