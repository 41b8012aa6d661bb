//! The bytes that a network is stored and exported as. All numbers are little-endian.
//!
//! | Bytes | |
//! |---|---|
//! | 3 | The board's width, height and line |
//! | 8 | The seed |
//! | 4 | The games that it has learned from |
//! | 4 for each weight | The weights now, and then as they were at each milestone so far |
//! | 16 for each point of the loss curve | Its games, its length, and the policy's and value's loss |
//! | 4 | A CRC-32 of all that |
//!
//! Version 1 has no loss curve, and no weights for the gates. These get their initial values,
//! with which they change nothing.

use std::sync::Arc;

use super::loss::{Loss, LossCurve, LossPoint};
use super::weights::Weights;
use crate::game::Size;
use crate::opponent::Data;

const VERSION: u32 = 2;
/// Far more than the longest training makes.
const MOST_LOSS_POINTS: usize = 500;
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
    pub losses: LossCurve,
}

impl SavedNetwork {
    pub fn untrained(size: Size, seed: u64) -> Self {
        Self {
            size,
            seed,
            games: 0,
            weights: Weights::random(seed),
            milestones: Vec::new(),
            losses: LossCurve::default(),
        }
    }

    pub fn write(&self) -> Data {
        let mut bytes = measures(self.size).to_vec();
        bytes.extend(self.seed.to_le_bytes());
        bytes.extend(self.games.to_le_bytes());
        let milestones = self.milestones.iter().map(Arc::as_ref);
        for weights in [&self.weights].into_iter().chain(milestones) {
            bytes.extend(weights.bytes());
        }
        for LossPoint {
            games,
            length,
            loss,
        } in &self.losses.0
        {
            let numbers = [*games, *length, loss.policy.to_bits(), loss.value.to_bits()];
            bytes.extend(numbers.into_iter().flat_map(u32::to_le_bytes));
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
        let (seed, games) = (u64::from_le_bytes(*seed), u32::from_le_bytes(*games));
        let weight_bytes = match data.version {
            1 => Weights::COUNT_WITHOUT_GATES * size_of::<f32>(),
            VERSION => Weights::BYTES,
            _ => return None,
        };
        let is_sound = *sum == checksum(checked)
            && *board == measures(size)
            && (1..=MOST_GAMES).contains(&games)
            && data.count == games as usize;
        let copies = 1 + milestones_within(games);
        let (weights, losses) = is_sound
            .then_some(rest)?
            .split_at_checked(copies * weight_bytes)?;
        let mut all = weights
            .chunks(weight_bytes)
            .map(|it| Weights::read(seed, it));
        Some(Self {
            size,
            seed,
            games,
            weights: all.next()??,
            milestones: all.map(|it| it.map(Arc::new)).collect::<Option<_>>()?,
            losses: read_losses(games, losses)?,
        })
    }
}

pub fn milestones_within(games: u32) -> usize {
    MILESTONES.partition_point(|&milestone| milestone <= games)
}

fn read_losses(age: u32, bytes: &[u8]) -> Option<LossCurve> {
    let (numbers, _) = bytes.as_chunks();
    let (points, _) = numbers.as_chunks();
    let read = |point: &[[u8; 4]; 4]| {
        let [games, length, policy, value] = point.map(u32::from_le_bytes);
        let losses @ [policy, value] = [policy, value].map(f32::from_bits);
        let is_sound = games <= age
            && (1..=games).contains(&length)
            && losses.iter().all(|it| (0.0..=100.0).contains(it));
        let loss = Loss { policy, value };
        is_sound.then_some(LossPoint {
            games,
            length,
            loss,
        })
    };
    let is_whole = size_of_val(points) == bytes.len() && points.len() <= MOST_LOSS_POINTS;
    let points = is_whole.then_some(points)?.iter().map(read);
    points.collect::<Option<_>>().map(LossCurve)
}

fn measures(size: Size) -> [u8; 3] {
    [size.width(), size.height(), size.line()]
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}
