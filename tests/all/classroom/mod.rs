//! Classes: a teacher, pupils and a projector.

pub mod activity;
mod faults;
mod handouts;
mod isolation;
mod joining;
mod names;
mod projector;
mod results;
mod settings;
mod transactions;
mod whole_lesson;

use serde_json::Value;

use crate::support::{Actor, Page, Server};

/// A class, made by a teacher who borrowed the host's key for that one request.
pub struct Class {
    pub teacher: Actor,
    pub code: String,
}

impl Class {
    pub async fn create(server: &Server, name: &str) -> Self {
        let teacher = server.visitor();
        let class = teacher
            .post_json("/classes", &[("name", name), ("key", &server.key)])
            .await
            .expect_status(200)
            .json();
        Self {
            teacher,
            code: class["code"].as_str().unwrap().to_owned(),
        }
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/class/{}{rest}", self.code)
    }

    pub async fn pupil(&self, server: &Server) -> Actor {
        let pupil = server.visitor();
        pupil
            .post("/join", &[("code", &self.code)])
            .await
            .expect_status(200);
        pupil
    }

    pub async fn set(&self, settings: &[(&str, &str)]) -> Page {
        self.teacher
            .post(&self.path("/settings"), settings)
            .await
            .expect_status(200)
    }

    /// The teacher's page.
    pub async fn teacher_page(&self) -> Value {
        self.teacher.json(&self.path("/teacher")).await
    }

    /// The secret in the teacher's private link.
    pub async fn teacher_key(&self) -> String {
        let page = self.teacher_page().await;
        let link = page["private_link"].as_str().unwrap();
        link.split_once("key=").unwrap().1.to_owned()
    }

    pub async fn projector(&self) -> Value {
        self.teacher.json(&self.path("")).await
    }
}

/// Plays one game, following the hint for as long as there is one.
pub async fn play_by_hints(pupil: &Actor) -> Value {
    let mut game = pupil.new_game(&[]).await;
    while game["status"] == "playing" {
        match pupil
            .json(&format!("{}&hint=1", game["url"].as_str().unwrap()))
            .await["hint"]
            .as_u64()
        {
            Some(cell) => game = pupil.play(&game, cell).await,
            None => return pupil.finish(game, &[]).await,
        }
    }
    game
}
