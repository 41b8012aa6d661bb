//! Handing out game ids, and knowing without the database that a game has not ended before.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::model::GameId;

/// An id is the server's start number, followed by this many bits that count games since then.
const SERIAL_BITS: u32 = 36;
/// The bitset has a bit each for eight million games. Later games share bits, which costs a query.
const WORDS: usize = 1 << 17;

#[derive(derive_new::new)]
pub struct GameIds {
    start_number: u32,
    #[new(default)]
    begun: AtomicU64,
    #[new(value = "(0..WORDS).map(|_| AtomicU64::default()).collect()")]
    ended: Box<[AtomicU64]>,
}

impl GameIds {
    pub fn next(&self) -> GameId {
        GameId::from(u64::from(self.start_number) << SERIAL_BITS | self.begun.fetch_add(1, Relaxed))
    }

    /// The game's number among those begun since the same start of the server.
    pub fn serial(id: GameId) -> u64 {
        u64::from(id) % (1 << SERIAL_BITS)
    }

    /// Notes that a game is ending. False only if it has certainly never ended before.
    pub fn note_ending(&self, id: GameId) -> bool {
        if u64::from(id) >> SERIAL_BITS != u64::from(self.start_number) {
            return true;
        }
        let serial = Self::serial(id);
        let word = usize::try_from(serial / 64).unwrap_or_default() % WORDS;
        let bit = 1 << (serial % 64);
        self.ended[word].fetch_or(bit, Relaxed) & bit != 0
    }
}
