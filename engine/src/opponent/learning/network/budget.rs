//! How long a search may go on.

use std::time::Instant;

use crate::opponent::Limits;

/// The largest tree, unless a match allows more. It holds about 60,000 visits of a trained network.
pub const USUAL_BYTES: usize = 32 << 20;

#[derive(Clone, Copy)]
pub enum Budget {
    /// On the pages searches are counted rather than timed, so a slow computer plays no worse.
    Visits(u32),
    /// In a match with another engine, from this start.
    Timed(Instant, Limits),
}

impl Budget {
    /// A time limit stays as it is.
    #[must_use]
    pub fn at_most(self, most: u32) -> Self {
        match self {
            Self::Visits(visits) => Self::Visits(visits.min(most)),
            timed => timed,
        }
    }

    /// After this many visits, which have made a tree of this size.
    pub fn visits_left(self, visits: u32, bytes: usize) -> u32 {
        match self {
            Self::Visits(most) if bytes < USUAL_BYTES => most.saturating_sub(visits),
            // The tree grows by doubling, and is then in memory three times for a moment.
            Self::Timed(start, limits) if bytes < limits.bytes / 4 => {
                let spent = start.elapsed();
                let left = limits.time.saturating_sub(spent).as_nanos();
                let at_this_rate = u128::from(visits) * left / spent.as_nanos().max(1);
                at_this_rate.try_into().unwrap_or(u32::MAX)
            }
            _ => 0,
        }
    }
}
