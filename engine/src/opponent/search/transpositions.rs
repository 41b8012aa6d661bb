//! A transposition table: many orders of moves lead to one position, which is worth searching once.

/// Notes on positions, in a fixed amount of memory. A new note pushes out the one in its slot.
pub struct Transpositions<Note> {
    slots: Vec<Option<(u64, Note)>>,
}

impl<Note: Copy> Transpositions<Note> {
    /// A table of at most `most_slots`. An endgame gets fewer, as clearing them all would take
    /// longer than its search.
    pub fn new(free_cells: usize, most_slots: usize) -> Self {
        let slots = (0..free_cells).fold(4, |slots, _| most_slots.min(slots * 2));
        Self {
            slots: vec![None; slots],
        }
    }

    pub fn get(&self, key: u64) -> Option<Note> {
        let (owner, note) = self.slots[self.slot(key)]?;
        (owner == key).then_some(note)
    }

    pub fn insert(&mut self, key: u64, note: Note) {
        let slot = self.slot(key);
        self.slots[slot] = Some((key, note));
    }

    /// Multiplying by 2⁶⁴ over the golden ratio sends similar keys to slots that are far apart.
    fn slot(&self, key: u64) -> usize {
        let mixed = key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        ((mixed * self.slots.len() as u64) >> 32) as usize
    }
}
