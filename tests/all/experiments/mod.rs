//! Pupils' experiments: in the lab, and as the stages of three activities.

mod cards;
mod lab;
mod points;
mod rehearsals;
mod rewards;
mod stages;
mod starter;

pub const UNBEATABLE: &str = "centre,win,block,stop-fork,corner";
