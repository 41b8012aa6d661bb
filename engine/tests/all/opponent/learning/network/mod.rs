//! The neural network.

mod arithmetic;
mod learning;
mod released;
mod saving;
mod search;

use std::num::NonZeroUsize;

use oncebitten_engine::game::Size;
use oncebitten_engine::lab::{Sparring, Trainer};
use oncebitten_engine::opponent::{Memory, Opponent};

const NETWORK: Opponent = Opponent::NETWORK;

fn self_taught(size: Size, games: u32, seed: u64) -> Memory {
    played_on(Memory::empty(NETWORK, size, seed), games, 1)
}

fn played_on(memory: Memory, games: u32, threads: usize) -> Memory {
    let mut trainer = Trainer::new(memory, Sparring::Itself, 0).unwrap();
    while let Ok(left @ 1..) = u32::try_from(u64::from(games) - trainer.tally().games()) {
        let round = trainer.play_round(left, NonZeroUsize::new(threads).unwrap());
        assert!(!round.is_empty());
    }
    trainer.memory().clone()
}
