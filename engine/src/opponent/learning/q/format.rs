//! The bytes that a Q-table is stored and exported as. A number is a little-endian `f32`.
//!
//! | Part | |
//! |---|---|
//! | 3 numbers | The dials |
//! | For each state | 9 bytes (0 free, 1 the first side's, 2 the second's), and a number for each free cell |
//! | The latest game, if there is one | Its length and moves as bytes, the learner's seat, 3 numbers for the dials, and for each update its old value, reward, best next value and new value |

use super::{Episode, QLearner, Update};
use crate::game::{CellSet, Game, Side, Size};
use crate::opponent::{Data, Dials, Learner};

const VERSION: u32 = 1;

pub fn write(learner: &QLearner) -> Data {
    let mut bytes = Vec::new();
    write_numbers(&mut bytes, learner.dials.numbers());
    for state in learner.states() {
        let owner = |cell| state.owner(cell).map_or(0, |side| side as u8 + 1);
        bytes.extend(Size::CLASSIC.cells().iter().map(owner));
        write_numbers(
            &mut bytes,
            learner.table.values(state).map(|(_, value)| value),
        );
    }
    if let Some(Episode {
        game,
        dials,
        updates,
    }) = &learner.latest
    {
        let moves = game.moves().iter().map(|cell| usize::from(cell.number()));
        let seat = updates.first().map_or(0, |it| it.turn % 2);
        let small = [game.moves().len()].into_iter().chain(moves).chain([seat]);
        bytes.extend(small.map(|it| it.to_le_bytes()[0]));
        write_numbers(&mut bytes, dials.numbers());
        for it in updates {
            write_numbers(&mut bytes, [it.old, it.reward, it.best_next, it.new]);
        }
    }
    Data {
        version: VERSION,
        count: learner.count(),
        bytes,
    }
}

/// `None` unless games could have made this table.
pub fn read(data: &Data) -> Option<QLearner> {
    let mut reader = Reader(&data.bytes);
    let mut learner = QLearner {
        dials: Dials::new(reader.numbers()?)?,
        ..QLearner::default()
    };
    for _ in 0..data.count {
        let owners: [u8; 9] = reader.bytes()?;
        let marks = |owner| {
            CellSet::from_iter(
                Size::CLASSIC
                    .cells()
                    .iter()
                    .filter(|it| owners[it.index()] == owner),
            )
        };
        let state = *Game::reaching(Size::CLASSIC, marks(1), marks(2))?.position();
        for cell in state.successors().map(|(cell, _)| cell) {
            let [value] = reader.numbers()?;
            learner.table.set(&state, cell, value);
        }
    }
    if !reader.0.is_empty() {
        learner.latest = Some(reader.episode()?);
    }
    // This refuses another version, a repeated state, and unequal values for equivalent moves.
    (write(&learner) == *data).then_some(learner)
}

fn write_numbers(bytes: &mut Vec<u8>, numbers: impl IntoIterator<Item = f32>) {
    bytes.extend(numbers.into_iter().flat_map(f32::to_le_bytes));
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (bytes, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*bytes)
    }

    /// Every number in the format is from −1 to 1.
    fn numbers<const N: usize>(&mut self) -> Option<[f32; N]> {
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            *number = Some(f32::from_le_bytes(self.bytes()?)).filter(|it| it.abs() <= 1.0)?;
        }
        Some(numbers)
    }

    fn episode(&mut self) -> Option<Episode> {
        let ([length], mut game) = (self.bytes()?, Game::new(Size::CLASSIC));
        for _ in 0..length {
            let [number] = self.bytes()?;
            game.play(Size::CLASSIC.cell(number.into())?).ok()?;
        }
        let ([seat], dials) = (self.bytes()?, Dials::new(self.numbers()?)?);
        let turns = (Side::after(seat.into()).index()..length.into()).step_by(2);
        let update = |turn| {
            let [old, reward, best_next, new] = self.numbers()?;
            Some(Update {
                turn,
                old,
                reward,
                best_next,
                new,
            })
        };
        let updates = turns.rev().map(update).collect::<Option<_>>()?;
        Some(Episode {
            game,
            dials,
            updates,
        })
    }
}
