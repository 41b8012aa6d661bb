//! Trains `champion` from random weights by self-play, and writes its `weights.bin`.
//!
//! The number of cores changes only how long that takes.

use std::error::Error;
use std::{fs, thread};

use oncebitten_engine::game::Size;
use oncebitten_engine::opponent::fixed::champion::{DESCRIPTION, SEED};
use oncebitten_engine::opponent::learning::network::Network;
use oncebitten_engine::opponent::{Contents, Learner};

const FILE: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/opponent/fixed/champion/weights.bin"
);

fn main() -> Result<(), Box<dyn Error>> {
    let (games, cores) = (
        DESCRIPTION.pretraining_games,
        thread::available_parallelism()?,
    );
    let untrained = Network::restore(Size::GOMOKU, Contents::empty(SEED, 1));
    let mut network = untrained.ok_or("a network can begin with nothing")?;
    while let left @ 1.. = games - u32::try_from(network.count())? {
        network.play_itself(left, cores);
        eprint!("\r{} of {games} games", network.count());
    }
    fs::write(FILE, Vec::from_iter(network.model().weights().bytes()))?;
    eprintln!("\nWrote {FILE}");
    Ok(())
}
