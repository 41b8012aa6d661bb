//! The bytes that a network is stored and exported as. All numbers are little-endian.
//!
//! | Bytes | |
//! |---|---|
//! | 3 | The board's width, height and line |
//! | 8 | The seed |
//! | 4 | The games that it has learned from |
//! | 4 for each weight | The weights now, and then as they were at each milestone so far |
//! | 4 | A CRC-32 of all that |

use std::sync::Arc;

use super::weights::Weights;
use crate::game::Size;
use crate::opponent::Data;

const VERSION: u32 = 1;
/// After each of these numbers of games, a copy of the weights is kept.
pub const MILESTONES: [u32; 4] = [10, 100, 1_000, 10_000];
/// The count stops here, so that no sum of counts overflows.
pub const MOST_GAMES: u32 = 100_000_000;

/// The part of a network that is saved.
pub struct SavedNetwork {
    pub size: Size,
    pub seed: u64,
    pub games: u32,
    pub weights: Weights,
    pub milestones: Vec<Arc<Weights>>,
}

impl SavedNetwork {
    pub fn untrained(size: Size, seed: u64) -> Self {
        Self {
            size,
            seed,
            games: 0,
            weights: Weights::random(seed),
            milestones: Vec::new(),
        }
    }

    pub fn write(&self) -> Data {
        let mut bytes = measures(self.size).to_vec();
        bytes.extend(self.seed.to_le_bytes());
        bytes.extend(self.games.to_le_bytes());
        let milestones = self.milestones.iter().map(Arc::as_ref);
        for weights in [&self.weights].into_iter().chain(milestones) {
            bytes.extend(weights.numbers().flat_map(f32::to_le_bytes));
        }
        bytes.extend(checksum(&bytes));
        Data {
            version: VERSION,
            count: self.games as usize,
            bytes,
        }
    }

    /// `None` unless the data is intact, is for this board, and has only weights within the limit.
    pub fn read(size: Size, data: &Data) -> Option<Self> {
        let (checked, sum) = data.bytes.split_last_chunk()?;
        let (board, rest) = checked.split_first_chunk()?;
        let (seed, rest) = rest.split_first_chunk()?;
        let (games, rest) = rest.split_first_chunk()?;
        let games = u32::from_le_bytes(*games);
        let is_sound = data.version == VERSION
            && *sum == checksum(checked)
            && *board == measures(size)
            && (1..=MOST_GAMES).contains(&games)
            && data.count == games as usize
            && rest.len() == (1 + milestones_within(games)) * Weights::BYTES;
        let mut all = is_sound
            .then_some(rest)?
            .chunks(Weights::BYTES)
            .map(read_weights);
        Some(Self {
            size,
            seed: u64::from_le_bytes(*seed),
            games,
            weights: all.next()??,
            milestones: all.map(|it| it.map(Arc::new)).collect::<Option<_>>()?,
        })
    }
}

pub fn milestones_within(games: u32) -> usize {
    MILESTONES.partition_point(|&milestone| milestone <= games)
}

fn read_weights(bytes: &[u8]) -> Option<Weights> {
    let mut weights = Weights::zero();
    for (weight, &bytes) in weights.numbers_mut().zip(bytes.as_chunks().0) {
        *weight = Some(f32::from_le_bytes(bytes)).filter(|it| it.abs() <= Weights::LIMIT)?;
    }
    Some(weights)
}

fn measures(size: Size) -> [u8; 3] {
    [size.width(), size.height(), size.line()]
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}
