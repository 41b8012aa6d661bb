//! The memory page, Clear, training, and memories that travel.

mod clear;
pub mod command_line;
mod dumps;
mod import;
mod large_files;
mod learner_data;
mod model;
mod network;
mod old_site;
mod overview;
mod q;
mod round_trip;
mod training;

use std::collections::BTreeSet;

use engine::opponent::Rng;
use oncebitten::game::{Cell, Game, Outcome, Size};
use reqwest::{Method, multipart};
use serde_json::{Value, json};

use crate::support::{Actor, Page};

const OLD_TABLE: &str = include_str!("../../fixtures/memory/xo.csv");

/// Sends a file as the page's form does.
async fn upload(
    actor: &Actor,
    accept: &str,
    file: impl Into<Vec<u8>>,
    fields: &[(&str, &str)],
) -> Page {
    let part = multipart::Part::bytes(file.into()).file_name("memory");
    let mut form = multipart::Form::new().part("file", part);
    for &(name, value) in fields {
        form = form.text(name.to_owned(), value.to_owned());
    }
    let request = actor.request(Method::POST, "/memory/import");
    Page::from(request.header("accept", accept).multipart(form)).await
}

pub async fn import(actor: &Actor, file: impl Into<Vec<u8>>, fields: &[(&str, &str)]) -> Page {
    upload(actor, "application/json", file, fields).await
}

/// The report on the first memory of a file that must be accepted.
async fn report(actor: &Actor, file: impl Into<Vec<u8>>, machine: &str) -> Value {
    let page = import(actor, file, &[("machine", machine)]).await;
    page.expect_status(200).json()["imported"]["memories"][0].take()
}

/// So many different games, played at random and won by either side.
pub fn won_games(board: &str, count: usize, seed: u64) -> BTreeSet<Vec<u16>> {
    let size: Size = board.parse().unwrap();
    let (mut rng, mut games) = (Rng::seeded(seed), BTreeSet::new());
    while games.len() < count {
        let mut game = Game::new(size);
        while !game.position().is_over() {
            let free = Vec::from_iter(game.position().free());
            game.play(rng.pick(&free).unwrap()).unwrap();
        }
        if game.position().outcome() != Some(Outcome::Draw) {
            games.insert(game.moves().iter().copied().map(Cell::number).collect());
        }
    }
    games
}

/// One memory of an export, with nothing but lost games.
pub fn lost_games(opponent: &str, board: &str, count: usize, seed: u64) -> Value {
    let games = won_games(board, count, seed).into_iter().zip(1..);
    let rows: Vec<_> = games
        .map(|(moves, id)| json!({ "id": id, "moves": moves }))
        .collect();
    json!({ "opponent": opponent, "board": board, "seed": seed.to_string(), "lost_games": rows })
}

pub fn export_of(memories: &[Value]) -> String {
    json!({ "format": "oncebitten-memory", "version": 1, "memories": memories }).to_string()
}

pub fn count(list: &Value) -> usize {
    list.as_array().unwrap().len()
}
