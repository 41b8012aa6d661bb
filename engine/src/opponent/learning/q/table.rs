//! The Q-table. Turned and mirrored positions share one row, and their moves share values.

use std::collections::BTreeMap;

use crate::game::{Cell, CellSet, Position, Side};

#[derive(Clone, Default)]
pub struct Table(BTreeMap<Key, Row>);

/// The number of marks comes first, so that the rows are in the order of a game.
type Key = (usize, [CellSet; 2]);

#[derive(Clone, Copy)]
struct Row {
    /// Always [canonical](Position::canonical).
    state: Position,
    /// By the cell's index. They all begin at 0.
    values: [f32; 9],
}

impl Table {
    pub fn knows(&self, position: &Position) -> bool {
        self.0.contains_key(&key(&position.canonical().0))
    }

    pub fn values(&self, position: &Position) -> impl Iterator<Item = (Cell, f32)> {
        let (state, symmetry) = position.canonical();
        let values = self.0.get(&key(&state)).map_or([0.0; 9], |row| row.values);
        let value = move |cell| (cell, values[symmetry.cell(state.size(), cell).index()]);
        position.free().into_iter().map(value)
    }

    pub fn get(&self, position: &Position, cell: Cell) -> f32 {
        let found = self.values(position).find(|&(free, _)| free == cell);
        found.map_or(0.0, |(_, value)| value)
    }

    pub fn best(&self, position: &Position) -> f32 {
        self.values(position)
            .map(|(_, value)| value)
            .fold(-1.0, f32::max)
    }

    pub fn set(&mut self, position: &Position, cell: Cell, value: f32) {
        let (state, symmetry) = position.canonical();
        let values = [0.0; 9];
        let row = self.0.entry(key(&state)).or_insert(Row { state, values });
        for equivalent in state.equivalents(symmetry.cell(state.size(), cell)) {
            row.values[equivalent.index()] = value;
        }
    }

    /// Takes each value that `grown` has changed since `base`.
    pub fn take_changes(&mut self, base: &Self, grown: &Self) {
        for (key, after) in &grown.0 {
            let before = base.0.get(key).map_or([0.0; 9], |row| row.values);
            let row = self.0.entry(*key).or_insert(*after);
            for index in (0..9).filter(|&index| after.values[index] != before[index]) {
                row.values[index] = after.values[index];
            }
        }
    }

    pub fn states(&self) -> impl Iterator<Item = &Position> {
        self.0.values().map(|row| &row.state)
    }
}

fn key(state: &Position) -> Key {
    (state.played(), Side::BOTH.map(|side| state.marks(side)))
}
