//! Handing out game ids, and knowing without the database that a game has not ended before.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::model::GameId;

/// An id is the server's run, then this many bits that count the games begun in that run.
const SERIAL_BITS: u32 = 36;
/// A bit each for eight million games. Later ones share those, which costs only a look-up.
const WORDS: usize = 1 << 17;

#[derive(derive_new::new)]
pub struct GameIds {
    /// Which start of the server this is.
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

    /// How many games its run had begun before it.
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
