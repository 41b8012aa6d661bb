//! The memory page, training, the race, and memories that travel.
