//! Pupils' experiments: in the lab, and as the stages of three activities.

mod browser;
mod cards;
mod lab;
mod points;
mod rehearsals;
mod rewards;
mod stages;
mod starter;

use crate::classroom::Class;
use crate::support::{Actor, Page, Server};

const UNBEATABLE: &str = "centre,win,block,stop-fork,corner";

impl Class {
    async fn at(server: &Server, activity: &str, stage: usize) -> Self {
        let class = Self::create(server, "7B").await;
        class.lead("/activity", &[("activity", activity)]).await;
        class.go_to(stage).await;
        class
    }

    /// One of a bench's posts.
    async fn work(&self, pupil: &Actor, verb: &str, fields: &[(&str, &str)]) -> Page {
        pupil
            .post_json(&self.path(&format!("/{verb}")), fields)
            .await
    }
}
