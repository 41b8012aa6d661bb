//! Making room for a new connection when there is none, so that nobody can hold them all.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;
use tokio_util::sync::CancellationToken;

/// Clones share their seats.
#[derive(Clone)]
pub struct Seats(Arc<Mutex<Room>>);

/// It is given back when it is dropped.
pub struct Seat {
    seats: Seats,
    number: u64,
    /// Cancelled when the seat is given to someone else.
    pub taken_away: CancellationToken,
}

struct Room {
    most: usize,
    next_number: u64,
    /// Those that have been served nothing yet. In both, whoever has been quiet longest goes first.
    unserved: LruCache<u64, CancellationToken>,
    served: LruCache<u64, CancellationToken>,
}

impl Seats {
    pub fn new(most: usize) -> Self {
        Self(Arc::new(Mutex::new(Room {
            most,
            next_number: 0,
            unserved: LruCache::unbounded(),
            served: LruCache::unbounded(),
        })))
    }

    /// A browser whose quiet connection is closed just opens another.
    pub fn take(&self) -> Seat {
        let mut room = self.room();
        if room.unserved.len() + room.served.len() >= room.most {
            // A few unserved ones are only the latest arrivals, whose requests are on their way.
            let evicted = match room.unserved.len() > room.most / 8 {
                true => room.unserved.pop_lru(),
                false => room.served.pop_lru(),
            };
            if let Some((_, seat)) = evicted {
                seat.cancel();
            }
        }
        room.next_number += 1;
        let (number, taken_away) = (room.next_number, CancellationToken::new());
        room.unserved.put(number, taken_away.clone());
        Seat {
            seats: self.clone(),
            number,
            taken_away,
        }
    }

    fn room(&self) -> MutexGuard<'_, Room> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Seat {
    pub fn note_served(&self) {
        let mut room = self.seats.room();
        match room.unserved.pop(&self.number) {
            Some(token) => drop(room.served.put(self.number, token)),
            None => _ = room.served.get(&self.number),
        }
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut room = self.seats.room();
        room.unserved.pop(&self.number);
        room.served.pop(&self.number);
    }
}
