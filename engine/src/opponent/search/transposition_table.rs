//! A transposition table: many orders of moves lead to one position, which is worth searching once.

/// Search results by position, in fixed memory. A new entry always replaces the one in its slot.
pub struct TranspositionTable<Entry> {
    slots: Vec<Option<(u64, Entry)>>,
}

impl<Entry: Copy> TranspositionTable<Entry> {
    /// A table of at most `most_slots`. An endgame gets fewer, as clearing them all would take
    /// longer than its search.
    pub fn new(free_cells: usize, most_slots: usize) -> Self {
        let slots = (0..free_cells).fold(4, |slots, _| most_slots.min(slots * 2));
        Self {
            slots: vec![None; slots],
        }
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        let (stored_key, entry) = self.slots[self.slot(key)]?;
        (stored_key == key).then_some(entry)
    }

    pub fn insert(&mut self, key: u64, entry: Entry) {
        let slot = self.slot(key);
        self.slots[slot] = Some((key, entry));
    }

    /// Fibonacci hashing: multiplying by 2⁶⁴ over the golden ratio spreads similar keys far apart.
    fn slot(&self, key: u64) -> usize {
        let mixed = key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        ((mixed * self.slots.len() as u64) >> 32) as usize
    }
}
